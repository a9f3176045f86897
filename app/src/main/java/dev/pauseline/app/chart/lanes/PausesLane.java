package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.TimeScale;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Rows;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Every pause by kind, over the share of time paused. */
public final class PausesLane extends Lane {
    static final LaneOption SCALE = LaneOption.of("Scale", "Linear", "Log");

    private static final int FAILURE = EventKind.values().length;
    private static final int MOST_SHARE_STEPS = 90;
    private static final int FEWEST_SHARE_STEPS = 12;
    private static final int PAUSES_PER_SHARE_STEP = 3;

    public PausesLane() {
        super("pauses", "Pauses", LaneGroup.ESSENTIALS,
                "Each pause by kind. The grey steps, against the right-hand axis, are the share of time paused.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.reportsPauses(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.pauses().isEmpty();
    }

    /** At plain gc level ZGC logs its cycles but not the pauses in them. */
    @Override
    public Hint hint(Timeline timeline) {
        return timeline.concurrent().isEmpty() ? Hint.saying("No pause yet.") : Hint.logging(timeline, "gc*", "");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Unit.SECONDS);
        drawing.logarithmic(view.choice(SCALE).equals("Log"));
        Events pauses = view.timeline().pauses();
        IdentityHashMap<EventType, Integer> groups = new IdentityHashMap<>();
        Series[] series = new Series[FAILURE + 1];
        for (EventType type : pauses.types().stream().sorted(Comparator.comparingInt(PausesLane::groupOf)).toList()) {
            groups.put(type, groupOf(type));
            series[groupOf(type)] = seriesOf(type, drawing);
        }
        if (view.timeline().axis().isTimed()) {
            drawShare(view, drawing);
        }

        Columns columns = view.pauseColumns();
        int longest = -1;
        for (int column = 0; column < columns.count(); column++) {
            for (int row : longestOfEachGroup(pauses, columns.rows(column))) {
                Series group = series[groups.getOrDefault(pauses.type(row), 0)];
                if (group.shown()) {
                    drawing.pin(group, pauses.start(row), pauses.end(row), pauses.duration(row));
                    drawing.target(pauses.start(row), pauses.end(row), pauses.duration(row), pauses.id(row),
                            () -> EventText.fullTip(view, pauses.get(row)));
                    longest = longest < 0 || pauses.duration(row) > pauses.duration(longest) ? row : longest;
                }
            }
        }
        if (longest >= 0) {
            double duration = pauses.duration(longest);
            drawing.label(series[groupOf(pauses.type(longest))], pauses.end(longest), duration, Units.duration(duration));
        }
    }

    private static int groupOf(EventType type) {
        return type.kind() != EventKind.FULL && !type.flags().isEmpty() && type.failedToCopy()
                ? FAILURE
                : type.kind().ordinal();
    }

    private static Series seriesOf(EventType type, Drawing drawing) {
        if (groupOf(type) == FAILURE) {
            EventFlag flag = type.has(EventFlag.EVACUATION_FAILURE) ? EventFlag.EVACUATION_FAILURE : EventFlag.PROMOTION_FAILURE;
            return drawing.series(flag.label(), Hue.ORANGE, Style.TRIANGLE);
        }
        boolean trouble = type.kind() == EventKind.FULL || type.kind() == EventKind.DEGENERATED;
        return drawing.series(type.kind().label(), Colors.of(type.kind()), trouble ? Style.DIAMOND : Style.DOT);
    }

    /** Longest first, so that the stems of shorter pauses stay in sight. */
    private static int[] longestOfEachGroup(Events pauses, Rows rows) {
        if (rows.count() == 1) {
            return new int[] {rows.from()};
        }
        int[] best = new int[FAILURE + 1];
        double[] longest = new double[FAILURE + 1];
        Arrays.fill(longest, -1);
        Arrays.fill(best, -1);
        for (int row = rows.from(); row < rows.to(); row++) {
            int group = groupOf(pauses.type(row));
            double duration = pauses.duration(row);
            if (duration > longest[group]) {
                longest[group] = duration;
                best[group] = row;
            }
        }
        return Arrays.stream(best)
                .filter(row -> row >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -pauses.duration(row)))
                .mapToInt(row -> row)
                .toArray();
    }

    /** Steps lie on round times, so that they hold still while the view pans. */
    private static void drawShare(LaneView view, Drawing drawing) {
        Events pauses = view.timeline().pauses();
        TimeRange range = view.range();
        int steps = Math.max(FEWEST_SHARE_STEPS, Math.min(MOST_SHARE_STEPS, pauses.overlapping(range).count() / PAUSES_PER_SHARE_STEP));
        double step = TimeScale.step(range.length() / steps, view.viewpoint().time());
        Series series = drawing.series("Time paused", Hue.SLATE, Style.FAINT);
        drawing.note("per " + Units.duration(step));
        for (long i = (long) Math.floor(range.from() / step); i * step < range.to(); i++) {
            TimeRange window = new TimeRange(i * step, (i + 1) * step).clippedTo(view.timeline().span());
            // A sliver at either end of the run is mostly its last pause, and would dwarf the real steps.
            if (window.length() >= step / 2) {
                drawing.share(series, window.from(), window.to(), 100 * pauses.secondsWithin(window) / window.length());
            }
        }
    }
}
