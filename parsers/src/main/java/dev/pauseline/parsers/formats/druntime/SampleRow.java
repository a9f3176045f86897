package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.RuntimeTotalsField;
import java.util.Arrays;

/** One sample, in seconds and bytes, and what follows from it. NaN is absent. */
final class SampleRow {
    private static final int COLUMNS = Column.values().length;
    private static final double PAGE_BYTES = 4096;

    private final double[] values = new double[COLUMNS];

    SampleRow() {
        Arrays.fill(values, Double.NaN);
    }

    double get(Column column) {
        return values[column.ordinal()];
    }

    boolean has(Column column) {
        return !Double.isNaN(get(column));
    }

    void set(Column column, double value) {
        values[column.ordinal()] = value;
    }

    boolean isSample() {
        return has(Column.TIME)
                && Arrays.stream(values).filter(Double::isFinite).count() > 1;
    }

    void addTo(TimelineBuilder timeline, double time) {
        timeline.stamp(time);
        double used = get(Column.USED_SIZE);
        double free = has(Column.FREE_SIZE)
                ? get(Column.FREE_SIZE)
                : get(Column.FREE_LIST_SIZE) + PAGE_BYTES * get(Column.FREE_BLOCKS);
        double pool = has(Column.POOL_SIZE) ? get(Column.POOL_SIZE) : used + free;
        // The classic usedsize leaves out large objects, which take up all that is neither used nor free.
        double occupied = pool - free >= 0 ? pool - free : used;
        if (hasAny(Column.POOL_SIZE, Column.PAGE_BLOCKS)) {
            timeline.add(
                    time,
                    new Sample<>(FreeSpaceField.class)
                            .set(FreeSpaceField.POOL_BYTES, pool)
                            .set(FreeSpaceField.USED_BYTES, used)
                            .set(FreeSpaceField.FREE_BYTES, free)
                            .set(FreeSpaceField.FREE_LIST_BYTES, get(Column.FREE_LIST_SIZE))
                            .set(FreeSpaceField.FREE_BLOCKS, get(Column.FREE_BLOCKS))
                            .set(FreeSpaceField.LARGE_OBJECTS, get(Column.PAGE_BLOCKS)));
        }
        if (!Double.isNaN(occupied)) {
            timeline.add(
                    time,
                    new Sample<>(OccupancyField.class)
                            .set(OccupancyField.USED, occupied)
                            .set(OccupancyField.CAPACITY, pool));
        }
        if (hasAny(Column.ALLOCATED, Column.MAX_COLLECTION)) {
            timeline.add(
                    time,
                    new Sample<>(RuntimeTotalsField.class)
                            .set(RuntimeTotalsField.ALLOCATED_BYTES, get(Column.ALLOCATED))
                            .set(RuntimeTotalsField.COLLECTIONS, get(Column.COLLECTIONS))
                            .set(RuntimeTotalsField.PAUSE_SECONDS, get(Column.TOTAL_PAUSE))
                            .set(RuntimeTotalsField.LONGEST_PAUSE_SECONDS, get(Column.MAX_PAUSE))
                            .set(RuntimeTotalsField.COLLECTION_SECONDS, get(Column.TOTAL_COLLECTION))
                            .set(RuntimeTotalsField.LONGEST_COLLECTION_SECONDS, get(Column.MAX_COLLECTION)));
        }
    }

    private boolean hasAny(Column first, Column last) {
        return Arrays.stream(values, first.ordinal(), last.ordinal() + 1).anyMatch(Double::isFinite);
    }
}
