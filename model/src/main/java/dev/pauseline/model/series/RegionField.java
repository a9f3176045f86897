package dev.pauseline.model.series;

/**
 * The state of one heap region from this time on. Its label is one of the types below; the map at a moment is the
 * latest sample of each index.
 */
public enum RegionField {
    INDEX,
    USED_BYTES;

    public static final String FREE = "Free";
    public static final String EDEN = "Eden";
    public static final String SURVIVOR = "Survivor";
    public static final String OLD = "Old";
    public static final String HUMONGOUS = "Humongous";
    public static final String ARCHIVE = "Archive";
    public static final String REGULAR = "Regular";
    public static final String COLLECTION_SET = "Collection set";
    public static final String PINNED = "Pinned";
}
