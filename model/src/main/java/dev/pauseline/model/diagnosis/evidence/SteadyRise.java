package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.stats.Trend;
import dev.pauseline.model.store.Percentiles;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * A figure that has risen steadily, and still does at the end of its readings.
 *
 * @param range from when it began, as far as the readings go back
 */
record SteadyRise(TimeRange range, double perSecond) {
    /** Over less, a burst of work looks the same. */
    static final double SHORTEST_SECONDS = 15;
    /** The ends of four quarters. */
    static final int FEWEST_READINGS = 5;

    private static final int QUARTERS = 4;
    /** Each quarter must bring this much of an even share, so that a single step is no climb. */
    private static final double LEAST_STEP_SHARE = 0.25;
    /** A pool that fills, or a JVM that warms up, has slowed to less than this by the last quarter. */
    private static final double LEAST_FINAL_PACE = 0.6;
    /** A leak can begin late, so the last half, quarter and eighth are tried too. */
    private static final int SHORTER_TRIES = 3;

    /** Whether so many readings over so long could show one. */
    static boolean couldShow(int readings, double seconds) {
        return readings >= FEWEST_READINGS && seconds >= SHORTEST_SECONDS;
    }

    /**
     * Takes readings in order of time, none of them NaN.
     *
     * @param leastGain what it must have risen by, given the time from which that is counted
     */
    static Optional<SteadyRise> in(double[] times, double[] values, DoubleUnaryOperator leastGain) {
        int end = times.length;
        for (int halvings = 0; halvings <= SHORTER_TRIES; halvings++) {
            int start = end - (end >> halvings);
            if (start == end || !couldShow(end - start, times[end - 1] - times[start])) {
                break;
            }
            Trend trend = trend(times, values, start, end);
            // One tooth of a saw climbs too, but no higher than those before it.
            double from = Math.max(
                    trend.atFrom(), Arrays.stream(values, 0, start).max().orElse(trend.atFrom()));
            if (trend.leastSlope() > 0
                    && trend.at(trend.to()) - from >= leastGain.applyAsDouble(times[start])
                    && isSteady(times, values, start, trend)) {
                return Optional.of(
                        new SteadyRise(new TimeRange(onset(times, values, start, trend), trend.to()), trend.slope()));
            }
        }
        return Optional.empty();
    }

    /** Goes by the lowest value of each quarter, since garbage comes and goes on top of what stays. */
    private static boolean isSteady(double[] times, double[] values, int start, Trend trend) {
        int end = times.length;
        double floor = Double.NEGATIVE_INFINITY;
        int first = start;
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            first = start + (end - 1 - start) * quarter / QUARTERS;
            int last = start + (end - 1 - start) * (quarter + 1) / QUARTERS;
            double lowest = Arrays.stream(values, first, last + 1).min().orElseThrow();
            if (lowest - floor < LEAST_STEP_SHARE * trend.rise() / QUARTERS) {
                return false;
            }
            floor = lowest;
        }
        Trend lastQuarter = trend(times, values, first, end);
        double pace = lastQuarter.count() > 2 ? lastQuarter.mostSlope() : lastQuarter.slope();
        return pace >= LEAST_FINAL_PACE * trend.slope();
    }

    /** Where its line, drawn backwards, meets the level that it had before. */
    private static double onset(double[] times, double[] values, int start, Trend trend) {
        double level = new Percentiles(Arrays.copyOf(values, start)).at(50).orElse(trend.atFrom());
        return Math.max(times[0], trend.from() - Math.max(0, trend.atFrom() - level) / trend.slope());
    }

    private static Trend trend(double[] times, double[] values, int from, int to) {
        return Trend.of(Arrays.copyOfRange(times, from, to), Arrays.copyOfRange(values, from, to));
    }
}
