package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Arrays;

/** The time that is judged, and the part of it that follows warm-up. */
public final class ExaminedTime {
    public final TimeRange range;

    /** The range after warm-up. */
    public final TimeRange settled;

    private final Timeline timeline;
    private final double warmUpEnd;

    ExaminedTime(RunStatistics statistics) {
        timeline = statistics.timeline();
        range = statistics.range();
        warmUpEnd = RunStart.warmUpEnd(timeline);
        settled = new TimeRange(warmUpEnd, Double.POSITIVE_INFINITY).clippedTo(range);
    }

    public boolean isTimed() {
        return timeline.axis().isTimed();
    }

    public boolean isWarmingUp(double time) {
        return time < warmUpEnd;
    }

    /** The pauses in these rows that began after warm-up. */
    public int[] afterWarmUp(int[] pauseRows) {
        return Arrays.stream(pauseRows)
                .filter(row -> !isWarmingUp(timeline.pauses().start(row)))
                .toArray();
    }

    /** The range's length without its gaps. */
    public double seenSeconds() {
        return timeline.coverage().seenSeconds(range);
    }

    /** These seconds as a share of the time that was seen of a stretch; NaN if none was. */
    public double percentOf(TimeRange stretch, double seconds) {
        double seen = timeline.coverage().seenSeconds(stretch);
        return isTimed() && seen > 0 ? Math.min(100, 100 * seconds / seen) : Double.NaN;
    }

    /** Whether all of the range lies in a gap. */
    public boolean isUnseen() {
        return range.length() > 0 && timeline.coverage().seenWithin(range).isEmpty();
    }
}
