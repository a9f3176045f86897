package dev.pauseline.model.phases;

/** What the value of a row in a phase tree measures. */
public enum PhaseUnit {
    /** Seconds on the clock. Siblings follow each other, so they can be stacked. */
    WALL_TIME,
    /** Seconds, as the average over the workers. Minimum and maximum are per worker. */
    WORKER_TIME,
    /** Cards, buffers, attempts or bytes, as the sum over the workers. Minimum and maximum are per worker. */
    COUNT;

    public boolean isTime() {
        return this != COUNT;
    }
}
