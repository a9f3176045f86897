package dev.pauseline.model.store;

import java.util.OptionalDouble;

/** Exact percentiles by nearest rank, found by selection, since sorting a million pauses is too slow for a zoom. */
public final class Percentiles {
    private final double[] values;

    /** Takes the array over and reorders it. */
    public Percentiles(double[] values) {
        this.values = values;
    }

    /** The ceil(percent / 100 x n)-th smallest value; absent if there are none. */
    public OptionalDouble at(double percent) {
        if (values.length == 0) {
            return OptionalDouble.empty();
        }
        // In whole numbers, as 99.9 / 100 x 1000 in floating point is a little over 999.
        long rank = (Math.round(percent * 10_000) * values.length + 999_999) / 1_000_000;
        return OptionalDouble.of(select((int) Math.max(1, Math.min(rank, values.length)) - 1));
    }

    private double select(int index) {
        int low = 0;
        int high = values.length - 1;
        while (low < high) {
            double pivot = values[index];
            int left = low;
            int right = high;
            while (left <= right) {
                while (values[left] < pivot) {
                    left++;
                }
                while (values[right] > pivot) {
                    right--;
                }
                if (left <= right) {
                    double swapped = values[left];
                    values[left++] = values[right];
                    values[right--] = swapped;
                }
            }
            if (right < index) {
                low = left;
            }
            if (index < left) {
                high = right;
            }
        }
        return values[index];
    }
}
