package dev.pauseline.parsers.formats.openj9;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The logs are written to the structure in OpenJ9's documentation, with round figures; no JVM made them. */
class OpenJ9Test {
    private static final double MB = 1 << 20;
    private static final List<Long> GENCON_MILLIS = List.of(10L, 8L, 30L, 200L, 50L);

    @TempDir
    Path folder;

    @Test
    void aPauseIsEachExclusiveAccessThatHoldsACollection() throws IOException {
        Timeline run = only(log("gencon"));

        assertThat(run.pauses())
                .extracting(Event::kind, pause -> pause.type().cause(), Event::start)
                .containsExactly(
                        tuple(EventKind.YOUNG, "Allocation Failure", 1.0),
                        tuple(EventKind.YOUNG, "Allocation Failure", 3.0),
                        tuple(EventKind.REMARK, "", 4.0),
                        tuple(EventKind.FULL, "Allocation Failure", 5.0),
                        tuple(EventKind.FULL, "System.gc()", 6.0));
        assertThat(millis(run)).isEqualTo(GENCON_MILLIS);
        assertThat(run.samples(SafepointField.class).size()).isEqualTo(6);
        assertThat(run.diagnostics().notUnderstood()).isZero();
        assertThat(run.diagnostics().warnings()).isEmpty();
    }

    @Test
    void readsTheHeader() throws IOException {
        Timeline run = only(log("gencon"));

        assertThat(run.jvm().uses(Collector.OPENJ9)).isTrue();
        assertThat(run.jvm().text(JvmFact.MODE)).contains("gencon");
        assertThat(run.jvm().text(JvmFact.MAIN_CLASS)).contains("shop.Checkout");
        assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(256 * MB);
        assertThat(run.jvm().number(JvmFact.CPUS)).hasValue(4);
        assertThat(run.jvm().arguments()).containsExactly("-Xmx256m", "-Ddb.password=hunter2");
        assertThat(run.axis().kind()).isEqualTo(TimeAxis.Kind.UPTIME);
        assertThat(run.axis().origin()).contains(Instant.parse("2026-03-02T09:00:00Z"));
    }

    @Test
    void theReservedSurvivorSpaceIsNotInUse() throws IOException {
        Timeline run = only(log("gencon"));
        Heap heap = run.heap();

        assertThat(heap.usedBefore(0)).isEqualTo((48 + 100) * MB);
        assertThat(heap.usedAfter(0)).isEqualTo((6 + 104) * MB);
        assertThat(heap.after(Space.YOUNG, 0)).isEqualTo(6 * MB);
        assertThat(heap.after(Space.OLD, 0)).isEqualTo(104 * MB);
        assertThat(heap.capacity(0)).isEqualTo(256 * MB);
        assertThat(run.samples(PromotionField.class).get(PromotionField.PROMOTED, 0))
                .isEqualTo(4 * MB);
        assertThat(run.samples(PromotionField.class).get(PromotionField.PROMOTED, 1))
                .isZero();
    }

    @Test
    void aFailedScavengeAndItsGlobalCollectionAreOnePause() throws IOException {
        Timeline run = only(log("gencon"));
        Event pause = run.pauses().get(3);

        assertThat(pause.type().flags()).containsExactly(EventFlag.PROMOTION_FAILURE);
        assertThat(pause.phases()).extracting(Phase::name).containsExactly("scavenge", "mark", "sweep", "compact");
        assertThat(run.heap().usedBefore(3)).isEqualTo((48 + 190) * MB);
        assertThat(run.heap().usedAfter(3)).isEqualTo((4 + 90) * MB);
        assertThat(run.pauses().userSeconds(3)).isCloseTo(0.0573 + 0.5373, within(1e-9));
        Event.LineRange lines = pause.lines().orElseThrow();
        assertThat(run.source().text().orElseThrow().read(lines.first(), lines.last()))
                .satisfies(raw -> assertThat(raw.get(0).text()).startsWith("<exclusive-start"))
                .satisfies(raw -> assertThat(raw.get(raw.size() - 1).text()).contains("durationms=\"200.000\""));
    }

    @Test
    void balancedMarksConcurrentlyBetweenPartialCollections() throws IOException {
        Timeline run = only(log("balanced"));

        assertThat(run.pauses())
                .extracting(Event::kind)
                .containsExactly(
                        EventKind.YOUNG, EventKind.INITIAL_MARK, EventKind.REMARK, EventKind.YOUNG, EventKind.FULL);
        assertThat(run.pauses().type(3).flags()).containsExactly(EventFlag.EVACUATION_FAILURE);
        assertThat(run.concurrent())
                .extracting(Event::kind, event -> Math.round(event.durationSeconds() * 1e3))
                .containsExactly(tuple(EventKind.CONCURRENT_PHASE, 300L), tuple(EventKind.CYCLE, 1007L));
        assertThat(run.heap().before(Space.OLD, 0)).isEqualTo((100 - 64) * MB);
        assertThat(run.diagnostics().warnings())
                .as("the closing tag is missing")
                .isEmpty();
    }

