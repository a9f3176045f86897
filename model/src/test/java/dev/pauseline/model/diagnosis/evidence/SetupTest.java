package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
    @ParameterizedTest
    @CsvSource({"UNIFIED_LOG, CMS, 9, 13", "LEGACY_LOG, G1, 0, 8", "JFR, Z, 11, 99"})
    void theFormatAndTheCollectorNarrowTheJdk(Format format, Collector collector, int oldest, int newest) {
        JdkRange jdks = Scenario.of(format, collector, 100).evidence().setup.possibleJdks();

        assertThat(jdks)
                .isEqualTo((oldest == 0 ? JdkRange.ANY : JdkRange.atLeast(oldest))
                        .narrowedBy(newest == 99 ? JdkRange.ANY : JdkRange.atMost(newest)));
    }

    @ParameterizedTest
    @CsvSource({"-Xmn1g, true", "-XX:NewSize=1g, true", "-XX:NewRatio=1, true", "-Xmx1g, false"})
    void theseFlagsFixTheYoungGeneration(String argument, boolean fixes) {
        assertThat(Scenario.of(G1, 100).arguments(argument).evidence().setup.fixesYoungSize())
                .isEqualTo(fixes);
    }

    @ParameterizedTest
    @CsvSource({"7, 0, 64", "8, 0, NaN", "8, 32m, 32", "7, 32m, 64"})
    void aSizeIsThatOfTheFirstFlagThatTheJdkHas(int jdk, String metaspace, double megabytes) {
        Setup setup = Scenario.of(Format.LEGACY_LOG, G1, 100)
                .jdk(jdk)
                .flag("MaxMetaspaceSize", metaspace)
                .flag("MaxPermSize", "64m")
                .evidence()
                .setup;

        assertThat((Object) (setup.bytes(Flag.MAX_METASPACE_SIZE, Flag.MAX_PERM_SIZE) / MB))
                .isEqualTo(megabytes);
    }
}
