<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-input-spec</artifactId>
  <description>The language that describes a problem's input: parser, generator, validator and shrinker</description>

  <dependencies>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-problems</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
