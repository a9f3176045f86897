package dev.pauseline.model.watch;

import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.watch.IncidentWatch.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncidentWatchTest {
    private static final double HOUR = 3600;

    private IncidentWatch watch = new IncidentWatch(List.of());

    private static Scenario calm(double seconds) {
        return Scenario.of(Collector.G1, seconds).every(10, young(0.01).heap(300, 100));
    }

    private static Scenario withLongPause(Scenario run, double time) {
        return run.at(time, young(2).heap(300, 100));
    }

    private static Scenario withStorm(Scenario run, double time) {
        return run.repeat(8, time, 10, full(3).heap(990, 400));
    }

    private List<Alert> look(Source source, Timeline... runs) {
        return watch.look(List.of(runs), Assumptions.NONE, source);
    }

    /** Looks at every step, as the run grows from its start and keeps only so much. */
    private List<Alert> follow(Scenario scenario, double step, double keptSeconds) {
        Timeline run = scenario.timeline();
        List<Alert> alerts = new ArrayList<>();
        for (double now = step; now < run.span().to() + step; now += step) {
            alerts.addAll(look(Source.GROWING, run.during(new TimeRange(now - keptSeconds, now))));
        }
        return alerts;
    }

    private List<Double> timesTold(Scenario run) {
        return follow(run, 30, 24 * HOUR).stream().map(Alert::time).toList();
    }

    @Test
    void aHealthyRunRaisesNothing() {
        assertThat(timesTold(calm(HOUR))).isEmpty();
    }

    @Test
    void onePauseOverTheGoalIsNoIncidentWhereTheVerdictHasNone() {
        assertThat(timesTold(calm(HOUR).at(3001, young(0.3).heap(300, 100)))).isEmpty();
    }

    @Test
    void tellsOfEachStormOnceHoweverOftenItLooksAndWhateverIsDropped() {
        Random random = new Random(1);
        for (int trial = 0; trial < 8; trial++) {
            watch = new IncidentWatch(List.of());
            double first = 401 + 10 * random.nextInt(100);
            double second = first + HOUR + 10 * random.nextInt(100);
            double step = 20 + random.nextInt(900);
            Scenario run = withStorm(withStorm(calm(2 * HOUR), first), second);

            List<Alert> alerts = follow(run, step, step + 100 + random.nextInt(6000));

            assertThat(alerts).extracting(Alert::severity).containsExactly(Severity.CRITICAL, Severity.CRITICAL);
            assertThat(alerts.get(0).time()).isBetween(first, first + 130);
            assertThat(alerts.get(1).time()).isBetween(second, second + 130);
        }
    }

    @ParameterizedTest
    @CsvSource({"590, 1", "610, 2"})
    void aTroubleIsNewAfterTenQuietMinutes(double apart, int told) {
        assertThat(timesTold(withLongPause(withLongPause(calm(2000), 501), 501 + apart)))
                .hasSize(told);
    }

    @Test
    void tellsAgainWhenAWarningTurnsCritical() {
        assertThat(follow(withStorm(withLongPause(calm(1000), 501), 601), 30, HOUR))
                .extracting(Alert::severity)
                .containsExactly(Severity.WARNING, Severity.CRITICAL);
    }

    @Test
    void aWarningAfterACriticalStartIsPartOfIt() {
        assertThat(timesTold(withLongPause(withStorm(calm(1500), 501), 1001))).containsExactly(510.0);
    }

    @Test
    void pausesThatAreLongAllNightHideNoNewCause() {
        Scenario run = Scenario.of(Collector.G1, HOUR)
                .every(10, young(0.3).heap(300, 100))
                .repeat(6, 3001, 10, systemGc(2).heap(300, 100));

        List<Alert> alerts = follow(run, 30, HOUR);

        assertThat(alerts)
                .extracting(alert -> ((Alert.Began) alert).incident().cause().trouble())
                .containsExactly(Trouble.LONG_PAUSES, Trouble.EXPLICIT_GC);
    }

    @Test
    void aLeakThatNoFewMinutesShowIsToldOnceWithAllOfItsHours() {
        Scenario run = Scenario.of(Collector.G1, 6 * HOUR).liveData(1800, time -> 200 + time / 40);

        assertThat(follow(run, 600, 24 * HOUR)).singleElement().satisfies(alert -> {
            assertThat(((Alert.Began) alert).incident().cause().trouble()).isEqualTo(Trouble.LIVE_SET_GROWTH);
            assertThat(alert.excerpt().span().from()).isZero();
        });
    }

    @Test
    void whatWasInTheLogIsNoNewsEvenWhileItIsReadAgain() {
        Scenario run = withStorm(withStorm(withStorm(calm(HOUR), 401), 1501), 3001);
        watch = new IncidentWatch(List.of(run.timeline().during(new TimeRange(0, 1530))));

        assertThat(timesTold(run)).containsExactly(3030.0);
    }

    @Test
    void aLogThatWasReplacedSinceItWasOpenedIsAllNew() {
        watch = new IncidentWatch(
                List.of(Scenario.of(Collector.G1, HOUR).every(7, young(0.01)).timeline()));

        assertThat(timesTold(withStorm(calm(900), 401))).containsExactly(420.0);
    }

    @Test
    void aWarningWaitsForTenSecondsOfDataUnlessNoMoreWillCome() {
        Timeline run = withLongPause(calm(20), 1).timeline();
        Timeline start = run.during(new TimeRange(0, 9));

        assertThat(look(Source.GROWING, start)).isEmpty();
        assertThat(look(Source.GROWING, run.during(new TimeRange(0, 11)))).hasSize(1);
        watch = new IncidentWatch(List.of());
        assertThat(look(Source.CLOSED, start)).hasSize(1);
    }

    private static Timeline life(int start, double seconds) {
        return calm(seconds)
                .with(run -> run.identify("gc.log", "", start))
                .with(run -> run.coverage().expectFarewell())
                .timeline();
    }

    @Test
    void aCrashLoopIsToldOnceAndADeathHoursLaterAgain() {
        Timeline[] lives = {life(1, 100), life(2, 100), life(3, 100), life(4, HOUR), life(5, 20)};
        List<Integer> told = new ArrayList<>();
        for (int count = 1; count <= lives.length; count++) {
            for (Alert alert : watch.look(List.of(lives).subList(0, count), Assumptions.NONE, Source.GROWING)) {
                assertThat(alert)
                        .isEqualTo(
                                new Alert.Ended(Alert.Ended.Sign.RESTART, Optional.of(Ending.ABRUPT), alert.excerpt()));
                told.add(alert.excerpt().id().start());
            }
        }

        assertThat(told).containsExactly(1, 4);
    }

    @Test
    void restartsThatWereInTheLogAreNoNews() {
        watch = new IncidentWatch(List.of(life(1, 100), life(2, 100)));

        assertThat(look(Source.GROWING, life(1, 100))).isEmpty();
        assertThat(look(Source.GROWING, life(1, 100), life(2, 200))).isEmpty();
    }

    @Test
    void anEndIsAsGraveAsItsKindAndDetachingIsNone() {
        Timeline orderly = calm(100).with(run -> run.coverage().farewell(true)).timeline();
        List<Severity> told = new ArrayList<>();
        for (Timeline run : List.of(orderly, calm(100).timeline(), life(1, 100))) {
            watch = new IncidentWatch(List.of());
            look(Source.LOST, run).forEach(alert -> told.add(alert.severity()));
        }
        watch = new IncidentWatch(List.of());

        assertThat(told).containsExactly(Severity.NOTE, Severity.WARNING, Severity.CRITICAL);
        assertThat(look(Source.CLOSED, life(1, 100))).isEmpty();
    }

    @Test
    void anErrorThatIsLearntOfAfterTheFarewellIsStillTold() {
        Scenario dead = calm(100)
                .with(run -> run.coverage().farewell(true))
                .with(run -> run.diagnostics().understood())
                .outOfMemory(100, OutOfMemoryField.METASPACE);
        look(
                Source.GROWING,
                calm(100).with(run -> run.coverage().farewell(true)).timeline());

        assertThat(look(Source.LOST, dead.timeline()))
                .extracting(Alert::severity)
                .containsExactly(Severity.CRITICAL, Severity.CRITICAL);
    }

    @Test
    void anExcerptGrowsByTenMinutesButNeverLosesItsStart() {
        Scenario scenario = withStorm(calm(HOUR), 1001);
        Alert.Began alert = (Alert.Began) follow(scenario, 30, HOUR).get(0);
        Timeline run = scenario.timeline();

        assertThat(alert.excerpt().span()).isEqualTo(new TimeRange(720, 1020));
        assertThat(alert.grownIn(run).orElseThrow().excerpt().span()).isEqualTo(new TimeRange(720, 1620));
        assertThat(alert.grownIn(run.during(new TimeRange(950, HOUR)))).isPresent();
        assertThat(alert.grownIn(run.during(new TimeRange(970, HOUR)))).isEmpty();
    }
}
