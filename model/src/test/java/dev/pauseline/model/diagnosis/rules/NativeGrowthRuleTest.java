package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static dev.pauseline.model.findings.Trouble.NATIVE_MEMORY_GROWTH;
import static dev.pauseline.model.series.ProcessMemoryField.CLASSES;
import static dev.pauseline.model.series.ProcessMemoryField.CONTAINER_LIMIT;
import static dev.pauseline.model.series.ProcessMemoryField.DIRECT;
import static dev.pauseline.model.series.ProcessMemoryField.HEAP;
import static dev.pauseline.model.series.ProcessMemoryField.MALLOC_OUTSTANDING;
import static dev.pauseline.model.series.ProcessMemoryField.MALLOC_RETAINED;
import static dev.pauseline.model.series.ProcessMemoryField.RESIDENT;
import static dev.pauseline.model.series.ProcessMemoryField.RESIDENT_FILES;
import static dev.pauseline.model.series.ProcessMemoryField.THREAD_COUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.Collector;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Readings;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.Told;
import dev.pauseline.model.diagnosis.evidence.GrowingPart;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.MemoryPart;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each run lasts 1000 s, and is judged from 100 s on. Its heap of 1000 MB has held 800 MB from the start. */
class NativeGrowthRuleTest {
    private static Scenario run() {
        return Scenario.of(Collector.G1, 1000)
                .jdk(21)
                .every(50, Happening.young(0.01).heap(800, 100));
    }

    /** Gains so much in the 900 s that are judged. */
    private static DoubleUnaryOperator gaining(double gain) {
        return time -> 200 + gain * time / 900;
    }

    private static List<MemoryPart> growing(Scenario run) {
        return run.diagnosis().footprint().growing().stream()
                .map(GrowingPart::part)
                .toList();
    }

    private static List<MemoryPart> growing(Readings readings) {
        return growing(readings.addTo(run()));
    }

    @ParameterizedTest
    @CsvSource({
        "DIRECT, DIRECT, 16",
        "CLASSES, CLASSES, 16",
        "THREAD_COUNT, THREADS, 100",
        "JVM, JVM, 32",
        "TRACKED_FOR_APPLICATION, MALLOC, 32",
        "MALLOC_OUTSTANDING, MALLOC, 32",
        // A fifth of the heap more.
        "GC, GC, 232",
        // The 200 MB of the heap that were not yet used, more.
        "RESIDENT, UNEXPLAINED, 232"
    })
    void eachPartMustGainEnough(ProcessMemoryField field, MemoryPart part, double least) {
        assertThat(growing(Readings.of(field, gaining(least + 0.5)))).containsExactly(part);
        assertThat(growing(Readings.of(field, gaining(least - 0.5)))).isEmpty();
    }

    @Test
    void theCodeCacheHasAFixedSize() {
        assertThat(growing(Readings.of(ProcessMemoryField.CODE, gaining(200)))).isEmpty();
    }

