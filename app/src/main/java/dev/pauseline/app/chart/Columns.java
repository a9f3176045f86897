package dev.pauseline.app.chart;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Rows grouped by the pixel column they fall in, leaving out empty columns. A lane draws the extreme of each group,
 * so the cost of drawing does not grow with the log and no spike is averaged away.
 */
public final class Columns {
    private final int[] starts;
    private final int count;
    private final IntToDoubleFunction time;

    private Columns(int[] starts, int count, IntToDoubleFunction time) {
        this.starts = starts;
        this.count = count;
        this.time = time;
    }

    public static Columns of(Rows rows, IntToDoubleFunction time, TimeRange range, int width) {
        double perPixel = Math.max(range.length(), Double.MIN_NORMAL) / width;
        int[] starts = new int[16];
        int count = 0;
        int row = rows.from();
        while (row < rows.to()) {
            starts = count + 1 < starts.length ? starts : Arrays.copyOf(starts, starts.length * 2);
            starts[count++] = row;
            double column = Math.floor((time.applyAsDouble(row) - range.from()) / perPixel);
            double edge = range.from() + (column + 1) * perPixel;
            int next = firstFrom(edge, time, row + 1, rows.to());
            // A crowded column borrows a few rows from the next, so that it ends where a block of Peaks does.
            int blockEnd = (next + Peaks.BLOCK - 1) / Peaks.BLOCK * Peaks.BLOCK;
            boolean borrows = next - row >= Peaks.BLOCK
                    && blockEnd <= rows.to()
                    && time.applyAsDouble(blockEnd - 1) < edge + perPixel / 2;
            row = borrows ? blockEnd : next;
        }
        starts[count] = rows.to();
        return new Columns(starts, count, time);
    }

    /** The first of the rows whose time is at least the limit, or {@code to}. */
    static int firstFrom(double limit, IntToDoubleFunction time, int from, int to) {
        // The answer is usually near, so the search widens from the start before it narrows.
        int low = from;
        int high = from;
        for (long step = 1; high < to && time.applyAsDouble(high) < limit; step *= 4) {
            low = high + 1;
            high = (int) Math.min(to, high + step);
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (time.applyAsDouble(middle) < limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int count() {
        return count;
    }

    public Rows rows(int column) {
        return new Rows(starts[column], starts[column + 1]);
    }

    public double time(int row) {
        return time.applyAsDouble(row);
    }

    /** The row that the chooser picks in each column, leaving out those for which it gives -1. */
    public int[] pick(ToIntFunction<Rows> chooser) {
        return IntStream.range(0, count)
                .map(column -> chooser.applyAsInt(rows(column)))
                .filter(row -> row >= 0)
                .toArray();
    }
}
