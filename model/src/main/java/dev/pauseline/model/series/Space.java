package dev.pauseline.model.series;

/** A part of memory that collectors report on. */
public enum Space {
    EDEN("Eden"),
    SURVIVOR("Survivor"),
    /** Eden and survivor together. */
    YOUNG("Young"),
    OLD("Old"),
    HUMONGOUS("Humongous"),
    ARCHIVE("Archive"),
    /** Not part of the heap. The permanent generation on JDK 7 and earlier. */
    METASPACE("Metaspace");

    private final String label;

    Space(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
