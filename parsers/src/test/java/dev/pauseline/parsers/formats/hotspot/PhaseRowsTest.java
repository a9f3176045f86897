package dev.pauseline.parsers.formats.hotspot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.parsers.spi.Line;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhaseRowsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "  Object Copy (ms):    Min:  1.0, Avg:  2.0, Max:  3.0, Diff:  2.0, Sum:  4.0, Workers: 2",
                "  Object Copy          Min: 1,00, Avg: 2,00, Max: 3,00, Diff: 2,00, Sum: 4,00, Workers: 2",
                "  [Object Copy (ms): Min: 1.0, Avg: 2.0, Max: 3.0, Diff: 2.0, Sum: 4.0]",
                "  [Object Copy (ms):  1.0  3.0\n   Min: 1.0, Avg: 2.0, Max: 3.0, Diff: 2.0, Sum: 4.0]",
                "  [Object Copy (ms):  1.0  3.0\n   Sum:   4.0, Avg:   2.0, Min:   1.0, Max:   3.0, Diff:   2.0]",
                "  [Object Copy (ms):  1.0  3.0\n   Avg:   2.0, Min:   1.0, Max:   3.0]",
                "  [Object Copy (ms):  1.0  3.0]",
            })
    void readsAWorkerRowInEachLayout(String text) {
        assertThat(rows(text))
                .extracting(row -> row.name, row -> row.unit, row -> row.value, row -> row.min, row -> row.max)
                .containsExactly(tuple("Object Copy", PhaseUnit.WORKER_TIME, 0.002, 0.001, 0.003));
    }

    @Test
    void tellsCountsFromTimes() {
        assertThat(rows("""
                   [Parallel Time: 3.0 ms, GC Workers: 1]
                      [Update RS (ms):  2.0]
                         [Processed Buffers:  7]
                         [Termination Attempts: Min: 1, Avg: 1.5, Max: 2, Diff: 1, Sum: 3]
                      AOT Root Scanning (ms):   skipped
                """))
                .extracting(row -> row.unit, row -> row.value)
                .containsExactly(
                        tuple(PhaseUnit.WALL_TIME, 0.003),
                        tuple(PhaseUnit.WORKER_TIME, 0.002),
                        tuple(PhaseUnit.COUNT, 7.0),
                        tuple(PhaseUnit.COUNT, 3.0));
    }

    @Test
    void aDashIsAWorkerThatTookNoPart() {
        PhaseDraft row = rows("  Eager Reclaim (ms): Min: 1.0, Avg: 1.0, Max: 1.0, Diff: 0.0, Sum: 1.0, Workers: 1\n"
                        + "                      - 1.0 -")
                .get(0);

        assertThat(row.perWorker).containsExactly(Double.NaN, 0.001, Double.NaN);
        assertThat(row.workers).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "   [Eden: 7168.0K(7168.0K)->0.0B(6144.0K) Survivors: 0.0B->1024.0K]",
                " [Times: user=0.00 sys=0.01, real=0.03 secs] ",
                "      [Object Copy (ms): Min: 15.7, Avg: 18.0, Max: 2",
                "Phase 1: Mark live objects 5.675ms"
            })
    void leavesOtherAndCutLinesAlone(String text) {
        Line line = Line.of(text);
        EventDraft pause = new EventDraft();

        assertThat(new PhaseRows().read(line, pause)).isFalse();
        assertThat(line.position()).isZero();
        assertThat(pause.phases).isEmpty();
    }

    private static List<PhaseDraft> rows(String text) {
        PhaseRows reader = new PhaseRows();
        EventDraft pause = new EventDraft();
        text.lines()
                .forEach(line ->
                        assertThat(reader.read(Line.of(line), pause)).as(line).isTrue());
        return pause.phases;
    }
}
