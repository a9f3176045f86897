package dev.pauseline.model.series;

/** What a container's CPU quota did since the previous sample. */
public enum ThrottlingField {
    /** Since the previous sample. */
    SECONDS,
    /** The scheduler's periods in which the container wanted to run. */
    PERIODS,
    THROTTLED_PERIODS,
    /** Summed over the CPUs, so it can be more than the time that passed. */
    THROTTLED_SECONDS
}
