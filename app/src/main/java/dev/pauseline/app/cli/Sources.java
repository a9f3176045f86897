package dev.pauseline.app.cli;

import dev.pauseline.app.product.BundledSample;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say what to read. */
final class Sources {
    @Parameters(
            paramLabel = "PATH",
            arity = "0..*",
            description = "A log, a JFR recording, an archive, a folder, an investigation, or - for standard input.")
    List<String> names = new ArrayList<>();

    @Option(names = "--sample", order = 50, description = "Read the bundled sample.")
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
        for (String name : names) {
            paths.add(path(name));
        }
        return paths;
    }

    static Path path(String name) {
        if (name.isEmpty()) {
            throw new CommandException("A PATH is empty. Name a file, or . for the current folder.");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandException(name + " is not a usable path: " + e.getReason() + ".", e);
        }
    }
}
