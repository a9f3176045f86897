package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Readings;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.MemoryPart;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private static Footprint of(Readings readings) {
        return of(readings, 0, 1000);
    }

    /** The heap has held 500 MB. */
    private static Footprint of(Readings readings, double from, double to) {
        return readings.addTo(Scenario.of(G1, 1000).at(1, young(0).heap(500, 100)), 0, 1000, 50)
                .within(from, to)
                .evidence()
                .footprint();
    }

    private static Readings level(ProcessMemoryField field, double value) {
        return Readings.of(field, time -> value);
    }

    @Test
    void theProcessIsKnownByAnyPartItsThreadsOrItsLimit() {
        assertThat(Scenario.of(G1, 1000).evidence().footprint().isKnown()).isFalse();
        for (ProcessMemoryField field : List.of(
                ProcessMemoryField.DIRECT, ProcessMemoryField.THREAD_COUNT, ProcessMemoryField.CONTAINER_LIMIT)) {
            assertThat(level(field, 10)
                            .addTo(Scenario.of(G1, 1000), 0, 1000, 50)
                            .evidence()
                            .footprint()
                            .isKnown())
                    .as("%s", field)
                    .isTrue();
        }
    }

    @Test
    void onlyThePartsThatWereReadAreListed() {
        assertThat(of(level(ProcessMemoryField.DIRECT, 30)).parts())
                .containsOnly(Map.entry(MemoryPart.HEAP, 1000 * MB), Map.entry(MemoryPart.DIRECT, 30 * MB));
    }

    @Test
    void theKernelsPeakCountsOnlyInARangeFromTheStart() {
        Readings readings = Readings.of(ProcessMemoryField.RESIDENT, time -> time == 500 ? 800 : 700)
                .and(ProcessMemoryField.PEAK_RESIDENT, time -> time < 1000 ? 850 : 900);

        assertThat(of(readings).peakResidentBytes()).isEqualTo(900 * MB);
        assertThat(of(readings, 100, 1000).peakResidentBytes()).isEqualTo(800 * MB);
    }

    @Test
    void withoutTheResidentSizeTheProcessHoldsAtLeastItsHeapAFloorAndItsParts() {
        assertThat(of(level(ProcessMemoryField.DIRECT, 30)).heldBytes()).isEqualTo((500 + 50 + 10 + 30) * MB);
    }

    @Test
    void whatIsNeededBeyondTheHeapTakesTheResidentSizeOrTheThreads() {
        assertThat(of(level(ProcessMemoryField.DIRECT, 30)).beyondHeapBytes()).isNaN();
        assertThat(of(level(ProcessMemoryField.THREAD_COUNT, 1024)).beyondHeapBytes())
                .isEqualTo((50 + 20 + 100) * MB);
    }

    @Test
    void eachPartHasItsOwnGrowth() {
        assertThat(of(Readings.of(ProcessMemoryField.DIRECT, time -> time)).growthOf(MemoryPart.CLASSES))
                .isNaN();
    }
}
