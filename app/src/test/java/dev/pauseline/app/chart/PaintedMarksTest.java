package dev.pauseline.app.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.paint.LaneChart;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds marks in the pixels of a painted lane, at the places that the log's own figures give. */
class PaintedMarksTest {
    private static final int HEIGHT = 300;
    private static final int WIDTH = 1200;
    private static final double MB = 1 << 20;

    private record Painted(BufferedImage image, TimeRange range, double top, double bottom, double highest) {
        static Painted of(String lane, Timeline run, TimeRange range) {
            Drawing drawing = Drawing.of(
                    Lanes.byId(lane).orElseThrow(),
                    LanesTest.viewpoint(run, range, LaneSettings.DEFAULT),
                    PlotArea.widthWithin(WIDTH));
            PlotArea area = PlotArea.of(drawing, HEIGHT, false);
            BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            Graphics2D g2 = image.createGraphics();
            g2.fillRect(0, 0, WIDTH, HEIGHT);
            LaneChart.of(drawing, area, false).draw(g2, new Rectangle2D.Double(0, 0, WIDTH, HEIGHT));
            return new Painted(
                    image, range, area.top(), area.bottom(), area.yScale().max());
        }

        boolean has(Hue hue, double time, double value) {
            int x = (int) (PlotArea.LEFT_MARGIN + (time - range.from()) / range.length() * PlotArea.widthWithin(WIDTH));
            return image.getRGB(x, (int) (bottom - value / highest * (bottom - top)))
                    == hue.color(Theme.LIGHT).getRGB();
        }

        /** Whether the colour reaches up to the value, and no further. */
        boolean endsAt(Hue hue, double time, double value) {
            double slack = 3 * highest / (bottom - top);
            return has(hue, time, value - slack) && !has(hue, time, value + slack);
        }
    }

    @TempDir
    Path folder;

    private Timeline read(String log) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("gc.log"), log)).get(0);
    }

    private Timeline serial() throws IOException {
        return read("""
[0.010s][info][gc] Using Serial
[1.100s][info][gc,heap] GC(0) DefNew: 40960K->0K(46080K)
[1.100s][info][gc,heap] GC(0) Tenured: 0K->20480K(102400K)
[1.100s][info][gc] GC(0) Pause Young (Allocation Failure) 40M->20M(145M) 100.000ms
[2.200s][info][gc,heap] GC(1) DefNew: 40960K->0K(46080K)
[2.200s][info][gc,heap] GC(1) Tenured: 20480K->51200K(102400K)
[2.200s][info][gc] GC(1) Pause Young (Allocation Failure) 60M->50M(145M) 200.000ms
[3.000s][info][gc,phases] GC(2) Phase 1: Mark live objects 300.000ms
[3.400s][info][gc,phases] GC(2) Phase 4: Move objects 100.000ms
[3.400s][info][gc,heap] GC(2) DefNew: 40960K->0K(46080K)
[3.400s][info][gc,heap] GC(2) Tenured: 51200K->10240K(102400K)
[3.400s][info][gc] GC(2) Pause Full (Allocation Failure) 90M->10M(145M) 400.000ms
""");
    }

    @Test
    void aPauseIsMarkedAtItsTimeAndLength() throws IOException {
        Painted pauses = Painted.of("pauses", serial(), new TimeRange(0, 4));

        assertThat(pauses.has(Hue.SLATE, 1.05, 0.1)).isTrue();
        assertThat(pauses.has(Hue.SLATE, 2.1, 0.2)).isTrue();
        assertThat(pauses.has(Hue.VERMILION, 3.2, 0.4)).isTrue();
        assertThat(pauses.has(Hue.VERMILION, 2.1, 0.4)).isFalse();
    }

    @Test
    void thePhasesOfAFullCollectionAreStackedInReds() throws IOException {
        Painted phases = Painted.of("phases", serial(), new TimeRange(0, 4));

        assertThat(phases.endsAt(Hue.VERMILION, 3.2, 0.3)).isTrue();
        assertThat(phases.endsAt(Hue.SALMON, 3.2, 0.4)).isTrue();
    }

    /** Halfway between two collections, the young generation is half full. */
    @Test
    void theHeapIsStackedBySpace() throws IOException {
        Painted heap = Painted.of("heap", serial(), new TimeRange(0, 4));

        assertThat(heap.endsAt(Hue.BLUE, 1.55, 20 * MB)).isTrue();
        assertThat(heap.endsAt(Hue.SKY, 1.55, 40 * MB)).isTrue();
        assertThat(heap.endsAt(Hue.SKY, 2.6, 70 * MB)).isTrue();
    }

    @Test
    void promotionIsAsHighAsWhatTheOldGenerationGained() throws IOException {
        Painted promotion = Painted.of("promotion", serial(), new TimeRange(0, 4));

        Drawing drawing = Drawing.of(
                Lanes.byId("promotion").orElseThrow(),
                LanesTest.viewpoint(serial(), new TimeRange(0, 4), LaneSettings.DEFAULT),
                800);
        assertThat(drawing.marks())
                .filteredOn(Mark.Bar.class::isInstance)
                .extracting(bar -> ((Mark.Bar) bar).top())
                .startsWith(20 * MB, 30 * MB);
        assertThat(promotion.has(Hue.PINK, ((Mark.Bar) drawing.marks().get(1)).from(), 15 * MB))
                .isTrue();
    }

    @Test
    void aCrowdedHeapIsACalmBandThatKeepsItsSpike() throws IOException {
        StringBuilder log = new StringBuilder("[0.010s][info][gc] Using Serial\n");
        for (int i = 1; i <= 400; i++) {
            log.append("[%d.000s][info][gc] GC(%d) Pause Young (Allocation Failure) %dM->10M(145M) 1.000ms\n"
                    .formatted(i, i, i == 300 ? 120 : 50));
        }

        Painted heap = Painted.of("heap", read(log.toString()), new TimeRange(0, 400));

        for (double time = 20; time < 280; time += 0.7) {
            assertThat(heap.endsAt(Hue.STEEL, time, 50 * MB)).as("at %s", time).isTrue();
        }
        assertThat(heap.has(Hue.STEEL, 300, 105 * MB)).isTrue();
    }
}
