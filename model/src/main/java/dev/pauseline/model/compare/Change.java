package dev.pauseline.model.compare;

import dev.pauseline.model.stats.Trend;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One figure of two runs after warm-up, held against the noise within them. Each slice is set against the same slice of
 * the other run, so that a course that both runs take is no noise.
 *
 * @param isClear whether the slices agree on its direction so well that chance is no explanation
 */
record Change(double base, double other, boolean isClear) {
    private static final int FEWEST_SLICES = 3;

    static Change of(Figure figure, ComparedRun base, ComparedRun other) {
        return of(base.value(figure), other.value(figure), base.sliced(figure), other.sliced(figure));
    }

    private static Change of(double base, double other, double[] baseSlices, double[] otherSlices) {
        double[] rises = IntStream.range(0, baseSlices.length)
                .mapToDouble(slice -> otherSlices[slice] - baseSlices[slice])
                .filter(Double::isFinite)
                .toArray();
        int count = rises.length;
        double mean = Arrays.stream(rises).sum() / count;
        double squares =
                Arrays.stream(rises).map(rise -> (rise - mean) * (rise - mean)).sum();
        double margin = Trend.studentsT(count - 1) * Math.sqrt(squares / (count - 1) / count);
        double sign = Math.signum(other - base);
        // One slice with a spike widens the margin, though it takes nothing from what all the slices say.
        boolean unanimous = count == baseSlices.length && Arrays.stream(rises).allMatch(rise -> sign * rise > 0);
        return new Change(base, other, unanimous || (count >= FEWEST_SLICES && sign * mean > margin));
    }

    boolean rose() {
        return other > base;
    }

    /** Whether the larger is at least so many times the smaller. */
    boolean reaches(double ratio) {
        return larger() >= ratio * smaller();
    }

    double larger() {
        return Math.max(base, other);
    }

    double smaller() {
        return Math.min(base, other);
    }
}
