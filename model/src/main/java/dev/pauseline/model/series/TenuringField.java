package dev.pauseline.model.series;

/** The tenuring table of one pause: surviving bytes by age. An age that a printed table leaves out holds nothing. */
public enum TenuringField {
    THRESHOLD,
    MAX_THRESHOLD,
    DESIRED_SURVIVOR_BYTES,
    AGE_1,
    AGE_2,
    AGE_3,
    AGE_4,
    AGE_5,
    AGE_6,
    AGE_7,
    AGE_8,
    AGE_9,
    AGE_10,
    AGE_11,
    AGE_12,
    AGE_13,
    AGE_14,
    AGE_15;

    public static final int OLDEST_AGE = 15;

    private static final TenuringField[] ALL = values();

    public static TenuringField ofAge(int age) {
        return ALL[AGE_1.ordinal() + age - 1];
    }
}
