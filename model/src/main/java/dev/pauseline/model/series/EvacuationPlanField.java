package dev.pauseline.model.series;

/**
 * What Shenandoah planned when it chose a collection set: the values of jdk.ShenandoahEvacuationInformation. The
 * "to copy" sizes are live bytes that it will move, not bytes that it will free.
 */
public enum EvacuationPlanField {
    COLLECTION_SET_REGIONS,
    COLLECTION_SET_USED_BYTES,
    /** cSetUsedAfter: the sum of the next three. */
    COLLECTION_SET_LIVE_BYTES,
    OLD_BYTES_TO_COPY,
    PROMOTED_BYTES_TO_COPY,
    YOUNG_BYTES_TO_COPY,
    HUMONGOUS_REGIONS_PROMOTED_IN_PLACE,
    REGULAR_REGIONS_PROMOTED_IN_PLACE,
    PROMOTED_IN_PLACE_GARBAGE_BYTES,
    PROMOTED_IN_PLACE_FREE_BYTES,
    FREE_REGIONS,
    IMMEDIATE_REGIONS,
    IMMEDIATE_BYTES,
    /** Text logs only: the "CSet" of the "Collectable Garbage" line. */
    COLLECTION_SET_GARBAGE_BYTES;

    /** The others count regions. */
    public boolean isBytes() {
        return switch (this) {
            case COLLECTION_SET_REGIONS,
                    HUMONGOUS_REGIONS_PROMOTED_IN_PLACE,
                    REGULAR_REGIONS_PROMOTED_IN_PLACE,
                    FREE_REGIONS,
                    IMMEDIATE_REGIONS -> false;
            default -> true;
        };
    }
}
