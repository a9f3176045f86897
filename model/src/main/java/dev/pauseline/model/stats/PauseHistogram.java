package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Pauses by length, in buckets whose limits run 1, 2, 5, 10, 20 and so on. */
public final class PauseHistogram {
    /** The pauses at least {@code fromSeconds} long, and shorter than {@code toSeconds}. */
    public record Bucket(double fromSeconds, double toSeconds, long count, double totalSeconds) {}

    /** Zero, then from 10 µs to beyond a day. */
    private static final double[] LIMITS = limits(11);

    private PauseHistogram() {}

    private static double[] limits(int decades) {
        double[] limits = new double[1 + 3 * decades];
        long micros = 10;
        for (int i = 1; i < limits.length; i += 3) {
            limits[i] = micros / 1e6;
            limits[i + 1] = 2 * micros / 1e6;
            limits[i + 2] = 5 * micros / 1e6;
            micros *= 10;
        }
        return limits;
    }

    /** From the bucket of the shortest pause to that of the longest, with the empty ones between. */
    public static List<Bucket> of(Timeline timeline, TimeRange range) {
        Events pauses = timeline.pauses();
        Rows rows = pauses.overlapping(range);
        long[] counts = new long[LIMITS.length - 1];
        double[] totals = new double[counts.length];
        for (double seconds : pauses.durations(rows)) {
            add(seconds, counts, totals);
        }
        int first = 0;
        int last = counts.length - 1;
        while (first <= last && counts[first] == 0) {
            first++;
        }
        while (last >= first && counts[last] == 0) {
            last--;
        }
        List<Bucket> buckets = new ArrayList<>();
        for (int i = first; i <= last; i++) {
            buckets.add(new Bucket(LIMITS[i], LIMITS[i + 1], counts[i], totals[i]));
        }
        return buckets;
    }

    private static void add(double seconds, long[] counts, double[] totals) {
        int found = Arrays.binarySearch(LIMITS, Math.abs(seconds));
        int bucket = Math.min(counts.length - 1, found < 0 ? -found - 2 : found);
        counts[bucket]++;
        totals[bucket] += seconds;
    }
}
