package dev.pauseline.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A program to time.
 *
 * @param results where it leaves its results, if not on standard output
 * @param pauseCount finds its count of pauses in the results; empty if it counts none
 * @param mustBeRight whether a wrong count fails the benchmark
 */
record Tool(
        String name,
        Function<Path, List<String>> command,
        Optional<Path> results,
        Optional<Pattern> pauseCount,
        boolean mustBeRight) {}
