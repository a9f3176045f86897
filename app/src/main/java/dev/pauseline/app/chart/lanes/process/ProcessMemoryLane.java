package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.remedies.Recipes;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.Quantity;

/** The process's resident memory against its container's limit. */
final class ProcessMemoryLane extends Lane {
    ProcessMemoryLane() {
        super(
                "process-memory",
                "Process memory",
                LaneGroup.MEMORY,
                "At the container's limit the kernel kills the process. The container's figure includes page cache, which is freed first.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.isHotSpot(timeline) && timeline.axis().isTimed();
    }

    @Override
    public boolean hasData(Timeline timeline) {
        Samples<ProcessMemoryField> samples = timeline.samples(ProcessMemoryField.class);
        return samples.has(ProcessMemoryField.RESIDENT) || samples.has(ProcessMemoryField.CONTAINER_USED);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return new Hint(
                "Needs a JFR recording of JDK 21 or later, or of 17 in a container. Add",
                Recipes.atLaunch(timeline, Subject.ALLOCATIONS));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<ProcessMemoryField> samples = view.timeline().samples(ProcessMemoryField.class);
        drawing.measure(Quantity.BYTES);
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        line(plot, samples, ProcessMemoryField.RESIDENT, "Resident", Hue.BLUE);
        line(plot, samples, ProcessMemoryField.CONTAINER_USED, "Container", Hue.GREEN);
        line(plot, samples, ProcessMemoryField.CONTAINER_LIMIT, "Container's limit", Hue.INK);
        plot.tips();
    }

    private static void line(
            SeriesPlot plot, Samples<ProcessMemoryField> samples, ProcessMemoryField field, String name, Hue hue) {
        if (samples.has(field)) {
            Series.Style style = field == ProcessMemoryField.CONTAINER_LIMIT ? Series.Style.DASHED : Series.Style.LINE;
            plot.line(plot.layer(name, hue, style, row -> samples.get(field, row)));
        }
    }
}
