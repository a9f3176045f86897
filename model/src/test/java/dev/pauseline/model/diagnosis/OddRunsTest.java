package dev.pauseline.model.diagnosis;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Collections of any kind in any order, with figures missing, as damaged and unusual logs have them. */
class OddRunsTest {
    private static final List<String> CAUSES = List.of(
            "",
            "Allocation Failure",
            "System.gc()",
            "G1 Humongous Allocation",
            "Metadata GC Threshold",
            "G1 Periodic Collection",
            "Allocation Stall");

    private final Random random = new Random(21);

    @Test
    void everyRunGetsADiagnosisWithoutAMissingFigureInItsText() {
        for (int trial = 0; trial < Integer.getInteger("odd.trials", 60); trial++) {
            Diagnosis diagnosis = drawRun().diagnosis();
            Stream<String> findings = diagnosis.findings().found().stream()
                    .flatMap(finding -> Stream.concat(
                            Stream.of(finding.explanation(), finding.gist(), finding.outlook()),
                            finding.remedies().stream().map(Remedy::text)));

            assertThat(Stream.concat(findings, diagnosis.doubt().map(Doubt::seen).stream()))
                    .as("trial %d", trial)
                    .noneMatch(text -> text.contains(Units.ABSENT) || text.contains("NaN"));
        }
    }

    private Scenario drawRun() {
        Collector collector = oneOf(List.of(G1, PARALLEL, SERIAL, CMS, Z, SHENANDOAH, OPENJ9));
        Scenario run = random.nextInt(5) == 0 ? Scenario.untimed(collector) : Scenario.of(collector, 1000);
        Happening[] kinds = Stream.generate(this::drawHappening).limit(4).toArray(Happening[]::new);
        for (int count = random.nextInt(40); count > 0; count--) {
            run.at(10 * random.nextInt(100), random.nextBoolean() ? oneOf(List.of(kinds)) : drawHappening());
        }
        if (random.nextInt(4) == 0) {
            run.outOfMemory(random.nextInt(1000), oneOf(List.of(OutOfMemoryField.values())));
        }
        if (random.nextInt(4) == 0) {
            run.within(random.nextInt(500), 500 + random.nextInt(500));
        }
        return random.nextBoolean() ? run.withoutMaximum() : run;
    }

    private Happening drawHappening() {
        Happening bare = Happening.of(
                        oneOf(List.of(EventKind.YOUNG, EventKind.FULL, oneOf(List.of(EventKind.values())))),
                        oneOf(List.of(0.0, 0.01, 5.0)))
                .because(oneOf(CAUSES));
        Happening flagged = random.nextInt(4) == 0 ? bare.flagged(oneOf(List.of(EventFlag.values()))) : bare;
        int after = 50 * random.nextInt(17);
        return oneOf(List.of(
                flagged,
                flagged.heap(1000, after),
                flagged.heap(1000, after).committed(Double.NaN),
                flagged.old(800 * random.nextDouble(), after, 800)));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
