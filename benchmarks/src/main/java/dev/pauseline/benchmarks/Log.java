package dev.pauseline.benchmarks;

import java.nio.file.Path;

/** A log to time the tools on, with the number of pauses that a plain search of its text finds. */
record Log(String title, Path file, long bytes, long pauses) {
    double megabytes() {
        return (double) bytes / (1 << 20);
    }
}
