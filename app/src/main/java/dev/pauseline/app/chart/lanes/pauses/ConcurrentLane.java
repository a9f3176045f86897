package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.EventTips;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.Quantity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The phases that run beside the application. */
final class ConcurrentLane extends Lane {

    ConcurrentLane() {
        super(
                "concurrent",
                "Concurrent phases",
                LaneGroup.INSIDE_A_PAUSE,
                "How long each concurrent phase ran. The application keeps running through these.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return timeline.jvm().collector().filter(Collector::isConcurrent).isPresent()
                || !timeline.concurrent().isEmpty();
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.concurrent().types().stream().anyMatch(PhaseColors::isConcurrentStep);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return timeline.concurrent().isEmpty()
                ? Hint.saying("No concurrent cycle was recorded.")
                : Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Quantity.SECONDS);
        Events events = view.timeline().concurrent();
        Columns columns = view.columns(events.size(), events::end);
        int[] rows = view.highest(
                columns,
                "steps",
                row -> PhaseColors.isConcurrentStep(events.type(row)) ? events.duration(row) : Double.NaN);
        // A cycle has a dozen phases, most of them over in no time: only the longest have a colour.
        PhaseColors colors = PhaseColors.of(view.timeline());
        Map<EventType, Series> legend = new HashMap<>();
        for (EventType type : events.types()) {
            String name = PhaseColors.concurrentName(type);
            colors.ofConcurrent(name).ifPresent(hue -> legend.put(type, drawing.series(name, hue, Style.SOLID)));
        }
        // Phases nest, so the longest are drawn first and their parts over them.
        for (int row : Arrays.stream(rows)
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -events.duration(each)))
                .toList()) {
            if (events.end(row) >= view.range().from()
                    && events.start(row) <= view.range().to()) {
                Series series = legend.get(events.type(row));
                drawing.bar(
                        series != null ? series : drawing.series("Other", Hue.GREY, Style.SOLID),
                        events.start(row),
                        events.end(row),
                        0,
                        events.duration(row));
                drawing.target(
                        events.start(row),
                        events.end(row),
                        events.duration(row),
                        events.id(row),
                        () -> EventTips.fullTip(view, events.get(row)));
            }
        }
    }
}
