<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pauseline</groupId>
    <artifactId>pauseline-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>pauseline-model</artifactId>
  <description>The timeline of a JVM run, its statistics and its findings.</description>

  <profiles>
    <!-- Changes the code that draws conclusions, one operator at a time, and counts the changes that a test notices. -->
    <profile>
      <id>mutation</id>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <class>dev.pauseline.model.diagnosis.*</class>
                <class>dev.pauseline.model.stats.Trend*</class>
                <class>dev.pauseline.model.stats.Straggler*</class>
                <class>dev.pauseline.model.compare.Conclusion*</class>
                <class>dev.pauseline.model.compare.Difference*</class>
                <class>dev.pauseline.model.compare.Reasons*</class>
                <class>dev.pauseline.model.compare.Change*</class>
                <class>dev.pauseline.model.compare.Noise*</class>
              </targetClasses>
              <targetTests>
                <test>dev.pauseline.model.*</test>
              </targetTests>
              <mutationThreshold>85</mutationThreshold>
              <outputFormats>
                <format>XML</format>
                <format>HTML</format>
              </outputFormats>
              <threads>2</threads>
              <!-- Each class gets a new JVM, and each mutant throws compiled code away. -->
              <jvmArgs>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-Xmx512m</arg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
