package dev.pauseline.model.stats;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.GcCpuField;
import dev.pauseline.model.store.Rows;
import java.util.Optional;

/** The CPU time that the collector took within a range, as far as the source gives it. */
public record GcCpu(double seconds, Scope scope) {
    public enum Scope {
        /** All of the collector's threads. */
        ALL_THREADS,
        /** The pauses of a collector that does all its work in them. */
        PAUSES,
        /** The pauses of a collector that also works between them. */
        PAUSES_WITHOUT_CONCURRENT_WORK
    }

    public static Optional<GcCpu> of(RunStatistics statistics) {
        Tally threads = statistics.tally(GcCpuField.SECONDS);
        if (threads.count() > 0) {
            return Optional.of(new GcCpu(threads.total(), Scope.ALL_THREADS));
        }
        Timeline timeline = statistics.timeline();
        Events pauses = timeline.pauses();
        Tally inPauses = new Tally();
        Rows rows = pauses.overlapping(statistics.sampledRange());
        for (int row = rows.from(); row < rows.to() && pauses.hasCpuTimes(); row++) {
            inPauses.add(pauses.userSeconds(row) + pauses.systemSeconds(row));
        }
        boolean onlyPauses =
                timeline.jvm().uses(Collector.SERIAL) || timeline.jvm().uses(Collector.PARALLEL);
        // Times are rounded to 10 ms, so a total of nothing says only that the pauses were short.
        return inPauses.total() > 0
                ? Optional.of(
                        new GcCpu(inPauses.total(), onlyPauses ? Scope.PAUSES : Scope.PAUSES_WITHOUT_CONCURRENT_WORK))
                : Optional.empty();
    }
}
