package dev.pauseline.model.series;

/** The CPU time of all the collector's threads since the previous sample. */
public enum GcCpuField {
    SECONDS
}
