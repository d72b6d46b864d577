<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-pipeline</artifactId>
  <description>What the commands do: publishing, collecting, stress runs, judging, replay and pruning</description>

  <dependencies>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-solver-stream</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-packages</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>test-jar</id>
      <activation>
        <property><name>!quick</name></property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>casestream</groupId>
          <artifactId>casestream-solver-stream</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
