package dev.pauseline.parsers.live.finding;

import dev.pauseline.model.text.Secrets;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JVM of this user on this machine.
 *
 * @param mainClass the main class or the name of the jar, without arguments; empty if it is not known
 * @param version as in "21.0.10"; empty if it is not known
 * @param contained whether it has pids, a network or a /tmp of its own
 * @param traits what tells it from other JVMs of the same main class: its working folder and its options, masked, as
 *     far as they differ
 */
public record LocalJvm(
        long pid, String mainClass, String version, Optional<Instant> started, boolean contained, List<String> traits) {
    /** Its options are not masked yet. */
    private record Found(
            long pid,
            String mainClass,
            String version,
            Optional<Instant> started,
            String folder,
            List<String> options) {}

    static final Set<String> OPTIONS_WITH_VALUE = Set.of(
            "-cp",
            "-classpath",
            "--class-path",
            "-p",
            "--module-path",
            "--upgrade-module-path",
            "--add-modules",
            "--add-opens",
            "--add-exports",
            "--add-reads",
            "--patch-module",
            "--limit-modules",
            "--enable-native-access",
            "--source");

    /** The path of a jar can have spaces, where the launcher's record of the command has no quotes. */
    private static final Pattern JAR = Pattern.compile("(?:(?:/|[A-Za-z]:\\\\)(?:(?! [-/]).)*?|\\S*)\\.[jw]ar(?= |$)");

    /** By pid, without this JVM. It only reads files: no JVM is attached to or signalled. */
    public static List<LocalJvm> list() {
        ProcessHandle self = ProcessHandle.current();
        Optional<String> user = self.info().user();
        List<Found> all = ProcessHandle.allProcesses()
                .filter(process -> process.pid() != self.pid())
                .flatMap(process -> of(process, user).stream())
                .sorted(Comparator.comparingLong(Found::pid))
                .toList();
        return all.stream()
                .map(jvm -> new LocalJvm(
                        jvm.pid,
                        jvm.mainClass,
                        jvm.version,
                        jvm.started,
                        Namespaces.isContained(jvm.pid),
                        traits(jvm, all)))
                .toList();
    }

    private static List<String> traits(Found jvm, List<Found> all) {
        List<Found> alike = all.stream()
                .filter(other -> other.mainClass.equals(jvm.mainClass))
                .toList();
        Stream<String> folder = Stream.of(jvm.folder)
                .filter(own -> !own.isEmpty() && alike.stream().anyMatch(other -> !other.folder.equals(own)))
                .map(own -> "in " + own);
        Stream<String> options = jvm.options.stream()
                .filter(option -> alike.stream().anyMatch(other -> !other.options.contains(option)))
                .map(Secrets::maskArgument)
                .filter(masked -> !masked.equals(Secrets.MASK));
        return Stream.concat(folder, options).distinct().toList();
    }

    /** The main class or the jar's name from the launcher's sun.java.command, whose arguments can hold secrets. */
    public static String mainOf(String command) {
        Matcher jar = JAR.matcher(command);
        return jar.lookingAt() ? fileName(jar.group()) : fileName(command.split(" ", 2)[0]);
    }

    private static Optional<Found> of(ProcessHandle process, Optional<String> user) {
        ProcessHandle.Info info = process.info();
        if (!info.user().equals(user) || info.command().isEmpty()) {
            return Optional.empty();
        }
        Optional<PerfData> counters = PerfData.of(process);
        if (counters.isPresent()) {
            return counters.map(data -> new Found(
                    process.pid(),
                    mainOf(data.command()),
                    data.version(),
                    info.startInstant(),
                    LinuxProcess.workingFolder(process.pid()),
                    data.options()));
        }
        // Servers often run with -XX:+PerfDisableSharedMem. Only on Linux can it be proved safe to attach to those.
        return info.command()
                .filter(command -> LinuxProcess.isLinux() && command.endsWith("/java"))
                .map(command -> new Found(
                        process.pid(),
                        mainAmong(arguments(process.pid())),
                        versionOf(Namespaces.asSeenBy(process.pid(), Path.of(command))),
                        info.startInstant(),
                        LinuxProcess.workingFolder(process.pid()),
                        launchOptions(process.pid())));
    }

    private static List<String> launchOptions(long pid) {
        try {
            return LaunchOptions.of(pid);
        } catch (IOException gone) {
            return List.of();
        }
    }

    private static List<String> arguments(long pid) {
        try {
            return LinuxProcess.strings(pid, "cmdline");
        } catch (IOException gone) {
            return List.of();
        }
    }

    /** The command begins with the launcher's own name. */
    private static String mainAmong(List<String> command) {
        for (int i = 1; i < command.size(); i++) {
            String argument = command.get(i);
            if (!OPTIONS_WITH_VALUE.contains(command.get(i - 1)) && !argument.startsWith("-")) {
                return argument.startsWith("@") ? "" : fileName(argument);
            }
        }
        return "";
    }

    private static String versionOf(Path launcher) {
        Properties release = new Properties();
        try (Reader in = Files.newBufferedReader(launcher.resolveSibling("../release"))) {
            release.load(in);
        } catch (IOException e) {
            return "";
        }
        return release.getProperty("JAVA_VERSION", "").replace("\"", "");
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
