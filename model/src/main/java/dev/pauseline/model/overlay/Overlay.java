package dev.pauseline.model.overlay;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One column of a user's file. Immutable. Making one goes through all its rows. */
public final class Overlay {
    /** What the values are. Only latency, which is in seconds, has spikes. */
    public enum Measure {
        LATENCY,
        BYTES,
        PERCENT,
        NUMBER
    }

    /**
     * What was read.
     *
     * @param name of the file
     * @param columns all that could have been chosen
     * @param unanswered the times of the requests that have no latency, as when they timed out
     * @param zero the clock time at time 0; empty if the file only counts seconds
     * @param uptime whether those seconds are known to count from the JVM's start
     */
    public record Content(
            String name,
            String column,
            List<String> columns,
            Measure measure,
            TimedValues values,
            List<Double> unanswered,
            Optional<Instant> zero,
            boolean uptime,
            Stamping stamping,
            List<Note> notes) {}

    /** A sentence on what was left out or taken for granted, and the setting that would change it. */
    public record Note(String text, Optional<OverlaySource.Setting> setting) {}

    /** 15 ms in the file and on the command line may differ in their last bit. */
    private static final double ROUNDING = 1 - 1e-12;

    private static final int MOST_PICKED_SPIKES = 1000;

    private final OverlaySource source;
    private final Content content;
    private final double slowSeconds;
    private final int[] peakRows;

    public Overlay(OverlaySource source, Content content) {
        this.source = source;
        this.content = content;
        slowSeconds = isLatency() ? source.slowSeconds().orElseGet(this::pickSlowSeconds) : Double.NaN;
        peakRows = isLatency() ? findPeaks(slowSeconds) : new int[0];
    }

    public OverlaySource source() {
        return source;
    }

    public Content content() {
        return content;
    }

    public String name() {
        return content.name();
    }

    public TimedValues values() {
        return content.values();
    }

    public boolean isLatency() {
        return content.measure() == Measure.LATENCY;
    }

    /** The user's limit or the one picked; NaN unless the values are latency. */
    public double slowSeconds() {
        return slowSeconds;
    }

    public boolean isSlow(int row) {
        return values().value(row) >= slowSeconds * ROUNDING;
    }

    /** A spike is a row of consecutive slow requests. */
    public int spikeCount() {
        return peakRows.length;
    }

    /** The row of a spike's slowest request. */
    public int peakRow(int spike) {
        return peakRows[spike];
    }

    /** Far above the usual request, and high enough that jitter does not crowd out what hurt. */
    private double pickSlowSeconds() {
        double[] sorted = values().sortedSample();
        double median = sorted[(sorted.length - 1) / 2];
        double nearlyWorst = sorted[(int) (sorted.length * 0.999)];
        double usual = switch (content.stamping().row()) {
            case REQUEST -> 5 * median;
            case SUMMARY -> 2 * median;
            // A few slow requests keep most windows high.
            case SLIDING_SUMMARY ->
                5
                        * DoubleStream.of(sorted)
                                .filter(value -> value > 0)
                                .findFirst()
                                .orElse(0);
        };
        double least = Math.max(usual, nearlyWorst / 10);
        double limit = least > 0 ? roundedUp(least) : 0.001;
        double worst = values().value(values().highest(0, values().size()));
        while (roundedUp(limit * 1.5) <= worst && findPeaks(limit).length > MOST_PICKED_SPIKES) {
            limit = roundedUp(limit * 1.5);
        }
        return limit;
    }

    /** To 1, 2 or 5 times a power of ten. */
    private static double roundedUp(double least) {
        int exponent = (int) Math.floor(Math.log10(least));
        double multiple = least / Math.pow(10, exponent) * ROUNDING;
        return BigDecimal.valueOf(multiple <= 1 ? 1 : multiple <= 2 ? 2 : multiple <= 5 ? 5 : 10, -exponent)
                .doubleValue();
    }

    private int[] findPeaks(double limit) {
        TimedValues values = values();
        IntStream.Builder peaks = IntStream.builder();
        boolean sliding = content.stamping().row() == Stamping.Row.SLIDING_SUMMARY;
        int first = 0;
        for (int row = 0; row <= values.size(); row++) {
            if (row == values.size() || values.value(row) < limit * ROUNDING) {
                if (row > first) {
                    peaks.add(values.highest(first, row));
                }
                first = row + 1;
            } else if (sliding && row > first && values.value(row) > values.value(row - 1)) {
                peaks.add(values.highest(first, row));
                first = row;
            }
        }
        return peaks.build().toArray();
    }
}
