package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.METASPACE_PRESSURE;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetaspaceRuleTest {
    private static final String THRESHOLD = "Metadata GC Threshold";

    private static Happening withClasses(Happening pause, double megabytes) {
        return pause.heap(300, 100).space(Space.METASPACE, megabytes, megabytes, 1024);
    }

    @ParameterizedTest
    @CsvSource({"299, 0.5, passed", "300, 0.4, note", "300, 0.5, warning"})
    void aFullCollectionCountsAfterWarmUp(double time, double seconds, String outcome) {
        Scenario.of(PARALLEL, 3600)
                .at(time, full(seconds).because(THRESHOLD))
                .told(METASPACE_PRESSURE)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"20, 128m", "96, 192m", "NaN, 256m"})
    void theThresholdIsRaisedToTwiceWhatIsInUse(double used, String size) {
        Scenario.of(PARALLEL, 1000)
                .at(500, withClasses(full(0.5).because(THRESHOLD), used))
                .told(METASPACE_PRESSURE)
                .inShort("class metadata set off a full collection of 500 ms")
                .toTry("-XX:MetaspaceSize=" + size, "class loaders that leak");
    }

    @Test
    void otherPausesCountFromFive() {
        Scenario.of(G1, 1000)
                .repeat(4, 200, 100, young(0.01).because(THRESHOLD))
                .told(METASPACE_PRESSURE)
                .as("passed");
        Scenario.of(G1, 1000)
                .repeat(5, 200, 100, young(0.01).because(THRESHOLD))
                .told(METASPACE_PRESSURE)
                .as("note")
                .measuring("Such collections after warm-up: 5 (threshold 4)");
    }

    @Test
    void itIsAWarningFrom80PercentOfTheLimit() {
        Scenario.of(G1, 1000)
                .flag("MaxMetaspaceSize", "80m")
                .at(500, withClasses(young(1), 63))
                .told(METASPACE_PRESSURE)
                .as("passed");
        Scenario.of(G1, 1000)
                .flag("MaxMetaspaceSize", "80m")
                .at(500, withClasses(young(1), 64))
                .told(METASPACE_PRESSURE)
                .as("warning")
                .inShort("class metadata took 80% of its limit")
                .during(501, 501)
                .toTry("-XX:MaxMetaspaceSize=160m");
    }

    @ParameterizedTest
    @CsvSource({"7, warning", "8, passed"})
    void maxPermSizeIsALimitOnlyBeforeJdk8(int jdk, String outcome) {
        Scenario.of(Format.LEGACY_LOG, PARALLEL, 1000)
                .jdk(jdk)
                .flag("MaxPermSize", "64m")
                .at(500, withClasses(young(0.01), 60))
                .told(METASPACE_PRESSURE)
                .as(outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Metadata GC Clear Soft References", "Last ditch collection"})
    void theCollectionOfLastResortIsCriticalEvenAtTheStart(String cause) {
        Scenario.of(G1, 1000)
                .at(5, withClasses(full(0.01).because(cause), 32))
                .told(METASPACE_PRESSURE)
                .as("critical")
                .that("with 32 MB in use", "last resort once")
                .toTry("-XX:MaxMetaspaceSize=96m");
    }

    @Test
    void aLimitThatTheLogCannotTellIsNotMadeUp() {
        Scenario.of(G1, 1000)
                .at(5, full(0.01).because("Last ditch collection"))
                .told(METASPACE_PRESSURE)
                .that("at its limit. ")
                .toTry("with -XX:MaxMetaspaceSize.");
    }

    @Test
    void itNeedsHotSpotAndEitherCausesOrSizes() {
        Scenario.of(G1, 1000)
                .at(500, young(0.01).because(""))
                .told(METASPACE_PRESSURE)
                .needing("the causes");
        Scenario.of(G1, 1000)
                .at(500, withClasses(young(0.01).because(""), 10))
                .told(METASPACE_PRESSURE)
                .as("passed");
        Scenario.of(OPENJ9, 1000).told(METASPACE_PRESSURE).as("not applicable");
    }
}
