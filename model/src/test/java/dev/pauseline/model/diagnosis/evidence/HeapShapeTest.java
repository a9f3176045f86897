package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapShapeTest {
    private static HeapShape shape(Scenario run) {
        return run.evidence().shape;
    }

    @Test
    void withoutAHeaderTheSizesThatWereSeenStandIn() {
        HeapShape shape = shape(Scenario.of(G1, 100)
                .withoutMaximum()
                .at(20, measuring(10).committed(64))
                .at(30, measuring(10).committed(512)));

        assertThat(List.of(shape.initialBytes(), shape.heapBytes())).containsExactly(64 * MB, 512 * MB);
        assertThat(shape.startedSmall()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"499, 499, true", "500, 499, false", "64, 500, false"})
    void aHeapStartedSmallIfItBeganAndStayedUnderHalfOfItsMaximum(double initial, double committed, boolean small) {
        assertThat(shape(Scenario.of(G1, 100)
                                .size(JvmFact.INITIAL_HEAP, initial)
                                .at(20, measuring(10).committed(committed)))
                        .startedSmall())
                .isEqualTo(small);
    }

    @ParameterizedTest
    @CsvSource({"850, 500, 500", "849, 500, NaN", "700, 634, 634", "700, 633, NaN"})
    void theOldGenerationIsALimitOnceItOrTheHeapIsFullyGrown(double committed, double old, double limit) {
        assertThat((Object) (shape(Scenario.of(SERIAL, 100)
                                        .at(20, full(0).old(100, 50, old).committed(committed)))
                                .oldLimitAt(0)
                        / MB))
                .isEqualTo(limit);
    }

    @Test
    void aYoungGenerationThatIsNotLoggedIsWhatItsCollectionsFreeAfterWarmUp() {
        Scenario run = Scenario.of(PARALLEL, 100)
                .at(5, young(0).heap(20, 10))
                .at(20, young(0).heap(300, 100))
                .at(30, full(0).heap(900, 100));

        assertThat(shape(run).youngBytes()).isEqualTo(200 * MB);
        assertThat(shape(Scenario.of(PARALLEL, 100).at(20, young(0).old(100, 200, 700)))
                        .youngBytes())
                .isEqualTo(300 * MB);
        assertThat(shape(Scenario.of(PARALLEL, 100).at(20, young(0).heap(100, 100)))
                        .youngBytes())
                .isNaN();
    }

    @ParameterizedTest
    @CsvSource({"449, 300, true", "450, 300, false", "449, 301, false"})
    void theYoungGenerationTakesTheHeapIfItHasOverHalfAndTheUsualSplitWouldDo(double old, double live, boolean takes) {
        Evidence evidence = Scenario.of(PARALLEL, 100)
                .heap(900)
                .at(20, full(0).old(live, live, old))
                .evidence();

        assertThat(evidence.shape.youngTakesTheHeap(evidence.liveTrend().peak()))
                .isEqualTo(takes);
    }
}
