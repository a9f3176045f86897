package dev.pauseline.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.diagnosis.remedies.RemedyPlanner;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Starts a real JVM with each run's own flags and then each remedy's. A run is tried on this JDK if it could have come
 * from it. -Dremedy.jdks=8=HOME,21=HOME adds others.
 */
class RemediesStartTest {
    private static final Map<Collector, String> COLLECTORS = Map.of(
            Collector.SERIAL,
            "Serial",
            Collector.PARALLEL,
            "Parallel",
            Collector.CMS,
            "ConcMarkSweep",
            Collector.G1,
            "G1",
            Collector.Z,
            "Z",
            Collector.SHENANDOAH,
            "Shenandoah");

    @TempDir
    Path folder;

    static Stream<Arguments> jdks() {
        Stream<String> others =
                Stream.of(System.getProperty("remedy.jdks", "").split(",", -1)).filter(entry -> !entry.isEmpty());
        return Stream.concat(Stream.of(Runtime.version().feature() + "=" + System.getProperty("java.home")), others)
                .map(entry -> entry.split("=", 2))
                .map(entry -> Arguments.of(Integer.parseInt(entry[0]), Path.of(entry[1])));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void theJvmStartsWithEveryRemedy(int jdk, Path home) throws Exception {
        Map<List<String>, Set<List<String>>> remediesByOwnFlags = new LinkedHashMap<>();
        for (Timeline run : runs()) {
            JdkRange possible = new Setup(run).possibleJdks();
            if (possible.oldest() <= jdk
                    && jdk <= possible.newest()
                    && run.jvm().collector().filter(COLLECTORS::containsKey).isPresent()) {
                Rules.check(run).found().stream()
                        .flatMap(finding -> finding.remedies().stream())
                        .map(Remedy::flags)
                        .filter(flags -> !flags.isEmpty())
                        .forEach(
                                remediesByOwnFlags.computeIfAbsent(ownFlags(run.jvm()), own -> new LinkedHashSet<>())
                                        ::add);
            }
        }
        int tried = 0;
        for (Map.Entry<List<String>, Set<List<String>>> entry : remediesByOwnFlags.entrySet()) {
            // This build of the JDK may lack the collector.
            if (refusal(home, entry.getKey(), List.of()).isEmpty()) {
                for (List<String> remedy : entry.getValue()) {
                    assertThat(refusal(home, entry.getKey(), remedy))
                            .as("%s and then %s", entry.getKey(), remedy)
                            .isEmpty();
                    tried++;
                }
            }
        }
        assertThat(tried).isGreaterThan(10);
    }

    /** Settings that a log need not show, and that clash with a careless remedy. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-XX:+UseG1GC -Xmx1001m",
                "-XX:+UseG1GC -Xms1002m -Xmx1002m -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=40 -XX:G1MaxNewSizePercent=50"
            })
    void remediesStartWhateverTheLogHides(String own) throws Exception {
        TimelineBuilder builder = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        builder.jvm().collector(Collector.G1);
        builder.jvm().set(JvmFact.MAX_HEAP, 1002 << 20);
        Timeline run = builder.build();
        Finding any = Rules.check(
                        GcLogs.read(TestLogs.path("findings/g1-pressure")).get(0))
                .found()
                .get(0);
        List<Remedy> remedies = new RemedyPlanner(
                        new Evidence(new RunStatistics(run, run.span())), Optional.empty(), true)
                .plan(
                        any,
                        advice -> advice.fixedHeap("a").smallerYoungGeneration().lessHeap("c", 512 << 20))
                .remedies();

        assertThat(remedies).hasSize(3);
        for (Remedy remedy : remedies) {
            assertThat(refusal(Path.of(System.getProperty("java.home")), List.of(own.split(" ", -1)), remedy.flags()))
                    .as(remedy.text())
                    .isEmpty();
        }
    }

    private static List<Timeline> runs() throws IOException {
        List<Timeline> runs = new ArrayList<>();
        try (Stream<Path> cases = Files.list(TestLogs.FOLDER.resolve("../cases/diagnosis"));
                Stream<Path> verdicts = Files.list(TestLogs.FOLDER.resolve("../cases/verdicts"))) {
            for (Path log : Stream.concat(
                            FindingsOnRealLogsTest.everyLog(),
                            Stream.concat(cases, verdicts)
                                    .filter(file -> !file.toString().endsWith(".json")))
                    .toList()) {
                runs.add(GcLogs.read(log).get(0));
            }
        }
        return runs;
    }

    /** The flags that the source lists, or else those that its header implies. */
    private static List<String> ownFlags(Jvm jvm) {
        List<String> flags = new ArrayList<>(List.of(
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+Use" + COLLECTORS.get(jvm.collector().orElseThrow()) + "GC"));
        jvm.number(JvmFact.INITIAL_HEAP).ifPresent(bytes -> flags.add("-Xms" + (long) bytes));
        jvm.number(JvmFact.MAX_HEAP).ifPresent(bytes -> flags.add("-Xmx" + (long) bytes));
        jvm.number(JvmFact.PARALLEL_WORKERS).ifPresent(count -> flags.add("-XX:ParallelGCThreads=" + (long) count));
        jvm.flags().forEach((name, value) -> {
            if (!name.matches("Print.*|OnOut.*|.*Flight.*")) {
                flags.add(Jvm.flagArgument(name, value));
            }
        });
        return flags;
    }

    /** What the JVM said if it did not start. It touches none of its heap. */
    private Optional<String> refusal(Path home, List<String> own, List<String> remedy) throws Exception {
        List<String> command = new ArrayList<>(List.of(home.resolve("bin/java").toString()));
        command.addAll(own);
        command.addAll(remedy);
        command.addAll(List.of("-XX:-AlwaysPreTouch", "-Xint", "-version"));
        Process jvm = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        return jvm.waitFor() == 0 ? Optional.empty() : Optional.of(said);
    }
}
