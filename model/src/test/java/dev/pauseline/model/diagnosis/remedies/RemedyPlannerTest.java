package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.HUMONGOUS_PRESSURE;
import static dev.pauseline.model.findings.Trouble.LATE_MARKING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.text.Units;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemedyPlannerTest {
    private static Scenario humongous(double pause) {
        return Scenario.of(G1, 1000)
                .jdk(17)
                .size(JvmFact.REGION_SIZE, 1)
                .repeat(3, 500, 1, young(pause).because("G1 Humongous Allocation"));
    }

    @Test
    void theLineOfCodeTakesThePlaceOfGeneralAdviceAndEndsTheVerdict() {
        Scenario run = humongous(0.3).largeObjects(3, 500, 2, "com.acme.Export.page");

        run.told(HUMONGOUS_PRESSURE)
                .toTry("that Export.page:7 makes", "G1HeapRegionSize")
                .notToTry("the large arrays", "StartFlightRecording");
        assertThat(run.diagnosis().incidents())
                .extracting(Incident::title)
                .anyMatch(title -> title.endsWith(". Export.page:7 made the humongous objects."));
    }

    @Test
    void withoutStacksAHarmfulFindingSaysHowToRecordThem() {
        humongous(0.3).told(HUMONGOUS_PRESSURE).toTry("the large arrays", "StartFlightRecording", "G1HeapRegionSize");
        humongous(0.01).told(HUMONGOUS_PRESSURE).notToTry("StartFlightRecording");
        humongous(0.3)
                .largeObjects(3, 100, 2, "com.acme.Export.page")
                .told(HUMONGOUS_PRESSURE)
                .notToTry("StartFlightRecording");
    }

    @ParameterizedTest
    @CsvSource({"600, Leave less to mark, Start marking earlier", "100, Start marking earlier, Leave less to mark"})
    void tuningComesLastWhereTheHeapIsTooSmall(double live, String first, String later) {
        Scenario.of(G1, 1000)
                .at(500, young(0.01).flagged(EventFlag.STARTS_CYCLE))
                .at(505, full(1).heap(1000, live))
                .told(LATE_MARKING)
                .toTry(first, later);
    }

    @Test
    void noRemedyContradictsTheSizing() {
        Random random = new Random(21);
        Set<Sizing.Fit> seen = EnumSet.noneOf(Sizing.Fit.class);
        for (int trial = 0; trial < 60; trial++) {
            double from = Math.pow(random.nextDouble(), 2);
            double to = trial % 4 == 0 ? 1 : from;
            Scenario run = Scenario.of(List.of(G1, PARALLEL, SERIAL).get(trial % 3), 100 + random.nextInt(900))
                    .heap(256 << random.nextInt(6))
                    .serving(time -> from + (to - from) * time, random.nextDouble() / 20)
                    .at(99, young(trial % 5 == 0 ? 0.5 : 0));
            seen.add(run.sizing().fit());
            assertAgrees(run);
        }
        assertThat(seen).contains(Sizing.Fit.FITS, Sizing.Fit.TOO_SMALL, Sizing.Fit.GROWING);
    }

    private static void assertAgrees(Scenario run) {
        Sizing sizing = run.sizing();
        List<String> flags = run.diagnosis().findings().found().stream()
                .flatMap(finding -> run.flags(finding.trouble()).stream())
                .distinct()
                .toList();
        List<Double> maximums = flags.stream()
                .filter(flag -> flag.startsWith("-Xmx"))
                .map(flag -> Units.parseBytes(flag.substring(4)))
                .toList();
        if (sizing.fit() == Sizing.Fit.TOO_SMALL) {
            assertThat(maximums)
                    .singleElement()
                    .satisfies(bytes -> assertThat(bytes)
                            .isGreaterThan(sizing.need().heapBytes())
                            .isBetween(sizing.leastBytes(), sizing.mostBytes()));
        } else {
            assertThat(maximums).isEmpty();
        }
        assertThat(flags).filteredOn(flag -> flag.startsWith("-Xmn")).hasSizeLessThan(2);
        assertThat(flags)
                .noneMatch(flag ->
                        flag.contains("<") || (run.diagnosis().incidents().isEmpty() && flag.startsWith("-Xm")));
    }
}
