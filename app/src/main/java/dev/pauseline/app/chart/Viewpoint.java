package dev.pauseline.app.chart;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Event;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import java.util.List;
import java.util.Optional;

/**
 * All that decides what the lanes show: the same in the window and in an export.
 *
 * @param diagnosis whose incidents are shaded; empty until it has been made
 * @param notes all that the user has put on the run, in view or not
 */
public record Viewpoint(
        Timeline timeline,
        TimeRange range,
        Optional<Event> selection,
        LaneSettings settings,
        TimeFormat time,
        Theme theme,
        Optional<Diagnosis> diagnosis,
        List<Note> notes) {
    private static final double MARGIN = 0.008;

    public static Viewpoint of(Timeline timeline, TimeRange range, Theme theme) {
        return new Viewpoint(
                timeline,
                range,
                Optional.empty(),
                LaneSettings.DEFAULT,
                TimeFormat.of(timeline),
                theme,
                Optional.empty(),
                List.of());
    }

    public Viewpoint in(Theme other) {
        return new Viewpoint(timeline, range, selection, settings, time, other, diagnosis, notes);
    }

    public Viewpoint judgedBy(Diagnosis other) {
        return new Viewpoint(timeline, range, selection, settings, time, theme, Optional.of(other), notes);
    }

    /** Another range, with nothing selected. */
    public Viewpoint over(TimeRange other) {
        return new Viewpoint(timeline, other, Optional.empty(), settings, time, theme, diagnosis, notes);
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

    public Viewpoint withTimeAs(TimeFormat.Mode mode) {
        return new Viewpoint(
                timeline, range, selection, settings, TimeFormat.of(timeline, mode), theme, diagnosis, notes);
    }

    public Viewpoint with(LaneSettings other) {
        return new Viewpoint(timeline, range, selection, other, time, theme, diagnosis, notes);
    }
}
