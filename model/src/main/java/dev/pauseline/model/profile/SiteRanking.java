package dev.pauseline.model.profile;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.StackSamples;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The few methods that stand for a run's allocation, the same at every zoom so that each keeps its colour. They are
 * those that allocate most in all, and those that lead a burst.
 */
public final class SiteRanking {
    public static final int SIZE = 6;

    private static final int STRETCHES = 50;
    private static final double LEAST_PERCENT = 1;

    /** Rows between the running totals, which spare each frame a pass over millions of samples. */
    private static final int BLOCK = 256;

    private final StackSamples samples;
    private final Attribution attribution;
    private final byte[] rankOfRow;
    private final double[][] totalsBefore;
    private final List<String> methods;
    private final Map<String, Integer> ranks = new HashMap<>();

    private SiteRanking(Timeline timeline) {
        Map<String, Double> peaks = new HashMap<>();
        attribution = Attribution.of(timeline);
        samples = timeline.code().allocations();
        TimeRange all =
                samples.isEmpty() ? timeline.span() : new TimeRange(samples.time(0), samples.time(samples.size() - 1));
        Map<String, Double> totals = bytesByMethod(0, samples.size());
        for (int i = 0; i < STRETCHES; i++) {
            double from = all.from() + all.length() * i / STRETCHES;
            bytesByMethod(samples.firstFrom(from), samples.firstAfter(from + all.length() / STRETCHES))
                    .forEach((method, bytes) -> peaks.merge(method, bytes, Math::max));
        }
        double least = LEAST_PERCENT
                / 100
                * peaks.values().stream().mapToDouble(Double::doubleValue).sum();
        Set<String> chosen = new HashSet<>(largest(totals, SIZE / 2));
        largest(peaks, SIZE).stream()
                .filter(method -> peaks.getOrDefault(method, 0.0) >= least)
                .forEach(method -> {
                    if (chosen.size() < SIZE) {
                        chosen.add(method);
                    }
                });
        totals.keySet().retainAll(chosen);
        methods = largest(totals, SIZE);
        methods.forEach(method -> ranks.put(method, ranks.size()));
        rankOfRow = new byte[samples.size()];
        for (int row = 0; row < rankOfRow.length; row++) {
            rankOfRow[row] = (byte) rank(attribution.methodOf(samples.origin(row)));
        }
        totalsBefore = new double[samples.size() / BLOCK + 1][];
        totalsBefore[0] = new double[methods.size() + 1];
        for (int block = 1; block < totalsBefore.length; block++) {
            totalsBefore[block] = add(totalsBefore[block - 1].clone(), (block - 1) * BLOCK, block * BLOCK);
        }
    }

    public static SiteRanking of(Timeline timeline) {
        return timeline.derived(SiteRanking.class, SiteRanking::new);
    }

    private Map<String, Double> bytesByMethod(int from, int to) {
        Map<String, double[]> sums = new HashMap<>();
        for (int row = from; row < to; row++) {
            if (samples.origin(row).hasStack()) {
                sums.computeIfAbsent(attribution.methodOf(samples.origin(row)), any -> new double[1])[0] +=
                        samples.bytes(row);
            }
        }
        Map<String, Double> bytes = new HashMap<>();
        sums.forEach((method, sum) -> bytes.put(method, sum[0]));
        return bytes;
    }

    private static List<String> largest(Map<String, Double> bytes, int count) {
        return bytes.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The largest first. */
    public List<String> methods() {
        return methods;
    }

    /** The method's place in {@link #methods}, or their number if it is not among them. */
    public int rank(String method) {
        return ranks.getOrDefault(method, methods.size());
    }

    /** The bytes of these rows of the run's allocations, by {@link #rank}. */
    public double[] bytes(int from, int to) {
        int first = (from + BLOCK - 1) / BLOCK;
        int last = to / BLOCK;
        double[] bytes = new double[methods.size() + 1];
        if (first >= last) {
            return add(bytes, from, to);
        }
        Arrays.setAll(bytes, rank -> totalsBefore[last][rank] - totalsBefore[first][rank]);
        return add(add(bytes, from, first * BLOCK), last * BLOCK, to);
    }

    private double[] add(double[] bytes, int from, int to) {
        for (int row = from; row < to; row++) {
            bytes[rankOfRow[row]] += samples.bytes(row);
        }
        return bytes;
    }
}
