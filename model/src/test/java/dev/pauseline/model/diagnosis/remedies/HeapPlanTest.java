package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapPlanTest {
    /** Parallel, with a young generation of this size and this much live data. */
    private static Scenario parallel(double young, double live) {
        return Scenario.of(PARALLEL, 1000).heap(1200).repeat(3, 200, 200, full(0).old(live, live, 1200 - young));
    }

    private static Scenario g1(double live, double committed) {
        return Scenario.of(G1, 1000)
                .heap(1024)
                .repeat(3, 200, 200, measuring(live).committed(committed));
    }

    private static Scenario runningShort(Scenario run) {
        return run.repeat(2, 900, 10, full(1));
    }

    private static HeapPlan plan(Scenario run) {
        return new HeapPlan(run.evidence(), run.diagnosis().sizing(), true);
    }

    private static String text(Optional<Remedy> remedy) {
        return remedy.map(Remedy::text).orElse("nothing");
    }

    @Test
    void aHeapThatIsTooSmallGetsTheMiddleOfItsRangeFromTheStart() {
        assertThat(text(plan(runningShort(g1(640, 1024))).moreHeap("More"))).isEqualTo("More: -Xms1920m -Xmx1920m");
    }

    @ParameterizedTest
    @CsvSource({"1535, Give it more memory first.", "1536, -Xmx1152m"})
    void aStepOfUnderATenthIsNotWorthARestart(double memory, String ending) {
        assertThat(text(plan(runningShort(g1(640, 1024)).size(JvmFact.PHYSICAL_MEMORY, memory))
                        .moreHeap("More")))
                .endsWith(ending);
    }

    @Test
    void aHeapThatIsLargeEnoughGetsNoMoreAndOneOfUnknownSizeNoFigure() {
        assertThat(plan(runningShort(g1(100, 1024))).moreHeap("More")).isEmpty();
        assertThat(text(plan(Scenario.of(G1, 1000)).moreHeap("More"))).startsWith("More, with -Xmx.");
    }

    @ParameterizedTest
    @CsvSource({"32, 128, -Xms256m", "96, 128, -Xms288m", "96, 500, -Xms960m"})
    void aSmallStartIsDoubledOrBroughtIntoTheRangeAndStaysBelowTheMaximum(double live, double committed, String flag) {
        assertThat(plan(g1(live, committed)).moreHeap("More").orElseThrow().flags())
                .containsExactly(flag);
    }

    @Test
    void aLeakGetsNoMoreRoomOfAnyKind() {
        HeapPlan plan = plan(Scenario.of(PARALLEL, 1000)
                .every(100, time -> systemGc(0).old(300, time / 4, 980).committed(400)));

        assertThat(plan.moreHeap("More")).isEmpty();
        assertThat(plan.largerYoung("Larger", 4)).isEmpty();
    }

    @Test
    void aRunWithoutAnIncidentGetsNoChangeOfItsHeap() {
        Scenario run = g1(32, 128);

        assertThat(new HeapPlan(run.evidence(), run.diagnosis().sizing(), false).moreHeap("More"))
                .isEmpty();
    }

    @Test
    void theHeapIsFixedOnlyIfItIsNotAlreadyAndNeedsNoOtherSize() {
        assertThat(text(plan(g1(100, 1024).size(JvmFact.INITIAL_HEAP, 870)).fixedHeap("Fix")))
                .isEqualTo("Fix: -Xms960m");
        assertThat(plan(g1(100, 1024).size(JvmFact.INITIAL_HEAP, 871)).fixedHeap("Fix"))
                .isEmpty();
        assertThat(plan(runningShort(g1(640, 800))).fixedHeap("Fix")).isEmpty();
        assertThat(text(plan(g1(100, 1024).withoutMaximum()).fixedHeap("Fix")))
                .isEqualTo("Fix, with -Xms as large as -Xmx.");
    }

    @Test
    void aSmallerHeapComesWithAStartThatFitsAndNotWhereItIsTooSmall() {
        assertThat(text(plan(g1(100, 1024).size(JvmFact.INITIAL_HEAP, 512)).lessHeap("Less", 512 * MB)))
                .isEqualTo("Less: -Xmx512m");
        assertThat(text(plan(g1(100, 1024)).lessHeap("Less", 512 * MB))).isEqualTo("Less: -Xms512m -Xmx512m");
        assertThat(plan(runningShort(g1(640, 1024))).lessHeap("Less", 512 * MB)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "50, 4, Larger: -Xmn200m",
        "200, 4, Larger: -Xmn400m",
        "100, 1.5, Larger: -Xmn150m",
        "100, 1.4, nothing",
        "300, 4, nothing"
    })
    void aYoungGenerationGrowsByAtLeastAHalfAndToAtMostAThirdOfTheHeap(double young, double factor, String remedy) {
        assertThat(text(plan(parallel(young, 100)).largerYoung("Larger", factor)))
                .isEqualTo(remedy);
    }

    @ParameterizedTest
    @CsvSource({"510, Larger: -Xmn200m", "509, Larger: -Xmn200m -Xms640m"})
    void aYoungGenerationAboveItsShareOfTheInitialHeapIsNeverOfferedAlone(double initial, String remedy) {
        assertThat(text(plan(parallel(50, 100).size(JvmFact.INITIAL_HEAP, initial))
                        .largerYoung("Larger", 4)))
                .isEqualTo(remedy);
    }

    @Test
    void inAHeapThatIsTooSmallTheYoungGenerationGrowsWithTheHeap() {
        assertThat(text(plan(runningShort(parallel(50, 512))).largerYoung("Larger", 4)))
                .isEqualTo("Larger, and it grows with the heap: -Xms2304m -Xmx2304m");
        assertThat(text(plan(runningShort(parallel(400, 512)).arguments("-Xmn400m"))
                        .largerYoung("Larger", 4)))
                .startsWith("Larger. Remove -Xmn")
                .contains("-Xmx");
    }

    @Test
    void g1SizesItsYoungGenerationItself() {
        Supplier<Scenario> small = () -> Scenario.of(G1, 1000).every(100, young(0).old(100, 100, 950));

        assertThat(plan(small.get()).largerYoung("Larger", 4)).isEmpty();
        assertThat(text(plan(small.get().arguments("-Xmn50m")).largerYoung("Larger", 4)))
                .endsWith("let G1 size it.");
    }

    @Test
    void theYoungGenerationGetsOneSizeInTheDirectionFirstAskedFor() {
        HeapPlan plan = plan(parallel(50, 100));

        assertThat(text(plan.largerYoung("First", 4))).isEqualTo("First: -Xmn200m");
        assertThat(text(plan.largerYoung("Second", 2))).isEqualTo("Second: -Xmn200m");
        assertThat(plan.smallerYoung("Third", 25 * Scenario.MB)).isEmpty();
    }

    @Test
    void aYoungGenerationOfUnknownSizeGetsNoFigure() {
        assertThat(text(plan(Scenario.of(PARALLEL, 1000)).smallerYoung("Smaller", Double.NaN)))
                .isEqualTo("Smaller: try half its size, with -Xmn.");
    }
}
