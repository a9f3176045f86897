package dev.pauseline.app.cli;

import dev.pauseline.app.product.BundledSample;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what to read. */
final class Sources {
    static final String SAMPLE = "--sample";

    private static final boolean WINDOWS = File.separatorChar == '\\';

    @Parameters(
            paramLabel = "PATH",
            arity = "0..*",
            description =
                    "A log, a JFR recording, a heap dump, an archive, a folder, an investigation, or - for standard input.")
    List<String> names = new ArrayList<>();

    @Option(names = SAMPLE, order = 50, description = "Read the bundled sample.")
    boolean sample;

    /** Empty if nothing was named. */
    List<Path> paths() throws IOException {
        List<Path> paths = named();
        if (sample) {
            paths.add(BundledSample.path());
        }
        return paths;
    }

    /** Without the sample. */
    List<Path> named() {
        List<Path> paths = new ArrayList<>();
        names.forEach(name -> paths.addAll(expanded(name)));
        return paths;
    }

    static List<Path> expanded(String name) {
        return WINDOWS && name.contains("*") ? matching(name) : List.of(path(name));
    }

    /** A shell on Windows leaves the * in a file's name for the program to expand. */
    static List<Path> matching(String pattern) {
        int nameStart = Math.max(pattern.lastIndexOf('/'), pattern.lastIndexOf('\\')) + 1;
        Path folder = nameStart == 0 ? Path.of("") : path(pattern.substring(0, nameStart));
        String wanted = "(?iu)" + Pattern.quote(pattern.substring(nameStart)).replace("*", "\\E.*\\Q");
        List<Path> found = Stream.of(Objects.requireNonNullElse(
                        folder.toAbsolutePath().toFile().list(), new String[0]))
                .filter(name -> name.matches(wanted))
                .sorted()
                .map(folder::resolve)
                .toList();
        if (found.isEmpty()) {
            throw new CommandException("No file matches " + pattern + ".");
        }
        return found;
    }

    static Path path(String name) {
        if (name.isEmpty()) {
            throw new CommandException("A PATH is empty. Name a file, or . for the current folder.");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            String hint = WINDOWS && name.contains("?")
                    ? " Windows gives Java a ? for each letter outside the system's code page. Open the file from the window, or write * for those letters in its name."
                    : "";
            throw new CommandException(name + " is not a usable path: " + e.getReason() + "." + hint, e);
        }
    }
}
