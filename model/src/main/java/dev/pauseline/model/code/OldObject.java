package dev.pauseline.model.code;

import java.util.List;

/**
 * A sampled object that no collection had freed when the recording was written.
 *
 * @param heapBytes what the last collection before its allocation left in the heap; NaN if unknown
 * @param path what holds it, from the nearest holder to the root; empty unless that was recorded
 */
public record OldObject(double allocatedAt, double seenAt, Origin origin, double heapBytes, List<String> path) {
    public double ageSeconds() {
        return seenAt - allocatedAt;
    }
}
