package dev.pauseline.model.overlay;

/**
 * What a row's time stamp says of the time of its request.
 *
 * @param atEnd whether it marks the request's end, and not its start
 * @param basis how that is known
 * @param earlySeconds how long before the stamp that moment may have been
 * @param lateSeconds how long after it, as when stamps are cut to whole seconds
 */
public record Stamping(boolean atEnd, Basis basis, double earlySeconds, double lateSeconds, Row row) {
    public static final Stamping EXACT = ofRequests(false, Basis.STATED, 0);

    public enum Basis {
        /** By the user, the heading or the tool. */
        STATED,
        /** By the times of the file's other requests. */
        REQUESTS,
        /** By where the spikes meet the run's pauses. */
        PAUSES,
        /** By nothing: most tools stamp the start. */
        USUAL
    }

    /** What a row stands for. */
    public enum Row {
        REQUEST,
        /** Many requests, as the maximum or a percentile of an interval does. */
        SUMMARY,
        /** The same of a window that is many rows long, so that each rise is another slow request. */
        SLIDING_SUMMARY
    }

    public static Stamping ofRequests(boolean atEnd, Basis basis, double lateSeconds) {
        return new Stamping(atEnd, basis, 0, lateSeconds, Row.REQUEST);
    }

    public static Stamping ofSummaries(Row row, double earlySeconds, double lateSeconds) {
        return new Stamping(true, Basis.STATED, earlySeconds, lateSeconds, row);
    }

    public double earliestStart(double stamp, double latency) {
        return stamp - earlySeconds - (atEnd ? latency : 0);
    }

    /** How much later than {@link #earliestStart} the request may have started. */
    public double slackSeconds() {
        return earlySeconds + lateSeconds;
    }
}
