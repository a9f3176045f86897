package dev.pauseline.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs an app image, and leaves the JVM's loaded classes in it for every later start. The caches hold wherever the image
 * lies.
 */
final class AotCache {
    /** For every system. Each was measured; docs/install.md says what for. */
    private static final List<String> QUICK_START = List.of(
            "-XX:ArchiveRelocationMode=0",
            "-XX:FreqInlineSize=60",
            "-XX:InlineSmallCode=500",
            "-XX:LoopOptsCount=5",
            "-XX:LoopUnrollLimit=0",
            "-XX:Tier3BackEdgeThreshold=5000",
            "-XX:Tier3DelayOn=1",
            "-XX:Tier3DelayOff=0");

    /** A launch runs much code briefly, and C2 would take a core from it for methods that are never hot again. */
    private static final List<String> LATE_C2 = List.of(
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    /** On other systems the JVM does not know it, and would not start. */
    private static final String LINUX_HUGE_PAGES = "-XX:+UseTransparentHugePages";

    /** The JVM does without a cache that does not fit, and without huge pages, but would say so on standard output. */
    private static final String SILENCE = "-Xlog:aot*=off,cds*=off,pagesize=off";

    /** Machine code in the cache would be that of the build machine's processor, and can crash an older one. */
    private static final List<String> NO_MACHINE_CODE =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching");

    /** Beside the sample, which is a unified log and a recording. */
    private static final List<String> TRAINING_LOGS = List.of("jdk8-g1-remset.log.gz", "legacy/jdk8-cms-noisy.log.gz");

    private AotCache() {}

    /** Linux's script chooses between a cache for the commands, with their methods' profiles, and one for the window. */
    static void addForScript(ImageFolder image, Build build) throws IOException {
        prepare(image);
        append(image.configuration(), options(List.of(LINUX_HUGE_PAGES)));
        train(Command.of(), image, "commands", build);
        train(display(), image, "window", build);
        append(image.configuration(), options(List.of(SILENCE)) + lines("window-options", LATE_C2));
        // One argument for each cache.
        tryElsewhere(image, "-XX:AOTMode=on", "--version", "--help");
    }

    /** jpackage's launchers cannot choose by the command, so they all get the window's cache, which has their classes. */
    static void addForLaunchers(ImageFolder image, String windowLauncher, Build build) throws IOException {
        prepare(image);
        JarTimes.ignoreIn(train(Command.of(), image, "window", build));
        for (Path configuration : files(image, ".cfg")) {
            // Named with AOTCache, it would stop the start of a user who has -Xshare:off in JAVA_TOOL_OPTIONS.
            append(configuration, options(List.of("-XX:SharedArchiveFile=$APPDIR/window.aot", SILENCE)));
        }
        append(image.app().resolve(windowLauncher + ".cfg"), options(LATE_C2));
        // As an installation does.
        for (Path jar : files(image, ".jar")) {
            Files.setLastModifiedTime(jar, FileTime.from(Instant.now()));
        }
        tryElsewhere(image, "-Xshare:on", "--version");
    }

    private static void prepare(ImageFolder image) throws IOException {
        for (Path jar : FileTrees.filesUnder(image.app().resolve("lib"))) {
            unseal(jar);
        }
        for (Path configuration : files(image, ".cfg")) {
            append(configuration, options(NO_MACHINE_CODE) + options(QUICK_START));
        }
    }

    /** Through the launcher itself, since the JVM uses a cache only with the class path that it was made with. */
    private static Path train(Command start, ImageFolder image, String work, Build build) throws IOException {
        Path cache = image.app().resolve(work + ".aot");
        Path home = Files.createDirectories(build.work().resolve("training"));
        String usual = Files.readString(image.configuration());
        Files.writeString(
                image.configuration(),
                usual.replace(AppImage.MAIN_CLASS, "dev.pauseline.app.Training")
                        + options(List.of(
                                "-XX:AOTCacheOutput=" + cache,
                                // With profiles, the JVM compiles at once whatever it compiled in training.
                                work.equals("window") ? "-XX:-AOTRecordTraining" : "-XX:+AOTRecordTraining",
                                "-Duser.home=" + home)));
        Command training = start.with(image.launcher(), work)
                .environment("XDG_CONFIG_HOME", home)
                .environment("APPDATA", home)
                .quiet();
        TRAINING_LOGS.forEach(log -> training.with(build.project().resolve("parsers/src/test/resources/logs/" + log)));
        training.run();
        Files.writeString(image.configuration(), usual);
        return cache;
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

    /** No package is run where it was built. With the option that requires it, a cache that does not hold fails the build. */
    private static void tryElsewhere(ImageFolder image, String requireCache, String... arguments) throws IOException {
        Path moved = Files.move(image.root(), image.root().resolveSibling("moved"));
        for (String argument : arguments) {
            Command.of(moved.resolve(image.root().relativize(image.launcher())), argument)
                    .environment("JAVA_TOOL_OPTIONS", requireCache)
                    .quiet()
                    .run();
        }
        Files.move(moved, image.root());
    }

    private static List<Path> files(ImageFolder image, String ending) throws IOException {
        return FileTrees.filesUnder(image.app()).stream()
                .filter(file -> file.toString().endsWith(ending))
                .toList();
    }

    /** The options are a configuration's last section. */
    private static void append(Path configuration, String lines) throws IOException {
        Files.writeString(configuration, lines, StandardOpenOption.APPEND);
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
