<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>casestream</groupId>
    <artifactId>casestream-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>casestream-solver-stream</artifactId>
  <description>Topics, the Kafka Streams topology, its processors and the worker</description>

  <dependencies>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-schemas</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>casestream</groupId>
      <artifactId>casestream-judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams</artifactId>
      <version>${kafka.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.rocksdb</groupId>
          <artifactId>rocksdbjni</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams-test-utils</artifactId>
      <version>${kafka.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- Borrows the canned registry, and lends the in-memory text store to the pipeline's tests. -->
      <id>test-jar</id>
      <activation>
        <property><name>!quick</name></property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>casestream</groupId>
          <artifactId>casestream-schemas</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals><goal>test-jar</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
