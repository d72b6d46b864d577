<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-checktestdata</artifactId>
  <description>An interpreter for input validators in the Checktestdata language</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Linking the first concatenation at run time would slow the start of each validator. -->
          <compilerArgument>-XDstringConcat=inline</compilerArgument>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
