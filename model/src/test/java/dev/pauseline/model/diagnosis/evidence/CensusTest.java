package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.stats.Trigger;
import java.util.List;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static final String TIMER = "Timer";

    @Test
    void collectionsArePausesThatCollectOrForZgcCycles() {
        Scenario g1 = Scenario.of(G1, 100)
                .at(10, young(0))
                .at(20, mixed(0))
                .at(30, systemGc(0))
                .at(40, remark(0))
                .at(50, cycle(1));
        Scenario zgc = Scenario.of(Z, 100)
                .repeat(3, 10, 1, remark(0))
                .at(50, cycle(1))
                .at(60, cycle(1).because("System.gc()"))
                .at(70, Happening.of(EventKind.CONCURRENT_PHASE, 1));

        assertThat(List.of(
                        g1.evidence().census.collections(), g1.evidence().census.collections(Trigger.ALLOCATION)))
                .containsExactly(3, 2);
        assertThat(List.of(
                        zgc.evidence().census.collections(),
                        zgc.evidence().census.collections(Trigger.REQUEST)))
                .containsExactly(2, 1);
    }

    @Test
    void aTimerOrARequestIsNoLoad() {
        TimeRange late = new TimeRange(15, 100);

        assertThat(Scenario.of(G1, 100)
                        .repeat(3, 10, 10, young(0))
                        .at(50, systemGc(0))
                        .evidence()
                        .census
                        .collectionsUnderLoad(late))
                .isEqualTo(2);
        assertThat(Scenario.of(Z, 100)
                        .repeat(3, 10, 10, cycle(1))
                        .at(50, cycle(1).because(TIMER))
                        .evidence()
                        .census
                        .collectionsUnderLoad(late))
                .isEqualTo(2);
    }

    @Test
    void theCausesAreKnownIfYoungPausesHaveThem() {
        assertThat(Scenario.of(G1, 100)
                        .at(10, young(0).because(""))
                        .at(20, systemGc(0))
                        .evidence()
                        .census
                        .statesCauses())
                .isFalse();
        assertThat(Scenario.of(G1, 100)
                        .at(10, young(0).because(""))
                        .at(20, young(0))
                        .evidence()
                        .census
                        .statesCauses())
                .isTrue();
    }

    /** 10 MB are allocated each second. */
    @Test
    void whatIsAllocatedDuringACycleGoesByCyclesOfItsKind() {
        Census census = Scenario.of(Z, 100)
                .repeat(5, 6, 20, cycle(4).heap(200, 100))
                .repeat(5, 19, 20, Happening.of(EventKind.YOUNG_CYCLE, 1).heap(200, 100))
                .evidence()
                .census;

        assertThat(census.bytesAllocatedIn(EventKind.CYCLE)).isEqualTo(40 * MB);
        assertThat(census.bytesAllocatedIn(EventKind.YOUNG_CYCLE)).isEqualTo(10 * MB);
    }
}
