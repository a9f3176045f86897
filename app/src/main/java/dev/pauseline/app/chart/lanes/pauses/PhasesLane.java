package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.EventTips;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each pause as a stacked bar that adds up to it. */
final class PhasesLane extends Lane {
    private static final LaneOption HEIGHT = LaneOption.of("Height", "Time", "Share");

    /** A segment that nowhere in view takes up this much of the plot's height is drawn as Other. */
    private static final double LEAST_HEIGHT = 0.01;

    private static final int MOST_TIP_ROWS = 12;

    PhasesLane() {
        super(
                "phases",
                "Pause phases",
                LaneGroup.ESSENTIALS,
                "Where each pause spent its time. Where pauses crowd, the longest is shown.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.reportsPauses(timeline);
    }

    /** The pauses of ZGC and Shenandoah are themselves the phases of a cycle. */
    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.pauses().phaseTypes().stream()
                        .anyMatch(type -> type.unit().isTime())
                || (!timeline.pauses().isEmpty() && !Runtimes.scavenges(timeline));
    }

    @Override
    public Hint hint(Timeline timeline) {
        if (timeline.pauses().isEmpty()) {
            return PauseLengthLane.withoutPauses(timeline);
        }
        boolean parallel = Runtimes.uses(timeline, Collector.PARALLEL);
        return Hint.logging(timeline, "gc*,gc+phases=debug", parallel ? "" : "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(HEIGHT);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        boolean share = view.choice(HEIGHT).equals("Share");
        drawing.measure(share ? Quantity.PERCENT : Quantity.SECONDS);
        Events pauses = view.timeline().pauses();
        PhaseBreakdown breakdown = new PhaseBreakdown(view.timeline());
        List<String> names = breakdown.segments();
        Map<Integer, Map<String, Double>> bars = new LinkedHashMap<>();
        for (int row : view.highest(view.pauseColumns(), "pauses", pauses::duration)) {
            bars.put(row, segmentsOf(view.timeline(), row, names, breakdown.split(row)));
        }
        Map<String, Series> legend = declare(drawing, pauses, names, bars);

        drawing.note(legend.containsKey(PhaseCategory.REMSET_SCAN.label()) ? scanCaveat(view.timeline()) : "");
        bars.forEach((row, segments) -> {
            Map<String, Double> folded = new HashMap<>();
            segments.forEach((name, seconds) ->
                    folded.merge(legend.containsKey(name) ? name : PhaseBreakdown.OTHER, seconds, Double::sum));
            double factor = share ? 100 / pauses.duration(row) : 1;
            double bottom = 0;
            for (Map.Entry<String, Series> entry : legend.entrySet()) {
                Series series = entry.getValue();
                double top = bottom + (series.shown() ? folded.getOrDefault(entry.getKey(), 0.0) * factor : 0);
                drawing.bar(series, pauses.start(row), pauses.end(row), bottom, top);
                bottom = top;
            }
            drawing.target(
                    pauses.start(row), pauses.end(row), bottom, pauses.id(row), () -> tip(view, row, segments, legend));
        });
    }

    static String scanCaveat(Timeline timeline) {
        return timeline.coverage().has(Coverage.Caveat.SCANNING_INCLUDES_COPYING)
                ? "JFR counts some copying as scanning"
                : "";
    }

    /** A pause with no phases is one segment under its own kind, which says more than Other. */
    private static Map<String, Double> segmentsOf(Timeline timeline, int row, List<String> names, double[] seconds) {
        Events pauses = timeline.pauses();
        Map<String, Double> segments = new LinkedHashMap<>();
        for (int i = 0; i < seconds.length; i++) {
            if (seconds[i] > 0) {
                segments.merge(names.get(i), seconds[i], Double::sum);
            }
        }
        return pauses.phaseRows(row).isEmpty() && pauses.duration(row) > 0
                ? Map.of(wholePause(pauses.type(row)), pauses.duration(row))
                : segments;
    }

    private static String wholePause(EventType type) {
        return type.kind() == EventKind.OTHER_PAUSE ? PhaseBreakdown.OTHER : type.label() + " pause";
    }

    /** The segments in view, in the order in which they are stacked. */
    private static Map<String, Series> declare(
            Drawing drawing, Events pauses, List<String> names, Map<Integer, Map<String, Double>> bars) {
        Map<String, Double> peaks = new HashMap<>();
        double tallest =
                bars.keySet().stream().mapToDouble(pauses::duration).max().orElse(0);
        bars.forEach((row, bar) -> bar.forEach((name, seconds) -> peaks.merge(
                name, seconds / (drawing.quantity() == Quantity.PERCENT ? pauses.duration(row) : tallest), Math::max)));
        Map<String, Hue> hues = new LinkedHashMap<>();
        PhaseColors colors = PhaseColors.of(drawing.view().timeline());
        names.forEach(name -> colors.ofSegment(name).ifPresent(hue -> hues.put(name, hue)));
        pauses.types().forEach(type -> hues.putIfAbsent(wholePause(type), Colors.of(type)));
        hues.remove(PhaseBreakdown.OTHER);
        Map<String, Series> legend = new LinkedHashMap<>();
        hues.forEach((name, hue) -> {
            if (peaks.getOrDefault(name, 0.0) >= LEAST_HEIGHT) {
                legend.put(name, drawing.series(PhaseColors.segmentName(name), hue, Series.Style.SOLID));
            }
        });
        if (legend.size() < peaks.size()) {
            legend.put(PhaseBreakdown.OTHER, drawing.series(PhaseBreakdown.OTHER, Hue.GREY, Series.Style.SOLID));
        }
        return legend;
    }

    private static Tip tip(LaneView view, int row, Map<String, Double> segments, Map<String, Series> legend) {
        Tip tip = EventTips.tip(view, view.timeline().pauses().get(row));
        List<Map.Entry<String, Double>> largestFirst = new ArrayList<>(segments.entrySet());
        largestFirst.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        for (Map.Entry<String, Double> segment :
                largestFirst.subList(0, Math.min(MOST_TIP_ROWS, largestFirst.size()))) {
            Series folded = new Series(PhaseColors.segmentName(segment.getKey()), Hue.GREY, Series.Style.SOLID, true);
            tip.add(legend.getOrDefault(segment.getKey(), folded), Quantity.SECONDS, segment.getValue());
        }
        return tip;
    }
}
