package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.read.GrowingLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GapsTest {
    private static final String NULS = "\0".repeat(500);

    @TempDir
    Path folder;

    /** A pause of 100 ms that ends at each tenth second, with 40 MB allocated since the last. */
    private static String unified(int from, int to) {
        return lines(
                from,
                to,
                i -> "[%d.000s][info][gc] GC(%d) Pause Young (Allocation Failure) 50M->10M(64M) 100.000ms"
                        .formatted(10 * i + 10, i));
    }

    /** The same, but starting at each tenth second, and with no ids. */
    private static String legacy(int from, int to) {
        return lines(
                from,
                to,
                i -> "%d.000: [GC (Allocation Failure)  51200K->10240K(65536K), 0.1000000 secs]"
                        .formatted(10 * i + 10));
    }

    private static String lines(int from, int to, IntFunction<String> line) {
        return IntStream.range(from, to).mapToObj(i -> line.apply(i) + "\n").collect(Collectors.joining());
    }

    private static void assertGap(Timeline run, double from, double to) {
        assertThat(run.coverage().gaps()).hasSize(1);
        assertThat(run.coverage().gaps().get(0).from()).isCloseTo(from, within(1e-3));
        assertThat(run.coverage().gaps().get(0).to()).isCloseTo(to, within(1e-3));
    }

    @Test
    void missingCollectionsChangeNoRate() throws IOException {
        Random random = new Random(12);
        for (int trial = 0; trial < 20; trial++) {
            int from = 50 + random.nextInt(100);
            int to = from + 3 + random.nextInt(300);
            Timeline run = Logs.plainRun(unified(0, from) + unified(to, 500));

            assertGap(run, 10 * from, 10 * to + 9.9);
            assertThat(KeyFigures.of(run).throughputPercent().orElseThrow()).isCloseTo(99, within(0.02));
            assertThat(KeyFigures.of(run).allocationBytesPerSecond().orElseThrow())
                    .isCloseTo(4 << 20, within(1.0));
        }
    }

    @Test
    void aQuietStretchIsNoGap() throws IOException {
        String later = "[9000.000s][info][gc] GC(5) Pause Young (Allocation Failure) 50M->10M(64M) 100.000ms\n";

        assertThat(Logs.plainRun(unified(0, 5) + later).coverage().gaps()).isEmpty();
        assertThat(Logs.plainRun(unified(0, 5) + NULS + later).coverage().gaps())
                .isEmpty();
        assertThat(Logs.plainRun(legacy(0, 5) + legacy(900, 905)).coverage().gaps())
                .isEmpty();
        assertThat(Logs.plainRun(legacy(0, 5) + "\0\0\0" + legacy(900, 905))
                        .coverage()
                        .gaps())
                .isEmpty();
    }

    @Test
    void lonePausesGiveNoThroughput() throws IOException {
        Timeline run = Logs.plainRun(unified(10, 11) + unified(20, 21) + unified(30, 31));

        assertGap(run, 110, 309.9);
        assertThat(KeyFigures.of(run).pauseCount()).isEqualTo(3);
        assertThat(KeyFigures.of(run).throughputPercent()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 300})
    void nulsAmidARunAreAGap(int before) throws IOException {
        for (String cut : List.of("", "some output")) {
            assertGap(Logs.plainRun(legacy(0, before) + cut + NULS + legacy(400, 410)), 10 * before + 0.1, 4010);
        }
    }

    @Test
    void nulsBeforeARestartAreNoGap() throws IOException {
        Path log = Files.writeString(
                folder.resolve("gc.log"), legacy(0, 50) + NULS + legacy(0, 90).replace("0.1000000", "0.2000000"));

        assertThat(GcLogs.read(log))
                .hasSize(2)
                .allMatch(run -> run.coverage().gaps().isEmpty());
    }

    @Test
    void aSilenceBetweenPartsIsAGapOnlyIfANumberIsMissingToo() throws IOException {
        Files.writeString(folder.resolve("gc.log.0"), legacy(0, 50));
        Path later = Files.writeString(folder.resolve("gc.log.1.current"), legacy(100, 150));
        assertThat(Logs.onlyRun(folder).coverage().gaps()).isEmpty();

        Files.move(later, folder.resolve("gc.log.2.current"));
        assertGap(Logs.onlyRun(folder), 500.1, 1010);
    }

    @Test
    void aMissingPartWithIdsIsAGap() throws IOException {
        Files.writeString(folder.resolve("gc.log.0"), unified(0, 50));
        Files.writeString(folder.resolve("gc.log"), unified(51, 90));

        assertGap(Logs.onlyRun(folder), 500, 519.9);
    }

    @Test
    void aFollowerThatFellBehindHasAGap() throws IOException {
        Path file = Files.writeString(folder.resolve("gc.log"), legacy(0, 50));
        GrowingLog log = new GrowingLog(file, 1 << 20);
        try (Tail tail = log.follow(file)) {
            tail.catchUp();
            Files.writeString(file, legacy(100, 110));
            tail.catchUp();
        }

        assertGap(log.runs().get(0), 500.1, 1010);
    }

    @Test
    void invocationCountsShowWhatALegacyLogLacks() throws IOException {
        String text = Logs.text("jdk8-cms-heapatgc");
        int from = text.indexOf("{Heap before GC invocations=10 ");
        int to = text.indexOf("{Heap before GC invocations=30 ");

        assertHoldsJustTheLostPauses(text, text.substring(0, from) + text.substring(to));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk17-shenandoah", "jdk11-cms", "jdk25-serial"})
    void theGapInARealLogHoldsJustTheLostPauses(String name) throws IOException {
        String text = Logs.text(name);

        assertHoldsJustTheLostPauses(
                text, text.substring(0, Logs.lineStart(text, 0.2)) + text.substring(Logs.lineStart(text, 0.8)));
    }

    private static void assertHoldsJustTheLostPauses(String whole, String cut) throws IOException {
        Timeline all = Logs.plainRun(whole);
        Timeline run = Logs.plainRun(cut);

        assertThat(all.coverage().gaps()).isEmpty();
        assertThat(run.coverage().gaps()).hasSize(1);
        // A pause that touches an end of the gap may be on either side of it.
        assertThat(all.pauses().overlapping(run.coverage().gaps().get(0)).count())
                .isCloseTo(all.pauses().size() - run.pauses().size(), within(3));
    }

    @Test
    void openJ9NamesThePauseThatItLacks() throws IOException {
        IntFunction<String> stop = i -> """
            <exclusive-start id="%d" timestamp="2026-03-01T10:%02d:00.000" intervalms="60000.000">
            </exclusive-start>
            <gc-start id="%d" type="scavenge" contextid="%<d" timestamp="2026-03-01T10:%2$02d:00.000">
            </gc-start>
            <exclusive-end id="%d" timestamp="2026-03-01T10:%2$02d:00.100" durationms="100.000" />""".formatted(12 * i + 2, i, 12 * i + 4, 12 * i + 13);

        assertThat(Logs.plainRun(lines(0, 9, stop)).coverage().gaps()).isEmpty();
        assertGap(Logs.plainRun(lines(0, 3, stop) + lines(4, 9, stop)), 120.1, 240);
    }

    @Test
    void whatARecorderMissedIsAGap() throws IOException {
        String sample = "{\"type\":\"memory\",\"time\":%d,\"used\":{\"heap\":1},\"committed\":2}\n";
        String warning = "{\"type\":\"warning\",\"message\":\"%s\"}\n";
        String start = "pauseline-capture 1\n" + unified(0, 3);
        String logEnd = "{\"type\":\"log-end\"}\n";

        assertGap(
                Logs.plainRun(start
                        + logEnd
                        + warning.formatted("the JVM overwrote its log")
                        + sample.formatted(50)
                        + unified(9, 12)),
                30,
                99.9);
        assertGap(
                Logs.plainRun(start
                        + sample.formatted(45)
                        + warning.formatted(
                                "the JVM stopped writing the temporary log, so some collections are missing")
                        + sample.formatted(500)),
                30,
                45);
        assertThat(Logs.plainRun(start + logEnd + sample.formatted(500))
                        .coverage()
                        .gaps())
                .isEmpty();
    }
}
