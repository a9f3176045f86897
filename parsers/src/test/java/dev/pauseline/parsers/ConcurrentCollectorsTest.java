package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Heap;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.EventTable;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What ZGC and Shenandoah report besides the lengths of their pauses. */
class ConcurrentCollectorsTest {
    private static final double MB = 1 << 20;

    private static Timeline read(String name) throws IOException {
        return Logs.onlyRun(Logs.FOLDER.resolve(name));
    }

    private static RunStatistics statistics(Timeline run) {
        return new RunStatistics(run, run.span());
    }

    private static List<Double> numbers(String text, String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GC(7) Cannot finish degeneration, upgrading to Full GC",
                "GC(7) Degenerated GC upgrading to Full GC",
                "Cancelling GC: Upgrade To Full GC"
            })
    void eachWordingOfAnUpgradeMakesOneFullCollection(String wording) throws IOException {
        Timeline run = Logs.plainRun("""
                [1.000s][info][gc] GC(6) Pause Degenerated GC (Young) (Mark) 99M->98M(100M) 10.000ms
                [1.100s][info][gc] %s
                [1.200s][info][gc] GC(7) Pause Degenerated GC (Young) (Roots) 99M->60M(100M) 150.000ms
                [1.300s][info][gc] GC(8) Pause Degenerated GC (Young) (Mark) 99M->70M(100M) 10.000ms
                """.formatted(wording));

        assertThat(run.pauses())
                .extracting(Event::kind)
                .containsExactly(EventKind.DEGENERATED, EventKind.FULL, EventKind.DEGENERATED);
    }

    @Test
    void fullCollectionsAreAsManyAsTheJvmReportsAtExit() throws IOException {
        String name = "jdk17-shenandoah-upgrades";
        String log = Logs.text("concurrent/" + name);
        long reported = numbers(log, "(\\d+) Full GCs").get(0).longValue();
        String plain =
                log.lines().filter(line -> line.matches(".*\\[gc *].*")).collect(Collectors.joining("\n", "", "\n"));

        assertThat(numbers(log, "(\\d+) upgraded to Full GC").get(0)).isPositive();
        for (Timeline run : List.of(Logs.plainRun(log), Logs.plainRun(plain), read("concurrent/" + name + ".jfr.gz"))) {
            assertThat(KeyFigures.of(run).fullCount()).as(run.name()).isEqualTo(reported);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".log.gz", ".jfr.gz"})
    void relocationStallsAreThoseOfTheApplication(String suffix) throws IOException {
        String log = Logs.text("concurrent/jdk21-zgc-relocation");
        List<Double> millis = numbers(log, "Relocation Stall \\((?!ZWorker|VM Thread).*\\) (.*)ms");

        Tally stalls =
                statistics(read("concurrent/jdk21-zgc-relocation" + suffix)).tally(StallField.RELOCATION_SECONDS);

        assertThat(log).contains("Relocation Stall (ZWorker");
        assertThat(stalls.count()).isEqualTo(millis.size());
        assertThat(stalls.total() * 1e3)
                .isCloseTo(millis.stream().mapToDouble(Double::doubleValue).sum(), within(0.1));
    }

    @Test
    void shenandoahLeavesOneLevelAfterEachCycle() throws IOException {
        String log = Logs.text("jdk17-shenandoah");
        Map<String, Double> lastOfCycle = new LinkedHashMap<>();
        Pattern.compile("GC\\((\\d+)\\) Concurrent cleanup \\d+M->(\\d+)M")
                .matcher(log)
                .results()
                .forEach(match -> lastOfCycle.put(match.group(1), Double.parseDouble(match.group(2)) * MB));

        Heap heap = Logs.plainRun(log).heap();

        assertThat(IntStream.range(0, heap.readings().size())
                        .mapToDouble(heap::usedAfter)
                        .filter(Double::isFinite))
                .containsExactlyElementsOf(lastOfCycle.values());
    }

    @Test
    void generationalShenandoahGivesItsGenerationsAndTheCpuTimeOfItsThreads() throws IOException {
        Timeline run = Logs.plainRun("""
                [0.010s][info][gc] Using Shenandoah
                [0.010s][info][gc,init] CPUs: 8 total, 4 available
                [2.000s][info][gc] GC(0) Concurrent cleanup (Young) 90M->40M(160M) 0.013ms
                [2.001s][info][gc,ergo] GC(0) At end of Concurrent Young GC: GCU: 12.5%, MU: 9.0% during period of 2.000s
                [2.001s][info][gc,ergo] GC(0) At end of Concurrent Young GC: Young generation used: 10M, used regions: 10M
                [2.001s][info][gc,ergo] GC(0) At end of Concurrent Young GC: Old generation used: 30M, used regions: 31M
                """);

        assertThat(run.heap().after(Space.YOUNG, 0)).isEqualTo(10 * MB);
        assertThat(run.heap().after(Space.OLD, 0)).isEqualTo(30 * MB);
        assertThat(GcCpu.of(statistics(run))).contains(new GcCpu(1, GcCpu.Scope.ALL_THREADS));
    }

    @Test
    void jdk8HasPacingUpgradesAndCleanupsToo() throws IOException {
        Timeline run = Logs.plainRun("""
                1.000: [Pause Init Mark, 1.000 ms]
                1.100: [Pause Final Mark, 1.000 ms]
                1.200: [Concurrent cleanup 90M->80M(100M), 0.100 ms]
                1.300: [Concurrent evacuation, 50.000 ms]
                1.400: [Concurrent cleanup 85M->30M(100M), 0.100 ms]

                Allocation pacing accrued:
                    120 of  1400 ms (  8.6%): worker (1): a
                     30 of  1400 ms (  2.1%): main
                    150 of  1400 ms ( 10.7%): <total>
                     10 of  1400 ms (  0.7%): <average total>
                     75 of  1400 ms (  5.4%): <average non-zero>

                2.000: [Pause Degenerated GC (Outside of Cycle), start]
                    Cancelling GC: Upgrade To Full GC
                2.300: [Pause Degenerated GC (Outside of Cycle) 99M->50M(100M), 300.000 ms]
                """);

        assertThat(statistics(run).tally(StallField.PACED_SECONDS).total()).isCloseTo(0.150, within(1e-9));
        assertThat(run.samples(StallField.class).label(0)).isEqualTo("worker (1): a");
        assertThat(statistics(run).tally(HeapField.USED_AFTER).max()).isEqualTo(50 * MB);
        assertThat(KeyFigures.of(run).fullCount()).isEqualTo(1);
    }

    @Test
    void pausesHaveTheirCollectorsOwnNames() throws IOException {
        assertThat(statistics(read("jdk21-zgc-generational.log.gz"))
                        .pauseTable()
                        .byLabel())
                .extracting(EventTable.Row::label)
                .containsExactlyInAnyOrder("Mark Start", "Mark End", "Relocate Start");
    }
}
