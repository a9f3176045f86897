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
</project>
