<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pauseline</groupId>
    <artifactId>pauseline-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>pauseline-installer</artifactId>
  <description>Builds this platform's packages, each with its own Java runtime.</description>

  <properties>
    <!-- The home of the JDK that the runtime is cut from. -->
    <installer.jdk>best</installer.jdk>
  </properties>

  <dependencies>
    <!-- Only so that the app is packaged first. -->
    <dependency>
      <groupId>dev.pauseline</groupId>
      <artifactId>pauseline-app</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>installer</id>
      <build>
        <plugins>
          <plugin>
            <!-- For the jar that opens on every desktop. -->
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <stripVersion>true</stripVersion>
                  <overWriteReleases>true</overWriteReleases>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.openjfx</groupId>
                      <artifactId>javafx-graphics</artifactId>
                      <version>${javafx.version}</version>
                      <classifier>linux</classifier>
                      <outputDirectory>${project.build.directory}/javafx/linux</outputDirectory>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.openjfx</groupId>
                      <artifactId>javafx-graphics</artifactId>
                      <version>${javafx.version}</version>
                      <classifier>win</classifier>
                      <outputDirectory>${project.build.directory}/javafx/win</outputDirectory>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.openjfx</groupId>
                      <artifactId>javafx-graphics</artifactId>
                      <version>${javafx.version}</version>
                      <classifier>mac</classifier>
                      <outputDirectory>${project.build.directory}/javafx/mac</outputDirectory>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.openjfx</groupId>
                      <artifactId>javafx-graphics</artifactId>
                      <version>${javafx.version}</version>
                      <classifier>mac-aarch64</classifier>
                      <outputDirectory>${project.build.directory}/javafx/mac-aarch64</outputDirectory>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-cp</argument>
                    <argument>${project.build.outputDirectory}</argument>
                    <argument>dev.pauseline.installer.Main</argument>
                    <argument>${project.basedir}/..</argument>
                    <argument>${project.version}</argument>
                    <argument>${installer.jdk}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
