package dev.pauseline.model.compare;

import static dev.pauseline.model.Collector.G1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.stats.Quantity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConclusionTest {
    private static Conclusion of(List<Comparison.FindingChange> findings, Difference... figures) {
        return new Comparison(List.of(figures), List.of(), List.of(), List.of(), true, findings).conclusion();
    }

    private static Conclusion of(Difference... figures) {
        return of(List.of(), figures);
    }

    private static Conclusion of(Scenario base, Scenario other) {
        return Comparison.of(base.timeline(), other.timeline()).conclusion();
    }

    private static Difference figure(Figure figure, double base, double other) {
        return new Difference(figure.id(), "", Quantity.SECONDS, base, other, Difference.Better.LOWER, "");
    }

    /** Runs that differ in nothing but what their collections leave. */
    private static Scenario live(double from, double to) {
        return Scenario.of(G1, 1000).liveData(100, time -> from + (to - from) * time / 900);
    }

    @ParameterizedTest
    @CsvSource({
        "MAX, 1, 1.24, SAME",
        "MAX, 1, 1.25, WORSE",
        "MAX, 1.25, 1, BETTER",
        "MAX, 0, 0.01, SAME",
        "MAX, 0, 0.011, WORSE",
        "STALLED_SHARE, 0, 1, SAME",
        "STALLED_SHARE, 0, 1.1, WORSE",
        "P99, 0, 0.001, SAME",
        "P99, 0, 0.0011, WORSE",
        "P50, 0, 0.001, SAME",
        "P50, 0, 0.0011, WORSE",
        "GC_CPU, 0, 0.1, SAME",
        "GC_CPU, 0, 0.11, WORSE",
        "THROUGHPUT, 0, 0.1, SAME",
        "THROUGHPUT, 0, 0.11, WORSE",
        "FULL, 0, 0.01, WORSE",
        "MAX, 1, NaN, UNKNOWN",
        "MEAN, 1, 9, UNKNOWN"
    })
    void aChangeCountsFromAQuarterAndASizeThatCanBeFelt(
            Figure figure, double base, double other, Conclusion.Outcome outcome) {
        assertThat(of(figure(figure, base, other)).outcome()).isEqualTo(outcome);
    }

    @Test
    void theTwoGravestReasonsAreGiven() {
        assertThat(of(figure(Figure.P50, 1, 2), figure(Figure.MAX, 3, 6), figure(Figure.P99, 2, 4))
                        .sentence())
                .isEqualTo(
                        "The other run is worse: the 99th percentile pause rose from 2 s to 4 s, and the longest pause rose from 3 s to 6 s.");
    }

    @Test
    void aHarmfulFindingThatComesOrGoesDecides() {
        assertThat(of(live(300, 300), live(300, 700)).sentence())
                .isEqualTo("The other run is worse: the finding \"Live data grows or fills the heap\" is new.");
        assertThat(of(live(300, 700), live(300, 300)).sentence())
                .isEqualTo("The other run is better: the finding \"Live data grows or fills the heap\" is gone.");
        assertThat(of(live(100, 100), live(100, 400)).outcome()).isEqualTo(Conclusion.Outcome.SAME);
        assertThat(of(live(100, 400), live(100, 100)).outcome()).isEqualTo(Conclusion.Outcome.SAME);
    }

    @Test
    void aFindingThatBothHaveDecidesIfItsSeverityDiffers() {
        assertThat(of(live(100, 400), live(100, 990)).sentence())
                .isEqualTo(
                        "The other run is worse: the finding \"Live data grows or fills the heap\" went from note to critical.");
        assertThat(of(live(100, 990), live(100, 700)).outcome()).isEqualTo(Conclusion.Outcome.BETTER);
        assertThat(of(live(100, 600), live(100, 700)).outcome()).isEqualTo(Conclusion.Outcome.SAME);
    }

    @ParameterizedTest
    @CsvSource({
        "600, 120, fell from 2 s to 1 s.",
        "601, 120, 'to 1 s; but the other run lasted only 2 min, against 10 min 1 s.'"
    })
    void aWinnerThatRanOverFiveTimesShorterIsSaidToHave(double baseSeconds, double otherSeconds, String ending) {
        assertThat(of(figure(Figure.LENGTH, baseSeconds, otherSeconds), figure(Figure.MAX, 2, 1))
                        .sentence())
                .endsWith(ending);
    }

    @ParameterizedTest
    @CsvSource({"1, UNKNOWN", "1.5, WORSE"})
    void itTakesThreePausesInTheShorterRunToWinAtAll(double pausesAMinute, Conclusion.Outcome outcome) {
        Conclusion conclusion = of(
                figure(Figure.LENGTH, 120, 3600), figure(Figure.PAUSES, pausesAMinute, 60), figure(Figure.MAX, 1, 2));

        assertThat(conclusion.outcome()).isEqualTo(outcome);
        assertThat(conclusion.sentence()).contains("the base lasted only 2 min, against 1 h");
    }
}
