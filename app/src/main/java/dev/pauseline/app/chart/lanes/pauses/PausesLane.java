package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.EventTips;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every pause by kind, over the share of time paused. */
final class PausesLane extends PauseLengthLane {

    private static final int FAILURE = EventKind.values().length;
    private static final int MOST_SHARE_STEPS = 90;
    private static final int FEWEST_SHARE_STEPS = 12;
    private static final int PAUSES_PER_SHARE_STEP = 3;

    private record Pause(int row, Series series, double seconds) {}

    PausesLane() {
        super(
                "pauses",
                "Pauses",
                LaneGroup.ESSENTIALS,
                "Each pause by kind. The strip beneath is darker where more of the time was paused.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Quantity.SECONDS);
        Events pauses = view.timeline().pauses();
        IdentityHashMap<EventType, Series> seriesOfType = new IdentityHashMap<>();
        Map<String, Series> groups = new LinkedHashMap<>();
        pauses.types().stream()
                .sorted(Comparator.comparingInt(PausesLane::rankOf))
                .forEach(type -> {
                    Series series = seriesOf(type, drawing);
                    seriesOfType.put(type, groups.computeIfAbsent(series.name(), name -> series));
                });
        // The goal enters the legend here, so that the note on the time paused stays beside its own entry.
        GoalLine.series(drawing);
        if (view.timeline().axis().isTimed()) {
            drawShare(view, drawing);
        }

        Columns columns = view.pauseColumns();
        List<Pause> shown = new ArrayList<>();
        groups.values().forEach(series -> {
            if (series.shown()) {
                for (int row : view.highest(
                        columns,
                        series.name(),
                        each -> series.equals(seriesOfType.get(pauses.type(each)))
                                ? pauses.duration(each)
                                : Double.NaN)) {
                    shown.add(new Pause(row, series, pauses.duration(row)));
                }
            }
        });
        // Longest first, so that the stems of shorter pauses stay in sight.
        shown.sort(Comparator.comparingDouble(Pause::seconds).reversed());
        for (Pause pause : shown) {
            int row = pause.row();
            drawing.pin(pause.series(), pauses.start(row), pauses.end(row), pause.seconds());
            drawing.target(
                    pauses.start(row),
                    pauses.end(row),
                    pause.seconds(),
                    pauses.id(row),
                    () -> EventTips.fullTip(view, pauses.get(row)));
        }
        if (!shown.isEmpty()) {
            Pause longest = shown.get(0);
            drawing.label(
                    longest.series(),
                    (pauses.start(longest.row()) + pauses.end(longest.row())) / 2,
                    longest.seconds(),
                    Units.duration(longest.seconds()));
        }
        GoalLine.draw(
                drawing, view.timeline(), view.range().from(), view.range().to());
    }

    private static int rankOf(EventType type) {
        return type.kind() != EventKind.FULL && type.failedToCopy()
                ? FAILURE
                : type.kind().ordinal();
    }

    private static Series seriesOf(EventType type, Drawing drawing) {
        if (rankOf(type) == FAILURE) {
            EventFlag flag =
                    type.has(EventFlag.EVACUATION_FAILURE) ? EventFlag.EVACUATION_FAILURE : EventFlag.PROMOTION_FAILURE;
            return drawing.series(flag.label(), Hue.ORANGE, Style.TRIANGLE);
        }
        return drawing.series(type.label(), Colors.of(type), Colors.markerOf(type));
    }

    private static void drawShare(LaneView view, Drawing drawing) {
        Events pauses = view.timeline().pauses();
        TimeRange range = view.range();
        int steps = Math.max(
                FEWEST_SHARE_STEPS,
                Math.min(MOST_SHARE_STEPS, pauses.overlapping(range).count() / PAUSES_PER_SHARE_STEP));
        ShareSteps.draw(drawing, "Time paused", steps, pauses::secondsWithin);
    }
}
