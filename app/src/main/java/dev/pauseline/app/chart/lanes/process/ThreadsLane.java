package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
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
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.Quantity;

/** How many threads there are. */
final class ThreadsLane extends Lane {
    ThreadsLane() {
        super(
                "threads",
                "Threads",
                LaneGroup.MEMORY,
                "Platform threads, each with a stack beyond the heap. A pool levels off, and a leak does not.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.isHotSpot(timeline) && timeline.axis().isTimed();
    }

    @Override
    public boolean hasData(Timeline timeline) {
        Samples<ProcessMemoryField> samples = timeline.samples(ProcessMemoryField.class);
        return samples.size() > 1 && samples.has(ProcessMemoryField.THREAD_COUNT);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return new Hint("Attach, or record with", Recipes.atLaunch(timeline, Subject.THREAD_STARTS));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<ProcessMemoryField> samples = view.timeline().samples(ProcessMemoryField.class);
        drawing.measure(Quantity.COUNT);
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        plot.line(plot.layer(
                "Threads",
                Colors.of(MemoryPart.THREADS),
                Series.Style.LINE,
                row -> samples.get(ProcessMemoryField.THREAD_COUNT, row)));
        plot.tips();
    }
}
