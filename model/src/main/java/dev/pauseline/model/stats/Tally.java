package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;

/** The count, sum and extremes of some values. NaN is no value, and every figure of no values is NaN. */
public final class Tally {
    private long count;
    private double total;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private double last = Double.NaN;
    private int maxRow = -1;

    public static <F extends Enum<F>> Tally of(Samples<F> samples, F field, TimeRange range) {
        Tally tally = new Tally();
        if (samples.has(field)) {
            Rows rows = samples.within(range);
            for (int row = rows.from(); row < rows.to(); row++) {
                tally.add(samples.get(field, row), row);
            }
        }
        return tally;
    }

    public void add(double value) {
        add(value, -1);
    }

    /** Adds the value of a row, so that {@link #maxRow} can lead back to the largest. */
    public void add(double value, int row) {
        if (Double.isNaN(value)) {
            return;
        }
        count++;
        total += value;
        last = value;
        if (value < min) {
            min = value;
        }
        if (value > max) {
            max = value;
            maxRow = row;
        }
    }

    void addAll(Tally other) {
        if (other.count == 0) {
            return;
        }
        count += other.count;
        total += other.total;
        last = other.last;
        min = Math.min(min, other.min);
        if (other.max > max) {
            max = other.max;
            maxRow = other.maxRow;
        }
    }

    public long count() {
        return count;
    }

    public double total() {
        return count == 0 ? Double.NaN : total;
    }

    public double mean() {
        return total() / count;
    }

    public double min() {
        return count == 0 ? Double.NaN : min;
    }

    public double max() {
        return count == 0 ? Double.NaN : max;
    }

    public double last() {
        return last;
    }

    /** The row of the largest value, or -1. */
    public int maxRow() {
        return maxRow;
    }
}
