package dev.pauseline.model.series;

/** What the JVM itself said about promotion in one pause, in bytes. At most one sample belongs to a pause. */
public enum PromotionField {
    PROMOTED,
    SURVIVED,
    AVERAGE,
    DEVIATION,
    /** The forecast that the JVM holds against free old space. Serial and CMS print it as av_promo, before the pause. */
    PADDED_AVERAGE,
    /** Free old space as the JVM's own test saw it. */
    OLD_AVAILABLE
}
