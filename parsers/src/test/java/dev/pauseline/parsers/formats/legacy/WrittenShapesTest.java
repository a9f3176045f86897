package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.TestLogs.list;
import static dev.pauseline.parsers.TestLogs.ofKind;
import static dev.pauseline.parsers.formats.legacy.Legacy.K;
import static dev.pauseline.parsers.formats.legacy.Legacy.M;
import static dev.pauseline.parsers.formats.legacy.Legacy.heap;
import static dev.pauseline.parsers.formats.legacy.Legacy.phase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.SafepointField;
import org.junit.jupiter.api.Test;

/** Shapes that no JVM at hand prints (JDK 6, Shenandoah on 8) or that need a race, written with made-up figures. */
class WrittenShapesTest {
    private static Timeline read(String text) {
        Timeline run = Legacy.read(text);
        assertThat(run.diagnostics().unknownLines()).isEmpty();
        assertThat(run.diagnostics().warnings()).isEmpty();
        assertThat(run.diagnostics().application()).isZero();
        return run;
    }

    @Test
    void g1OnJdk6() {
        Timeline run = read("""
                7.000: [GC pause (young)
                Desired survivor size 1048576 bytes, new threshold 9 (max 15)
                 (initial-mark), 0.02000000 secs]
                   [Parallel Time:  18.0 ms]
                      [GC Worker Start Time (ms):  7000.1  7000.2]
                      [Object Copy (ms):  10.0  14.0
                       Avg:  12.0, Min:  10.0, Max:  14.0]
                   [Other:   2.0 ms]
                   [ 30M->7000K(90M)]
                 [Times: user=0.03 sys=0.00, real=0.02 secs]
                7.500: [GC concurrent-count-end, 0.1250000]
                8.000: [GC pause (partial) (to-space overflow) 70M->60M(90M), 0.3000000 secs]
                """);
        Event first = run.pauses().get(0);
        assertThat(first.type().flags()).containsExactly(EventFlag.STARTS_CYCLE);
        assertThat(phase(first, "Parallel Time > Object Copy").perWorker()).containsExactly(0.010, 0.014);
        assertThat(heap(run, first, HeapField.USED_AFTER)).isEqualTo(7000 * K);
        assertThat(run.concurrent().duration(0)).isEqualTo(0.125);
        assertThat(run.pauses().kind(1)).isEqualTo(EventKind.MIXED);
        assertThat(run.pauses().type(1).failedToCopy()).isTrue();
    }

    @Test
    void textInsideAFullCollection() {
        Timeline run = read("""
                5.000: [Full GC (System) 5.000: [CMS[Unloading class sun.reflect.Accessor1]
                [Unloading class sun.reflect.Accessor2]
                : 800K->500K(1000K), 1.5000000 secs] 950K->500K(1200K), [CMS Perm : 70K->60K(99K)] icms_dc=7 , 1.6000000 secs]
                9.000: [Full GC [PSYoungGen: 9K->9K(10K)] [PSOldGen: 90K->90K(90K)] 99K->99K(100K) \
                [PSPermGen: 5K->5K(8K)]\tGC time would exceed GCTimeLimit of 98%
                , 2.5000000 secs]
                """);
        assertThat(list(run.pauses()).stream().map(Event::durationSeconds)).containsExactly(1.6, 2.5);
        assertThat(run.pauses().type(0).cause()).isEqualTo("System.gc()");
        assertThat(heap(run, run.pauses().get(0), HeapField.YOUNG_BEFORE)).isEqualTo(150 * K);
        assertThat(heap(run, run.pauses().get(0), HeapField.METASPACE_AFTER)).isEqualTo(60 * K);
    }

    @Test
    void plainCmsWithoutCauses() {
        Timeline run = read("""
                1.000: [ParNew 900K->300K(2000K), 0.0100000 secs]
                2.000: [GC 400K(2000K), 0.0020000 secs]
                3.000: [GC3.000: [GC 800K->450K(2000K), 0.0100000 secs]
                 450K(2000K), 0.0300000 secs]
                """);
        assertThat(list(run.pauses()).stream().map(Event::kind))
                .containsExactly(EventKind.YOUNG, EventKind.OTHER_PAUSE, EventKind.REMARK);
        assertThat(run.pauses().duration(2)).isEqualTo(0.03);
        assertThat(run.jvm().collector()).contains(Collector.CMS);
    }

