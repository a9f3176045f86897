package dev.pauseline.model.findings;

/** A form of a trouble that has causes or effects of its own. */
public enum Variant implements FindingKind {
    /** The trouble has only one form, or this is none of those below. */
    PLAIN,
    OUT_OF_HEAP,
    OUT_OF_METASPACE,
    /** Of direct buffers, of threads, or of memory from the system. */
    OUT_OF_NATIVE_MEMORY,
    CLASSES_GROWING,
    AT_THE_LIMIT,
    HEAP_OVER_THE_LIMIT,
    LIVE_DATA_FULL,
    LIVE_DATA_RISING,
    HUMONGOUS_FILLING,
    HUMONGOUS_TRIGGERING,
    /** Pauses, stalls or other stops that miss the user's own goal. */
    GOAL_MISSED;

    @Override
    public boolean matches(Finding finding) {
        return finding.variant() == this;
    }
}
