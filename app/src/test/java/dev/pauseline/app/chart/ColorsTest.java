package dev.pauseline.app.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.profile.SiteRanking;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A colour means one thing within a picture and across zooms. */
class ColorsTest {
    private static final Set<Hue> NEUTRAL = Set.of(Hue.GREY, Hue.SLATE, Hue.INK);
    private static final Set<Hue> TROUBLE = Set.of(Hue.VERMILION, Hue.RUST, Hue.SALMON, Hue.WINE, Hue.ORANGE);

    private static final String WITH_STACKS = "../cases/code/culprits-jdk17.jfr.gz";

    /** Names that stand for the same thing in different lanes. The steps of a concurrent cycle share its colours. */
    private static String meaning(Series series) {
        if (series.hue() == Hue.INDIGO || series.hue() == Hue.LILAC) {
            return series.name().matches("(?i).*(cycle|mark|cleanup|relocate|refs|final|init).*")
                    ? "cycle"
                    : series.name();
        }
        return series.name()
                .replace("Eden", "Young")
                .replace("Merge heap roots", "Remset update")
                .replace(", to copy", "")
                .replaceFirst("^Free old space$", "Old")
                .replaceFirst(" pause$", "")
                .toLowerCase(Locale.ROOT);
    }

    static Stream<String> inputs() throws IOException {
        return Stream.concat(
                LanesTest.inputs().filter(name -> name.startsWith("jdk")),
                Stream.of(WITH_STACKS, "../allocation/jdk8-cms.jfr.gz", "../allocation/jdk17-zgc.jfr.gz"));
    }

    private static List<Series> legend(Lane lane, Timeline run, TimeRange range) {
        return lane.hasData(run)
                ? Drawing.of(lane, LanesTest.viewpoint(run, range, LaneSettings.DEFAULT), 800)
                        .legend()
                : List.of();
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void aSeriesKeepsItsColourAtAnyZoom(String name) throws IOException {
        Timeline run = LanesTest.read(name);
        TimeRange whole = Viewpoint.wholeRun(run);
        Random random = new Random(name.hashCode());
        for (Lane lane : Lanes.offeredFor(run)) {
            Map<String, Hue> seen = new HashMap<>();
            for (int zoom = 0; zoom < 8 && lane.isLinked(); zoom++) {
                double length = whole.length() / (1 << zoom);
                double from = whole.from() + random.nextDouble() * (whole.length() - length);
                for (Series series : legend(lane, run, new TimeRange(from, from + length))) {
                    assertThat(seen.computeIfAbsent(series.name(), first -> series.hue()))
                            .as("%s in %s", series.name(), lane.id())
                            .isEqualTo(series.hue());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void theUsualLanesGiveNoColourTwoMeanings(String name) throws IOException {
        Timeline run = LanesTest.read(name);
        Map<Hue, Set<String>> meanings = new EnumMap<>(Hue.class);
        for (Lane lane : Lanes.defaultsFor(run)) {
            List<Series> legend = legend(lane, run, Viewpoint.wholeRun(run));
            assertThat(legend.stream()
                            .filter(series -> !NEUTRAL.contains(series.hue()))
                            .filter(series -> !series.name().endsWith(" pause"))
                            .map(series -> List.of(series.hue(), series.style())))
                    .as(lane.id())
                    .doesNotHaveDuplicates();
            legend.forEach(series -> meanings.computeIfAbsent(series.hue(), hue -> new TreeSet<>())
                    .add(meaning(series)));
        }
        meanings.keySet().removeAll(NEUTRAL);
        meanings.keySet().removeAll(TROUBLE);
        assertThat(meanings.values()).allSatisfy(names -> assertThat(names).hasSize(1));
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void redAndAmberStandOnlyWhereThereWasTrouble(String name) throws IOException {
        Timeline run = LanesTest.read(name);
        Events pauses = run.pauses();
        for (Lane lane : Lanes.offeredFor(run)) {
            if (!lane.hasData(run)
                    || !lane.isLinked()
                    || Set.of("stalls", "throttling").contains(lane.id())) {
                continue;
            }
            for (Mark mark : Drawing.of(
                            lane, LanesTest.viewpoint(run, Viewpoint.wholeRun(run), LaneSettings.DEFAULT), 800)
                    .marks()) {
                if (TROUBLE.contains(mark.series().hue())
                        && !(mark instanceof Mark.Label)
                        && !lane.id().equals("phase")) {
                    double start = mark instanceof Mark.Pin pin ? pin.from() : ((Mark.Bar) mark).from();
                    assertThat(IntStream.range(0, pauses.size())
                                    .filter(row -> pauses.start(row) == start)
                                    .mapToObj(pauses::type))
                            .as("%s in %s", mark.series().name(), lane.id())
                            .anyMatch(type -> type.kind() == EventKind.FULL
                                    || type.kind() == EventKind.DEGENERATED
                                    || type.failedToCopy());
                }
            }
        }
    }

    /** The phases of a full collection are all reds, and grey is what is left over. */
    @ParameterizedTest
    @MethodSource("inputs")
    void neighboursInAStackDifferInHue(String name) throws IOException {
        Timeline run = LanesTest.read(name);
        for (Lane lane : Lanes.offeredFor(run)) {
            if (Set.of("phases", "sites").contains(lane.id())) {
                List<Series> layers = legend(lane, run, Viewpoint.wholeRun(run)).stream()
                        .filter(series -> !series.name().endsWith(" pause"))
                        .toList();
                for (int i = 1; i < layers.size(); i++) {
                    List<Hue> pair =
                            List.of(layers.get(i - 1).hue(), layers.get(i).hue());
                    if (pair.stream().noneMatch(hue -> NEUTRAL.contains(hue) || TROUBLE.contains(hue))) {
                        assertThat(PaletteTest.degreesBetween(pair.get(0), pair.get(1)))
                                .as("%s", layers.subList(i - 1, i + 1))
                                .isGreaterThan(25);
                    }
                }
            }
        }
    }

    @Test
    void noOtherLaneHasTheColourOfAnAllocatingMethod() throws IOException {
        Timeline run = LanesTest.read(WITH_STACKS);
        TimeRange whole = Viewpoint.wholeRun(run);
        List<Hue> ofSites =
                IntStream.range(0, SiteRanking.SIZE).mapToObj(Colors::ofSite).toList();

        assertThat(ofSites).doesNotHaveDuplicates().doesNotContainAnyElementsOf(Colors.PHASES);
        for (Lane lane : Lanes.offeredFor(run)) {
            assertThat(legend(lane, run, whole).stream().map(Series::hue).anyMatch(ofSites::contains))
                    .as(lane.id())
                    .isEqualTo(lane.id().equals("sites"));
        }
    }
}
