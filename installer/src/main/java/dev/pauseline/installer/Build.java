package dev.pauseline.installer;

import java.nio.file.Path;

/** Where the inputs and outputs of a build are. */
record Build(Path project, String version) {
    /** In Debian's words. */
    static String architecture() {
        String name = System.getProperty("os.arch");
        return name.equals("aarch64") ? "arm64" : name;
    }

    Path appJar() {
        return project.resolve("app/target/pauseline.jar");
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
