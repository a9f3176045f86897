package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Timeline;

/** A lane that needs nothing but the lengths of pauses. */
abstract class PauseLengthLane extends Lane {
    PauseLengthLane(String id, String title, LaneGroup group, String description) {
        super(id, title, group, description);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.reportsPauses(timeline);
    }

    @Override
    public final boolean hasData(Timeline timeline) {
        return !timeline.pauses().isEmpty();
    }

    @Override
    public final Hint hint(Timeline timeline) {
        return withoutPauses(timeline);
    }

    /** ZGC's plainest log has its cycles, and none of their pauses. */
    static Hint withoutPauses(Timeline timeline) {
        return timeline.coverage().hasEachPause() && timeline.concurrent().isEmpty()
                ? Hint.saying("No pause yet.")
                : Hint.logging(timeline, "gc*", "");
    }
}
