package dev.pauseline.app.window;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.Fonts;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import java.awt.image.BufferedImage;
import java.io.IOException;

/** Draws a run of one pause, to nowhere, so that the chart classes are loaded before the first log is. */
final class ChartWarmUp {
    private ChartWarmUp() {}

    /** Call it on the FX thread, before anything draws a chart. */
    static void begin() {
        try {
            // JavaFX loads its fonts on this thread. Loading Java 2D's here too means that the two never overlap.
            Fonts.require();
        } catch (IOException noFonts) {
            // The first real chart meets the same trouble, and reports it.
            return;
        }
        Background.run(ChartWarmUp::draw, image -> {}, reportedByTheFirstRealChart -> {});
    }

    private static BufferedImage draw() {
        Timeline run = TimelineBuilder.specimen();
        Viewpoint viewpoint = Viewpoint.of(run, Viewpoint.wholeRun(run), Theme.LIGHT);
        return ChartImage.render(new Picture(viewpoint, Lanes.defaultsFor(run), 400, 400), 0.25);
    }
}
