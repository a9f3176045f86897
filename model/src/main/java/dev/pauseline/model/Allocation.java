package dev.pauseline.model;

import dev.pauseline.model.series.AllocationField;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.store.Rows;
import java.util.OptionalDouble;

/** How much the application allocated: as the source counts it, or else from the growth of the heap between collections. */
public final class Allocation {
    /** Time stamps are rounded to the millisecond, so collections that follow each other can seem to overlap. */
    private static final double OVERLAP_SECONDS = 0.002;

    /** The bytes allocated from the end of one collection to the end of the next. */
    public interface Step {
        void accept(double from, double to, double bytes);
    }

    private Allocation() {}

    /** Visits the steps within the range, and so many more on either side. */
    public static void steps(Timeline timeline, TimeRange range, int margin, Step step) {
        Samples<AllocationField> counted = timeline.samples(AllocationField.class);
        boolean isCounted = isCounted(timeline, range);
        Samples<?> samples = isCounted ? counted : timeline.heap().readings();
        Rows rows = samples.within(range);
        int end = Math.min(samples.size(), rows.to() + margin);
        Walk walk = new Walk(timeline, step);
        for (int row = Math.max(0, rows.from() - margin); row < end; row++) {
            if (!isCounted) {
                walk.visit(row);
            } else {
                double to = counted.time(row);
                double from = to - counted.get(AllocationField.SECONDS, row);
                if (!timeline.coverage().hasGap(from, to)) {
                    step.accept(from, to, counted.get(AllocationField.BYTES, row));
                }
            }
        }
    }

    /** Sampling can be on for only a moment of a long attach, and that moment does not speak for the rest. */
    private static boolean isCounted(Timeline timeline, TimeRange range) {
        Samples<AllocationField> counted = timeline.samples(AllocationField.class);
        Samples<HeapField> readings = timeline.heap().readings();
        if (counted.isEmpty() || readings.isEmpty()) {
            return !counted.isEmpty();
        }
        double from = counted.time(0) - counted.get(AllocationField.SECONDS, 0);
        return 2 * range.overlap(from, counted.time(counted.size() - 1))
                >= range.overlap(readings.time(0), readings.time(readings.size() - 1));
    }

    /** A loop that runs once stays in the interpreter for 60,000 rounds. A method for its body is compiled at once. */
    private static final class Walk {
        private final Heap heap;
        private final Coverage coverage;
        private final Samples<EvacuationPlanField> plans;
        private final Step step;
        private final boolean youngOnly;
        private final boolean countsDuring;
        private double lastAfter = Double.NaN;
        private double lastTime = Double.NaN;

        /** Shenandoah's copies since the last reading: 0 outside evacuation, NaN if the source does not say. */
        private double copied;

        private double lastRate = Double.NaN;

        Walk(Timeline timeline, Step step) {
            this.heap = timeline.heap();
            this.coverage = timeline.coverage();
            this.plans = timeline.samples(EvacuationPlanField.class);
            this.step = step;
            this.countsDuring = countsDuring(timeline);
            // CMS sweeps the old generation between young collections, which would hide allocation in the total.
            this.youngOnly = timeline.jvm().uses(Collector.CMS) && reportsYoung(heap);
        }

        void visit(int row) {
            double before = heap.usedBefore(row);
            double after = heap.usedAtEnd(row);
            if (Double.isNaN(before) || Double.isNaN(after) || heap.timeBefore(row) < lastTime - OVERLAP_SECONDS) {
                return;
            }
            if (youngOnly) {
                before = orElse(heap.before(Space.YOUNG, row), before - heap.before(Space.OLD, row));
                after = orElse(heap.after(Space.YOUNG, row), Math.max(0, after - heap.after(Space.OLD, row)));
            }
            double between = Math.max(0, before - lastAfter);
            double seconds = heap.timeAfter(row) - lastTime;
            // Copies of unknown size are left out by taking the application to be no faster than just before.
            between = Double.isNaN(copied)
                    ? Math.min(between, orElse(lastRate * seconds, 0))
                    : Math.max(0, between - copied);
            lastRate = seconds > 0 ? between / seconds : Double.NaN;
            copied = Double.isNaN(heap.usedAfter(row)) ? plannedCopies(heap.timeAfter(row)) : 0;
            if (!Double.isNaN(between) && !coverage.hasGap(lastTime, heap.timeAfter(row))) {
                double during = countsDuring ? heap.readings().get(HeapField.ALLOCATED_DURING, row) : 0;
                step.accept(lastTime, heap.timeAfter(row), between + orElse(during, 0));
            }
            lastAfter = after;
            lastTime = heap.timeAfter(row);
        }

        private double plannedCopies(double time) {
            Rows rows = plans.within(new TimeRange(orElse(lastTime, 0), time));
            if (rows.isEmpty()) {
                return Double.NaN;
            }
            int row = rows.to() - 1;
            return orElse(
                    plans.get(EvacuationPlanField.COLLECTION_SET_LIVE_BYTES, row),
                    plans.get(EvacuationPlanField.COLLECTION_SET_USED_BYTES, row)
                            - plans.get(EvacuationPlanField.COLLECTION_SET_GARBAGE_BYTES, row));
        }
    }

    /** Bytes a second, from the first collection that ends in the range. Had more been allocated after the last than
     * between any two, there would have been another, so a quiet end lowers the rate. */
    public static OptionalDouble rate(Timeline timeline, TimeRange range) {
        if (!timeline.axis().isTimed()) {
            return OptionalDouble.empty();
        }
        var total = new Step() {
            double bytes;
            double seconds;
            double largest;
            double end;

            @Override
            public void accept(double from, double to, double allocated) {
                bytes += allocated;
                seconds += to - from;
                largest = Math.max(largest, allocated);
                end = to;
            }
        };
        steps(timeline, range, 0, total);
        if (!(total.seconds > 0)) {
            return OptionalDouble.empty();
        }
        double rest = timeline.coverage()
                .seenSeconds(new TimeRange(
                        total.end,
                        Math.max(total.end, Math.min(range.to(), timeline.span().to()))));
        double inRest = Math.min(total.largest, rest * total.bytes / total.seconds);
        return OptionalDouble.of((total.bytes + inRest) / (total.seconds + rest));
    }

    /** Whether the collector frees memory while the application allocates, and the source does not say how much. */
    public static boolean isLowerBound(Timeline timeline, TimeRange range) {
        if (isCounted(timeline, range)) {
            return false;
        } else if (timeline.jvm().uses(Collector.Z)) {
            return !countsDuring(timeline);
        }
        return timeline.jvm().uses(Collector.SHENANDOAH)
                || (timeline.jvm().uses(Collector.CMS) && !reportsYoung(timeline.heap()));
    }

    /** Generational ZGC's figure includes the pages that it takes itself, one or more for each age of survivors. */
    private static boolean countsDuring(Timeline timeline) {
        return timeline.heap().readings().has(HeapField.ALLOCATED_DURING)
                && !timeline.heap().reports(Space.YOUNG);
    }

    private static boolean reportsYoung(Heap heap) {
        return heap.reports(Space.YOUNG) || (heap.reports(Space.EDEN) && heap.reports(Space.SURVIVOR));
    }

    private static double orElse(double value, double fallback) {
        return Double.isNaN(value) ? fallback : value;
    }
}
