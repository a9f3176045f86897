package dev.pauseline.app.chart.lanes.pauses;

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
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Safepoints;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every stop of the application, GC or not, by VM operation. */
final class SafepointsLane extends Lane {
    private static final LaneOption MEASURE = LaneOption.of("Measure", "Stopped", "Time to reach");
    private static final int MOST_OPERATIONS = 5;

    /** The other operations that get a colour. They are chosen from the whole run, so that it holds at any zoom. */
    private record Longest(List<String> operations) {
        static Longest of(Timeline timeline) {
            return new Longest(Safepoints.of(timeline).table(timeline.span()).operations().stream()
                    .filter(operation -> !operation.gc())
                    .sorted(Comparator.comparingDouble(
                            operation -> -operation.seconds().max()))
                    .limit(MOST_OPERATIONS)
                    .map(Safepoints.Operation::name)
                    .toList());
        }
    }

    SafepointsLane() {
        super(
                "safepoints",
                "Safepoints",
                LaneGroup.OTHER_STOPS,
                "Each stop by operation. A GC safepoint is the pause above, plus the time to reach it.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.isHotSpot(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.samples(SafepointField.class).has(SafepointField.SECONDS);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*,safepoint", "-XX:+PrintGCApplicationStoppedTime");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return timeline.samples(SafepointField.class).has(SafepointField.SECONDS_TO_REACH)
                ? List.of(MEASURE, LaneOption.SCALE)
                : List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<SafepointField> stops = view.timeline().samples(SafepointField.class);
        Safepoints safepoints = Safepoints.of(view.timeline());
        boolean reach = stops.has(SafepointField.SECONDS_TO_REACH)
                && view.choice(MEASURE).equals("Time to reach");
        SafepointField field = reach ? SafepointField.SECONDS_TO_REACH : SafepointField.SECONDS;
        drawing.measure(Quantity.SECONDS);
        Columns columns = view.columns(stops);
        // The other stops are picked apart, so that a longer collection beside one does not hide it.
        int[] collecting =
                view.highest(columns, "GC", row -> safepoints.isGc(row) ? stops.get(field, row) : Double.NaN);
        int[] others =
                view.highest(columns, "others", row -> safepoints.isGc(row) ? Double.NaN : stops.get(field, row));
        Map<String, Series> legend = new HashMap<>();
        Series collections = drawing.series("GC", Hue.GREY, Style.DOT);
        for (String operation :
                view.timeline().derived(Longest.class, Longest::of).operations()) {
            legend.put(operation, drawing.series(operation, Colors.nth(legend.size()), Style.DOT));
        }
        for (int[] rows : List.of(collecting, others)) {
            for (int row : rows) {
                Series named = safepoints.isGc(row) ? collections : legend.get(safepoints.operation(row));
                Series series = named != null ? named : drawing.series("Other operations", Hue.SLATE, Style.DOT);
                double start = stops.time(row);
                double end = view.timeline().axis().end(start, stops.get(SafepointField.SECONDS, row));
                if (series.shown()
                        && end >= view.range().from()
                        && start <= view.range().to()) {
                    drawing.pin(series, start, end, stops.get(field, row));
                    drawing.target(
                            start,
                            end,
                            stops.get(field, row),
                            -1,
                            () -> new Tip(safepoints.operation(row), view.time(start))
                                    .add("Stopped", Quantity.SECONDS, stops.get(SafepointField.SECONDS, row))
                                    .add(
                                            "Time to reach",
                                            Quantity.SECONDS,
                                            stops.get(SafepointField.SECONDS_TO_REACH, row)));
                }
            }
        }
    }
}
