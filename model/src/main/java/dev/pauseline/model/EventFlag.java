package dev.pauseline.model;

/** Something notable about an event. */
public enum EventFlag {
    /** G1 ran out of space to copy into: "to-space exhausted", "to-space overflow", "Evacuation Failure: Allocation". */
    EVACUATION_FAILURE("Evacuation failure"),
    /** G1 left pinned regions in place. Alone, this is no shortage of space. */
    PINNED("Pinned regions"),
    PROMOTION_FAILURE("Promotion failure"),
    CONCURRENT_MODE_FAILURE("Concurrent mode failure"),
    /** G1's young pause that begins marking: "initial-mark", "Concurrent Start". */
    STARTS_CYCLE("Starts a cycle"),
    /** A concurrent phase or cycle that was given up. */
    ABORTED("Aborted"),
    /** The duration comes from JMX, which counts whole milliseconds. */
    WHOLE_MILLISECONDS("Timed to the millisecond"),
    /** A degenerated pause of Shenandoah's that freed too little, and went on as a full collection. */
    UPGRADED("Upgraded to a full collection");

    private final String label;

    EventFlag(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
