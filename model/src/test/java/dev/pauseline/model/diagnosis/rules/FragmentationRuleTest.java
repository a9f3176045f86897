package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.FRAGMENTATION;
import static dev.pauseline.model.findings.Trouble.FULL_GC;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FragmentationRuleTest {
    private static final Happening FAILED = full(2).flagged(EventFlag.PROMOTION_FAILURE);

    /** The young generation has 200 MB. */
    private static Scenario cms() {
        return Scenario.of(Format.LEGACY_LOG, CMS, 1000)
                .jdk(8)
                .at(400, young(0.01).old(400, 410, 800));
    }

    @Test
    void aFailureWithRoomToSpareIsBlamedOnFragmentation() {
        Scenario run = cms().at(500, FAILED.old(500, 300, 800));

        run.told(FRAGMENTATION)
                .as("warning")
                .that("failed once", "300 MB free", "young generation of 200 MB")
                .toTry("-XX:+UseG1GC -XX:-UseConcMarkSweepGC");
        run.told(FULL_GC).that("CMS had to compact its old generation");
    }

    @ParameterizedTest
    @CsvSource({"599, warning", "600, passed"})
    void theWholeYoungGenerationMustHaveFitted(double old, String outcome) {
        cms().at(500, FAILED.old(old, 300, 800)).told(FRAGMENTATION).as(outcome);
    }

    @Test
    void theFailureCanBeAYoungPauseOfItsOwn() {
        Happening young = young(0.5).old(500, 500, 800);
        Happening full = full(2).old(500, 300, 800);

        cms().at(499, young.flagged(EventFlag.PROMOTION_FAILURE))
                .at(500, full)
                .told(FRAGMENTATION)
                .as("warning");
        cms().at(499, young).at(500, full).told(FRAGMENTATION).as("passed");
    }

    @Test
    void itNeedsCmsAndTheSizesOfItsGenerations() {
        Scenario.of(CMS, 1000)
                .at(500, FAILED.heap(700, 300))
                .told(FRAGMENTATION)
                .needing("the sizes of the generations");
        Scenario.of(PARALLEL, 1000).told(FRAGMENTATION).as("not applicable");
    }
}
