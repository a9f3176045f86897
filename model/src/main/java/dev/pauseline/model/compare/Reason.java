package dev.pauseline.model.compare;

/**
 * One thing that speaks for the other run or against it.
 *
 * @param clause "time stalled rose from 0% to 10%"
 */
record Reason(Weight weight, boolean isWorse, String clause) {
    /** The weightiest first. */
    enum Weight {
        /** One run crashed or ran out of memory. */
        FAILURE,
        /** What collecting costs the application. */
        COST,
        /** A cost that may have changed. It decides nothing, but the runs cannot be called the same. */
        DOUBT,
        /** How that cost is spread over single pauses. */
        SHAPE
    }
}
