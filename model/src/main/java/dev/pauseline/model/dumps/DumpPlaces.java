package dev.pauseline.model.dumps;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the run that a heap dump was taken of, and its time on that run's axis. A dump that fits none, or several, marks none. */
public final class DumpPlaces {
    /** A dump is stamped when its writing begins, just after the collection that may be the log's last line. */
    private static final double STAMP_SECONDS = 2;

    /** Without that collection, the log may have been quiet for a while. */
    private static final double QUIET_SECONDS = 120;

    /** A heap that is this near to a dump's size, after the collection before it, can be the one that was dumped. */
    private static final double SIZE_TOLERANCE = 0.15;

    /** Regions that are partly filled, and dead space, count in the log but not in the dump. */
    private static final double SIZE_SLACK_BYTES = 4 << 20;

    private record Place(Timeline run, double time, double sizeGap) {}

    private DumpPlaces() {}

    public static List<Timeline> mark(List<Timeline> runs, List<HeapDump> dumps) {
        Map<Timeline, List<Moment>> marks = new HashMap<>();
        for (HeapDump dump : dumps) {
            placeOf(dump.analysis(), runs)
                    .ifPresent(place -> marks.computeIfAbsent(place.run, any -> new ArrayList<>())
                            .add(new DumpMark(place.time, dump)));
        }
        return runs.stream()
                .map(run -> run.withMoments(marks.getOrDefault(run, List.of())))
                .toList();
    }

    /** The pods of a service all run at the dump's time. Then only the log's own word of a dump tells them apart. */
    private static Optional<Place> placeOf(DumpAnalysis dump, List<Timeline> runs) {
        for (double slack : new double[] {STAMP_SECONDS, QUIET_SECONDS}) {
            List<Place> byClock = runs.stream()
                    .flatMap(run -> byClock(dump, run, slack).stream())
                    .toList();
            if (byClock.size() == 1) {
                return Optional.of(byClock.get(0));
            }
        }
        List<Place> byLog = runs.stream()
                .filter(run -> run.axis().origin().isEmpty()
                        || byClock(dump, run, QUIET_SECONDS).isPresent())
                .flatMap(run -> byLog(dump, run).stream())
                .toList();
        return byLog.size() == 1 ? Optional.of(byLog.get(0)) : Optional.empty();
    }

    private static Optional<Place> byClock(DumpAnalysis dump, Timeline run, double slackSeconds) {
        TimeRange span = run.span();
        return run.axis()
                .timeAt(dump.source().takenAt())
                .filter(time -> time >= span.from() && time <= span.to() + slackSeconds)
                .filter(time -> !(dump.totalBytes() > largestHeap(run) + SIZE_SLACK_BYTES))
                .map(time -> new Place(run, Math.min(time, span.to()), 0));
    }

    private static double largestHeap(Timeline run) {
        return run.jvm().number(JvmFact.MAX_HEAP).orElse(Double.NaN);
    }

    /** The collection before a dump names it as its cause. Before an OutOfMemoryError there is a full one. */
    private static Optional<Place> byLog(DumpAnalysis dump, Timeline run) {
        boolean ranOut = dump.source().threw().isPresent();
        Place best = null;
        for (int row = 0; row < run.pauses().size(); row++) {
            Event pause = run.pauses().get(row);
            if (ranOut ? pause.kind() == EventKind.FULL : pause.type().cause().startsWith("Heap Dump")) {
                double gap = Math.abs(usedAfter(run, pause) - dump.totalBytes());
                if (gap <= SIZE_TOLERANCE * dump.totalBytes() + SIZE_SLACK_BYTES
                        && (best == null || ranOut || gap < best.sizeGap)) {
                    best = new Place(run, run.pauses().end(row), gap);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static double usedAfter(Timeline run, Event pause) {
        int row = run.heapRow(pause.id());
        return row < 0 ? Double.NaN : run.heap().usedAtEnd(row);
    }
}
