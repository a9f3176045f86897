package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** One figure over time, from one source or several. */
final class Readings {
    private final TreeMap<Double, Double> values = new TreeMap<>();

    <F extends Enum<F>> Readings add(Samples<F> samples, F field) {
        for (int row = 0; samples.has(field) && row < samples.size(); row++) {
            add(samples.time(row), samples.get(field, row));
        }
        return this;
    }

    /** NaN is left out. */
    void add(double time, double value) {
        if (!Double.isNaN(value)) {
            values.put(time, value);
        }
    }

    int size() {
        return values.size();
    }

    Set<Double> times() {
        return values.keySet();
    }

    Optional<TimeRange> span() {
        return values.isEmpty() ? Optional.empty() : Optional.of(new TimeRange(values.firstKey(), values.lastKey()));
    }

    /**
     * The figure at each of these rising times: on the line between two readings, and level beyond the first and the
     * last. A single reading says nothing of the time before it.
     */
    double[] at(double[] times) {
        double[] found = new double[times.length];
        Iterator<Map.Entry<Double, Double>> later = values.entrySet().iterator();
        Map.Entry<Double, Double> before = null;
        Map.Entry<Double, Double> after = later.hasNext() ? later.next() : null;
        for (int i = 0; i < times.length; i++) {
            while (after != null && after.getKey() <= times[i]) {
                before = after;
                after = later.hasNext() ? later.next() : null;
            }
            if (before == null) {
                found[i] = after != null && values.size() > 1 ? after.getValue() : Double.NaN;
            } else {
                double share = after == null ? 0 : (times[i] - before.getKey()) / (after.getKey() - before.getKey());
                found[i] = before.getValue() + (after == null ? 0 : share * (after.getValue() - before.getValue()));
            }
        }
        return found;
    }
}
