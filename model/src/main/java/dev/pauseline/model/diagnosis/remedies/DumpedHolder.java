package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.holders.DumpComparison;
import dev.pauseline.model.heapgraph.holders.Holding;
import java.util.List;
import java.util.Optional;

/** Finds the holder behind a leak, in the heap dumps of its run. */
final class DumpedHolder {
    private DumpedHolder() {}

    /** From the last whole dump. One that was taken before the trouble began can only be compared with. */
    static Optional<Holding> find(Timeline timeline, TimeRange trouble) {
        List<DumpMark> marks = DumpMark.allOf(timeline).stream()
                .filter(mark -> mark.dump().analysis().isWhole())
                .toList();
        if (marks.isEmpty() || marks.get(marks.size() - 1).time() < trouble.from()) {
            return Optional.empty();
        }
        return DumpComparison.of(marks.stream().map(DumpMark::dump).toList())
                .get(marks.size() - 1)
                .culprit();
    }
}
