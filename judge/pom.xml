<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-judge</artifactId>
  <description>Builds a program, runs it on an input, gives a verdict, and shrinks a failure</description>

  <properties>
    <!-- The tests spend much of their time waiting for processes and their limits. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-problems</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-sandbox</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-input-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-checktestdata</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
