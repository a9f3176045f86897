package dev.pauseline.app.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.regions.RegionLanes;
import dev.pauseline.app.chart.paint.LaneChart;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.overlay.OverlayReader;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanesTest {
    private static final Path LOGS = Path.of("../parsers/src/test/resources/logs");
    private static final int WIDE = 100_000;

    static Timeline read(String name) throws IOException {
        return GcLogs.read(LOGS.resolve(name)).get(0);
    }

    private static Drawing draw(String lane, Timeline timeline, LaneSettings settings, int width) {
        return Drawing.of(
                Lanes.byId(lane).orElseThrow(), viewpoint(timeline, Viewpoint.wholeRun(timeline), settings), width);
    }

    static Viewpoint viewpoint(Timeline timeline, TimeRange range, LaneSettings settings) {
        return new Viewpoint(
                timeline,
                range,
                Optional.empty(),
                settings,
                TimeFormat.of(timeline),
                Theme.LIGHT,
                Optional.empty(),
                List.of());
    }

    private static <M extends Mark> List<M> marks(Drawing drawing, Class<M> kind) {
        return drawing.marks().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Test
    void requestsThatTimedOutStandAboveTheSlowest(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "uptime,latency_ms\n3,2\n4,-1\n5,-\n6,40");
        Timeline log = GcLogs.read(LOGS.resolveSibling("cases/code/culprits-jdk11.log.gz"))
                .get(0);
        Overlay overlay = OverlayReader.read(OverlaySource.of(file.toString()), List.of(log), ReadListener.NONE);
        Timeline run = log.withOverlays(List.of(overlay));

        Drawing drawing = Drawing.of(
                Lanes.ofOverlays(run).get(0), viewpoint(run, Viewpoint.wholeRun(run), LaneSettings.DEFAULT), WIDE);

        assertThat(marks(drawing, Mark.Point.class))
                .filteredOn(point -> point.series().name().equals("No answer"))
                .allMatch(point -> point.y() > 0.040)
                .extracting(Mark.Point::x)
                .containsExactly(4.0, 5.0);
    }

    static Stream<String> inputs() throws IOException {
        try (Stream<Path> files = Files.list(LOGS)) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("(jdk|d-).*\\.(log\\.gz|jfr)"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void everyLaneDrawsAtAnyZoomOrSaysWhyNot(String name) throws IOException {
        Timeline timeline = read(name);
        TimeRange whole = Viewpoint.wholeRun(timeline);
        Random random = new Random(name.hashCode());
        for (Lane lane : Lanes.offeredFor(timeline)) {
            if (!lane.hasData(timeline)) {
                assertThat(lane.hint(timeline).message()).isNotBlank();
                continue;
            }
            List<Drawing> drawings = new ArrayList<>(List.of(draw(lane.id(), timeline, LaneSettings.DEFAULT, 300)));
            assertThat(drawings.get(0).legend()).as(lane.id()).isNotEmpty();
            for (LaneOption option : lane.options(timeline)) {
                for (String choice : option.choices().stream().limit(7).toList()) {
                    double from = whole.from() + random.nextDouble() * whole.length();
                    TimeRange range =
                            new TimeRange(from, from + whole.length() * Math.pow(10, -3 * random.nextDouble()));
                    LaneSettings settings = LaneSettings.DEFAULT.choose(lane, option.name(), choice);
                    drawings.add(Drawing.of(lane, viewpoint(timeline, range, settings), 300));
                }
            }
            drawings.forEach(LanesTest::paint);
        }
    }

    @Test
    void noLineCrossesAGap() throws IOException {
        Timeline timeline = read("../cases/figures/gap.log");

        for (String lane : List.of("heap", "rates")) {
            Drawing drawing = draw(lane, timeline, LaneSettings.DEFAULT, 300);
            assertThat(drawing.gaps()).singleElement().matches(gap -> gap.contains(3000));
            assertThat(marks(drawing, Mark.Line.class))
                    .hasSizeGreaterThan(1)
                    .noneMatch(line -> line.xs()[0] < 3000 && line.xs()[line.xs().length - 1] > 3000);
            assertThat(marks(drawing, Mark.Area.class))
                    .noneMatch(area -> area.xs()[0] < 3000 && area.xs()[area.xs().length - 1] > 3000);
            paint(drawing);
        }
    }

    private static void paint(Drawing drawing) {
        PlotArea area = PlotArea.of(drawing, 100, true);
        assertThat(area.yScale().max())
                .as(drawing.view().lane().id())
                .isFinite()
                .isGreaterThan(area.yScale().min());
        BufferedImage image = new BufferedImage(416, 100, BufferedImage.TYPE_INT_RGB);
        LaneChart.of(drawing, area, true).draw(image.createGraphics(), new Rectangle2D.Double(0, 0, 416, 100));
        drawing.targets().stream()
                .limit(3)
                .forEach(target -> assertThat(target.tip().get().title()).isNotBlank());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk8-g1-evacfail.log.gz",
                "jdk11-g1-phases-dedup.log.gz",
                "jdk17-g1-remset.log.gz",
                "jdk25-g1-evacfail.log.gz",
                "jdk8-cms-failures.log.gz",
                "jdk17-zgc.log.gz"
            })
    void eachStackOfPhasesAddsUpToItsPause(String name) throws IOException {
        Timeline timeline = read(name);
        Events pauses = timeline.pauses();

        Drawing drawing = draw("phases", timeline, LaneSettings.DEFAULT, WIDE);

        List<Mark.Bar> bars = marks(drawing, Mark.Bar.class);
        assertThat(bars).isNotEmpty();
        for (Target pause : drawing.targets()) {
            double height = bars.stream()
                    .filter(other -> other.from() == pause.from())
                    .mapToDouble(other -> other.top() - other.bottom())
                    .sum();
            assertThat(height).isCloseTo(pauses.duration(pauses.rowOf(pause.eventId())), within(1e-9));
        }
    }

    @Test
    void oneSpikeAmongAHundredThousandPausesKeepsItsHeight() {
        TimelineBuilder builder = new TimelineBuilder("crowded", Format.UNIFIED_LOG);
        for (int i = 0; i < 100_000; i++) {
            EventDraft pause = new EventDraft();
            pause.kind = EventKind.YOUNG;
            pause.start = i;
            pause.duration = i == 61_234 ? 0.9 : 0.002;
            builder.add(pause);
        }

        List<Mark.Pin> pins = marks(draw("pauses", builder.build(), LaneSettings.DEFAULT, 400), Mark.Pin.class);

        assertThat(pins).hasSizeLessThanOrEqualTo(400);
        assertThat(pins)
                .filteredOn(pin -> pin.y() > 0.002)
                .extracting(Mark.Pin::from)
                .containsExactly(61_234.0);
    }

    @Test
    void rememberedPeaksAreThoseOfAPlainSearch() throws IOException {
        Random random = new Random(3);
        double[] values = random.doubles(5000)
                .map(value -> value < 0.6 ? Double.NaN : Math.rint(value * 50))
                .toArray();
        Peaks peaks = Peaks.of(
                draw("heap", read("jdk17-g1-plain.log.gz"), LaneSettings.DEFAULT, 100)
                        .view(),
                "test");
        for (int round = 0; round < 500; round++) {
            int from = random.nextInt(values.length);
            int to = Math.min(values.length, from + random.nextInt(300));
            int expected = -1;
            for (int row = from; row < to; row++) {
                expected = values[row] > (expected < 0 ? -1 : values[expected]) ? row : expected;
            }
            assertThat(peaks.highest(new Rows(from, to), row -> values[row])).isEqualTo(expected);
        }
    }

    /** The log's fullest heap is "54M->...". */
    @Test
    void theHeapStackIsAsHighAsTheLoggedTotal() throws IOException {
        Drawing drawing = draw("heap", read("jdk17-g1-remset.log.gz"), LaneSettings.DEFAULT, 800);

        Mark.Area top = marks(drawing, Mark.Area.class).get(0);

        assertThat(top.series().name()).isEqualTo("Eden");
        assertThat(Arrays.stream(top.ys()).max().orElseThrow()).isCloseTo(54 << 20, within(1.0));
    }

    @Test
    void aHiddenSeriesLeavesTheChartAndTheScale() throws IOException {
        Timeline timeline = read("jdk17-parallel-adaptive.log.gz");
        LaneSettings hidden = LaneSettings.DEFAULT.toggle(Lanes.byId("pauses").orElseThrow(), "Full");

        Drawing drawing = draw("pauses", timeline, hidden, 800);

        assertThat(marks(drawing, Mark.Pin.class))
                .extracting(pin -> pin.series().name())
                .containsOnly("Young");
        assertThat(drawing.yScale(4).max())
                .isLessThan(draw("pauses", timeline, LaneSettings.DEFAULT, 800)
                                .yScale(4)
                                .max()
                        / 2);
    }

    @Test
    void rememberedSetsLeadWithTheirTimeOrElseWithTheirCards() throws IOException {
        Timeline both = read("jdk8-g1-remset.log.gz");
        LaneSettings afterGc = LaneSettings.DEFAULT.choose(RegionLanes.REMSET, "Moment", "After GC");
        LaneSettings bytes = LaneSettings.DEFAULT.choose(RegionLanes.REMSET, "Measure", "Bytes");

        assertThat(draw("remset", both, LaneSettings.DEFAULT, 800).quantity()).isEqualTo(Quantity.SECONDS);
        assertThat(draw("remset", both, afterGc, 800).quantity()).isEqualTo(Quantity.COUNT);
        assertThat(draw("remset", both, bytes, 800).quantity()).isEqualTo(Quantity.BYTES);
        assertThat(draw("remset", read("jdk17-g1-remset.log.gz"), LaneSettings.DEFAULT, 800)
                        .quantity())
                .isEqualTo(Quantity.COUNT);
        assertThat(draw("remset", read("findings/g1-healthy.log.gz"), bytes, 800)
                        .lack()
                        .orElseThrow()
                        .flags())
                .contains("gc+remset=trace");
    }

    @Test
    void phasesAndRememberedSetsComeBeforeTheCode() throws IOException {
        assertThat(Lanes.defaultsFor(read("../cases/code/culprits-jdk17.jfr.gz")))
                .extracting(Lane::id)
                .containsExactly("heap", "pauses", "phases", "remset", "sites");
    }

    @Test
    void theHintNamesTheFlagsOfTheLogsOwnJdk() throws IOException {
        Lane remset = Lanes.byId("remset").orElseThrow();

        assertThat(remset.hint(read("jdk8-g1-plain.log.gz")).flags())
                .contains("+G1SummarizeRSetStats ")
                .doesNotContain("-Xlog");
        assertThat(remset.hint(read("jdk17-g1-plain.log.gz")).flags())
                .contains("gc+remset=trace")
                .doesNotContain("+G1SummarizeRSetStats ");
        assertThat(Lanes.offeredFor(read("jdk17-zgc.log.gz"))).doesNotContain(remset);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pauses", "phases", "histogram", "percentiles", "mmu"})
    void cyclesWithoutPausesAskForMoreLoggingRatherThanClaimThereWereNone(String lane) {
        TimelineBuilder builder = new TimelineBuilder("zgc", Format.UNIFIED_LOG);
        builder.jvm().collector(Collector.Z);
        EventDraft cycle = new EventDraft();
        cycle.kind = EventKind.CYCLE;
        cycle.start = 1;
        cycle.duration = 0.1;
        builder.add(cycle);

        assertThat(Lanes.byId(lane).orElseThrow().hint(builder.build()).flags()).contains("-Xlog:gc*");
    }

    @Test
    void theLogSwitchMakesTheAxisLogarithmic() throws IOException {
        Timeline timeline = read("jdk17-g1-plain.log.gz");
        LaneSettings log = LaneSettings.DEFAULT.choose(Lanes.byId("pauses").orElseThrow(), "Scale", "Log");

        assertThat(draw("pauses", timeline, log, 400).yScale(4).logarithmic()).isTrue();
        assertThat(draw("heap", timeline, log, 400).yScale(4).logarithmic()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void thePromotionLaneHasDataJustWhenTheForecastDoes(String name) throws IOException {
        Timeline timeline = read(name);

        assertThat(Lanes.byId("promotion").orElseThrow().hasData(timeline))
                .isEqualTo(PromotionForecast.of(timeline).hasPromoted());
    }
}
