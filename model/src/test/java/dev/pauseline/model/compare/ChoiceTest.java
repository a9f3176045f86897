package dev.pauseline.model.compare;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.compare.Contender.Standing;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.StallField;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each run lasts ten minutes, and is called gc.log. */
class ChoiceTest {
    private static Choice among(Scenario... runs) {
        return new Choice(Stream.of(runs).map(Scenario::statistics).toList());
    }

    /** Paused 0.8% of the time, with 0.96 s of CPU a minute in its pauses. */
    private static Scenario g1() {
        return Scenario.of(G1, 600)
                .repeat(600, 0.5, 1, young(0.008).cpu(0.016, 0).heap(300, 100).committed(500));
    }

    /** Paused 0.3% of the time, with 0.36 s of CPU a minute. */
    private static Scenario parallel() {
        return Scenario.of(PARALLEL, 600)
                .repeat(60, 5, 10, young(0.03).cpu(0.06, 0).heap(300, 100).committed(400));
    }

    /** In a cycle for a fifth of the time. */
    private static Scenario concurrent(Collector collector) {
        return Scenario.of(collector, 600)
                .repeat(60, 5, 10, cycle(2).heap(600, 100))
                .repeat(60, 6, 10, remark(0.0001));
    }

    private static Scenario zgc() {
        return concurrent(Z).with(run -> run.coverage().showsStalls());
    }

    @Test
    void ofThoseThatMeetTheGoalTheOneThatLosesLeastTimeWins() {
        Choice choice = among(g1().goal(0.01), parallel(), zgc());

        assertThat(choice.contenders())
                .map(Contender::standing)
                .containsExactly(Standing.ELIGIBLE, Standing.MISSES_GOAL, Standing.ELIGIBLE);
        assertThat(choice.verdict()).startsWith("gc.log (ZGC) wins: of the 2 runs that meet your goal of 10 ms");
        assertThat(choice.price())
                .contains("a heap of 1000 MB, against 400 MB for gc.log (Parallel)")
                .contains("concurrent cycles for 20% of the time, whose CPU time is not in its input")
                .endsWith("gc.log (Parallel) takes 360 ms a minute in all.");
    }

    @Test
    void aStallMissesTheGoalAsAPauseDoes() {
        Choice choice = among(g1().goal(0.01), parallel(), zgc().stall(300, StallField.SECONDS, 0.05));

        assertThat(choice.verdict())
                .isEqualTo("gc.log (G1) wins: it alone meets your goal of 10 ms, with a longest pause of 8 ms.");
        assertThat(choice.price()).contains("960 ms a minute in pauses, and concurrent work, whose CPU time");
    }

    @Test
    void ifNoneMeetsTheGoalTheNearestIsNamed() {
        Choice choice = among(parallel().goal(0.005), zgc().stall(300, StallField.SECONDS, 0.02), g1());

        assertThat(choice.outcome()).isEqualTo(Choice.Outcome.NEAREST);
        assertThat(choice.verdict())
                .isEqualTo("No run meets your goal of 5 ms. gc.log (G1) comes nearest, with a longest pause of 8 ms.");
    }

    @Test
    void aRunThatDiedOrWouldHideItsStallsCannotWin() {
        Choice choice = among(g1(), zgc().outOfMemory(599, OutOfMemoryField.HEAP), concurrent(SHENANDOAH));

        assertThat(choice.contenders())
                .map(Contender::standing)
                .containsExactly(Standing.ELIGIBLE, Standing.FAILED, Standing.UNKNOWN);
        assertThat(choice.verdict()).startsWith("gc.log (G1) wins").contains("gc.log (ZGC) cannot win: out of memory.");
    }

    @Test
    void withoutAGoalTheChoiceSaysWhatItIsBy() {
        Choice choice = among(g1(), parallel(), zgc().stall(300, StallField.SECONDS, 0.05));

        assertThat(choice.verdict())
                .startsWith("gc.log (Parallel) wins, with no goal set: it is paused or"
                        + " stalled least (0.3% of the time), apart from runs with a graver incident.");
        assertThat(choice.price()).endsWith("360 ms a minute; gc.log (G1) takes 960 ms a minute in its pauses alone.");
    }

    @Test
    void aLeadWithinTheNoiseIsSaidToBe() {
        assertThat(among(g1(), g1(), g1()).verdict()).endsWith("It is not clearly better than gc.log (2).");
    }

    @Test
    void noneIsPickedAmongThinRuns() {
        Scenario thin = Scenario.of(G1, 10).at(5, young(0.001));
        Choice choice = among(thin, thin, thin);

        assertThat(choice.pick()).isEmpty();
        assertThat(choice.price()).isEmpty();
        assertThat(choice.verdict()).startsWith("No run can be chosen.");
    }
}
