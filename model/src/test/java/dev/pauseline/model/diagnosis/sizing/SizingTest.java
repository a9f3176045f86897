package dev.pauseline.model.diagnosis.sizing;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizingTest {
    /** A quiet service under a light load. */
    private static Scenario service(double heap, double live) {
        return Scenario.of(G1, 1000)
                .heap(heap)
                .liveData(200, 200, live, live, live)
                .repeat(5, 110, 10, young(0).heap(live, live));
    }

    private static Scenario runningShort(double heap, double live) {
        return service(heap, live).at(900, full(0.01));
    }

    private static List<Double> range(Sizing sizing) {
        return List.of(sizing.leastBytes() / MB, sizing.mostBytes() / MB);
    }

    @Test
    void theRangeIsFromTwiceToFourTimesTheLiveData() {
        Sizing sizing = service(1000, 256).sizing();

        assertThat(range(sizing)).containsExactly(512.0, 1024.0);
        assertThat(sizing.fit().id()).isEqualTo("fits");
        assertThat(sizing.reason()).isEqualTo("The range starts at twice the live data, and ends at twice that.");
        assertThat(sizing.doubts()).isEmpty();
        assertThat(sizing.growthBytesPerSecond()).isNaN();
    }

    @ParameterizedTest
    @CsvSource({"511, TOO_SMALL", "512, FITS", "9000, FITS"})
    void aHeapIsTooSmallIfItRanShortBelowTheRange(double heap, Sizing.Fit fit) {
        assertThat(runningShort(heap, 256).sizing().fit()).isEqualTo(fit);
    }

    @Test
    void anIncidentOfAnotherKindDoesNotMakeItTooSmall() {
        assertThat(service(400, 256).at(900, systemGc(1)).sizing().fit()).isEqualTo(Sizing.Fit.FITS);
    }

    @Test
    void aSizeThatSufficedCountsForMoreThanTheRuleOfThumb() {
        assertThat(range(service(400, 256).sizing())).containsExactly(400.0, 512.0);
        assertThat(service(400, 256).sizing().reason())
                .startsWith("The range starts at the present size, which sufficed, and ends at twice the live data");
        assertThat(range(service(512, 256).sizing())).containsExactly(512.0, 1024.0);
        assertThat(service(512, 256).sizing().reason()).doesNotContain("sufficed");
        assertThat(runningShort(400, 256).sizing().reason()).doesNotContain("sufficed");
    }

    @ParameterizedTest
    @CsvSource({"2048, 256, FITS", "2049, 256, OVERSIZED", "768, 64, FITS", "769, 64, OVERSIZED"})
    void itIsOversizedAboveTwiceTheRangesTopAnd512MegabytesMore(double heap, double live, Sizing.Fit fit) {
        assertThat(service(heap, live).sizing().fit()).isEqualTo(fit);
    }

    @ParameterizedTest
    @CsvSource({"20, 5, OVERSIZED", "19, 5, FITS", "20, 4, FITS"})
    void noSmallerHeapIsAdvisedWithoutFiveCollectionsUnderLoadIn20Seconds(
            double seconds, int collections, Sizing.Fit fit) {
        assertThat(Scenario.of(G1, seconds)
                        .repeat(collections, 5, 1, young(0).heap(60, 50))
                        .sizing()
                        .fit())
                .isEqualTo(fit);
    }

    @Test
    void aHeapThatMayBeFillingFitsOnlySoFar() {
        assertThat(Scenario.of(G1, 1000)
                        .every(100, time -> young(0).heap(990, time))
                        .sizing()
                        .fit())
                .isEqualTo(Sizing.Fit.FITS_SO_FAR);
    }

    @Test
    void aLeakHasARateAndATimeInPlaceOfASize() {
        Sizing sizing = Scenario.of(G1, 1000).liveData(100, time -> time / 2).sizing();

        assertThat(sizing.fit()).isEqualTo(Sizing.Fit.GROWING);
        assertThat(sizing.growthBytesPerSecond()).isCloseTo(MB / 2, within(1.0));
        assertThat(sizing.secondsUntilFull()).isCloseTo(1000, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"499, TOO_SMALL", "500, GROWING"})
    void growthExplainsAShortageOnlyFromHalfOfTheHeap(double last, Sizing.Fit fit) {
        assertThat(Scenario.of(G1, 1000)
                        .liveData(100, 100, 100, 200, 300, 400, last)
                        .at(510, full(0.01))
                        .sizing()
                        .fit())
                .isEqualTo(fit);
    }

    @ParameterizedTest
    @CsvSource({
        "256, ends at twice that.",
        "300, three quarters of the memory that there is.",
        "512, three quarters of the memory that there is.",
        "513, which is less than it needs."
    })
    void theRangeStaysWithinThreeQuartersOfTheMemoryAndSaysSo(double live, String ending) {
        Sizing sizing = service(1024, live).size(JvmFact.PHYSICAL_MEMORY, 1400).sizing();

        assertThat(sizing.mostBytes()).isEqualTo(1024 * MB);
        assertThat(sizing.reason()).endsWith(ending);
    }

    @Test
    void aFigureThatMayNotHoldSaysWhy() {
        assertThat(Scenario.of(G1, 600)
                        .at(500, young(0).heap(300, 100))
                        .sizing()
                        .doubts())
                .singleElement()
                .asString()
                .contains("includes dead objects");
        assertThat(Scenario.of(G1, 600).liveData(200, 100, 100, 100).sizing().doubts())
                .singleElement()
                .asString()
                .contains("Only 2 old collections");
        assertThat(Scenario.of(G1, 599).liveData(100, time -> 100).sizing().doubts())
                .singleElement()
                .asString()
                .contains("too short to trust");
        assertThat(service(1000, 100).withoutMaximum().sizing().doubts())
                .singleElement()
                .asString()
                .contains("more than the 1000 MB that it took");
        assertThat(service(1000, 950).sizing().doubts())
                .singleElement()
                .asString()
                .contains("may want more");
        assertThat(service(1000, 949).sizing().doubts()).isEmpty();
    }

    @Test
    void aLogWithoutHeapSizesGetsNoSizing() {
        assertThat(Scenario.of(G1, 1000).every(100, young(0.01)).diagnosis().sizing())
                .isEmpty();
    }
}
