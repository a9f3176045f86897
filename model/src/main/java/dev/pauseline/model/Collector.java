package dev.pauseline.model;

/** A garbage collector. */
public enum Collector {
    SERIAL("Serial"),
    PARALLEL("Parallel"),
    CMS("CMS"),
    G1("G1"),
    SHENANDOAH("Shenandoah"),
    Z("Z"),
    EPSILON("Epsilon"),
    OPENJ9("OpenJ9"),
    D("D");

    private final String id;

    Collector(String id) {
        this.id = id;
    }

    /** The name in the JSON summary. */
    public String id() {
        return id;
    }

    public String label() {
        return this == Z ? "ZGC" : id;
    }

    /** Whether it collects the old objects while the application runs, so that a full collection is a failure. */
    public boolean isConcurrent() {
        return this == CMS || this == G1 || this == SHENANDOAH || this == Z;
    }

    /** Whether it makes single threads wait when it falls behind, which no pause shows. */
    public boolean stallsThreads() {
        return this == SHENANDOAH || this == Z;
    }
}
