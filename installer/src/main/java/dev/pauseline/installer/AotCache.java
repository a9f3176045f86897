package dev.pauseline.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a Linux app image, and leaves the JVM's loaded classes in it for every later start: one cache for the commands,
 * with their methods' profiles, and one for the window. They hold wherever the image lies, as long as its jars keep
 * their sizes and modification times.
 */
final class AotCache {
    /** Each was measured; docs/install.md says what for. */
    private static final List<String> QUICK_START = List.of(
            "-XX:ArchiveRelocationMode=0",
            "-XX:+UseTransparentHugePages",
            "-XX:FreqInlineSize=60",
            "-XX:InlineSmallCode=500",
            "-XX:LoopOptsCount=5",
            "-XX:LoopUnrollLimit=0",
            "-XX:Tier3DelayOn=1",
            "-XX:Tier3DelayOff=0");

    /** A launch runs much code briefly, and C2 would take a core from it for methods that are never hot again. */
    private static final List<String> LATE_C2 = List.of(
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    /** The JVM does without a cache that does not fit, and without huge pages, but would say so on standard output. */
    private static final String SILENCE = "-Xlog:aot*=off,cds*=off,pagesize=off";

    /** Machine code in the cache would be that of the build machine's processor, and can crash an older one. */
    private static final List<String> NO_MACHINE_CODE =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching");

    /** Beside the sample, which is a unified log and a recording. */
    private static final List<String> TRAINING_LOGS = List.of("jdk8-g1-remset.log.gz", "legacy/jdk8-cms-noisy.log.gz");

    private AotCache() {}

    static void addTo(Path image, Build build) throws IOException {
        for (Path jar : FileTrees.filesUnder(image.resolve("lib/app/lib"))) {
            unseal(jar);
        }
        Path configuration = image.resolve("lib/app/pauseline.cfg");
        String common = Files.readString(configuration) + options(NO_MACHINE_CODE) + options(QUICK_START);
        Path home = Files.createDirectories(build.work().resolve("training"));
        for (String cache : List.of("commands", "window")) {
            // Through the launcher itself, since the JVM uses a cache only with the class path that it was made with.
            Files.writeString(
                    configuration,
                    common.replace(AppImage.MAIN_CLASS, "dev.pauseline.app.Training")
                            + options(List.of(
                                    "-XX:AOTCacheOutput=" + configuration.resolveSibling(cache + ".aot"),
                                    // With profiles, the JVM compiles at once whatever it compiled in training.
                                    cache.equals("window") ? "-XX:-AOTRecordTraining" : "-XX:+AOTRecordTraining",
                                    "-Duser.home=" + home)));
            Command training = (cache.equals("window") ? display() : Command.of())
                    .with(image.resolve("bin/pauseline"), cache)
                    .environment("XDG_CONFIG_HOME", home)
                    .quiet();
            TRAINING_LOGS.forEach(
                    log -> training.with(build.project().resolve("parsers/src/test/resources/logs/" + log)));
            training.run();
        }
        Files.writeString(configuration, common + options(List.of(SILENCE)) + lines("window-options", LATE_C2));
        tryElsewhere(image);
    }

    /** On JDK 25 a cached class of a sealed package stops the JVM from starting at all, once its jar has moved. */
    static void unseal(Path jar) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Path manifest = zip.getPath(JarFile.MANIFEST_NAME);
            String text = Files.exists(manifest) ? Files.readString(manifest, StandardCharsets.ISO_8859_1) : "";
            String unsealed = text.replaceAll("(?im)^Sealed: true", "Sealed: false");
            if (!unsealed.equals(text)) {
                Files.writeString(manifest, unsealed, StandardCharsets.ISO_8859_1);
            }
        }
    }

    /** No package is run where it was built. With AOTMode=on, a cache that does not hold fails the build. */
    private static void tryElsewhere(Path image) throws IOException {
        Path moved = Files.move(image, image.resolveSibling("moved"));
        // One argument for each cache.
        for (String argument : List.of("--version", "--help")) {
            Command.of(moved.resolve("bin/pauseline"), argument)
                    .environment("JAVA_TOOL_OPTIONS", "-XX:AOTMode=on")
                    .quiet()
                    .run();
        }
        Files.move(moved, image);
    }

    private static String options(List<String> options) {
        return lines("java-options", options);
    }

    private static String lines(String key, List<String> values) {
        return values.stream().map(value -> key + "=" + value + "\n").collect(Collectors.joining());
    }

    /** The start of a command that has a screen to open the window on, if there is any. */
    private static Command display() {
        if (Stream.of("/usr/bin/xvfb-run", "/usr/bin/xauth").map(Path::of).allMatch(Files::isExecutable)) {
            return Command.of("xvfb-run", "-a", "-s", "-screen 0 1600x1000x24 -nolisten tcp");
        }
        if (System.getenv("DISPLAY") == null) {
            System.out.println(
                    "The AOT cache will speed up only the commands: the window needs a display or xvfb-run.");
        }
        return Command.of();
    }
}
