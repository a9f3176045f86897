package dev.pauseline.model.series;

/** One of G1's remembered-set summaries. Its label is {@link #BEFORE_GC}, {@link #AFTER_GC} or {@link #CUMULATIVE}. */
public enum RemsetField {
    YOUNG_REGIONS,
    YOUNG_BYTES,
    YOUNG_OCCUPIED_CARDS,
    YOUNG_CODE_ROOT_BYTES,
    YOUNG_CODE_ROOTS,
    HUMONGOUS_REGIONS,
    HUMONGOUS_BYTES,
    HUMONGOUS_OCCUPIED_CARDS,
    HUMONGOUS_CODE_ROOT_BYTES,
    HUMONGOUS_CODE_ROOTS,
    FREE_REGIONS,
    FREE_BYTES,
    FREE_OCCUPIED_CARDS,
    FREE_CODE_ROOT_BYTES,
    FREE_CODE_ROOTS,
    OLD_REGIONS,
    OLD_BYTES,
    OLD_OCCUPIED_CARDS,
    OLD_CODE_ROOT_BYTES,
    OLD_CODE_ROOTS,
    ARCHIVE_REGIONS,
    ARCHIVE_BYTES,
    ARCHIVE_OCCUPIED_CARDS,
    ARCHIVE_CODE_ROOT_BYTES,
    ARCHIVE_CODE_ROOTS,
    /** The region with the largest remembered set. */
    LARGEST_REGION_INDEX,
    LARGEST_REGION_BYTES,
    LARGEST_REGION_CARDS,
    /** This and the rest count from the summary before; in the cumulative one, from the start of the JVM. */
    COARSENINGS,
    REFINED_CARDS,
    REFINED_BUFFERS,
    /** The buffers that application threads had to refine themselves. */
    MUTATOR_BUFFERS,
    /** Summed over the refinement threads. */
    REFINEMENT_SECONDS,
    SAMPLING_SECONDS;

    public static final String BEFORE_GC = "before";
    public static final String AFTER_GC = "after";
    public static final String CUMULATIVE = "cumulative";

    public enum RegionType {
        YOUNG("Young"),
        HUMONGOUS("Humongous"),
        FREE("Free"),
        OLD("Old"),
        ARCHIVE("Archive");

        private final String label;

        RegionType(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** What is known for each region type, in the order of the constants above. */
    public enum Measure {
        REGIONS,
        /** Includes the code-root bytes. */
        BYTES,
        OCCUPIED_CARDS,
        CODE_ROOT_BYTES,
        CODE_ROOTS;

        public boolean isBytes() {
            return this == BYTES || this == CODE_ROOT_BYTES;
        }
    }

    private static final RemsetField[] ALL = values();
    private static final int MEASURES = Measure.values().length;

    public static RemsetField of(RegionType type, Measure measure) {
        return ALL[type.ordinal() * MEASURES + measure.ordinal()];
    }
}
