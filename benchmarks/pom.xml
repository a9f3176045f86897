<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pauseline</groupId>
    <artifactId>pauseline-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>pauseline-benchmarks</artifactId>
  <description>Times whole processes of Pauseline and its peers on real logs.</description>

  <properties>
    <gctoolkit.version>3.5.0</gctoolkit.version>
    <benchmarks.megabytes>100</benchmarks.megabytes>
    <benchmarks.rounds>3</benchmarks.rounds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.github.chewiebug</groupId>
      <artifactId>gcviewer</artifactId>
      <version>1.36</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.gctoolkit</groupId>
      <artifactId>gctoolkit-api</artifactId>
      <version>${gctoolkit.version}</version>
    </dependency>
    <dependency>
      <groupId>com.microsoft.gctoolkit</groupId>
      <artifactId>gctoolkit-parser</artifactId>
      <version>${gctoolkit.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.gctoolkit</groupId>
      <artifactId>gctoolkit-vertx</artifactId>
      <version>${gctoolkit.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Kept off the class path that the peers run with. -->
    <dependency>
      <groupId>dev.pauseline</groupId>
      <artifactId>pauseline-app</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/main/java/**/*.java</include>
              <include>workload/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.pauseline.benchmarks.Benchmarks</argument>
                <argument>${project.basedir}/..</argument>
                <argument>${benchmarks.megabytes}</argument>
                <argument>${benchmarks.rounds}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
