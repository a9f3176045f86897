package dev.pauseline.model.diagnosis.evidence;

/**
 * What one collection left in the heap. The live data was at most that much.
 *
 * @param bytes what has to fit in the limit: the old generation's share if {@code oldOnly}, else all
 * @param allBytes the whole heap's
 * @param limit the room that the data has; NaN if unknown
 * @param oldOnly whether the generations have fixed bounds, so that the old one is full long before the heap is
 */
public record LiveReading(
        double time, long eventId, double bytes, double allBytes, double limit, boolean oldOnly, Source source) {
    /** With less than a fifth of its room free, a collector traces four bytes or more for each that it frees. */
    public static final double FULL_PERCENT = 80;

    /** Below this, growing data does no harm yet, and may well be a cache or a slow start. */
    public static final double HALF_FULL_PERCENT = 50;

    /** Any collection may leave this share of the room in dead objects, rather than move what lies behind them. */
    public static final double LEAST_SLACK_SHARE = 0.05;

    /** What gave the reading, which decides how much garbage it can hold. */
    public enum Source {
        FULL_COLLECTION(LEAST_SLACK_SHARE, 0),
        /** Unless it is asked for or desperate, Parallel leaves a dense prefix with up to a tenth of the room dead. */
        LAZY_FULL_COLLECTION(0.1, 0),
        /** ZGC logs what its marking found. */
        MARKING(LEAST_SLACK_SHARE, 0),
        /** G1 skips regions that are 85% live. CMS keeps what dies while it marks. */
        CYCLE(LEAST_SLACK_SHARE, 0.15),
        /** ZGC and Shenandoah skip regions that are 75% live, and keep all that is allocated while they run. */
        WHOLLY_CONCURRENT_CYCLE(LEAST_SLACK_SHARE, 0.3),
        /** It looks at no old object, so all of them may be dead. */
        YOUNG_COLLECTION(0, 1);

        private final double ofRoom;
        private final double ofReading;

        Source(double ofRoom, double ofReading) {
            this.ofRoom = ofRoom;
            this.ofReading = ofReading;
        }
    }

    public double percent() {
        return 100 * bytes / limit;
    }

    /** Whether a full collection measured it. */
    public boolean exact() {
        return source == Source.FULL_COLLECTION || source == Source.LAZY_FULL_COLLECTION;
    }

    boolean isMeasured() {
        return source != Source.YOUNG_COLLECTION;
    }

    /** How much of it can be garbage. */
    double slackBytes() {
        return source.ofRoom * limit + source.ofReading * allBytes;
    }

    /** "old generation" or "heap". */
    public String room() {
        return oldOnly ? "old generation" : "heap";
    }
}
