package dev.pauseline.parsers.formats.unified;

import static dev.pauseline.parsers.TestLogs.list;
import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.MB;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.numbers;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.read;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.startingAt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.series.TenuringField;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UnifiedSeriesTest {
    private static final double KB = 1 << 10;

    /** A field holds, in order, every number that the pattern finds in the log, times the unit. */
    record Column<F extends Enum<F>>(String log, F field, String pattern, double unit) {
        List<Double> values() {
            Samples<F> samples = read(text(log)).samples(field.getDeclaringClass());
            return IntStream.range(0, samples.size())
                    .mapToObj(row -> samples.get(field, row))
                    .filter(value -> !value.isNaN())
                    .toList();
        }
    }

    static Stream<Column<?>> columns() {
        String generational = "jdk25-shenandoah-generational-recording-text";
        String zRow = ":(?: +(?:-|\\d+M \\(\\d+%\\))){3} +(\\d+)M";
        return Stream.of(
                new Column<>("jdk17-g1-leak", HeapField.EDEN_REGIONS_CAPACITY, "Eden regions: .*\\((\\d+)\\)", 1),
                new Column<>("jdk17-g1-leak", HeapField.OLD_REGIONS_AFTER, "Old regions: \\d+->(\\d+)", 1),
                new Column<>("jdk17-g1-leak", HeapField.METASPACE_AFTER, "Metaspace: \\S+->(\\d+)K", KB),
                new Column<>("jdk25-serial", HeapField.SURVIVOR_AFTER, "From: \\S+->(\\d+)K", KB),
                new Column<>("jdk11-parallel-adaptive", HeapField.OLD_BEFORE, "ParOldGen: (\\d+)K", KB),
                new Column<>("jdk17-shenandoah", HeapField.METASPACE_AFTER, "Metaspace: \\S+->(\\d+)K", KB),
                new Column<>("unified/jdk17-zgc-stalls", HeapField.ALLOCATED_DURING, "Allocated" + zRow, MB),
                new Column<>("unified/jdk17-zgc-stalls", HeapField.LIVE, "Live" + zRow, MB),
                new Column<>("jdk11-zgc", HeapField.CAPACITY, "  Capacity" + zRow, MB),
                new Column<>("unified/jdk25-zgc-stalls", StallField.SECONDS, "Allocation Stall \\(.*\\) (.*)ms", 1e-3),
                new Column<>("unified/jdk17-g1-locker", GcLockerField.WORDS_REQUESTED, "allocating (\\d+) words", 1),
                new Column<>("jdk25-g1-evacfail", SafepointField.SECONDS_TO_REACH, "Reaching safepoint: (\\d+)", 1e-9),
                new Column<>("unified/jdk11-g1-comma", SafepointField.SECONDS, "were stopped: (\\S+) sec", 1),
                new Column<>("unified/jdk25-g1-dedup", DeduplicationField.SECONDS, "deduped.* (\\S+)ms of", 1e-3),
                new Column<>("jdk17-g1-age-safepoint", TenuringField.AGE_1, "- age +1: +(\\d+)", 1),
                new Column<>("jdk17-parallel-adaptive", PromotionField.PROMOTED, " promoted: (\\d+)", 1),
                new Column<>("jdk11-g1-remset", RemsetField.REFINED_CARDS, "Processed (\\d+) cards", 1),
                new Column<>("jdk17-g1-remset", RemsetField.ARCHIVE_CODE_ROOTS, "(\\d+) .{8} elements by . Arch", 1),
                new Column<>("jdk25-g1-remset", RemsetField.LARGEST_REGION_CARDS, "largest rem set.* = (\\d+)$", 1),
                new Column<>("jdk17-shenandoah", FreeSpaceField.FRAGMENTATION, "Frag: (\\d+)%", 0.01),
                new Column<>(generational, FreeSpaceField.FREE_BLOCKS, "Mutator Free: (\\d+)", 1),
                new Column<>(generational, EvacuationPlanField.IMMEDIATE_REGIONS, "Immediate: .*?, (\\d+) regions", 1),
                new Column<>(
                        generational, EvacuationPlanField.COLLECTION_SET_REGIONS, ", CSet: .*, (\\d+) regions", 1));
    }

    @ParameterizedTest
    @MethodSource("columns")
    void holdsWhatTheLogSays(Column<?> column) {
        assertThat(column.values())
                .isNotEmpty()
                .usingElementComparator((a, b) -> Math.abs(a - b) <= 1e-12 * Math.abs(a) ? 0 : Double.compare(a, b))
                .isEqualTo(numbers(text(column.log()), column.pattern()).stream()
                        .map(number -> number * column.unit())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            jdk17-g1-leak; GC\\((\\d+)\\) Concurrent Mark Cycle \\d
            jdk11-zgc; GC\\((\\d+)\\) Garbage Collection .*->
            jdk21-zgc-generational; GC\\((\\d+)\\) M...r Collection .*->
            jdk17-shenandoah; GC\\((\\d+)\\) Pause Init Mark .*ms$
            jdk11-cms-freelist; GC\\((\\d+)\\) Concurrent Reset \\d
            """)
    void findsEachConcurrentCycle(String name, String pattern) {
        String text = text(name);

        assertThat(list(read(text).concurrent()).stream()
                        .filter(event -> event.kind() != EventKind.CONCURRENT_PHASE)
                        .map(cycle -> (double) cycle.gcId().orElseThrow()))
                .isNotEmpty()
                .isEqualTo(numbers(text, pattern));
    }

    @Test
    void namesThreadsAndOperations() {
        assertThat(read(text("unified/jdk17-g1-locker"))
                        .samples(GcLockerField.class)
                        .label(0))
                .isEqualTo("zip (4)");
        assertThat(read(text("unified/jdk11-serial-safepoints"))
                        .samples(SafepointField.class)
                        .label(0))
                .isEqualTo("EnableBiasedLocking");
    }

    @Test
    void epsilonHasOccupancyAndNoPauses() {
        Samples<OccupancyField> heap = read(text("jdk21-epsilon")).samples(OccupancyField.class);

        assertThat(heap.get(OccupancyField.USED, 0)).isEqualTo(14231 * KB);
        assertThat(heap.get(OccupancyField.USED, heap.size() - 1)).isEqualTo(185 * MB);
    }

    @Test
    void readsTheHeader() {
        Jvm jvm = read(text("jdk17-g1-remset")).jvm();

        assertThat(jvm.collector()).contains(Collector.G1);
        assertThat(jvm.jdk()).contains(JdkRange.exactly(17));
        assertThat(jvm.number(JvmFact.MAX_HEAP)).hasValue(64 * MB);
        assertThat(jvm.number(JvmFact.REGION_SIZE)).hasValue(MB);
        assertThat(jvm.number(JvmFact.CPUS)).hasValue(2);
        assertThat(jvm.inferred()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "jdk11-cms, CMS, 11",
        "jdk11-g1-remset, G1, 11",
        "jdk11-serial, SERIAL, 11",
        "jdk11-zgc, Z, 11",
        "jdk17-g1-plain, G1, 17",
        "jdk17-g1-leak, G1, 17",
        "jdk17-shenandoah, SHENANDOAH, 17",
        "jdk21-g1-humongous, G1, 21",
        "jdk21-zgc-generational, Z, 21",
        "jdk25-g1-evacfail, G1, 25",
        "jdk25-parallel-adaptive, PARALLEL, 25",
    })
    void infersCollectorAndJdkWithoutAHeader(String name, Collector collector, int release) {
        Jvm jvm = read(startingAt(text(name), "GC(1)")).jvm();

        assertThat(jvm.collector()).contains(collector);
        assertThat(jvm.collectorInferred()).isTrue();
        assertThat(jvm.jdkInferred()).isTrue();
        assertThat(JdkRange.exactly(release).isWithin(jvm.jdk().orElseThrow())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"unified/jdk25-g1-4m-regions, 4", "jdk21-g1-humongous, 1", "jdk17-g1-leak, 1"})
    void infersTheRegionSize(String name, int megabytes) {
        Timeline timeline = read(startingAt(text(name), "GC(1)").replace("region size", ""));

        assertThat(timeline.jvm().number(JvmFact.REGION_SIZE)).hasValue(megabytes * MB);
        assertThat(timeline.jvm().inferred()).contains(JvmFact.REGION_SIZE);
    }
}
