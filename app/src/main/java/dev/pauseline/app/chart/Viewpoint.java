package dev.pauseline.app.chart;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Event;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import java.util.Optional;

/** All that decides what the lanes show: the same in the window and in an export. */
public record Viewpoint(
        Timeline timeline,
        TimeRange range,
        Optional<Event> selection,
        LaneSettings settings,
        TimeFormat time,
        Theme theme) {

    private static final double MARGIN = 0.008;

    public static Viewpoint of(Timeline timeline, TimeRange range, Theme theme) {
        return new Viewpoint(timeline, range, Optional.empty(), LaneSettings.DEFAULT, TimeFormat.of(timeline), theme);
    }

    /** The whole run, with a margin so that the first and last marks are not cut by the edges. */
    public static TimeRange wholeRun(Timeline timeline) {
        TimeRange span = timeline.span();
        double from = timeline.pauses().isEmpty()
                ? span.from()
                : Math.min(span.from(), timeline.pauses().start(0));
        double least = timeline.axis().isTimed() && span.to() > from ? 0 : 0.5;
        double margin = Math.max(least, (span.to() - from) * MARGIN);
        return new TimeRange(from - margin, span.to() + margin);
    }
}
