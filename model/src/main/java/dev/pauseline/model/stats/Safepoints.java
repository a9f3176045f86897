package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells the safepoints that were collections from the other stops, so that no pause is counted twice. */
public final class Safepoints {
    private static final String UNNAMED_GC = "GC (unnamed)";
    private static final String UNNAMED_OTHER = "Other (unnamed)";

    private static final double STAMP_SECONDS = 0.001;

    /** Pauses and safepoints are stamped apart, and logging takes time in between. */
    private static final double SLACK_SECONDS = 3 * STAMP_SECONDS;

    /** A safepoint is at least as long as its pause, but for the rounding of the two figures. */
    private static final double ROUNDING_SECONDS = 0.0001;

    private static final List<String> GC_PREFIXES = List.of(
            "G1",
            "CMS_",
            "CGC_",
            "GenCollect",
            "Parallel",
            "Serial",
            "Shenandoah",
            "ZMark",
            "ZRelocate",
            "XMark",
            "XRelocate",
            "ZOperation",
            "CollectFor",
            "EpsilonCollect");

    /** The safepoints of one VM operation. The {@link Tally#maxRow} of each tally is a row of the series. */
    public record Operation(String name, boolean gc, Tally seconds, Tally secondsToReach)
            implements Comparable<Operation> {
        @Override
        public int compareTo(Operation other) {
            return Double.compare(other.seconds.total(), seconds.total());
        }
    }

    /**
     * The safepoints of a range.
     *
     * @param outsidePauses the time of each safepoint that was no collection, less any GC pause within it
     * @param operations the one with the most time first
     */
    public record Table(Tally all, Tally gc, Tally outsidePauses, Tally toReach, List<Operation> operations) {}

    private final Samples<SafepointField> samples;
    private final boolean timed;
    private final boolean[] gc;
    private final double[] outsidePauses;

    /** Made once for a timeline, in time linear in its safepoints and pauses. */
    public static Safepoints of(Timeline timeline) {
        return timeline.derived(Safepoints.class, Safepoints::new);
    }

    private Safepoints(Timeline timeline) {
        samples = timeline.samples(SafepointField.class);
        timed = timeline.axis().isTimed();
        gc = new boolean[samples.size()];
        outsidePauses = new double[samples.size()];
        Map<String, Boolean> collects = new HashMap<>();
        for (int row = 0; row < gc.length; row++) {
            gc[row] = collects.computeIfAbsent(samples.label(row), Safepoints::isGcOperation);
            outsidePauses[row] = samples.get(SafepointField.SECONDS, row);
        }
        Events pauses = timeline.pauses();
        int first = 0;
        for (int pause = 0; pause < pauses.size() && first < gc.length; pause++) {
            while (first < gc.length && end(first) < pauses.start(pause) - SLACK_SECONDS) {
                first++;
            }
            claim(first, new TimeRange(pauses.start(pause), pauses.end(pause)), pauses.duration(pause));
        }
    }

    private static boolean isGcOperation(String name) {
        for (String prefix : GC_PREFIXES) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private double end(int row) {
        return samples.time(row) + (timed ? samples.get(SafepointField.SECONDS, row) : 0);
    }

    /** Gives a pause to the safepoint that covers it best and has room for it. One safepoint can hold several. */
    private void claim(int first, TimeRange pause, double seconds) {
        int best = -1;
        double bestFit = -1;
        double room = seconds - Math.min(ROUNDING_SECONDS, seconds / 2);
        for (int row = first; row < gc.length && samples.time(row) <= pause.to() + SLACK_SECONDS; row++) {
            double fit = outsidePauses[row] >= room && canCollect(row) ? fit(row, pause) : -1;
            if (fit > bestFit) {
                best = row;
                bestFit = fit;
            }
        }
        if (best >= 0) {
            outsidePauses[best] = Math.max(0, outsidePauses[best] - seconds);
            gc[best] |= samples.label(best).isEmpty();
        }
    }

    /** A heap dump or a class histogram begins with a full collection. */
    private boolean canCollect(int row) {
        return gc[row] || samples.label(row).isEmpty() || samples.label(row).contains("Heap");
    }

    private double fit(int row, TimeRange pause) {
        boolean unclaimed = outsidePauses[row] == samples.get(SafepointField.SECONDS, row);
        return pause.overlap(samples.time(row), end(row)) + (unclaimed ? STAMP_SECONDS : 0);
    }

    /** Whether this row of the series was a collection: by its operation, or if unnamed, by the pause within it. */
    public boolean isGc(int row) {
        return gc[row];
    }

    /** The operation of a row, or one of the two names for unnamed ones. */
    public String operation(int row) {
        String name = samples.label(row);
        if (name.isEmpty()) {
            return gc[row] ? UNNAMED_GC : UNNAMED_OTHER;
        }
        return name;
    }

    /** How long a safepoint stopped the application beyond the GC pauses within it. */
    public double secondsOutsidePauses(int row) {
        return outsidePauses[row];
    }

    public Table table(TimeRange range) {
        Table table = new Table(new Tally(), new Tally(), new Tally(), new Tally(), new ArrayList<>());
        Map<String, Operation> byName = new HashMap<>();
        Rows rows = samples.within(range);
        for (int row = rows.from(); row < rows.to(); row++) {
            Operation operation = byName.get(operation(row));
            if (operation == null) {
                operation = new Operation(operation(row), gc[row], new Tally(), new Tally());
                byName.put(operation.name, operation);
                table.operations.add(operation);
            }
            double seconds = samples.get(SafepointField.SECONDS, row);
            double toReach = samples.get(SafepointField.SECONDS_TO_REACH, row);
            operation.seconds.add(seconds, row);
            operation.secondsToReach.add(toReach, row);
            table.all.add(seconds, row);
            table.toReach.add(toReach, row);
            if (gc[row]) {
                table.gc.add(seconds, row);
            } else {
                table.outsidePauses.add(outsidePauses[row], row);
            }
        }
        Collections.sort(table.operations);
        return table;
    }
}
