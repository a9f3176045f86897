package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.KERNEL_TIME;
import static dev.pauseline.model.findings.Trouble.STARVED_THREADS;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the rules on CPU times share, by the example of kernel time. */
class CpuTimeRuleTest {
    @ParameterizedTest
    @CsvSource({"2, 0, passed", "3, 0, note", "3, 36, note", "3, 37, passed"})
    void itTakesThreePausesAndATenthOfThoseExamined(int troubled, int others, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .repeat(troubled, 100, 10, young(0.1).cpu(0, 0.1))
                .repeat(others, 200, 10, young(0.1).cpu(0.2, 0))
                .told(KERNEL_TIME)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.049, passed", "0.05, note"})
    void pausesUnder50MillisecondsAreTooShortToJudge(double seconds, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .repeat(3, 100, 10, young(seconds).cpu(0, 0.05))
                .told(KERNEL_TIME)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"200, 0.4, passed", "200, 0.41, warning", "450, 0.45, passed", "450, 0.46, warning"})
    void onePauseCountsIfItLostOver400MillisecondsAndMoreThanTheGoal(int goal, double lost, String outcome) {
        Scenario.of(G1, 1000)
                .flag("MaxGCPauseMillis", goal)
                .at(500, young(0.5).cpu(0, lost))
                .told(KERNEL_TIME)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.049, passed", "0.05, unchecked"})
    void aPlatformThatPrintsZeroForLongPausesHasNoCpuTimes(double seconds, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .repeat(3, 100, 10, young(seconds).cpu(0, 0))
                .told(STARVED_THREADS)
                .as(outcome);
    }

    @Test
    void aLogWithoutCpuTimesIsNotChecked() {
        Scenario.of(G1, 1000).at(500, young(0.01)).told(KERNEL_TIME).needing("the CPU times of pauses");
    }

    @Test
    void writingAHeapDumpIsNotTheKernelsFault() {
        Scenario run = Scenario.of(G1, 1000)
                .at(500, full(5).phase("Heap Dump (before full gc)", 4).cpu(0.5, 3));

        run.told(KERNEL_TIME).as("passed");
        run.told(STARVED_THREADS).as("passed");
    }

    @Test
    void theRealTimeThatTheLogGivesCountsRatherThanThePausesLength() {
        Happening pause = young(0.01).cpu(0, 0.1).with(draft -> draft.realSeconds = 0.1);

        Scenario.of(PARALLEL, 1000).repeat(3, 200, 10, pause).told(KERNEL_TIME).as("note");
    }
}
