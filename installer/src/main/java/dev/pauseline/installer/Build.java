package dev.pauseline.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Where the inputs and outputs of a build are. */
record Build(Path project, String version, Jdk jdk) {
    /** In Debian's words. */
    static String architecture() {
        String name = System.getProperty("os.arch");
        return name.equals("aarch64") ? "arm64" : name;
    }

    Path appJar() {
        return project.resolve("app/target/pauseline.jar");
    }

    /** By the jar's own list, since the folder also keeps the libraries of earlier builds. */
    List<Path> libraries() throws IOException {
        try (JarFile jar = new JarFile(appJar().toFile())) {
            String classPath = jar.getManifest().getMainAttributes().getValue("Class-Path");
            return Stream.of(classPath.split(" ")).map(appJar()::resolveSibling).toList();
        }
    }

    Path icon(String name) {
        return project.resolve("icons").resolve(name);
    }

    Path source(String name) {
        return project.resolve("installer").resolve(name);
    }

    Path target() {
        return source("target");
    }

    Path work() {
        return target().resolve("work");
    }
}
