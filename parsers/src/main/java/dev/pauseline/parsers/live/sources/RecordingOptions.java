package dev.pauseline.parsers.live.sources;

/**
 * What the user wants recorded of a JVM, where that can be done.
 *
 * @param exactPauses through a temporary log, or else through JFR
 * @param allocations and old objects, through JFR
 */
public record RecordingOptions(boolean exactPauses, boolean allocations) {}
