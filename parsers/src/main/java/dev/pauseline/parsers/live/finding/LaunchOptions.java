package dev.pauseline.parsers.live.finding;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The options of a JVM on Linux, gathered from all the places that the launcher and the JVM take them from. */
public final class LaunchOptions {
    private static final Pattern COMMENT_OR_WORD = Pattern.compile("#.*|(?:[^\\s\"'#]++|\"[^\"]*+\"|'[^']*+')++");
    private static final long LARGEST_FILE_BYTES = 16 << 20;

    private final long pid;
    private final List<String> options = new ArrayList<>();

    private LaunchOptions(long pid) {
        this.pid = pid;
    }

    /** In the order in which they override each other. It fails if a file of options is no longer there. */
    public static List<String> of(long pid) throws IOException {
        LaunchOptions launch = new LaunchOptions(pid);
        List<String> command = LinuxProcess.strings(pid, "cmdline");
        List<String> environment = LinuxProcess.strings(pid, "environ");
        launch.addAll(variable(environment, "JAVA_TOOL_OPTIONS"));
        if (!command.isEmpty() && command.get(0).matches("(.*/)?java")) {
            Deque<String> arguments = new ArrayDeque<>(variable(environment, "JDK_JAVA_OPTIONS"));
            arguments.addAll(command.subList(1, command.size()));
            launch.addUpToMain(arguments);
        } else {
            // The JDK's tools pass on what follows -J, and other launchers mostly all of it.
            launch.addAll(
                    command.stream().map(word -> word.replaceFirst("^-J", "")).toList());
        }
        launch.addAll(variable(environment, "_JAVA_OPTIONS"));
        return launch.options;
    }

    private void addUpToMain(Deque<String> arguments) throws IOException {
        String previous = "";
        while (!arguments.isEmpty()) {
            String word = arguments.removeFirst();
            if (word.startsWith("@") && !word.startsWith("@@")) {
                List<String> words = new ArrayList<>(read(word.substring(1)));
                Collections.reverse(words);
                // The launcher does not follow one argument file to another.
                words.forEach(each -> arguments.addFirst(each.startsWith("@") ? "@" + each : each));
            } else if (word.startsWith("-") || LocalJvm.OPTIONS_WITH_VALUE.contains(previous)) {
                addAll(List.of(word));
                previous = word;
            } else {
                return;
            }
        }
    }

    private void addAll(List<String> words) throws IOException {
        for (String word : words) {
            String value = word.substring(word.indexOf('=') + 1);
            if (word.startsWith("-XX:VMOptionsFile=")) {
                addAll(read(value).stream()
                        .filter(each -> !each.startsWith("-XX:VMOptionsFile="))
                        .toList());
            } else if (word.startsWith("-XX:Flags=")) {
                options.addAll(
                        0, read(value).stream().map(flag -> "-XX:" + flag).toList());
            } else {
                options.add(word);
            }
        }
    }

    private List<String> read(String name) throws IOException {
        Path file = Namespaces.fileOf(pid, name);
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE_BYTES) {
            throw new IOException(name + " is gone, or is no file of options");
        }
        return words(Files.readString(file, StandardCharsets.ISO_8859_1));
    }

    private static List<String> variable(List<String> environment, String name) {
        return environment.stream()
                .filter(entry -> entry.startsWith(name + "="))
                .findFirst()
                .map(entry -> words(entry.substring(name.length() + 1)))
                .orElse(List.of());
    }

    private static List<String> words(String text) {
        return COMMENT_OR_WORD
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> !word.startsWith("#"))
                .map(word -> word.replaceAll("[\"']", ""))
                .toList();
    }
}
