package dev.pauseline.model;

import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.Space;

/**
 * The heap before and after each collection, in order of the collections' ends. It fills in what follows from what
 * the source gives: bytes from G1's region counts, young from eden and survivor, old from the rest. Absent is NaN.
 */
public final class Heap {
    private final Samples<HeapField> readings;
    private final double regionBytes;

    Heap(Samples<HeapField> readings, Jvm jvm) {
        this.readings = readings;
        this.regionBytes = jvm.number(JvmFact.REGION_SIZE).orElse(Double.NaN);
    }

    /** The values as the source gave them. */
    public Samples<HeapField> readings() {
        return readings;
    }

    public double timeBefore(int row) {
        double length = readings.get(HeapField.LENGTH, row);
        return Double.isNaN(length) ? readings.time(row) : readings.time(row) - length;
    }

    public double timeAfter(int row) {
        return readings.time(row);
    }

    public double usedBefore(int row) {
        return readings.get(HeapField.USED_BEFORE, row);
    }

    public double usedAfter(int row) {
        return readings.get(HeapField.USED_AFTER, row);
    }

    /** Where a change of the heap ends, even one in the middle of a cycle. */
    public double usedAtEnd(int row) {
        double after = usedAfter(row);
        return Double.isNaN(after) && !Double.isNaN(usedBefore(row)) ? readings.get(HeapField.USED_DURING, row) : after;
    }

    public double capacity(int row) {
        return readings.get(HeapField.CAPACITY, row);
    }

    /** From region counts this is an upper bound, since a region need not be full. */
    public double before(Space space, int row) {
        return used(space, row, Figure.BEFORE, Figure.REGIONS_BEFORE, usedBefore(row));
    }

    public double after(Space space, int row) {
        return used(space, row, Figure.AFTER, Figure.REGIONS_AFTER, usedAfter(row));
    }

    public double capacity(Space space, int row) {
        double logged = logged(space, row, Figure.CAPACITY, Figure.REGIONS_CAPACITY);
        if (!Double.isNaN(logged)) {
            return logged;
        }
        return space == Space.YOUNG ? capacity(Space.EDEN, row) + capacity(Space.SURVIVOR, row) : Double.NaN;
    }

    /** Whether the source gives the space in bytes or regions, rather than leaving it to be derived. */
    public boolean reports(Space space) {
        return readings.has(HeapField.of(space, Figure.AFTER))
                || (readings.has(HeapField.of(space, Figure.REGIONS_AFTER)) && !Double.isNaN(regionBytes));
    }

    private double used(Space space, int row, Figure bytes, Figure regions, double whole) {
        double logged = logged(space, row, bytes, regions);
        if (!Double.isNaN(logged)) {
            return logged;
        }
        return switch (space) {
            case YOUNG -> logged(Space.EDEN, row, bytes, regions) + logged(Space.SURVIVOR, row, bytes, regions);
            case OLD -> Math.max(0, whole - used(Space.YOUNG, row, bytes, regions, whole));
            default -> Double.NaN;
        };
    }

    private double logged(Space space, int row, Figure bytes, Figure regions) {
        double value = readings.get(HeapField.of(space, bytes), row);
        return Double.isNaN(value) ? readings.get(HeapField.of(space, regions), row) * regionBytes : value;
    }
}
