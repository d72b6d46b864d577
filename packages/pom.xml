<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-packages</artifactId>
  <description>Reads problem packages and plain folders of tests into one model</description>

  <dependencies>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
    </dependency>
  </dependencies>
</project>
