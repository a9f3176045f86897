package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.Format;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RecipesTest {
    private static String recipe(Collector collector, int jdk, Subject subject) {
        Scenario run = Scenario.of(Format.JFR, collector, 100);
        return Recipes.of((jdk == 0 ? run : run.jdk(jdk)).timeline(), subject)
                .map(Remedy::text)
                .orElse("none");
    }

    @ParameterizedTest
    @CsvSource({
        "G1, 7, ALLOCATIONS, false",
        "G1, 8, ALLOCATIONS, true",
        "G1, 16, SYSTEM_GC, false",
        "G1, 17, SYSTEM_GC, true",
        "OPENJ9, 17, ALLOCATIONS, false",
        "Z, 21, LEAKS, false",
        "Z, 21, ALLOCATIONS, true",
        "SHENANDOAH, 17, LEAKS, true",
        "SHENANDOAH, 18, LEAKS, false",
        "G1, 25, LEAKS, true"
    })
    void aRecordingIsAdvisedOnlyWhereTheJvmCanMakeIt(Collector collector, int jdk, Subject subject, boolean advised) {
        assertThat(recipe(collector, jdk, subject).contains("-XX:StartFlightRecording"))
                .isEqualTo(advised);
    }

    @Test
    void largeObjectsAreSwitchedOnFromJdk17() {
        assertThat(recipe(G1, 17, Subject.HUMONGOUS))
                .endsWith("OutsideTLAB#enabled=true")
                .doesNotContain("must end in");
        assertThat(recipe(G1, 16, Subject.HUMONGOUS)).doesNotContain("OutsideTLAB");
        assertThat(recipe(G1, 17, Subject.LEAKS)).doesNotContain("OutsideTLAB");
        assertThat(recipe(G1, 0, Subject.HUMONGOUS))
                .contains("from JDK 17 must end in")
                .endsWith("dumponexit=true");
    }

    @Test
    void whatOnlySomeOfThePossibleJdksCanDoIsSaid() {
        assertThat(recipe(G1, 8, Subject.LEAKS)).contains("8u262");
        assertThat(recipe(G1, 9, Subject.LEAKS)).doesNotContain("8u262");
        assertThat(recipe(G1, 0, Subject.SYSTEM_GC))
                .contains("on JDK 17 or later")
                .doesNotContain("8u262");
        assertThat(recipe(G1, 17, Subject.SYSTEM_GC)).doesNotContain("or later");
    }

    @ParameterizedTest
    @CsvSource({
        "G1, LEAKS, true",
        "SHENANDOAH, LEAKS, false",
        "SHENANDOAH, ALLOCATIONS, true",
        "SHENANDOAH, SYSTEM_GC, true"
    })
    void attachingIsOfferedWhereItWouldSampleThem(Collector collector, Subject subject, boolean offered) {
        assertThat(recipe(collector, 17, subject).contains("attach")).isEqualTo(offered);
    }

    @ParameterizedTest
    @EnumSource(names = {"ALLOCATIONS", "LEAKS", "HUMONGOUS", "SYSTEM_GC"})
    void samplesCountAsRecordedOnlyWithStacks(Subject subject) {
        assertThat(Recipes.isRecorded(recorded("com.acme.A.b"), subject)).isTrue();
        assertThat(Recipes.isRecorded(recorded(), subject)).isFalse();
    }

    private static Timeline recorded(String... stack) {
        Scenario run = Scenario.of(G1, 100).allocating(1, 0, 100, 1, stack).largeObjects(1, 50, 1, stack);
        return run.with(builder -> {
                    builder.code().systemGc(50, run.origin(stack));
                    builder.code().oldObjects(List.of(new OldObject(50, 100, run.origin(stack), MB, List.of())));
                })
                .timeline();
    }

    @Test
    void nativeMemoryTakesAnotherProfiler() {
        assertThat(recipe(G1, 17, Subject.MALLOC)).contains("asprof --nativemem");
    }
}
