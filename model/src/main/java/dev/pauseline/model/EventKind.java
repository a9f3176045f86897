package dev.pauseline.model;

/** What sort of work an event is, in words that mean the same for every collector. */
public enum EventKind {
    YOUNG("Young"),
    MIXED("Mixed"),
    /** A pause that is or contains a full collection, so also a young pause that fell back to one. */
    FULL("Full"),
    /** Shenandoah finishing a concurrent cycle with the application stopped. */
    DEGENERATED("Degenerated"),
    /** CMS Initial Mark, ZGC Mark Start, Shenandoah Init Mark. G1's is a young pause that starts a cycle. */
    INITIAL_MARK("Initial mark"),
    /** Remark, ZGC Mark End, Shenandoah Final Mark. */
    REMARK("Remark"),
    CLEANUP("Cleanup"),
    /** ZGC Relocate Start; Shenandoah's pauses around evacuation and updating references. */
    RELOCATE("Relocate"),
    OTHER_PAUSE("Other"),
    /** A whole concurrent cycle that covers the old generation, or a heap without generations. */
    CYCLE("Cycle"),
    /** A whole concurrent cycle of the young generation alone. */
    YOUNG_CYCLE("Young cycle"),
    /** One concurrent step of a cycle. */
    CONCURRENT_PHASE("Concurrent");

    private final String label;

    EventKind(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public boolean isPause() {
        return this != CYCLE && this != YOUNG_CYCLE && this != CONCURRENT_PHASE;
    }
}
