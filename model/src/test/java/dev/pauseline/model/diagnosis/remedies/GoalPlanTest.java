package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.FREQUENT_YOUNG;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The heap has 1000 MB. */
class GoalPlanTest {
    private static Happening collecting(double youngMegabytes, double seconds) {
        return young(seconds).old(100, 100, 1000 - youngMegabytes);
    }

    private static Scenario run(Collector collector, double goal, Happening pause) {
        return Scenario.of(collector, 1000)
                .jdk(collector == CMS ? 11 : 25)
                .goal(goal)
                .every(50, pause);
    }

    private static Remedy first(Scenario run) {
        return run.finding(LONG_PAUSES).remedies().get(0);
    }

    @Test
    void g1IsToldTwoThirdsOfTheGoalAndItsYoungGenerationIsCutByTwiceTheGap() {
        run(G1, 0.03125, collecting(600, 0.0625))
                .told(LONG_PAUSES)
                .toTry("MaxGCPauseMillis=21", "G1MaxNewSizePercent=15 -XX:G1NewSizePercent=5", "not enough", "+UseZGC")
                .notToTry("-Xmn");
    }

    @Test
    void g1sSmallestYoungGenerationIsLoweredWithItsLargest() {
        run(G1, 0.03125, collecting(130, 0.0625))
                .told(LONG_PAUSES)
                .toTry("G1MaxNewSizePercent=3 -XX:G1NewSizePercent=3");
    }

    @Test
    void g1IsNeverToldALooserGoalThanItHas() {
        run(G1, 0.6, collecting(600, 1)).told(LONG_PAUSES).toTry("MaxGCPauseMillis=200");
    }

    @ParameterizedTest
    @CsvSource({"70, 19, false", "71, 19, true", "549, 19, true", "550, 19, false", "300, 4, false", "300, 5, true"})
    void aYoungGenerationThatKeepsOneSizeBetweenG1sBoundsIsFixed(double megabytes, int pauses, boolean fixed) {
        Scenario run = Scenario.of(G1, 1000).goal(0.03).repeat(pauses, 200, 10, collecting(megabytes, 0.04));

        assertThat(first(run).advice().contains("remove any -Xmn")).isEqualTo(fixed);
    }

    @Test
    void aYoungGenerationThatG1ResizesIsNotFixed() {
        Scenario run = Scenario.of(G1, 1000).goal(0.03).every(50, time -> collecting(200 + time / 10, 0.04));

        assertThat(first(run).advice()).doesNotContain("-Xmn");
    }

    @Test
    void otherCollectorsGetASmallerYoungGeneration() {
        assertThat(first(run(PARALLEL, 0.03125, collecting(320, 0.0625))).flags())
                .containsExactly("-Xmn80m");
    }

    @ParameterizedTest
    @CsvSource({
        "0.01, 600, 0.05, false",
        "0.0099, 600, 0.05, true",
        "0.005, 600, 0.01, false",
        "0.005, 600, 0.0101, true",
        "0.05, 101, 0.25, false",
        "0.05, 99, 0.25, true"
    })
    void anotherCollectorComesFirstWhereTuningCannotCloseTheGap(double goal, double young, double pause, boolean z) {
        assertThat(first(run(G1, goal, collecting(young, pause))).flags().contains("-XX:+UseZGC"))
                .isEqualTo(z);
    }

    /** A quarter of the young generation fills in a quarter of the interval. */
    @ParameterizedTest
    @CsvSource({"0.82, false", "0.78, true"})
    void andWhereASmallerOneWouldFillFiveTimesASecond(double interval, boolean z) {
        Scenario run = Scenario.of(PARALLEL, 100).jdk(25).goal(0.02).every(interval, collecting(320, 0.04));

        assertThat(first(run).flags().contains("-XX:+UseZGC")).isEqualTo(z);
    }

    @ParameterizedTest
    @CsvSource({"0.03, false", "0.031, true"})
    void andWhereScanningRootsAloneMissesTheGoal(double roots, boolean z) {
        Happening pause =
                collecting(600, 0.04).phase("Ext Root Scanning", roots).phase("Object Copy", 0.005);

        assertThat(first(run(G1, 0.03, pause)).flags().contains("-XX:+UseZGC")).isEqualTo(z);
    }

    @Test
    void andWhereMarkingDoes() {
        run(G1, 0.03, remark(0.04))
                .told(LONG_PAUSES)
                .toTry("marking", "+UseZGC")
                .notToTry("MaxGCPauseMillis");
        run(CMS, 0.03, remark(0.04)).told(LONG_PAUSES).toTry("CMSScavengeBeforeRemark");
    }

