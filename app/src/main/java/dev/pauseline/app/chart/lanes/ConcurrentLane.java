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
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.Quantity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The phases that run beside the application. */
final class ConcurrentLane extends Lane {
    private static final int MOST_NAMES = 6;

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
        return timeline.concurrent().types().stream().anyMatch(ConcurrentLane::isStep);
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
        Map<String, Hue> hues = new LinkedHashMap<>();
        events.types().stream()
                .filter(ConcurrentLane::isStep)
                .forEach(type -> hues.putIfAbsent(shortName(type), Colors.nth(hues.size())));
        Map<EventType, String> names = new HashMap<>();
        Columns columns = view.columns(events.size(), events::end);
        int[] rows =
                view.highest(columns, "steps", row -> isStep(events.type(row)) ? events.duration(row) : Double.NaN);

        // A cycle has a dozen phases, most of them over in no time: only the longest get a colour.
        Map<String, Double> longest = new HashMap<>();
        for (int row : rows) {
            longest.merge(
                    names.computeIfAbsent(events.type(row), ConcurrentLane::shortName),
                    events.duration(row),
                    Math::max);
        }
        hues.keySet()
                .retainAll(longest.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .limit(MOST_NAMES)
                        .map(Map.Entry::getKey)
                        .toList());
        Map<String, Series> legend = new HashMap<>();
        Colors.toldApart(hues).forEach((name, hue) -> legend.put(name, drawing.series(name, hue, Style.SOLID)));
        // Phases nest, so the longest are drawn first and their parts over them.
        for (int row : Arrays.stream(rows)
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -events.duration(each)))
                .toList()) {
            if (events.end(row) >= view.range().from()
                    && events.start(row) <= view.range().to()) {
                Series series = legend.get(names.get(events.type(row)));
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

    /** Generational ZGC also times all of a generation's phases together. */
    private static boolean isStep(EventType type) {
        return type.kind() == EventKind.CONCURRENT_PHASE && !type.name().endsWith(" Generation");
    }

    private static String shortName(EventType type) {
        String name = type.name().replaceFirst("(?i)(CMS-)?concurrent[ -](?=.)", "");
        return name.isEmpty() || name.startsWith("y:")
                ? name
                : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
