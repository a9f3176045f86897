package dev.pauseline.model.findings;

import dev.pauseline.model.stats.Quantity;

/**
 * The figure that made a rule fire, and the threshold that it crossed.
 *
 * @param name what was measured: "99th percentile pause"
 */
public record Measurement(String name, double value, double threshold, Quantity quantity) {
    /** "99th percentile pause: 412 ms (expected at most 200 ms)". */
    public String text() {
        String limit = value < threshold ? "at least " : "at most ";
        return name + ": " + quantity.format(value) + " (expected "
                + (threshold == 0 ? "none" : limit + quantity.format(threshold)) + ")";
    }
}
