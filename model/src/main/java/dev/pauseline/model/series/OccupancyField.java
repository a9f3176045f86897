package dev.pauseline.model.series;

/** Bytes in use, sampled between collections. */
public enum OccupancyField {
    USED,
    CAPACITY,
    EDEN,
    SURVIVOR,
    YOUNG,
    OLD,
    METASPACE
}