    @Test
    void aDayOfGrowthMustAddATenthToTheProcess() {
        // 20 MB in 900 s are 1920 MB a day.
        assertThat(growing(Readings.of(DIRECT, gaining(20)).and(RESIDENT, 19_000)))
                .containsExactly(MemoryPart.DIRECT);
        assertThat(growing(Readings.of(DIRECT, gaining(20)).and(RESIDENT, 19_400)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"15, 1, true", "14, 1, false", "400, 100, true", "300, 100, false"})
    void itTakesFifteenSecondsAndFiveReadings(double seconds, double interval, boolean enough) {
        Scenario run = Readings.of(DIRECT, time -> 5 * time).addTo(run(), 200, 200 + seconds, interval);

        assertThat(growing(run).contains(MemoryPart.DIRECT)).isEqualTo(enough);
    }

    @ParameterizedTest
    @CsvSource({"0.65, true", "0.45, false", "0, false"})
    void theLastQuarterMustKeepThePace(double pace, boolean grows) {
        // Too little is gained in any shorter stretch. The line through it all has about 0.9 of the first pace.
        Readings slowing = Readings.of(DIRECT, time -> 0.03 * (Math.min(time, 775) + pace * Math.max(0, time - 775)));

        assertThat(growing(slowing).contains(MemoryPart.DIRECT)).isEqualTo(grows);
    }

    @ParameterizedTest
    @CsvSource({"0.3, true", "0.1, false"})
    void eachQuarterMustAddToTheFloor(double pace, boolean grows) {
        // The third quarter is slow, and no shorter stretch gains 16 MB.
        Readings resting =
                Readings.of(DIRECT, time -> 0.04 * (time - (1 - pace) * Math.min(225, Math.max(0, time - 550))));

        assertThat(growing(resting).contains(MemoryPart.DIRECT)).isEqualTo(grows);
    }

    @Test
    void aStepAndASawAreNoLeak() {
        assertThat(growing(Readings.of(DIRECT, time -> time < 500 ? 10 : 500))).isEmpty();
        assertThat(growing(Readings.of(DIRECT, time -> time % 334))).isEmpty();
    }

    @Test
    void aLeakBeneathASawIsFoundAtItsRate() {
        Random random = new Random(24);
        for (int trial = 0; trial < 20; trial++) {
            double tooth = 5 + 25 * random.nextDouble();
            Scenario run = Readings.of(DIRECT, time -> 0.5 * time + time % tooth + 5 * random.nextDouble())
                    .addTo(run());

            assertThat(run.diagnosis().footprint().growthOf(MemoryPart.DIRECT))
                    .isCloseTo(0.5 * MB, withinPercentage(5));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {500, 700, 880})
    void aLateLeakIsDatedFromItsBeginning(double since) {
        GrowingPart leak = Readings.of(DIRECT, time -> 10 + Math.max(0, time - since))
                .addTo(run())
                .diagnosis()
                .footprint()
                .growing()
                .get(0);

        assertThat(leak.range().from()).isCloseTo(since, within(15.0));
        assertThat(leak.bytesPerSecond()).isCloseTo(MB, withinPercentage(5));
    }

    @Test
    void whatOnePartExplainsCountsInNoOther() {
        Readings buffers = Readings.of(DIRECT, time -> time)
                .and(MALLOC_OUTSTANDING, time -> 20 + time)
                .and(RESIDENT, time -> 1000 + time);

        assertThat(growing(buffers)).containsExactly(MemoryPart.DIRECT);
    }

    @Test
    void mappedFilesAreNoLeak() {
        assertThat(growing(Readings.of(RESIDENT, time -> 1000 + time).and(RESIDENT_FILES, time -> time)))
                .isEmpty();
    }

    @Test
    void theAllocatorKeepsNoMoreThanIsResident() {
        Readings retained = Readings.of(MALLOC_RETAINED, time -> time).and(HEAP, 1000);

        assertThat(growing(retained.and(RESIDENT, time -> 1100 + time))).containsExactly(MemoryPart.ALLOCATOR);
        assertThat(growing(retained.and(RESIDENT, 1100))).isEmpty();
    }

    @Test
    void threadsAnswerForUpToAMegabyteEach() {
        Readings threads = Readings.of(THREAD_COUNT, time -> time);

        assertThat(growing(threads.and(MALLOC_OUTSTANDING, time -> 0.9 * time))).containsExactly(MemoryPart.THREADS);
        assertThat(growing(threads.and(MALLOC_OUTSTANDING, time -> 1.1 * time)))
                .containsExactly(MemoryPart.MALLOC, MemoryPart.THREADS);
    }

    @Test
    void theBytesOfThreadsComeFromTheResidentSize() {
        Scenario run = Readings.of(THREAD_COUNT, time -> time)
                .and(RESIDENT, time -> 1000 + time / 10)
                .addTo(run());

        assertThat(run.diagnosis().footprint().growthOf(MemoryPart.THREADS)).isCloseTo(MB / 10, within(1.0));
        assertThat(run.finding(NATIVE_MEMORY_GROWTH).gist()).isEqualTo("threads grow by 60 a minute");
        assertThat(run.finding(NATIVE_MEMORY_GROWTH).laneId()).isEqualTo("threads");
    }

    @Test
    void aTouchedHeapExplainsNothing() {
        Readings rising = Readings.of(RESIDENT, gaining(40)).and(HEAP, 1000);

        assertThat(rising.addTo(run()).outcome(NATIVE_MEMORY_GROWTH)).isEqualTo("unchecked");
        assertThat(rising.addTo(run().flag("AlwaysPreTouch", true)).outcome(NATIVE_MEMORY_GROWTH))
                .isEqualTo("warning");
    }

    @Test
    void zgcWithoutGenerationsCountsItsHeapThreeTimes() {
        Readings rising = Readings.of(RESIDENT, gaining(2500));

        assertThat(growing(rising.addTo(Scenario.of(Collector.Z, 1000).jdk(23))))
                .isEmpty();
        assertThat(growing(rising.addTo(Scenario.of(Collector.Z, 1000).jdk(24))))
                .containsExactly(MemoryPart.UNEXPLAINED);
    }

    @Test
    void itPassesOnlyWhereALeakOfMallocWouldShow() {
        assertThat(run().outcome(NATIVE_MEMORY_GROWTH)).isEqualTo("unchecked");
        assertThat(Readings.of(DIRECT, time -> 5).addTo(run()).outcome(NATIVE_MEMORY_GROWTH))
                .isEqualTo("unchecked");
        assertThat(Readings.of(RESIDENT, time -> 900).addTo(run()).outcome(NATIVE_MEMORY_GROWTH))
                .isEqualTo("passed");
        assertThat(Readings.of(RESIDENT, gaining(40))
                        .and(MALLOC_OUTSTANDING, 30)
                        .addTo(run())
                        .outcome(NATIVE_MEMORY_GROWTH))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource({"1599m, critical, 599", "1601m, warning, 601"})
    void aLimitWithinTenMinutesIsCritical(String limit, String outcome, double secondsLeft) {
        Scenario run = Readings.of(DIRECT, time -> time).addTo(run().flag("MaxDirectMemorySize", limit));

        assertThat(run.outcome(NATIVE_MEMORY_GROWTH)).isEqualTo(outcome);
        assertThat(run.diagnosis().footprint().ceiling().orElseThrow().secondsLeft())
                .isCloseTo(secondsLeft, within(0.01));
    }

    @Test
    void theNearestLimitCountsAndAllGrowthCountsTowardsTheContainers() {
        Scenario run = Readings.of(DIRECT, time -> time / 2)
                .and(MALLOC_OUTSTANDING, time -> 2 * time)
                .and(RESIDENT, time -> 1000 + 2 * time)
                .and(CONTAINER_LIMIT, 3480)
                .addTo(run());

        assertThat(run.finding(NATIVE_MEMORY_GROWTH).explanation())
                .startsWith(
                        "Native memory from malloc grows by 1.5 MB a second, and the 3.4 GB limit is reached in about 4 min.")
                .contains("Besides, direct buffers grow by 30 MB a minute.");
    }

    @Test
    void leakingClassesAreTheCauseOfAFullMetaspace() {
        Scenario run = Readings.of(CLASSES, time -> time / 4)
                .addTo(run().flag("MaxMetaspaceSize", "250m").outOfMemory(1000, OutOfMemoryField.METASPACE));

        assertThat(run.diagnosis().incidents().get(0).title())
                .startsWith(
                        "Class metadata grows by 15 MB a minute, and the 250 MB limit is reached, so loading a class failed");
    }

    @ParameterizedTest
    @CsvSource({
        "DIRECT, DirectByteBuffer",
        "CLASSES, class loaders",
        "THREAD_COUNT, pool",
        "JVM, summary.diff",
        "MALLOC_OUTSTANDING, Deflater",
        "RESIDENT, NativeMemoryTracking=summary"
    })
    void eachPartHasItsOwnRemedyAndNoneIsMoreHeap(ProcessMemoryField field, String word) {
        List<Remedy> remedies = Readings.of(field, time -> time)
                .addTo(run())
                .finding(NATIVE_MEMORY_GROWTH)
                .remedies();

        assertThat(remedies).extracting(Remedy::text).anyMatch(text -> text.contains(word));
        assertThat(remedies).extracting(Remedy::text).noneMatch(text -> text.contains("-Xmx") || text.contains("<"));
    }

    @Test
    void onlyThreadsThatHaveNotEndedNameTheirStarter() {
        Scenario run = Readings.of(THREAD_COUNT, time -> time).addTo(run()).with(builder -> {
            CodeBuilder code = builder.code();
            Origin brief = code.origin(code.stack(List.of(new Frame("shop.Mail.send", 7))), "", "main");
            Origin kept = code.origin(code.stack(List.of(new Frame("shop.Poller.begin", 9))), "", "main");
            for (int time = 0; time < 1000; time++) {
                code.threads(time, 1, kept);
                for (int change : new int[] {1, 1, 1, -1, -1, -1}) {
                    code.threads(time, change, brief);
                }
            }
        });

        assertThat(run.diagnosis().incidents().get(0).title()).endsWith("Poller.begin:9 starts them.");
    }

    @ParameterizedTest
    @CsvSource({"299, true", "301, false"})
    void aYoungJvmMayYetLevelOff(double seconds, boolean doubted) {
        Scenario run = Readings.of(CLASSES, time -> time).addTo(Scenario.of(Collector.G1, seconds), 0, seconds, 1);

        assertThat(run.finding(NATIVE_MEMORY_GROWTH).explanation().contains("may yet level off"))
                .isEqualTo(doubted);
    }

    private static Told told(Readings readings) {
        return readings.addTo(run(), 0, 1000, 20).told(NATIVE_MEMORY_GROWTH);
    }

    @Test
    void whatIsLackingToPassIsSaid() {
        told(Readings.of(DIRECT, time -> 5)).needing("the resident size, from an attach");
        told(Readings.of(RESIDENT, gaining(40))).needing("a longer run");
    }

    @Test
    void theRateAndTheSizeAreGivenInThePartsOwnUnit() {
        told(Readings.of(DIRECT, time -> time / 2))
                .that("gone on for 15 min, to 500 MB.")
                .notThat("This source")
                .measuring("Growth: 512 KB/s");
        told(Readings.of(THREAD_COUNT, time -> time / 2))
                .that("there are now 500.")
                .measuring("New threads a minute: 30");
        Readings.of(THREAD_COUNT, time -> time / 120)
                .addTo(Scenario.of(G1, 36_000), 0, 36_000, 600)
                .told(NATIVE_MEMORY_GROWTH)
                .inShort("threads grow by 30 an hour");
    }

    @Test
    void whatASourceCannotTellApartIsSaid() {
        told(Readings.of(RESIDENT, time -> 1000 + time))
                .that("does not show malloc")
                .toTry("Attach to the JVM", "Deflater", "NativeMemoryTracking");
        told(Readings.of(RESIDENT, time -> 1000 + time)
                        .and(MALLOC_OUTSTANDING, 30)
                        .and(ProcessMemoryField.JVM, 30))
                .that("native code maps it itself")
                .notToTry("Attach to the JVM", "NativeMemoryTracking");
        told(Readings.of(MALLOC_OUTSTANDING, time -> time))
                .that("counts direct buffers with it")
                .toTry("DirectByteBuffer");
        told(Readings.of(MALLOC_OUTSTANDING, time -> time).and(DIRECT, 0))
                .notThat("direct buffers")
                .notToTry("DirectByteBuffer");
    }

    @Test
    void theLimitIsAskedForOnlyWhereItWouldGiveTheTimeLeft() {
        told(Readings.of(MALLOC_OUTSTANDING, time -> time)).toTry("--memory-limit");
        told(Readings.of(MALLOC_OUTSTANDING, time -> time).and(CONTAINER_LIMIT, 9000))
                .notToTry("--memory-limit");
        told(Readings.of(THREAD_COUNT, time -> time)).notToTry("--memory-limit");
    }

    @Test
    void theLimitOfASlowerPartIsNamedByThatPart() {
        told(Readings.of(MALLOC_OUTSTANDING, time -> 2 * time).and(DIRECT, time -> time / 2))
                .that("the 1000 MB limit on direct buffers is reached in about 17 min");
    }
}
