package dev.pauseline.model.series;

/** The live objects of the class that is the label. The rows of one histogram share their time. */
public enum ClassHistogramField {
    OBJECTS,
    BYTES
}
