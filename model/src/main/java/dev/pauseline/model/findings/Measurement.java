package dev.pauseline.model.findings;

import dev.pauseline.model.stats.Quantity;

/**
 * The figure that made a rule fire, and the threshold that it crossed.
 *
 * @param name what was measured: "99th percentile pause"
 */
public record Measurement(String name, double value, double threshold, Quantity quantity) {
    /** "99th percentile pause: 412 ms (threshold 200 ms)". */
    public String text() {
        return name + ": " + quantity.format(value)
                + (threshold == 0 ? "" : " (threshold " + quantity.format(threshold) + ")");
    }
}
