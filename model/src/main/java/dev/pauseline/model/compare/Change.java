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

    /** By chance, so many slices of one run top all of the other's about once in sixteen pairs. */
    private static final int SLICES_ON_TOP = 4;

    static Change of(Figure figure, ComparedRun base, ComparedRun other) {
        double was = base.value(figure);
        double is = other.value(figure);
        double[] lower = (is > was ? base : other).sliced(figure);
        double[] higher = (is > was ? other : base).sliced(figure);
        boolean isClear = risesInStep(lower, higher) || (figure == Figure.COLLECTIONS && mostlyTops(lower, higher));
        return new Change(was, is, was != is && isClear);
    }

    /** An application that is held up makes up for it later, which scatters its slices but keeps their sum. */
    private static boolean mostlyTops(double[] lower, double[] higher) {
        double top = Arrays.stream(lower).max().orElseThrow();
        return Arrays.stream(higher).filter(slice -> slice > top).count() >= SLICES_ON_TOP;
    }

    private static boolean risesInStep(double[] lower, double[] higher) {
        double[] rises = IntStream.range(0, lower.length)
                .mapToDouble(slice -> higher[slice] - lower[slice])
                .filter(Double::isFinite)
                .toArray();
        int count = rises.length;
        double mean = Arrays.stream(rises).sum() / count;
        double squares =
                Arrays.stream(rises).map(rise -> (rise - mean) * (rise - mean)).sum();
        double margin = Trend.studentsT(count - 1) * Math.sqrt(squares / (count - 1) / count);
        // One slice with a spike widens the margin, though it takes nothing from what all the slices say.
        boolean unanimous = count == lower.length && Arrays.stream(rises).allMatch(rise -> rise > 0);
        return unanimous || (count >= FEWEST_SLICES && mean > margin);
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
