package dev.pauseline.parsers.formats.jfr;

import static dev.pauseline.parsers.formats.jfr.Recordings.logged;
import static dev.pauseline.parsers.formats.jfr.Recordings.number;
import static dev.pauseline.parsers.formats.jfr.Recordings.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.series.TenuringField;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JfrAgainstTextLogTest {
    private static final String REGIONS = "jdk21-g1-regions";
    private static final double MB = 1 << 20;

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1, G1",
        "jdk21-g1-regions, G1",
        "jdk25-g1, G1",
        "jdk21-parallel, PARALLEL",
        "jdk25-zgc, Z",
        "jdk25-shenandoah-generational, SHENANDOAH"
    })
    void pausesHaveTheNamesTimesAndDurationsOfTheLog(String name, Collector collector) throws IOException {
        Timeline run = read(name);
        List<MatchResult> lines =
                logged(name, "\\[([\\d.]+)s].* GC\\((\\d+)\\) ((?:[yYO]: )?Pause .*) ([\\d.]+)ms").stream()
                        .filter(line -> number(line, 2) >= run.pauses().gcId(0))
                        .toList();

        assertThat(run.jvm().uses(collector)).isTrue();
        // One recording ends after the remark pause of an unfinished cycle.
        assertThat(run.pauses().size()).isEqualTo(lines.size() - (name.equals(REGIONS) ? 1 : 0));
        for (int row = 0; row < run.pauses().size(); row++) {
            MatchResult line = lines.get(row);
            Event pause = run.pauses().get(row);
            assertThat(run.pauses().gcId(row)).isEqualTo(number(line, 2));
            assertThat(line.group(3)).startsWith(pause.type().name());
            assertThat(run.pauses().end(row)).as(line.group()).isCloseTo(number(line, 1), within(0.01));
            assertThat(pause.durationSeconds() * 1e3).as(line.group()).isCloseTo(number(line, 4), within(5.0));
            assertThat(pause.type().has(EventFlag.EVACUATION_FAILURE))
                    .isEqualTo(line.group(3).contains("Evacuation Failure")
                            || !logged(name, "GC\\(" + line.group(2) + "\\) To-space")
                                    .isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1", REGIONS, "jdk25-g1", "jdk21-parallel"})
    void theHeapIsThatOfTheLog(String name) throws IOException {
        Timeline run = read(name);
        List<MatchResult> lines = logged(name, "GC\\((\\d+)\\) Pause (?:Young|Full).* (\\d+)M->(\\d+)M\\((\\d+)M\\)");

        for (MatchResult line : lines.subList(lines.size() - 20, lines.size())) {
            int row = run.heapRow(pause(run, line).id());
            // From JDK 21 on, G1's summary leaves out the region that is being allocated in.
            assertThat(Math.floor(run.heap().usedBefore(row) / MB)).isBetween(number(line, 2) - 1, number(line, 2));
            assertThat(Math.floor(run.heap().usedAfter(row) / MB)).isEqualTo(number(line, 3));
            assertThat(Math.floor(run.heap().capacity(row) / MB)).isEqualTo(number(line, 4));
        }
    }

    @Test
    void parallelsOldGenerationAndMetaspaceAreThoseOfTheLog() throws IOException {
        Timeline run = read("jdk21-parallel");
        MatchResult old = last(logged("jdk21-parallel", "GC\\((\\d+)\\) ParOldGen: \\S+->(\\d+)K"));
        MatchResult metaspace = last(logged("jdk21-parallel", "GC\\((\\d+)\\) Metaspace: \\S+->(\\d+)K"));
        int row = run.heapRow(pause(run, old).id());

        assertThat(run.heap().after(Space.OLD, row)).isCloseTo(number(old, 2) * 1024, within(1024.0));
        assertThat(run.heap().after(Space.METASPACE, row)).isCloseTo(number(metaspace, 2) * 1024, within(1024.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1", REGIONS, "jdk25-g1"})
    void g1sTopLevelPhasesAreThoseOfTheLog(String name) throws IOException {
        Timeline run = read(name);
        for (String phase : List.of(
                "Pre Evacuate Collection Set",
                "Merge Heap Roots",
                "Evacuate Collection Set",
                "Post Evacuate Collection Set")) {
            List<MatchResult> lines = logged(name, "GC\\((\\d+)\\)   " + phase + ": ([\\d.]+)ms");
            double[] errors = lines.subList(lines.size() - 20, lines.size()).stream()
                    .mapToDouble(line ->
                            Math.abs(named(pause(run, line).phases(), phase).value() * 1e3 - number(line, 2)))
                    .sorted()
                    .toArray();

            assertThat(errors[errors.length / 2]).as("median error of " + phase).isLessThan(0.2);
        }
    }

    @Test
    void workersAreNestedAndNamedAsInTheLog() throws IOException {
        Timeline run = read("jdk17-g1");
        MatchResult line = logged(
                        "jdk17-g1",
                        "GC\\((3)\\) +Termination \\(ms\\): +Min: +([\\d.]+), Avg: +([\\d.]+), Max: +([\\d.]+)")
                .get(0);
        List<Phase> phases = pause(run, line).phases();
        Phase termination = named(phases, "Termination");

        assertThat(phases)
                .extracting(phase -> phase.type().toString())
                .contains(
                        "Merge Heap Roots > Remembered Sets",
                        "Evacuate Collection Set > Ext Root Scanning > Thread Roots",
                        "Evacuate Collection Set > Object Copy",
                        "Post Evacuate Collection Set > Reference Processing",
                        "Post Evacuate Collection Set > Free Collection Set");
        assertThat(termination.perWorker()).hasSize(2);
        assertThat(termination.value() * 1e3).isCloseTo(number(line, 3), within(0.06));
    }

    @Test
    void jdk8GivesFailuresFullCollectionsAndUptime() throws IOException {
        Timeline run = read("jdk8-g1-evacfail");
        List<MatchResult> lines =
                logged("jdk8-g1-evacfail", "([\\d.]+): #(\\d+): \\[(GC pause|Full GC)((?s).*?)\\[Times");

        assertThat(run.jvm().uses(Collector.G1)).isTrue();
        assertThat(run.jvm().jdk()).contains(JdkRange.exactly(8));
        assertThat(run.jvm().text(JvmFact.VERSION)).contains("1.8.0_472-b08");
        assertThat(lines).anyMatch(line -> line.group(4).contains("exhausted"));
        for (MatchResult line : lines.subList(2, lines.size() - 1)) {
            Event pause = pause(run, number(line, 2));
            assertThat(pause.start()).isCloseTo(number(line, 1), within(0.01));
            assertThat(pause.kind() == EventKind.FULL).isEqualTo(line.group(3).equals("Full GC"));
            assertThat(pause.type().has(EventFlag.EVACUATION_FAILURE))
                    .isEqualTo(line.group(4).contains("exhausted"));
        }
    }

    @Test
    void aScavengeInsideACmsRemarkIsNoPauseOfItsOwn() throws IOException {
        Timeline run = read("jdk11-cms-scavenge");

        assertThat(run.jvm().uses(Collector.CMS)).isTrue();
        assertThat(pauses(run))
                .filteredOn(pause -> pause.kind() == EventKind.REMARK)
                .isNotEmpty();
        assertThat(pauses(run)).noneMatch(pause -> pause.type().cause().equals("CMS Final Remark"));
        for (int row = 1; row < run.pauses().size(); row++) {
            assertThat(run.pauses().start(row)).isGreaterThan(run.pauses().end(row - 1));
        }
    }

    @Test
    void aConcurrentModeFailureMarksItsFullCollection() throws IOException {
        assertThat(pauses(read("jdk8-cms-mode-failure")))
                .filteredOn(pause -> pause.type().has(EventFlag.CONCURRENT_MODE_FAILURE))
                .hasSameSizeAs(logged("jdk8-cms-mode-failure", "concurrent mode failure"))
                .allMatch(pause -> pause.kind() == EventKind.FULL);
    }

    @Test
    void zgcGivesCyclesAndStalls() throws IOException {
        Timeline run = read("jdk17-zgc-stalls");
        Samples<StallField> stalls = run.samples(StallField.class);

        assertThat(run.concurrent())
                .filteredOn(event -> event.kind() == EventKind.CYCLE)
                .extracting(event -> event.type().cause())
                .endsWith("Warmup", "Allocation Stall", "Allocation Rate");
        assertThat(stalls.size()).isEqualTo(3);
        assertThat(stalls.label(1)).isEqualTo("main");
        assertThat(stalls.time(1)).isCloseTo(1.346, within(0.002));
        assertThat(stalls.get(StallField.SECONDS, 1)).isCloseTo(0.049604, within(0.0005));
    }

    /** The sums are those of "jfr print". */
    @Test
    void shenandoahGivesEveryValueOfItsPlan() throws IOException {
        Samples<EvacuationPlanField> plans =
                read("jdk25-shenandoah-generational").samples(EvacuationPlanField.class);

        assertThat(plans.size()).isEqualTo(19);
        assertThat(List.of(EvacuationPlanField.values()).subList(0, 13))
                .extracting(field -> (long) IntStream.range(0, 19)
                        .mapToDouble(row -> plans.get(field, row))
                        .sum())
                .containsExactly(
                        420L,
                        109_850_152L,
                        39_460_616L,
                        11_050_072L,
                        5_993_392L,
                        22_417_152L,
                        91L,
                        86L,
                        279_728L,
                        160L,
                        0L,
                        859L,
                        221_990_136L);
    }

    @Test
    void theRegionMapAfterAPauseHasTheCountsOfTheLog() throws IOException {
        Timeline run = read(REGIONS);
        Samples<RegionField> regions = run.samples(RegionField.class);
        for (String type : List.of(RegionField.SURVIVOR, RegionField.OLD, RegionField.HUMONGOUS)) {
            MatchResult line = last(logged(REGIONS, "GC\\((\\d+)\\) " + type + " regions: \\d+->(\\d+)"));
            Event pause = pause(run, line);
            Map<Double, String> map = new HashMap<>();
            for (int row = 0; row < regions.firstFrom(pause.start() + pause.durationSeconds()); row++) {
                map.put(regions.get(RegionField.INDEX, row), regions.label(row));
            }

            assertThat(map).hasSize(64);
            assertThat(map.values()).filteredOn(type::equals).hasSize((int) number(line, 2));
        }
    }

    @Test
    void safepointsAndAgesAreThoseOfTheLog() throws IOException {
        Timeline run = read(REGIONS);
        MatchResult age = last(logged(REGIONS, "GC\\((\\d+)\\) - age +1: +(\\d+) bytes"));
        Samples<TenuringField> tenuring = run.samples(TenuringField.class);
        Samples<SafepointField> safepoints = run.samples(SafepointField.class);

        assertThat(tenuring.get(
                        TenuringField.AGE_1, tenuring.rowsOf(pause(run, age)).get(0)))
                .isEqualTo(number(age, 2));
        assertThat(IntStream.range(0, safepoints.size())
                        .filter(row -> safepoints.label(row).equals("G1PauseCleanup")))
                .hasSameSizeAs(logged(REGIONS, "Safepoint \"G1PauseCleanup\""))
                .allMatch(row -> safepoints.get(SafepointField.SECONDS_TO_REACH, row)
                        < safepoints.get(SafepointField.SECONDS, row));
    }

    @Test
    void describesTheJvm() throws IOException {
        Timeline run = read(REGIONS);

        assertThat(run.jvm().jdk()).contains(JdkRange.exactly(21));
        assertThat(run.jvm().text(JvmFact.MAIN_CLASS)).contains("Workload");
        assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(64 * MB);
        assertThat(run.jvm().arguments()).contains("-Xmx64m", "-XX:+UseG1GC");
    }

    @Test
    void warnsOfThePausesOfACycleThatNeverEnded() throws IOException {
        assertThat(read(REGIONS).diagnostics().warnings())
                .singleElement()
                .asString()
                .contains("unfinished cycle");
        assertThat(read("jdk21-parallel").diagnostics().warnings()).isEmpty();
    }

    private static List<Event> pauses(Timeline run) {
        return StreamSupport.stream(run.pauses().spliterator(), false).toList();
    }

    private static Event pause(Timeline run, MatchResult line) {
        return pause(run, number(line, 1));
    }

    private static Event pause(Timeline run, double gcId) {
        return run.pauses()
                .get(IntStream.range(0, run.pauses().size())
                        .filter(row -> run.pauses().gcId(row) == gcId)
                        .findFirst()
                        .orElseThrow());
    }

    private static Phase named(List<Phase> phases, String name) {
        return phases.stream()
                .filter(phase -> phase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static MatchResult last(List<MatchResult> lines) {
        return lines.get(lines.size() - 1);
    }
}