    @Test
    void metronomeSaysWhichPausesTheFiguresLeaveOut() throws IOException {
        Timeline run = only(log("metronome"));

        assertThat(millis(run)).containsExactly(90L);
        assertThat(run.heap().usedAfter(0)).isEqualTo(100 * MB);
        assertThat(run.samples(OccupancyField.class).get(OccupancyField.USED, 0))
                .isEqualTo(200 * MB);
        assertThat(run.diagnostics().warnings())
                .extracting(Problem::message)
                .singleElement()
                .asString()
                .contains("20 of them, 50.0 ms in all, the longest 3.1 ms");
    }

    @Test
    void aRestartBeginsARunButARepeatedHeaderDoesNot() throws IOException {
        String header = "<initialized id=\"17\" timestamp=\"2026-03-02T09:00:02.500\">\n</initialized>\n";
        String gencon = log("gencon");
        int second = gencon.lastIndexOf("<exclusive-start", gencon.indexOf("09:00:03.000"));
        String repeated = gencon.substring(0, second) + header + gencon.substring(second);

        assertThat(read(repeated + gencon.replace("T09:", "T10:")))
                .extracting(OpenJ9Test::millis)
                .containsExactly(GENCON_MILLIS, GENCON_MILLIS);
    }

    @Test
    void theEndOfDaylightSavingTimeMovesNoPause() throws IOException {
        Timeline run = only(log("gencon").replaceAll("T09(:00:0[3-9])", "T08$1"));

        assertThat(run.pauses()).extracting(Event::start).containsExactly(1.0, 3.0, 4.0, 5.0, 6.0);
    }

    @Test
    void aLogThatBeginsAndEndsInsidePausesKeepsThoseWithADuration() throws IOException {
        String gencon = log("gencon");
        Timeline run = only(gencon.substring(gencon.indexOf("<gc-op"), gencon.lastIndexOf("<exclusive-end")));

        assertThat(millis(run)).containsExactly(10L, 8L, 30L, 200L);
        assertThat(run.axis().kind()).isEqualTo(TimeAxis.Kind.ELAPSED);
        assertThat(run.diagnostics().warnings())
                .extracting(Problem::message)
                .contains("the start of this pause is missing", "the log ends inside a pause");
    }

    @Test
    void readsTagsAmongApplicationOutputAndAllOnOneLine() throws IOException {
        String gencon = log("gencon");

        assertThat(millis(only(gencon.replace("<gc-op", "a < b & c\nworking...<gc-op"))))
                .isEqualTo(GENCON_MILLIS);
        assertThat(millis(only(gencon.lines().map(String::strip).collect(Collectors.joining()))))
                .isEqualTo(GENCON_MILLIS);
    }

    @Test
    void entitiesAreNeverResolved() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        String type = "<!DOCTYPE verbosegc [<!ENTITY e SYSTEM \"" + other.toUri() + "\">]>\n<verbosegc";
        Timeline run = only(log("gencon").replace("<verbosegc", type).replace("-Xmx256m", "-X&e;"));

        assertThat(run.jvm().arguments()).startsWith("-X&e;");
        assertThat(millis(run)).isEqualTo(GENCON_MILLIS);
    }

    @Test
    void aCutLineCostsAtMostItsOwnPause() throws IOException {
        List<String> lines = log("gencon").lines().toList();
        Random random = new Random(9);
        for (int i = 0; i < lines.size(); i++) {
            List<String> damaged = new ArrayList<>(lines);
            damaged.set(i, lines.get(i).substring(0, random.nextInt(lines.get(i).length() + 1)));

            assertThat(millis(only(String.join("\n", damaged))))
                    .as(damaged.get(i))
                    .isSubsetOf(GENCON_MILLIS)
                    .doesNotHaveDuplicates()
                    .hasSizeGreaterThanOrEqualTo(GENCON_MILLIS.size() - 1);
        }
    }

    private static String log(String policy) throws IOException {
        return Files.readString(TestLogs.FOLDER.resolve("openj9-" + policy + "-written.xml"));
    }

    private List<Timeline> read(String log) throws IOException {
        return GcLogs.read(Files.writeString(Files.createTempFile(folder, "verbosegc", ".txt"), log));
    }

    private Timeline only(String log) throws IOException {
        List<Timeline> runs = read(log);
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    private static List<Long> millis(Timeline run) {
        return TestLogs.list(run.pauses()).stream()
                .map(pause -> Math.round(pause.durationSeconds() * 1e3))
                .toList();
    }
}
