<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-pages</artifactId>
  <description>Turns a case or a run into a web page</description>

  <dependencies>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-pipeline</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
      <version>${jte.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>${jte.version}</version>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals><goal>generate</goal></goals>
            <configuration>
              <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
              <packageName>casestream.pages.templates</packageName>
              <!-- EscapingOutput escapes the values, and says why jte's HTML mode does not. -->
              <contentType>Plain</contentType>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
