package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.TestLogs.list;
import static dev.pauseline.parsers.TestLogs.ofKind;
import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.legacy.Legacy.K;
import static dev.pauseline.parsers.formats.legacy.Legacy.M;
import static dev.pauseline.parsers.formats.legacy.Legacy.heap;
import static dev.pauseline.parsers.formats.legacy.Legacy.log;
import static dev.pauseline.parsers.formats.legacy.Legacy.phase;
import static dev.pauseline.parsers.formats.legacy.Legacy.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.formats.ReaderFeed;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealLogsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/logs/legacy/runs.csv")
    void agreesWithTheJvmsOwnCounters(String name, Collector collector, int young, int old) {
        String text = text("legacy/" + name);
        Timeline run = read(text);
        int full = ofKind(run.pauses(), EventKind.FULL).size();
        assertThat(run.jvm().collector()).contains(collector);
        assertThat(run.diagnostics().warnings()).isEmpty();
        assertThat(run.diagnostics().unknownLines()).isEmpty();
        assertThat(run.diagnostics().application()).isZero();
        assertThat(run.diagnostics().lines()).isEqualTo(text.lines().count());
        if (collector == Collector.CMS) {
            // CMS's old counter mixes full collections with cycles, so the log's own brackets are counted.
            assertThat(run.pauses().size())
                    .isEqualTo(count(text, "\\[(Full )?GC") - count(text, "K\\)\\][^\\[]*\\[GC \\(CMS Final Remark"));
            assertThat(full).isBetween(1, old);
        } else {
            assertThat(full).isEqualTo(old);
        }
        if (collector == Collector.G1 || collector == Collector.PARALLEL) {
            assertThat(ofKind(run.pauses(), EventKind.YOUNG).size()
                            + ofKind(run.pauses(), EventKind.MIXED).size())
                    .isEqualTo(young);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk8-cms-details", "jdk8-g1-evacfail", "jdk8-g1-remset", "legacy/jdk8-g1-references"})
    void decimalCommasChangeNothing(String name) {
        String text = text(name);
        Timeline commas = read(text.replaceAll("(?<=\\d)\\.(?=\\d)", ","));
        assertThat(list(commas.pauses()).toString())
                .isEqualTo(list(read(text).pauses()).toString());
        assertThat(commas.diagnostics().notUnderstood()).isLessThanOrEqualTo(1); // The version, which has no commas.
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk8-cms-details", "jdk8-g1-evacfail", "jdk8-g1-plain", "jdk8-parallel-adaptive"})
    void applicationLinesChangeNoPause(String name) {
        String text = text(name);
        String noise = "\n[GCMonitor] cache (warm): 12 of 40, took [db, 12 ms] -- [alice, 42] done\n";
        Timeline mixed = read(text.replace("\n", noise));
        assertThat(list(mixed.pauses()).stream().map(RealLogsTest::essence))
                .containsExactlyElementsOf(list(read(text).pauses()).stream()
                        .map(RealLogsTest::essence)
                        .toList());
        assertThat(mixed.diagnostics().warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk8-cms-details", "jdk8-g1-evacfail", "jdk8-g1-dedup", "jdk8-cms-heapatgc"})
    void followingLineByLineGivesTheSamePauses(String name) {
        byte[] bytes = text(name).getBytes(StandardCharsets.ISO_8859_1);
        Timeline followed = ReaderFeed.read(new LegacyFormat(), bytes, true).get(0);
        assertThat(list(followed.pauses()).stream().map(RealLogsTest::essence))
                .containsExactlyElementsOf(list(log(name).pauses()).stream()
                        .map(RealLogsTest::essence)
                        .toList());
        assertThat(followed.diagnostics().warnings()).isEmpty();
        assertThat(followed.diagnostics().unknownLines()).isEmpty();
    }

    @Test
    void readsTheHeader() {
        Timeline run = log("legacy/jdk8-parallel-plain");
        assertThat(run.jvm().text(JvmFact.VERSION)).contains("1.8.0_472-b08");
        assertThat(run.jvm().text(JvmFact.VM_NAME)).contains("OpenJDK 64-Bit Server VM");
        assertThat(run.jvm().jdk()).contains(JdkRange.exactly(8));
        assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(64 * M);
        assertThat(run.jvm().number(JvmFact.PHYSICAL_MEMORY)).hasValue(24681188 * K);
        assertThat(run.jvm().flag("PrintHeapAtGC")).contains("true");
    }

    @Test
    void aYoungPauseThatFallsBackIsOneFullPause() {
        Timeline run = log("jdk8-cms-failures");
        Event pause = ofKind(run.pauses(), EventKind.FULL).get(0);
        assertThat(pause.start()).isEqualTo(0.281);
        assertThat(pause.durationSeconds()).isEqualTo(0.0255254);
        assertThat(pause.type().flags()).containsExactly(EventFlag.PROMOTION_FAILURE);
        assertThat(phase(pause, "ParNew").value()).isEqualTo(0.0098270);
        assertThat(phase(pause, "CMS").value()).isEqualTo(0.0129915);
        assertThat(heap(run, pause, HeapField.OLD_BEFORE)).isEqualTo((54614 - 14784) * K);
        assertThat(heap(run, pause, HeapField.YOUNG_AFTER)).isZero();
        assertThat(heap(run, pause, HeapField.METASPACE_AFTER)).isEqualTo(2893 * K);
    }

    @Test
    void aScavengeInsideARemarkIsOneOfItsPhases() {
        Timeline run = log("jdk8-cms-heapatgc");
        Event remark = ofKind(run.pauses(), EventKind.REMARK).get(0);
        assertThat(remark.start()).isEqualTo(0.770);
        assertThat(phase(remark, "Scavenge before remark").value()).isEqualTo(0.0039513);
        assertThat(phase(remark, "Scavenge before remark > ParNew").value()).isEqualTo(0.0039145);
        assertThat(heap(run, remark, HeapField.USED_BEFORE)).isEqualTo(27160 * K);
        assertThat(heap(run, remark, HeapField.METASPACE_AFTER)).isEqualTo(2903 * K);
    }

    @Test
    void timesThatLandInsideAPauseGoToTheirConcurrentPhase() {
        Timeline run = log("jdk8-cms-details");
        assertThat(list(run.pauses())).allMatch(pause -> pause.cpu().isPresent());
        Event preclean = ofKind(run.concurrent(), EventKind.CONCURRENT_PHASE).stream()
                .filter(phase -> phase.lines().orElseThrow().first() == 556)
                .findFirst()
                .orElseThrow();
        assertThat(preclean.start()).isCloseTo(4.719 - 0.006, within(1e-9));
        assertThat(preclean.cpu()).contains(new Event.CpuTimes(0, 0, 0));
    }

    @Test
    void cyclesEndWithTheirResetOrAreAborted() {
        String text = text("jdk8-cms-failures");
        List<Event> cycles = ofKind(read(text).concurrent(), EventKind.CYCLE);
        assertThat(cycles.stream().filter(cycle -> !cycle.type().has(EventFlag.ABORTED)))
                .hasSize(count(text, "concurrent-reset:"));
        assertThat(cycles.stream().filter(cycle -> cycle.type().has(EventFlag.ABORTED)))
                .hasSize(count(text, "concurrent mode failure"));

        String g1 = text("jdk8-g1-evacfail");
        assertThat(ofKind(read(g1).concurrent(), EventKind.CYCLE).stream()
                        .filter(cycle -> cycle.type().has(EventFlag.ABORTED)))
                .hasSize(count(g1, "concurrent-mark-abort"));
    }

    @Test
    void referencesBelongUnderRefProc() {
        Timeline run = log("legacy/jdk8-g1-references");
        Event pause = run.pauses().get(0);
        assertThat(pause.gcId()).hasValue(0);
        assertThat(pause.durationSeconds()).isEqualTo(0.0068388);
        assertThat(phase(pause, "Other > Ref Proc > FinalReference").value()).isEqualTo(0.0000209);
        assertThat(phase(pause, "Other > Ref Proc > FinalReference > References")
                        .value())
                .isEqualTo(6);
        assertThat(run.span().from()).isEqualTo(0.005);
        assertThat(run.axis().origin()).contains(Instant.parse("2026-12-25T11:47:35.359Z"));
        assertThat(run.jvm().number(JvmFact.REGION_SIZE)).hasValue(M);
    }

    @Test
    void heapPrintoutsGiveTheSpacesThatAPlainLineLacks() {
        Timeline run = log("legacy/jdk8-parallel-plain");
        Event pause = run.pauses().get(0);
        assertThat(heap(run, pause, HeapField.EDEN_BEFORE)).isEqualTo(16384 * K);
        assertThat(heap(run, pause, HeapField.SURVIVOR_AFTER)).isEqualTo(0xffd78020L - 0xffb00000L);
        assertThat(heap(run, pause, HeapField.OLD_AFTER)).isEqualTo(6739 * K);
        assertThat(run.samples(PromotionField.class).get(PromotionField.PROMOTED, 0))
                .isEqualTo(6901048);
    }

    @Test
    void readsTenuringAndSafepoints() {
        Timeline run = log("jdk8-cms-details");
        Samples<TenuringField> tenuring = run.samples(TenuringField.class);
        assertThat(tenuring.get(TenuringField.MAX_THRESHOLD, 0)).isEqualTo(6);
        assertThat(tenuring.get(TenuringField.AGE_1, 0)).isEqualTo(1623272);
        Samples<SafepointField> stops = run.samples(SafepointField.class);
        assertThat(stops.within(run.span()).count()).isEqualTo(121);
        assertThat(stops.get(SafepointField.SECONDS, 0)).isEqualTo(0.0370818);
        assertThat(stops.get(SafepointField.SECONDS_TO_REACH, 0)).isEqualTo(0.0000424);
    }

    @Test
    void readsFreeListsInBytesAndSkipsThePermanentGenerations() {
        Samples<FreeSpaceField> detailed = log("legacy/jdk8-cms-statistics").samples(FreeSpaceField.class);
        assertThat(detailed.get(FreeSpaceField.FREE_BYTES, 0)).isEqualTo(48 * M);
        assertThat(detailed.get(FreeSpaceField.FREE_LIST_BYTES, 0)).isZero();
        assertThat(detailed.get(FreeSpaceField.FRAGMENTATION, 0)).isZero();

        String text = text("jdk7-cms-fls");
        assertThat(read(text).samples(FreeSpaceField.class).size()).isEqualTo(count(text, "BinaryTreeDictionary") / 2);
        Timeline narrow = read(text.replace("64-Bit ", ""));
        assertThat(narrow.samples(FreeSpaceField.class).get(FreeSpaceField.FREE_BYTES, 0))
                .isEqualTo(24 * M);
    }

    @Test
    void readsDeduplication() {
        Samples<DeduplicationField> passes = log("jdk8-g1-dedup").samples(DeduplicationField.class);
        assertThat(passes.get(DeduplicationField.SAVED_BYTES, 0)).isCloseTo(2165.6 * K, within(1.0));
        assertThat(passes.get(DeduplicationField.SECONDS, 0)).isEqualTo(0.0148269);
    }

    @Test
    void theAxisFollowsTheStamps() {
        Timeline dated = log("legacy/jdk8-parnew-stdout");
        assertThat(dated.axis().kind()).isEqualTo(TimeAxis.Kind.ELAPSED);
        assertThat(dated.axis().origin()).contains(Instant.parse("2026-12-25T11:47:38.467Z"));
        assertThat(dated.pauses().start(1)).isEqualTo(0.012);

        Timeline untimed = log("legacy/jdk8-g1-stdout-untimed");
        assertThat(untimed.axis().kind()).isEqualTo(TimeAxis.Kind.SEQUENCE);
        assertThat(untimed.samples(SafepointField.class).label(0)).isEqualTo("G1IncCollectionPause");
        assertThat(log("jdk8-parallel-verbose").jvm().collector()).isEmpty();
    }

    @Test
    void infersWhatAMissingHeaderWouldHaveSaid() {
        String text = text("jdk7-g1-details");
        Timeline run = read(text.substring(text.indexOf("0.19"), text.indexOf("\nHeap")));
        assertThat(run.jvm().collector()).contains(Collector.G1);
        assertThat(run.jvm().collectorInferred()).isTrue();
        assertThat(run.jvm().jdk()).contains(JdkRange.atMost(7));
        assertThat(run.jvm().number(JvmFact.REGION_SIZE)).hasValue(M);
    }

    private static String essence(Event pause) {
        return pause.type() + " " + pause.start() + " " + pause.durationSeconds() + " " + pause.phases();
    }

    private static int count(String text, String pattern) {
        return (int) Pattern.compile(pattern).matcher(text).results().count();
    }
}
