package dev.pauseline.model;

/** A stretch of a run's time axis, both ends included. */
public record TimeRange(double from, double to) {
    public TimeRange {
        if (!(from <= to)) {
            throw new IllegalArgumentException("A range cannot run from " + from + " to " + to);
        }
    }

    public double length() {
        return to - from;
    }

    public double middle() {
        return from + length() / 2;
    }

    public boolean contains(double time) {
        return time >= from && time <= to;
    }

    /** How much of the stretch from {@code start} to {@code end} lies in this range. */
    public double overlap(double start, double end) {
        return Math.max(0, Math.min(end, to) - Math.max(start, from));
    }

    /** The part of this range within the limits; of no length, at the nearer limit, if they do not meet. */
    public TimeRange clippedTo(TimeRange limits) {
        return new TimeRange(limits.nearest(from), limits.nearest(to));
    }

    private double nearest(double time) {
        return Math.max(from, Math.min(to, time));
    }

    /** The shortest range that holds both. */
    public TimeRange joinedWith(TimeRange other) {
        return new TimeRange(Math.min(from, other.from), Math.max(to, other.to));
    }

    /** Whether the two meet, or lie no further apart than the gap. */
    public boolean isNear(TimeRange other, double gap) {
        return from <= other.to + gap && to >= other.from - gap;
    }
}
