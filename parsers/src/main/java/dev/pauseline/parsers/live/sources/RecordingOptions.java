package dev.pauseline.parsers.live.sources;

/**
 * What the user wants recorded of a JVM, where that can be done.
 *
 * @param exactPauses through a temporary log, or else through JFR
 * @param allocations and old objects, through JFR
 * @param remoteJfr whether the user has asked for JFR in a remote JVM, whose disk cannot be checked. To ask for
 *     allocations is to ask for that too
 */
public record RecordingOptions(boolean exactPauses, boolean allocations, boolean remoteJfr) {
    public RecordingOptions(boolean exactPauses, boolean allocations) {
        this(exactPauses, allocations, false);
    }

    /** With the same consent. */
    public RecordingOptions with(boolean pauses, boolean samples) {
        return new RecordingOptions(pauses, samples, remoteJfr);
    }
}
