package dev.pauseline.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What every package holds: a runtime of the JDK's and JavaFX's modules, and the other jars on the class path. */
final class AppImage {
    static final String MAIN_CLASS = "dev.pauseline.app.Main";

    static final List<String> MODULES = List.of(
            "javafx.controls",
            "javafx.swing",
            "java.desktop",
            "java.logging",
            // JMX, local and remote.
            "java.management.rmi",
            "java.naming",
            "jdk.attach",
            "jdk.management",
            "jdk.management.agent",
            "jdk.management.jfr",
            "jdk.naming.rmi",
            // Loaded as services, so that nothing but a failure at run time shows that they are needed.
            "jdk.charsets",
            "jdk.crypto.ec",
            "jdk.zipfs",
            "jdk.jfr",
            "jdk.net",
            "jdk.unsupported");

    private AppImage() {}

    /** Prepares the runtime and the jars, and returns the command that joins them to a launcher. */
    static Command jpackage(Build build, String name, String icon, Path destination) throws IOException {
        Path input = build.work().resolve("input");
        List<Path> libraries = build.libraries();
        List<Path> javafx = new ArrayList<>();
        FileTrees.copyInto(input, build.appJar());
        for (Path jar : libraries) {
            String file = jar.getFileName().toString();
            if (!file.startsWith("javafx-")) {
                FileTrees.copyInto(input.resolve("lib"), jar);
            } else if (file.matches(".*-(linux|mac|win).*")) {
                javafx.add(jar);
            }
        }
        Notices.write(build.source("licenses"), libraries, input.resolve("licenses"));
        return build.jdk()
                .tool("jpackage")
                .with("--type", "app-image", "--name", name, "--dest", destination)
                .with("--app-version", build.version(), "--vendor", "Pauseline")
                .with("--description", "Shows what a garbage collector did and why")
                .with("--icon", build.icon(icon))
                .with("--input", input, "--main-jar", build.appJar().getFileName())
                .with("--main-class", MAIN_CLASS)
                .with("--runtime-image", linkRuntime(build, javafx))
                .with("--java-options", String.join(" ", javaOptions(build.jdk().release())));
    }

    private static List<String> javaOptions(int jdk) {
        // The default heap is a quarter of the memory. It is a limit only: a small log takes little.
        List<String> options = new ArrayList<>(List.of("-XX:MaxRAMPercentage=60"));
        // Above this the JVM would turn to wide pointers, which waste heap and which the AOT cache does not fit.
        options.add("-XX:ErgoHeapSizeLimit=29g");
        // The launcher does not read these from the jar's manifest.
        options.add("--add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED");
        options.add("--add-exports=jdk.attach/sun.tools.attach=ALL-UNNAMED");
        // Later JDKs warn at every start about what JavaFX and zstd-jni do, and earlier ones refuse these options.
        if (jdk >= 22) {
            options.add("--enable-native-access=javafx.graphics,ALL-UNNAMED");
        }
        if (jdk >= 23) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        return options;
    }

    private static Path linkRuntime(Build build, List<Path> javafx) throws IOException {
        Path runtime = build.work().resolve("runtime");
        boolean windows = File.separatorChar == '\\';
        List<Path> modules = new ArrayList<>();
        for (Path jar : javafx) {
            Path copy = build.work().resolve("javafx").resolve(jar.getFileName());
            FileTrees.copy(jar, copy);
            moveNativeLibraries(copy, build.work().resolve("native"));
            modules.add(copy);
        }
        build.jdk()
                .tool("jlink")
                .with(
                        "--module-path",
                        modules.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)))
                .with("--add-modules", String.join(",", MODULES))
                .with("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages")
                .with("--output", runtime)
                .run();
        for (Path library : FileTrees.filesUnder(build.work().resolve("native"))) {
            Path to = runtime.resolve(windows ? "bin" : "lib").resolve(library.getFileName());
            // On Windows both bring Microsoft's C runtime, and the JVM needs its own.
            if (!Files.exists(to)) {
                Files.copy(library, to);
            }
        }
        // The archive of the JDK's classes, which jlink leaves out, shortens every start.
        Command.of(runtime.resolve("bin/java"), "-Xshare:dump").run();
        return runtime;
    }

    /** Left in their jar, they would be unpacked into each user's home folder and outlive the installation. */
    private static void moveNativeLibraries(Path jar, Path folder) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (Path entry : FileTrees.filesUnder(zip.getPath("/"))) {
                if (entry.toString().matches(".*\\.(so|dylib|dll)")) {
                    FileTrees.copyInto(folder, entry);
                    Files.delete(entry);
                }
            }
        }
    }
}
