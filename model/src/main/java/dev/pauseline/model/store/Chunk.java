package dev.pauseline.model.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Up to a fixed number of rows. A column takes memory only once it has a value. */
final class Chunk {
    /** A column without a value. Never written to. */
    static final double[] ABSENT = absentValues();

    final double[] @Nullable [] columns;

    Object @Nullable [] labels;

    private int capacity;

    Chunk(int columnCount, int capacity) {
        columns = new double[columnCount][];
        this.capacity = capacity;
    }

    /** Views keep the arrays that they were given, which hold all of their rows. */
    void makeRoomFor(int index) {
        if (index < capacity) {
            return;
        }
        capacity = 2 * Integer.highestOneBit(index);
        for (int column = 0; column < columns.length; column++) {
            double[] values = columns[column];
            if (values != null) {
                double[] grown = Arrays.copyOf(ABSENT, capacity);
                System.arraycopy(values, 0, grown, 0, values.length);
                columns[column] = grown;
            }
        }
        labels = labels == null ? null : Arrays.copyOf(labels, capacity);
    }

    private static double[] absentValues() {
        double[] values = new double[Table.CHUNK_ROWS];
        Arrays.fill(values, Double.NaN);
        return values;
    }

    double[] column(int column) {
        double[] values = columns[column];
        if (values == null) {
            values = Arrays.copyOf(ABSENT, capacity);
            columns[column] = values;
        }
        return values;
    }

    void label(int index, Object label) {
        if (labels == null) {
            labels = new Object[capacity];
        }
        labels[index] = label;
    }

    /** Shares the values, but never sees a column that is added later. */
    Chunk frozen() {
        Chunk frozen = new Chunk(columns.length, capacity);
        System.arraycopy(columns, 0, frozen.columns, 0, columns.length);
        frozen.labels = labels;
        return frozen;
    }
}
