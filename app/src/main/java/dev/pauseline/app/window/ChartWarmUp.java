package dev.pauseline.app.window;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.Picture;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;

/** Draws a run of one pause, to nowhere, so that the fonts and chart classes are loaded before the first log is. */
final class ChartWarmUp {
    private ChartWarmUp() {}

    static void begin() {
        Thread thread = new Thread(ChartWarmUp::draw, "pauseline-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void draw() {
        try {
            Timeline run = TimelineBuilder.specimen();
            Viewpoint viewpoint = Viewpoint.of(run, Viewpoint.wholeRun(run), Theme.LIGHT);
            ChartImage.render(new Picture(viewpoint, Lanes.defaultsFor(run), 400, 400), 0.25);
        } catch (RuntimeException | LinkageError | InternalError ignored) {
            // The first real chart meets the same trouble, and reports it.
        }
    }
}
