package dev.pauseline.model.diagnosis.remedies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlagTest {
    /** Name to "", "diagnostic" or "experimental", as a real JVM of that release lists them. */
    private static Map<String, String> flagsOf(int jdk) throws IOException {
        Map<String, String> flags = new HashMap<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/flags/jdk" + jdk + ".txt"))) {
            String[] words = line.split(" ", 2);
            if (!line.startsWith("#")) {
                flags.put(words[0], words.length == 1 ? "" : words[1]);
            }
        }
        return flags;
    }

    private static Advice advice(Format format, Collector collector, Consumer<JvmBuilder> facts) {
        TimelineBuilder builder = new TimelineBuilder("gc.log", format);
        builder.jvm().collector(collector);
        builder.coverage().runtime(collector == Collector.OPENJ9 ? RuntimeFamily.OPENJ9 : RuntimeFamily.HOTSPOT);
        facts.accept(builder.jvm());
        Timeline run = builder.build();

        Evidence evidence = new Evidence(new RunStatistics(run, run.span()));
        return new Advice(evidence, new HeapPlan(evidence, Optional.empty(), true), Optional.empty());
    }

    private static List<String> flags(Advice advice) {
        return advice.remedies().stream()
                .flatMap(remedy -> remedy.flags().stream())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11, 17, 21, 25})
    void everyFlagOfferedOnAJdkExistsThereAndIsUnlocked(int jdk) throws IOException {
        Map<String, String> real = flagsOf(jdk);
        int offered = 0;
        for (Flag flag : Flag.values()) {
            if (Stream.of(Collector.values()).anyMatch(c -> flag.suits(JdkRange.exactly(jdk), Optional.of(c)))) {
                offered++;
                assertThat(real).as("JDK %d", jdk).containsKey(flag.jvmName());
                List<String> arguments = flag.arguments("1");
                assertThat(arguments.subList(0, arguments.size() - 1))
                        .as(flag.jvmName())
                        .isEqualTo(
                                switch (real.get(flag.jvmName())) {
                                    case "experimental" -> List.of("-XX:+UnlockExperimentalVMOptions");
                                    case "diagnostic" -> List.of("-XX:+UnlockDiagnosticVMOptions");
                                    default -> List.of();
                                });
            }
        }
        assertThat(offered).isGreaterThan(25);
    }

    @Test
    void aFlagIsLeftOutUnlessEveryPossibleJdkHasIt() {
        Advice unknown = advice(Format.UNIFIED_LOG, Collector.G1, jvm -> {})
                .set("a", Flag.G1_RSET_REGION_ENTRIES, 4096)
                .set("b", Flag.GC_CARD_SIZE_IN_BYTES, 128)
                .set("c", Flag.G1_USE_ADAPTIVE_IHOP, false);

        assertThat(flags(unknown)).containsExactly("-XX:-G1UseAdaptiveIHOP");
    }

    @Test
    void adviceFollowsTheCollectorAndTheValuesInUse() {
        assertThat(flags(advice(Format.LEGACY_LOG, Collector.G1, jvm -> jvm.jdk(8))
                        .earlierMarking()))
                .containsExactly("-XX:InitiatingHeapOccupancyPercent=35");
        assertThat(flags(advice(
                                Format.LEGACY_LOG,
                                Collector.CMS,
                                jvm -> jvm.flag("CMSInitiatingOccupancyFraction", "60"))
                        .earlierMarking()))
                .containsExactly("-XX:CMSInitiatingOccupancyFraction=50", "-XX:+UseCMSInitiatingOccupancyOnly");
        assertThat(flags(
                        advice(Format.LEGACY_LOG, Collector.PARALLEL, jvm -> {}).earlierMarking()))
                .isEmpty();
    }

    @Test
    void aFlagThatIsAlreadySetIsNotSuggested() {
        Advice advice = advice(Format.LEGACY_LOG, Collector.G1, jvm -> jvm.flag("AlwaysPreTouch", "true"));

        assertThat(advice.set("a", Flag.ALWAYS_PRE_TOUCH, true).remedies()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"17, ''", "18, -XX:G1HeapRegionSize=128m"})
    void regionsGoPast32MbFromJdk18(int jdk, String expected) {
        Advice advice = advice(Format.UNIFIED_LOG, Collector.G1, jvm -> {
            jvm.jdk(jdk);
            jvm.set(JvmFact.REGION_SIZE, 32 << 20);
        });

        assertThat(String.join("", flags(advice.largerRegions("a")))).isEqualTo(expected);
    }

    @Test
    void openJ9GetsNoHotSpotFlag() {
        Advice advice =
                advice(Format.OPENJ9_LOG, Collector.OPENJ9, jvm -> jvm.set(JvmFact.MAX_HEAP, 512.0 * (1 << 20)));

        assertThat(flags(advice.set("a", Flag.ALWAYS_PRE_TOUCH, true)
                        .asynchronousLog()
                        .fixedHeap("b")))
                .containsExactly("-Xms480m");
    }

    @Test
    void theThresholdOfMarkingHasItsNewNameFromJdk27() {
        assertThat(flags(advice(Format.UNIFIED_LOG, Collector.G1, jvm -> jvm.jdk(26))
                        .earlierMarking()))
                .first()
                .isEqualTo("-XX:InitiatingHeapOccupancyPercent=35");
        assertThat(flags(advice(Format.UNIFIED_LOG, Collector.G1, jvm -> {
                            jvm.jdk(27);
                            jvm.flag("InitiatingHeapOccupancyPercent", "60");
                        })
                        .earlierMarking()))
                .first()
                .isEqualTo("-XX:G1IHOP=50");
    }
}