    @ParameterizedTest
    @CsvSource({"0.05, -XX:+UseG1GC -XX:-UseParallelGC -XX:MaxGCPauseMillis=33", "0.049, -XX:+UseZGC -XX:-UseParallelGC"
    })
    void routineFullCollectionsTakeG1ForAGoalThatItCanMeet(double goal, String flags) {
        Remedy remedy = first(Scenario.of(PARALLEL, 1000).jdk(25).goal(goal).every(200, full(0.3)));

        assertThat(String.join(" ", remedy.flags())).isEqualTo(flags);
        assertThat(remedy.advice()).contains("at the price of");
    }

    @ParameterizedTest
    @CsvSource({
        "14, ''",
        "15, -XX:+UseZGC -XX:-UseG1GC",
        "21, -XX:+UseZGC -XX:-UseG1GC -XX:+ZGenerational",
        "23, -XX:+UseZGC -XX:-UseG1GC"
    })
    void zgcIsOfferedAsEachJdkHasIt(int jdk, String flags) {
        Remedy remedy = first(Scenario.of(G1, 1000).jdk(jdk).goal(0.001).every(50, young(0.05)));

        assertThat(String.join(" ", remedy.flags())).isEqualTo(flags);
        assertThat(remedy.advice()).contains("ZGC", "more CPU time and more heap");
    }

    @ParameterizedTest
    @CsvSource({"300, false", "450, true"})
    void zgcGetsThreeTimesTheLiveData(double live, boolean larger) {
        Scenario run =
                Scenario.of(G1, 1000).jdk(25).goal(0.001).every(50, young(0.05)).liveData(110, time -> live);

        assertThat(first(run).flags().contains("-Xmx1408m")).isEqualTo(larger);
    }

    @ParameterizedTest
    @CsvSource({"16, JDK 17 or later", "17, look at the machine"})
    void aConcurrentCollectorHasNothingToTune(int jdk, String advice) {
        assertThat(first(Scenario.of(Z, 1000).jdk(jdk).goal(0.001).every(50, remark(0.003)))
                        .advice())
                .contains(advice);
    }

    @ParameterizedTest
    @CsvSource({"0.08, ''", "0.125, -Xmn100m"})
    void theYoungGenerationGrowsOnlyAsFarAsTheGoalAllows(double goal, String flags) {
        Scenario run = Scenario.of(PARALLEL, 100).goal(goal).every(0.5, collecting(50, 0.0625));

        assertThat(String.join(" ", run.flags(FREQUENT_YOUNG)).replaceAll(" ?-XX:Start.*", ""))
                .isEqualTo(flags);
    }

    @ParameterizedTest
    @CsvSource({"0.05, false", "0.15, true"})
    void g1sGoalIsLoosenedOnlyWithinTheUsers(double goal, boolean loosened) {
        Scenario run =
                Scenario.of(G1, 100).flag("MaxGCPauseMillis", 20).goal(goal).every(0.5, young(0.06));

        assertThat(run.flags(TIME_PAUSED).stream().filter(flag -> flag.contains("MaxGCPauseMillis")))
                .isEqualTo(loosened ? List.of("-XX:MaxGCPauseMillis=100") : List.of());
    }

    @Test
    void noRunIsToldTwoValuesForOneSetting() {
        Random random = new Random(26);
        for (int draw = 0; draw < 200; draw++) {
            Collector collector = List.of(G1, PARALLEL, SERIAL).get(random.nextInt(3));
            double young = 20 + random.nextInt(300);
            Scenario run = Scenario.of(collector, 60)
                    .jdk(List.of(11, 17, 21, 25).get(random.nextInt(4)))
                    .flag("MaxGCPauseMillis", 5 + random.nextInt(200))
                    .goal(0.001 * Math.pow(500, random.nextDouble()))
                    .every(0.3 + random.nextDouble(), collecting(young, 0.1 * random.nextDouble()))
                    .repeat(random.nextInt(3), 30.01, 10, full(0.2));
            List<String> flags = run.diagnosis().findings().found().stream()
                    .flatMap(finding -> finding.remedies().stream())
                    .flatMap(remedy -> remedy.flags().stream())
                    .distinct()
                    .toList();

            for (String setting : List.of("-Xmn", "-Xmx", "-XX:MaxGCPauseMillis")) {
                assertThat(flags.stream().filter(flag -> flag.startsWith(setting)))
                        .as("draw %d", draw)
                        .hasSizeLessThan(2);
            }
        }
    }
}
