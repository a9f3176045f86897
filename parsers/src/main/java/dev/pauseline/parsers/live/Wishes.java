package dev.pauseline.parsers.live;

/**
 * What the user wants recorded of a JVM, where that can be done.
 *
 * @param exactPauses through a temporary log, or else through JFR
 * @param allocations and old objects, through JFR
 */
public record Wishes(boolean exactPauses, boolean allocations) {}
