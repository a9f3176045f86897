package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** One figure over time, from one source or several. */
final class Readings {
    private final double[] times;
    private final double[] values;

    private Readings(double[] times, double[] values) {
        this.times = times;
        this.values = values;
    }

    static <F extends Enum<F>> Readings of(Samples<F> samples, F field) {
        return of(samples.has(field) ? samples.all() : new Rows(0, 0), samples::time, row -> samples.get(field, row));
    }

    /** Takes rows in order of time, and leaves out those whose value is NaN. */
    static Readings of(Rows rows, IntToDoubleFunction time, IntToDoubleFunction value) {
        int[] read = IntStream.range(rows.from(), rows.to())
                .filter(row -> !Double.isNaN(value.applyAsDouble(row)))
                .toArray();
        return new Readings(
                Arrays.stream(read).mapToDouble(time).toArray(),
                Arrays.stream(read).mapToDouble(value).toArray());
    }

    Readings mergedWith(Readings other) {
        Readings both = new Readings(new double[size() + other.size()], new double[size() + other.size()]);
        int mine = 0;
        int theirs = 0;
        for (int i = 0; i < both.size(); i++) {
            boolean takeMine = theirs == other.size() || (mine < size() && times[mine] < other.times[theirs]);
            both.times[i] = takeMine ? times[mine] : other.times[theirs];
            both.values[i] = takeMine ? values[mine++] : other.values[theirs++];
        }
        return both;
    }

    int size() {
        return times.length;
    }

    /** Each once. */
    double[] times() {
        return IntStream.range(0, size())
                .filter(i -> i == 0 || times[i] > times[i - 1])
                .mapToDouble(i -> times[i])
                .toArray();
    }

    Optional<TimeRange> span() {
        return size() == 0 ? Optional.empty() : Optional.of(new TimeRange(times[0], times[size() - 1]));
    }

    /**
     * The figure at each of these rising times: on the line between two readings, and level beyond the first and the
     * last. A single reading says nothing of the time before it.
     */
    double[] at(double[] moments) {
        double[] found = new double[moments.length];
        int next = 0;
        for (int i = 0; i < moments.length; i++) {
            while (next < size() && times[next] <= moments[i]) {
                next++;
            }
            if (next == 0) {
                found[i] = size() > 1 ? values[0] : Double.NaN;
            } else if (next == size()) {
                found[i] = values[next - 1];
            } else {
                double share = (moments[i] - times[next - 1]) / (times[next] - times[next - 1]);
                found[i] = values[next - 1] + share * (values[next] - values[next - 1]);
            }
        }
        return found;
    }
}
