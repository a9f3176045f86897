package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.HUMONGOUS_PRESSURE;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionSizesTest {
    private static final String STACK = "com.acme.Export.page";

    /** With regions of 1 MB. */
    private static Scenario humongous(double heap) {
        return Scenario.of(G1, 1000)
                .jdk(17)
                .heap(heap)
                .size(JvmFact.REGION_SIZE, 1)
                .repeat(3, 500, 1, young(0.3).because("G1 Humongous Allocation"));
    }

    @ParameterizedTest
    @CsvSource({"0.6, 2m", "2, 4m", "2.05, 8m"})
    void theRegionIsTheSmallestThatMakesTheObjectsOrdinary(double megabytes, String region) {
        humongous(1000)
                .largeObjects(5, 500, megabytes, STACK)
                .told(HUMONGOUS_PRESSURE)
                .toTry("G1HeapRegionSize=" + region);
    }

    @ParameterizedTest
    @CsvSource({"36, 2m", "35, 8m"})
    void theOddGiantIsLeftOutUpToATenthOfTheBytes(int small, String region) {
        humongous(1000)
                .largeObjects(small, 500, 1, STACK)
                .largeObjects(1, 500, 4, STACK)
                .largeObjects(100, 500, 0.5, STACK)
                .told(HUMONGOUS_PRESSURE)
                .toTry("G1HeapRegionSize=" + region);
    }

    @Test
    void noRegionIsAdvisedOfWhichTheHeapHasNoRoomFor32() {
        humongous(256).largeObjects(5, 500, 3, STACK).told(HUMONGOUS_PRESSURE).toTry("G1HeapRegionSize=8m");
        humongous(255).largeObjects(5, 500, 3, STACK).told(HUMONGOUS_PRESSURE).notToTry("G1HeapRegionSize");
        humongous(63).told(HUMONGOUS_PRESSURE).notToTry("G1HeapRegionSize");
    }

    @Test
    void withoutTheirSizesNoValueIsMadeUp() {
        humongous(1000)
                .told(HUMONGOUS_PRESSURE)
                .toTry("Once you know the humongous objects' size")
                .notToTry("G1HeapRegionSize=");
    }
}
