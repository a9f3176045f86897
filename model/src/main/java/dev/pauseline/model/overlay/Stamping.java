package dev.pauseline.model.overlay;

/**
 * What a row's time stamp says of the time of its request.
 *
 * @param atEnd whether it marks the request's end, and not its start
 * @param earlySeconds how long before the stamp that moment may have been
 * @param lateSeconds how long after it, as when stamps are cut to whole seconds
 * @param summary whether a row stands for many requests, as the maximum or a percentile of an interval does
 */
public record Stamping(boolean atEnd, double earlySeconds, double lateSeconds, boolean summary) {
    public static final Stamping EXACT = new Stamping(false, 0, 0, false);

    public double earliestStart(double stamp, double latency) {
        return stamp - earlySeconds - (atEnd ? latency : 0);
    }

    /** How much later than {@link #earliestStart} the request may have started. */
    public double slackSeconds() {
        return earlySeconds + lateSeconds;
    }
}
