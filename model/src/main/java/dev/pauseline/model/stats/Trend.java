package dev.pauseline.model.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The straight line that fits some timed values best, and how sure its slope is.
 *
 * @param slope for each second; NaN without two different times
 * @param margin the true slope lies within this much of it 19 times in 20. Infinite for two values
 * @param scatter how far a value usually lies from the line. Zero for two values
 */
public record Trend(int count, double from, double to, double atFrom, double slope, double margin, double scatter) {
    /** Takes values in order of time, none of them NaN. */
    public static <T> Trend of(List<T> items, ToDoubleFunction<T> time, ToDoubleFunction<T> value) {
        return of(
                items.stream().mapToDouble(time).toArray(),
                items.stream().mapToDouble(value).toArray());
    }

    /** Takes values in order of time, none of them NaN. */
    public static Trend of(double[] times, double[] values) {
        int count = times.length;
        if (count == 0) {
            return new Trend(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.POSITIVE_INFINITY, 0);
        }
        double meanTime = Arrays.stream(times).sum() / count;
        double meanValue = Arrays.stream(values).sum() / count;
        double spread = 0;
        double together = 0;
        for (int i = 0; i < count; i++) {
            spread += (times[i] - meanTime) * (times[i] - meanTime);
            together += (times[i] - meanTime) * (values[i] - meanValue);
        }
        double slope = together / spread;
        double misses = 0;
        for (int i = 0; i < count; i++) {
            double miss = values[i] - meanValue - slope * (times[i] - meanTime);
            misses += miss * miss;
        }
        int freedom = count - 2;
        double scatter = freedom > 0 ? Math.sqrt(misses / freedom) : 0;
        double margin = freedom > 0 ? studentsT(freedom) * scatter / Math.sqrt(spread) : Double.POSITIVE_INFINITY;
        return new Trend(
                count, times[0], times[count - 1], meanValue + slope * (times[0] - meanTime), slope, margin, scatter);
    }

    /** The 97.5th percentile of Student's distribution, to within 3%. */
    public static double studentsT(double freedom) {
        return 2 + 2.5 / freedom + 8 / (freedom * freedom * freedom);
    }

    public double at(double time) {
        return atFrom + slope * (time - from);
    }

    public double seconds() {
        return to - from;
    }

    /** Along the line, from the first time to the last. */
    public double rise() {
        return slope * seconds();
    }

    public double leastSlope() {
        return slope - margin;
    }

    public double mostSlope() {
        return slope + margin;
    }
}
