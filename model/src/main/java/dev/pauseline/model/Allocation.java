package dev.pauseline.model;

import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import java.util.OptionalDouble;

/** How much the application allocated, from the growth of the heap between collections. */
public final class Allocation {
    /** Time stamps are rounded to the millisecond, so collections that follow each other can seem to overlap. */
    private static final double OVERLAP_SECONDS = 0.002;

    /** The bytes allocated from the end of one collection to the end of the next. */
    public interface Step {
        void accept(double from, double to, double bytes);
    }

    private Allocation() {}

    /** Visits the steps between the heap readings in these rows. */
    public static void steps(Timeline timeline, Rows rows, Step step) {
        Walk walk = new Walk(timeline, step);
        for (int row = rows.from(); row < rows.to(); row++) {
            walk.visit(row);
        }
    }

    /** A loop that runs once stays in the interpreter for 60,000 rounds. A method for its body is compiled at once. */
    private static final class Walk {
        private final Heap heap;
        private final Coverage coverage;
        private final Step step;
        private final boolean youngOnly;
        private double lastAfter = Double.NaN;
        private double lastTime = Double.NaN;

        Walk(Timeline timeline, Step step) {
            this.heap = timeline.heap();
            this.coverage = timeline.coverage();
            this.step = step;
            // CMS sweeps the old generation between young collections, which would hide allocation in the total.
            this.youngOnly = timeline.jvm().uses(Collector.CMS) && reportsYoung(heap);
        }

        void visit(int row) {
            double before = heap.usedBefore(row);
            double after = heap.usedAfter(row);
            if (Double.isNaN(before) || Double.isNaN(after) || heap.timeBefore(row) < lastTime - OVERLAP_SECONDS) {
                return;
            }
            if (youngOnly) {
                before = orElse(heap.before(Space.YOUNG, row), before - heap.before(Space.OLD, row));
                after = orElse(heap.after(Space.YOUNG, row), Math.max(0, after - heap.after(Space.OLD, row)));
            }
            double between = Math.max(0, before - lastAfter);
            if (!Double.isNaN(between) && !coverage.hasGap(lastTime, heap.timeAfter(row))) {
                double during = heap.readings().get(HeapField.ALLOCATED_DURING, row);
                step.accept(lastTime, heap.timeAfter(row), between + orElse(during, 0));
            }
            lastAfter = after;
            lastTime = heap.timeAfter(row);
        }
    }

    /** Bytes a second between the first and the last collection that end in the range. */
    public static OptionalDouble rate(Timeline timeline, TimeRange range) {
        if (!timeline.axis().isTimed()) {
            return OptionalDouble.empty();
        }
        var total = new Step() {
            double bytes;
            double seconds;

            @Override
            public void accept(double from, double to, double allocated) {
                bytes += allocated;
                seconds += to - from;
            }
        };
        steps(timeline, timeline.heap().readings().within(range), total);
        return total.seconds > 0 ? OptionalDouble.of(total.bytes / total.seconds) : OptionalDouble.empty();
    }

    /** Whether the collector frees memory while the application allocates, and the source does not say how much. */
    public static boolean isLowerBound(Timeline timeline) {
        if (timeline.jvm().uses(Collector.Z)) {
            boolean overlapping =
                    timeline.concurrent().types().stream().anyMatch(type -> type.kind() == EventKind.YOUNG_CYCLE);
            return overlapping || !timeline.heap().readings().has(HeapField.ALLOCATED_DURING);
        }
        return timeline.jvm().uses(Collector.SHENANDOAH)
                || (timeline.jvm().uses(Collector.CMS) && !reportsYoung(timeline.heap()));
    }

    private static boolean reportsYoung(Heap heap) {
        return heap.reports(Space.YOUNG) || (heap.reports(Space.EDEN) && heap.reports(Space.SURVIVOR));
    }

    private static double orElse(double value, double fallback) {
        return Double.isNaN(value) ? fallback : value;
    }
}
