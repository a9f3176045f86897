package dev.pauseline.parsers.formats.unified;

import static dev.pauseline.parsers.TestLogs.list;
import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.before;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.durations;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.read;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.runs;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.startingAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.parsers.formats.ReaderFeed;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Restarts, damage, and logs that are still being written. */
class UnifiedRunsTest {
    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-remset, jdk17-g1-plain",
        "jdk17-g1-plain, jdk11-zgc",
        "jdk21-g1-humongous, jdk21-g1-humongous",
        "jdk17-serial-nodecorators, jdk17-serial-nodecorators",
        "jdk17-g1-leak, jdk17-serial-nodecorators",
        "jdk17-shenandoah, jdk21-epsilon",
        "jdk21-epsilon, jdk25-serial",
        "jdk17-g1-leak, jdk21-epsilon",
        "jdk17-g1-age-safepoint, jdk17-g1-age-safepoint",
    })
    void aRestartBeginsAnotherRun(String first, String second) {
        List<Timeline> runs = runs(text(first) + text(second));

        assertThat(runs).hasSize(2);
        assertSameRun(runs.get(0), read(text(first)));
        assertSameRun(runs.get(1), read(text(second)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-plain", "jdk17-serial-nodecorators", "jdk21-g1-humongous"})
    void aRestartNeedsNoHeader(String name) {
        String headless = startingAt(text(name), "GC(0)");

        assertThat(runs(headless + headless))
                .hasSize(2)
                .allSatisfy(run -> assertThat(durations(run)).isEqualTo(durations(read(headless))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk17-serial-nodecorators", "jdk21-g1-humongous", "jdk17-zgc"})
    void aRepeatedHeaderIsNoRestart(String name) {
        String text = text(name);

        assertThat(durations(read(before(text, "GC(5)") + before(text, "GC(0)") + startingAt(text, "GC(5)"))))
                .isEqualTo(durations(read(text)));
    }

    @Test
    void stampsOutOfOrderAreNoRestart() {
        assertThat(read("""
                [100.000s] GC(7) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [100.400s] GC(8) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [99.700s] GC(6) Concurrent Mark Cycle 50.000ms
                [900.500s] GC(9) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [100.600s] GC(10) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [10.700s] GC(11) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [100.800s] GC(12) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                """).pauses().size()).isEqualTo(6);
    }

    @Test
    void aClockSetBackIsNoRestart() {
        Timeline timeline = read("""
                [2024-03-01T10:00:00.000+0000] GC(7) Pause Young (Allocation Failure) 9M->4M(16M) 1.000ms
                [2024-03-01T10:00:10.000+0000] GC(8) Pause Young (Allocation Failure) 9M->4M(16M) 1.000ms
                [2024-03-01T09:00:20.000+0000] GC(9) Pause Young (Allocation Failure) 9M->4M(16M) 1.000ms
                [2024-03-01T09:00:30.000+0000] GC(10) Pause Young (Allocation Failure) 9M->4M(16M) 1.000ms
                [2024-03-01T09:00:40.000+0000] GC(11) Pause Young (Allocation Failure) 9M->4M(16M) 1.000ms
                """);

        assertThat(timeline.pauses().end(4) - timeline.pauses().end(3)).isCloseTo(10, within(1e-6));
        assertThat(timeline.diagnostics().warnings()).singleElement().asString().contains("set back");
    }

    @Test
    void jvmsThatShareAnOutputComeApartByProcessId() {
        String text = text("unified/jdk17-g1-two-jvms");

        assertThat(runs(text)).hasSize(2).allSatisfy(run -> {
            String pid = run.jvm().text(JvmFact.PID).orElseThrow();
            assertSameRun(run, read(text.replaceAll("(?m)^\\[[^]]*]\\[(?!" + pid + ").*\\n", "")));
        });
    }

    @Test
    void warnsOfALogThatBeginsInsideAPause() {
        String text = text("jdk17-g1-leak");
        Timeline timeline = read(startingAt(text, "GC(2) Eden regions"));

        assertThat(timeline.pauses().size()).isEqualTo(read(text).pauses().size() - 2);
        assertThat(timeline.diagnostics().warnings())
                .extracting(Diagnostics.Problem::message)
                .containsExactly("the log begins inside a pause");
    }

    @ParameterizedTest
    @CsvSource({"jdk17-g1-leak, Pause Young", "jdk17-g1-plain, Pause Young", "jdk11-cms-freelist, Pause Young"})
    void aCutAnywhereInAPauseWarnsAndShortensNoNumber(String name, String title) {
        String text = text(name);
        Timeline whole = read(text);
        int start = text.indexOf("GC(1) " + title) + "GC(1) Pause Y".length();
        int end = text.indexOf("ms\n", text.indexOf(title, text.lastIndexOf("GC(1) " + title))) + 2;

        for (int cut = start; cut < end; cut++) {
            Timeline timeline = read(text.substring(0, cut));
            assertThat(durations(timeline)).isEqualTo(durations(whole).subList(0, 1));
            assertThat(timeline.heap().readings().size()).isEqualTo(1);
            assertThat(timeline.diagnostics().warnings())
                    .extracting(Diagnostics.Problem::message)
                    .containsExactly("the log ends inside a pause");
            var free = timeline.samples(FreeSpaceField.class);
            for (int row = 0; row < free.size(); row++) {
                assertThat(free.get(FreeSpaceField.FREE_BYTES, row))
                        .isEqualTo(whole.samples(FreeSpaceField.class).get(FreeSpaceField.FREE_BYTES, row));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jdk11-serial", "jdk17-g1-stdout", "jdk21-zgc-generational", "jdk21-shenandoah-degenerated"})
    void aLostLineCostsAtMostOnePause(String name) {
        List<String> lines = text(name).lines().toList();
        int pauses = read(text(name)).pauses().size();
        Random random = new Random(2);

        for (int round = 0; round < 60; round++) {
            int lost = random.nextInt(lines.size());
            String text = String.join("\n", lines.subList(0, lost)) + "\n"
                    + String.join("\n", lines.subList(lost + 1, lines.size()));
            assertThat(read(text).pauses().size()).isBetween(pauses - 1, pauses);
        }
    }

    @Test
    void aLineGivenTwiceCountsOnce() {
        String text = text("jdk17-g1-plain");

        assertThat(durations(read(text.replaceAll("(?m)^.*Pause.*\\n", "$0$0"))))
                .isEqualTo(durations(read(text)));
    }

    @Test
    void warnsOfLinesThatAsyncLoggingDropped() {
        Timeline timeline = read("""
                [0.120s][info][gc] GC(7) Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms
                [0.123s][warning][                  ]    330 messages dropped due to async logging
                """);

        assertThat(timeline.diagnostics().warnings()).singleElement().asString().contains("330");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk11-serial", "jdk17-g1-leak", "jdk17-zgc"})
    void settlingAfterEveryLineShowsEachPauseOnceAndAtOnce(String name) {
        String text = startingAt(text(name), "GC(2)");
        ReaderFeed live = new ReaderFeed(new UnifiedFormat());

        text.lines().forEach(line -> {
            live.feed(line);
            live.reader.settle();
        });

        assertThat(durations(live.timelines().get(0))).isEqualTo(durations(read(text)));
    }

    private static void assertSameRun(Timeline actual, Timeline expected) {
        assertThat(list(actual.pauses()).stream().map(Event::start))
                .isEqualTo(list(expected.pauses()).stream().map(Event::start).toList());
        assertThat(actual.span()).isEqualTo(expected.span());
        assertThat(actual.jvm()).isEqualTo(expected.jvm());
    }

    /** As a service does that cannot reach its database. */
    @Test
    void startsThatEndBeforeTheirFirstCollectionAreARunEach() {
        String idle = """
                [0.011s][info][gc] Using G1
                [0.012s][info][gc,init] Heap Max Capacity: 32M
                [2.116s][info][gc,heap,exit] Heap
                [2.116s][info][gc,heap,exit]  garbage-first heap   total 32768K, used 1024K
                """;
        String busy = text("jdk17-g1-plain");

        assertThat(runs(idle.repeat(4))).hasSize(4);
        List<Timeline> runs = runs(busy + idle.repeat(3) + busy);
        assertThat(runs).map(run -> run.pauses().size()).containsExactly(67, 0, 0, 0, 67);
        assertSameRun(runs.get(4), read(busy));
    }
}
