package dev.pauseline.model.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A fixed number of rows. A column takes memory only once it has a value. */
final class Chunk {
    /** A column without a value. Never written to. */
    static final double[] ABSENT = absentValues();

    final double[] @Nullable [] columns;

    Object @Nullable [] labels;

    Chunk(int columnCount) {
        columns = new double[columnCount][];
    }

    private static double[] absentValues() {
        double[] values = new double[Table.CHUNK_ROWS];
        Arrays.fill(values, Double.NaN);
        return values;
    }

    void set(int column, int index, double value) {
        double[] values = columns[column];
        if (values == null) {
            values = ABSENT.clone();
            columns[column] = values;
        }
        values[index] = value;
    }

    void label(int index, Object label) {
        if (labels == null) {
            labels = new Object[Table.CHUNK_ROWS];
        }
        labels[index] = label;
    }

    /** Shares the values, but never sees a column that is added later. */
    Chunk frozen() {
        Chunk frozen = new Chunk(columns.length);
        System.arraycopy(columns, 0, frozen.columns, 0, columns.length);
        frozen.labels = labels;
        return frozen;
    }
}
