package dev.pauseline.model.diagnosis;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.COLLECTOR_OUTRUN;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static dev.pauseline.model.findings.Trouble.NON_GC_STOPS;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.GoalResult.Outcome;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Format;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the user's own goal does to the verdict. Warm-up ends at 300 s. */
class OwnGoalTest {
    /** With so many short pauses after warm-up, and a goal of 10 ms. */
    private static Scenario calm(Collector collector, int pauses) {
        boolean concurrent = collector == Z || collector == SHENANDOAH;
        return Scenario.of(collector, 3000)
                .goal(0.01)
                .repeat(pauses, 400, 10, concurrent ? remark(0.001) : young(0.001));
    }

    private static GoalResult result(Scenario run) {
        return run.diagnosis().goal().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "99, 1, 0.01, passed, MET",
        "99, 1, 0.0101, note, MET",
        "98, 1, 0.0101, warning, MISSED",
        "98, 2, 0.0101, warning, MISSED",
        "99, 1, 0.02, note, MET",
        "99, 1, 0.0201, warning, MISSED"
    })
    void onePauseInAHundredMayTakeUpToTwiceTheGoal(int brief, int over, double seconds, String told, Outcome outcome) {
        Scenario run = calm(G1, brief).repeat(over, 2000, 100, young(seconds));

        run.told(LONG_PAUSES).as(told);
        assertThat(result(run)).isEqualTo(new GoalResult(0.01, outcome, told.equals("passed") ? 0 : over, 0));
    }

    @ParameterizedTest
    @CsvSource({"299, 1, note, 1", "299, 1.01, warning, 0", "300, 0.5, warning, 0"})
    void startUpCountsOnlyBeyondASecond(double time, double seconds, String told, int excused) {
        Scenario run = calm(G1, 10).at(time, young(seconds));

        run.told(LONG_PAUSES).as(told).that("your goal of 10 ms");
        assertThat(result(run).pausesOverAtStartUp()).isEqualTo(excused);
    }

    @Test
    void aRangeWithinWarmUpIsJudgedWhole() {
        calm(G1, 10).at(100, young(0.5)).within(0, 200).told(LONG_PAUSES).as("warning");
        calm(Z, 10)
                .stall(100, StallField.RELOCATION_SECONDS, 0.025)
                .within(0, 200)
                .told(COLLECTOR_OUTRUN)
                .as("warning");
        calm(G1, 10)
                .safepoint(100, "ThreadDump", 0.3, 0)
                .within(0, 200)
                .told(NON_GC_STOPS)
                .as("warning");
    }

    @Test
    void aLongPauseAtStartUpIsNotBlamedForALaterMiss() {
        Scenario run =
                calm(G1, 10).at(5, systemGc(0.5)).at(1000, systemGc(0.002)).at(2000, young(0.03));

        run.told(EXPLICIT_GC).as("note");
        assertThat(run.verdict().title()).isEqualTo("A pause of 30 ms after start-up missed your goal of 10 ms.");
    }

    @Test
    void theVerdictNamesTheGoalBehindAnyCauseAndAddsWhatTheEverydayPausesNeed() {
        Scenario rare = calm(G1, 10).at(2000, systemGc(0.1));
        Scenario always = calm(G1, 10).at(2000, systemGc(0.1)).repeat(5, 1000, 10, young(0.015));

        assertThat(rare.verdict().title()).contains("System.gc()").endsWith("missed your goal of 10 ms.");
        assertThat(rare.verdict().remedies())
                .isEqualTo(rare.finding(EXPLICIT_GC).remedies());
        assertThat(always.verdict().cause().trouble()).isEqualTo(EXPLICIT_GC);
        assertThat(always.verdict().remedies()).flatMap(Remedy::flags).contains("-XX:MaxGCPauseMillis=7");
    }

    @ParameterizedTest
    @CsvSource({"3, 1000.5", "2, 1400.25"})
    void whereMostPausesMissTheGoalTheIncidentCoversThemAll(int brief, double end) {
        calm(G1, brief)
                .at(1000, young(0.5))
                .repeat(2, 1200, 200, young(0.25))
                .told(LONG_PAUSES)
                .during(1000, end);
    }

    @Test
    void aLooseGoalExcusesPausesThatAreOnlyLong() {
        Scenario run = calm(G1, 10).goal(2).at(1000, young(1.5)).at(2000, systemGc(1.9));

        assertThat(run.diagnosis().health()).isEqualTo(Health.HEALTHY);
        assertThat(result(run).outcome()).isEqualTo(Outcome.MET);
    }

    @Test
    void aLooseGoalHidesNoSignOfAHeapThatIsRunningOut() {
        calm(G1, 10).goal(30).at(2000, full(1)).told(FULL_GC).as("critical");
        calm(PARALLEL, 10).goal(30).repeat(3, 2000, 50, full(0.5)).told(FULL_GC).as("warning");
        calm(G1, 10)
                .goal(30)
                .at(2000, young(0.3).flagged(EventFlag.EVACUATION_FAILURE))
                .told(EVACUATION_FAILURE)
                .as("warning");
        calm(G1, 10).goal(30).repeat(10, 2000, 5, young(4)).told(TIME_PAUSED).as("critical");
        calm(Z, 10)
                .goal(30)
                .stall(2000, StallField.SECONDS, 0.1)
                .told(COLLECTOR_OUTRUN)
                .as("critical");
    }

    @ParameterizedTest
    @CsvSource({
        "Z, RELOCATION_SECONDS, 2000, 0.01, passed, MET",
        "Z, RELOCATION_SECONDS, 2000, 0.011, warning, MISSED",
        "Z, RELOCATION_SECONDS, 200, 0.011, passed, MET",
        "Z, SECONDS, 200, 1, critical, MET",
        "Z, SECONDS, 200, 1.01, critical, MISSED",
        "Z, SECONDS, 2000, 0.01, critical, MET",
        "Z, SECONDS, 2000, 0.011, critical, MISSED",
        "SHENANDOAH, PACED_SECONDS, 2000, 0.01, passed, MET",
        "SHENANDOAH, PACED_SECONDS, 2000, 0.011, warning, MISSED"
    })
    void aStallCountsAsAPause(
            Collector collector, StallField kind, double time, double seconds, String told, Outcome outcome) {
        Scenario run = calm(collector, 10).stall(time, kind, seconds);

        run.told(COLLECTOR_OUTRUN).as(told);
        assertThat(result(run).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "0.005, 2000, 0.005, 0, passed",
        "0.005, 2000, 0.006, 0, warning",
        "0.005, 200, 0.3, 0, passed",
        "0.005, 2000, 0.005, 0.005, passed",
        "0.005, 2000, 0.006, 0.006, warning",
        "2, 2000, 1, 0, passed"
    })
    void soDoesAStopThatIsNoCollection(double goal, double time, double seconds, double toReach, String told) {
        Scenario run = calm(G1, 10).goal(goal).safepoint(time, "ThreadDump", seconds, toReach);

        run.told(NON_GC_STOPS).as(told);
        assertThat(result(run).outcome()).isEqualTo(told.equals("warning") ? Outcome.MISSED : Outcome.MET);
        run.diagnosis()
                .incidents()
                .forEach(incident -> assertThat(incident.title()).endsWith("That misses your goal of 5 ms."));
    }

    @Test
    void aGoalIsNotMetByPausesThatWereNotSeen() {
        Scenario cyclesOnly = Scenario.of(Z, 3000).goal(0.01).every(100, cycle(1));
        Scenario halfMissing = calm(G1, 10).gap(1000, 2500);

        assertThat(result(cyclesOnly).outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(cyclesOnly.diagnosis().health()).isEqualTo(Health.UNKNOWN);
        assertThat(result(halfMissing).outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void norByARunWhosePacingWouldNotShow() {
        Supplier<Scenario> recording = () -> Scenario.of(Format.JFR, SHENANDOAH, 3000)
                .jdk(17)
                .every(10, cycle(1))
                .every(10, remark(0.001));
        Scenario withGoal = recording.get().goal(0.01);

        assertThat(recording.get().diagnosis().health()).isEqualTo(Health.HEALTHY);
        assertThat(result(withGoal).outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(withGoal.diagnosis().health()).isEqualTo(Health.UNKNOWN);
    }

    @Test
    void withoutAGoalThereIsNoResult() {
        assertThat(Scenario.of(G1, 100).every(10, young(0.01)).diagnosis().goal())
                .isEmpty();
    }
}
