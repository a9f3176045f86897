package dev.pauseline.model.diagnosis.incidents;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Readings;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.Space;
import org.junit.jupiter.api.Test;

class StoryTest {
    private static final Happening FAILING = young(0.05).flagged(EventFlag.EVACUATION_FAILURE);

    private static Scenario crowded() {
        return Scenario.of(G1, 1000).at(499, young(0.01).heap(900, 700).space(Space.HUMONGOUS, 550, 550, 550));
    }

    @Test
    void theTitleGoesFromTheCauseThroughTheFailedEvacuationToTheWorstOutcome() {
        Incident incident =
                crowded().repeat(2, 500, 1, FAILING).at(503, full(0.103)).verdict();

        assertThat(incident.title())
                .isEqualTo(
                        "Humongous objects filled 55% of the heap, so evacuation failed twice and a full collection took 103 ms.");
        assertThat(incident.story())
                .isEqualTo(
                        "Evacuation failed twice and a full collection took 103 ms. That is because humongous objects filled 55% of the heap.");
    }

    @Test
    void whatRoomIsLeftGoesToTheHolderThenTheOutlookThenTheCode() {
        Incident incident = crowded().at(500, full(2)).verdict();
        Narrator narrator = new Narrator(incident.cause());

        assertThat(narrator.story("Holder.", "Code.", "Outlook."))
                .isEqualTo(new Story("Humongous objects filled 55% of the heap. Outlook.", "Holder."));
        assertThat(narrator.story("Holder.", "Code.", "").why()).isEqualTo("Holder. Code.");

        narrator.addEffect(incident.findings().get(1), Narrator.Certainty.SURELY);

        assertThat(narrator.story("", "Code.", "Outlook.").text())
                .isEqualTo(
                        "A full collection took 2 s. That is because humongous objects filled 55% of the heap. Code.");
    }

    @Test
    void liveDataGoesStraightToTheOutcome() {
        assertThat(Scenario.of(G1, 1000)
                        .at(500, FAILING)
                        .at(503, full(0.1).heap(1000, 990))
                        .outOfMemory(504, OutOfMemoryField.HEAP)
                        .verdict()
                        .title())
                .isEqualTo("Live data filled 99% of the heap, so the JVM ran out of heap.");
    }

    @Test
    void aLinkThatALogCannotProveSaysProbably() {
        Incident incident =
                Scenario.of(G1, 1000).at(500, FAILING).at(503, full(0.1)).verdict();

        assertThat(incident.title())
                .isEqualTo("Evacuation failed once, which is probably why a full collection took 100 ms.");
        assertThat(incident.story())
                .isEqualTo("A full collection took 100 ms. That is probably because evacuation failed once.");
    }

    @Test
    void withoutAnOutcomeTheFirstEffectEndsTheTitle() {
        Scenario run = Scenario.of(G1, 1000)
                .flag("MaxMetaspaceSize", "300m")
                .at(999, young(0).heap(300, 100).space(Space.METASPACE, 270, 270, 270));

        assertThat(Readings.of(ProcessMemoryField.CLASSES, time -> 0.27 * time)
                        .addTo(run, 0, 1000, 50)
                        .verdict()
                        .title())
                .endsWith(", so class metadata took 90% of its limit.");
    }

    @Test
    void aFailedEvacuationIsToldOnce() {
        Scenario run = Scenario.of(G1, 1000)
                .at(
                        500,
                        young(0.3)
                                .flagged(EventFlag.EVACUATION_FAILURE)
                                .heap(900, 700)
                                .space(Space.HUMONGOUS, 550, 550, 550))
                .repeat(100, 100, 3, young(0.001));

        assertThat(run.verdict().title())
                .isEqualTo("Humongous objects filled 55% of the heap, so evacuation failed once.");
    }

    @Test
    void theLengthOfAPauseIsNotToldTwice() {
        assertThat(Scenario.of(G1, 1000).at(500, systemGc(2)).verdict().title())
                .isEqualTo("System.gc() set off a full collection of 2 s.");
        assertThat(crowded().at(500, full(2)).verdict().story())
                .startsWith("A full collection took 2 s. That is because");
        assertThat(Scenario.of(G1, 1000)
                        .at(500, young(2).flagged(EventFlag.EVACUATION_FAILURE))
                        .verdict()
                        .title())
                .isEqualTo("Evacuation failed once, so a pause took 2 s.");
    }

    @Test
    void anEffectThatIsOnlyANoteIsLeftOutOfTheStory() {
        Incident incident = Scenario.of(G1, 1000).at(500, young(4)).verdict();

        assertThat(incident.findings()).extracting(Finding::trouble).containsExactly(LONG_PAUSES, TIME_PAUSED);
        assertThat(incident.title()).isEqualTo("A pause took 4 s.");
    }
}
