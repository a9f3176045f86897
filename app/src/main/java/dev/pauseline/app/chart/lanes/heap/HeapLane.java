package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.EventTips;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Heap occupancy before and after each collection, by space where the source allows. */
final class HeapLane extends Lane {
    private static final Set<EventKind> MARKING = Set.of(EventKind.INITIAL_MARK, EventKind.REMARK, EventKind.CLEANUP);

    HeapLane() {
        super(
                "heap",
                "Heap",
                LaneGroup.ESSENTIALS,
                "Occupancy before and after each collection. A rising After GC line is a growing live set.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return true;
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.heap().readings().has(HeapField.USED_AFTER)
                || timeline.samples(OccupancyField.class).has(OccupancyField.USED);
    }

    @Override
    public Hint hint(Timeline timeline) {
        if (timeline.coverage().has(Coverage.Caveat.FINAL_TOTALS_ONLY)) {
            return Hint.saying("A D profile holds totals only. A CSV of timed samples gives charts.");
        }
        return timeline.pauses().isEmpty()
                ? Hint.saying("No collection yet.")
                : Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Quantity.BYTES);
        Heap heap = view.timeline().heap();
        boolean collected = heap.readings().has(HeapField.USED_AFTER);
        HeapStack stack = new HeapStack(view.timeline());
        List<Series> layers = collected ? stack.declare(drawing) : List.of();
        Series after = collected ? drawing.series("After GC", Hue.INK, Style.LINE) : null;
        drawCycles(view, drawing, EventKind.YOUNG_CYCLE, "Young cycle");
        drawCycles(view, drawing, EventKind.CYCLE, "Concurrent cycle");
        if (after != null) {
            Columns columns = view.columns(heap.readings());
            int[] lows = view.lowest(columns, "after", heap::usedAfter);
            int[] highs = view.highest(columns, "before", heap::usedBefore);
            int[] rows = IntStream.concat(Arrays.stream(highs), Arrays.stream(lows))
                    .sorted()
                    .distinct()
                    .filter(row -> !Double.isNaN(heap.usedBefore(row) + heap.usedAtEnd(row)))
                    .toArray();
            stack.draw(drawing, layers, rows, highs);
            line(drawing, after, heap, lows, row -> onlyMarks(view.timeline(), row) ? Double.NaN : heap.usedAfter(row));
            if (heap.readings().has(HeapField.CAPACITY)) {
                line(drawing, drawing.series("Capacity", Hue.SLATE, Style.DASHED), heap, rows, heap::capacity);
            }
            for (int row : rows) {
                long id = heap.readings().eventId(row);
                drawing.target(
                        heap.timeBefore(row), heap.timeAfter(row), heap.usedBefore(row), id, () -> tip(view, row));
            }
        }
        drawSamples(view, drawing, collected);
        drawDumps(view, drawing);
    }

    /** A pin reaches above all else, so that it is seen against a full heap. */
    private static void drawDumps(LaneView view, Drawing drawing) {
        for (DumpMark mark : DumpMark.allOf(view.timeline())) {
            if (view.range().contains(mark.time())) {
                DumpAnalysis dump = mark.dump().analysis();
                double top = Math.max(drawing.highest(), (double) dump.totalBytes());
                drawing.pin(drawing.series("Heap dump", Hue.GREEN, Style.SQUARE), mark.time(), mark.time(), top);
                drawing.target(mark.time(), mark.time(), top, -1, () -> {
                    Tip tip = new Tip("Heap dump " + dump.source().name(), view.time(mark.time()));
                    dump.suspects()
                            .forEach(suspect ->
                                    tip.add(suspect.holder().brief(), Units.bytes((double) suspect.retainedBytes())));
                    return tip;
                });
            }
        }
    }

    /** Remark and cleanup leave eden full, so what they print is no level after a collection. */
    static boolean onlyMarks(Timeline timeline, int reading) {
        int row = timeline.pauses().rowOf(timeline.heap().readings().eventId(reading));
        return row >= 0 && MARKING.contains(timeline.pauses().kind(row));
    }

    private static void line(Drawing drawing, Series series, Heap heap, int[] rows, IntToDoubleFunction value) {
        int[] known = Arrays.stream(rows)
                .filter(row -> !Double.isNaN(value.applyAsDouble(row)))
                .toArray();
        drawing.line(
                series,
                Arrays.stream(known).mapToDouble(heap::timeAfter).toArray(),
                Arrays.stream(known).mapToDouble(value).toArray());
    }

    /** Cycles less than a pixel apart become one band. */
    private static void drawCycles(LaneView view, Drawing drawing, EventKind kind, String name) {
        Events events = view.timeline().concurrent();
        if (events.types().stream().noneMatch(type -> type.kind() == kind)) {
            return;
        }
        Series series = drawing.series(name, Colors.of(kind), Style.FAINT);
        double pixel = view.range().length() / view.width();
        double from = Double.NaN;
        double to = Double.NaN;
        Rows rows = events.overlapping(view.range());
        for (int row = rows.from(); row < rows.to(); row++) {
            if (events.kind(row) == kind) {
                if (events.start(row) - to > pixel) {
                    drawing.band(series, from, to);
                    from = Double.NaN;
                }
                from = Double.isNaN(from) ? events.start(row) : from;
                to = events.end(row);
            }
        }
        if (!Double.isNaN(from)) {
            drawing.band(series, from, to);
        }
    }

    private static void drawSamples(LaneView view, Drawing drawing, boolean besideCollections) {
        Samples<OccupancyField> samples = view.timeline().samples(OccupancyField.class);
        if (!samples.has(OccupancyField.USED)) {
            return;
        }
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        IntToDoubleFunction used = row -> samples.get(OccupancyField.USED, row);
        if (besideCollections) {
            // Joined across collections, the samples would show a saw-tooth that never was.
            plot.points(plot.layer("Sampled", Hue.SLATE, Style.DOT, used));
        } else {
            plot.areas(List.of(plot.layer("Used", Hue.STEEL, Style.SOLID, used)));
        }
        if (samples.has(OccupancyField.CAPACITY)
                && !view.timeline().heap().readings().has(HeapField.CAPACITY)) {
            plot.line(
                    plot.layer("Capacity", Hue.SLATE, Style.DASHED, row -> samples.get(OccupancyField.CAPACITY, row)));
        }
        if (!besideCollections) {
            plot.tips();
        }
    }

    private static Tip tip(LaneView view, int row) {
        Heap heap = view.timeline().heap();
        Tip tip = view.timeline()
                .event(heap.readings().eventId(row))
                .map(event -> EventTips.tip(view, event))
                .orElseGet(() -> new Tip("Heap", view.time(heap.timeAfter(row))));
        tip.add("Heap", EventTips.change(heap.usedBefore(row), heap.usedAtEnd(row)));
        for (Space space : Space.values()) {
            double before = heap.readings().get(HeapField.of(space, Figure.REGIONS_BEFORE), row);
            double after = heap.readings().get(HeapField.of(space, Figure.REGIONS_AFTER), row);
            if (!Double.isNaN(after)) {
                tip.add(space.label(), Units.count(before) + " → " + Units.count(after) + " regions");
            } else if (space != Space.METASPACE && (space != Space.YOUNG || !heap.reports(Space.EDEN))) {
                tip.add(space.label(), EventTips.change(heap.before(space, row), heap.after(space, row)));
            }
        }
        return tip.add("Capacity", Quantity.BYTES, heap.capacity(row));
    }
}
