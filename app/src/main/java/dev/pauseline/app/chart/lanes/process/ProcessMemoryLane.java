package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.remedies.Recipes;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The parts of the process as a stack, with its resident size and its container's limit. */
final class ProcessMemoryLane extends Lane {
    /** Of the visible time, for a reading that stands alone. */
    private static final double LONE_BAR_SHARE = 0.08;

    private static final int RANKING_ROWS = 100;

    private static final String RESIDENT = "Resident";
    private static final String LIMIT = "Limit";

    ProcessMemoryLane() {
        super(
                "process-memory",
                "Process memory",
                LaneGroup.MEMORY,
                "The parts are committed memory, which can be more than is resident. At the limit the kernel kills the process.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return timeline.coverage().runtime() != RuntimeFamily.D
                && (timeline.axis().isTimed() || hasData(timeline));
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return Stream.of(ProcessMemoryField.values()).anyMatch(timeline.samples(ProcessMemoryField.class)::has)
                || (!timeline.overlays().isEmpty() && ProcessMemory.of(timeline).size() > 0);
    }

    @Override
    public Hint hint(Timeline timeline) {
        if (timeline.source().format().isReport()) {
            return Hint.saying("The log breaks off before the sizes of the process.");
        }
        return Runtimes.isHotSpot(timeline)
                ? new Hint(
                        "Attach, add the container's memory as an overlay, or record with",
                        Recipes.atLaunch(timeline, Subject.ALLOCATIONS))
                : Hint.saying("Add the container's memory as an overlay.");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        ProcessMemory memory = ProcessMemory.of(view.timeline());
        drawing.measure(Quantity.BYTES);
        SeriesPlot plot = new SeriesPlot(drawing, view.columns(memory.size(), memory::time), row -> -1);
        // A narrow legend drops its last entries, so the lines are named first, and then the largest parts.
        drawing.series(RESIDENT, Hue.INK, memory.size() == 1 ? Series.Style.DOT : Series.Style.LINE);
        drawing.series(LIMIT, Hue.INK, Series.Style.DASHED);
        Stream.of(MemoryPart.values())
                .filter(part -> memory.has(memory.sourceOf(part)))
                .sorted(Comparator.comparingDouble(part -> -largest(memory, part)))
                .forEach(part -> drawing.series(part.label(), Colors.of(part), Series.Style.SOLID));
        List<SeriesPlot.Layer> stack = new ArrayList<>();
        for (MemoryPart part : MemoryPart.values()) {
            if (memory.has(memory.sourceOf(part))) {
                stack.add(
                        plot.layer(part.label(), Colors.of(part), Series.Style.SOLID, row -> memory.bytes(part, row)));
            }
        }
        if (memory.size() == 1) {
            drawAlone(view, drawing, memory, stack);
        } else {
            plot.areas(stack);
        }
        line(plot, memory, ProcessMemoryField.RESIDENT, RESIDENT, Hue.INK);

        double limit = memory.limitAt(view.range().to());
        if (limit > 0) {
            // Without a limit, the figure is that of whatever group the process is in, up to the whole machine.
            line(plot, memory, ProcessMemoryField.CONTAINER_USED, "Container, with cache", Hue.SLATE);
            SeriesPlot.Layer ceiling =
                    plot.layer(LIMIT, Hue.INK, Series.Style.DASHED, row -> memory.limitAt(memory.time(row)));
            if (!Double.isNaN(plot.ceiling(ceiling))) {
                drawing.note("The limit is " + Units.bytes(limit) + ", far above");
            }
        }
        plot.tips((tip, row) ->
                tip.add("Threads running", Quantity.COUNT, memory.get(ProcessMemoryField.THREAD_COUNT, row)));
    }

    /** Over the whole run, so that the legend stays as it is at every zoom. A few rows are enough to rank by. */
    private static double largest(ProcessMemory memory, MemoryPart part) {
        Tally bytes = new Tally();
        for (int row = memory.size() - 1; row >= 0; row -= 1 + memory.size() / RANKING_ROWS) {
            bytes.add(memory.bytes(part, row));
        }
        return bytes.count() == 0 ? 0 : bytes.max();
    }

    /** As from a fatal error log. A bar of its true width would be a hair at the edge. */
    private static void drawAlone(LaneView view, Drawing drawing, ProcessMemory memory, List<SeriesPlot.Layer> stack) {
        double width = LONE_BAR_SHARE * view.range().length();
        double from = memory.time(0) - (view.timeline().span().length() > 0 ? width : width / 2);
        double bottom = 0;
        for (SeriesPlot.Layer layer : stack) {
            drawing.bar(layer.series(), from, from + width, bottom, bottom + layer.shown(0));
            bottom += layer.shown(0);
        }
    }

    private static void line(SeriesPlot plot, ProcessMemory memory, ProcessMemoryField field, String name, Hue hue) {
        if (memory.has(field)) {
            boolean alone = memory.size() == 1;
            SeriesPlot.Layer layer =
                    plot.layer(name, hue, alone ? Series.Style.DOT : Series.Style.LINE, row -> memory.get(field, row));
            if (alone) {
                plot.points(layer);
            } else {
                plot.line(layer);
            }
        }
    }
}