    @Test
    void stampsOfTwoThreadsShuffledTogether() {
        Timeline run = read("""
                2026-03-01T10:00:00.000+0100: 2026-03-01T10:00:00.000+0100: 512.250512.250: : [Full GC \
                (Metadata GC Threshold) [GC concurrent-root-region-scan-start]
                2026-03-01T10:00:00.010+0100: 512.260: [GC concurrent-root-region-scan-end, 0.0100000 secs]
                 90M->40M(128M), 0.5000000 secs]
                2026-03-01T10:00:00.500+0100: 512.7502026-03-01T10:00:00.500+0100: : 512.750[GC concurrent-mark-start]
                """);
        assertThat(run.pauses().start(0)).isEqualTo(512.25);
        assertThat(run.pauses().duration(0)).isEqualTo(0.5);
        assertThat(run.span().to()).isEqualTo(512.75);
    }

    @Test
    void stopsWithoutStampsAreReckonedFromThePauses() {
        Samples<SafepointField> stops = read("""
                Total time for which application threads were stopped: 0.0010000 seconds
                10.000: [GC 900K->300K(2000K), 0.2500000 secs]
                Total time for which application threads were stopped: 0.2500000 seconds
                Application time: 2.0000000 seconds
                Total time for which application threads were stopped: 0.5000000 seconds
                20.000: [GC 900K->300K(2000K), 0.2500000 secs]
                """).samples(SafepointField.class);
        assertThat(new double[] {stops.time(0), stops.time(1), stops.time(2)}).containsExactly(10, 10, 12.25);
    }

    @Test
    void shenandoahWithDetails() {
        Timeline run = read("""
                Regions: 512 x 2048K
                Trigger: Free (90M) is below minimum threshold (102M)
                Free: 90M, Max: 2048K regular, 60M humongous, Frag: 25% external, 3% internal; Reserve: 52M, Max: 2048K
                10.000: [Concurrent reset, start]
                10.010: [Concurrent reset, 10.000 ms]
                10.010: [Pause Init Mark (unload classes), start]
                    Using 3 of 4 workers for init marking
                10.012: [Pause Init Mark (unload classes), 2.000 ms]
                10.500: [Pause Final Mark, start]
                    Collectable Garbage: 700M (80%), Immediate: 700M (80%), CSet: 0B (0%)
                10.504: [Pause Final Mark, 4.000 ms]
                10.504: [Concurrent cleanup, start]
                10.505: [Concurrent cleanup 900M->200M(1024M), 1.000 ms]
                , [Metaspace: 7000K->7100K(1056768K)]
                Trigger: Handle Allocation Failure
                12.000: [Pause Degenerated GC (Outside of Cycle), start]
                12.300: [Pause Degenerated GC (Outside of Cycle) 1000M->300M(1024M), 300.000 ms]
                """);
        assertThat(list(run.pauses()).stream().map(Event::start)).containsExactly(10.010, 10.5, 12.0);
        assertThat(run.pauses().workers(0)).isEqualTo(3);
        assertThat(run.pauses().kind(2)).isEqualTo(EventKind.DEGENERATED);
        Event cycle = ofKind(run.concurrent(), EventKind.CYCLE).get(0);
        assertThat(cycle.durationSeconds()).isCloseTo(0.505, within(1e-9));
        assertThat(cycle.type().cause()).isEqualTo("Free is below minimum threshold");
        assertThat(cycle.type().flags()).isEmpty();
        assertThat(run.heap().readings().get(HeapField.METASPACE_AFTER, 0)).isEqualTo(7100 * K);
        assertThat(run.samples(EvacuationPlanField.class).get(EvacuationPlanField.IMMEDIATE_BYTES, 0))
                .isEqualTo(700 * M);
        assertThat(run.samples(FreeSpaceField.class).within(run.span()).count()).isEqualTo(1);
        assertThat(run.jvm().number(JvmFact.REGION_SIZE)).hasValue(2 * M);
    }

    @Test
    void shenandoahWithoutDetailsStampsTheStart() {
        Timeline run = read("""
                4.000: [Pause Init Mark, 1.000 ms]
                4.001: [Concurrent marking
                    Failed to allocate TLAB, 512K
                    Cancelling GC: Allocation Failure
                 50M->60M(64M), 999.000 ms]
                5.000: [Pause Full 60M->20M(64M), 250.000 ms]
                """);
        assertThat(list(run.pauses()).stream().map(Event::start)).containsExactly(4.0, 5.0);
        assertThat(run.pauses().kind(1)).isEqualTo(EventKind.FULL);
        assertThat(ofKind(run.concurrent(), EventKind.CYCLE).get(0).type().flags())
                .containsExactly(EventFlag.ABORTED);
    }
}
