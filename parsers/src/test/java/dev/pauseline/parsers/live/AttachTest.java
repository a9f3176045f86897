package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.live.ChildJvm.LoggedPause;
import dev.pauseline.parsers.spi.LiveSource.State;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Attaches to real JVMs, and compares with the logs that they write themselves. */
class AttachTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"-XX:+UseG1GC, G1", "-XX:+UseParallelGC, PARALLEL", "-XX:+UseZGC, Z"})
    void seesThePausesOfTheJvmsOwnLogAndLeavesItsLoggingAsItWas(String flag, Collector collector) throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, flag)) {
            String outputsBefore = child.vmLog("list");
            AttachedJvm jvm = AttachedJvm.attach(child.target(), true);
            try (jvm) {
                assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.LOG);
                assertThat(child.vmLog("list")).contains("pauseline-attach-");
                child.collectFully();
                await("pauses", () -> pauses(jvm).size() >= 6);
            }

            Timeline run = jvm.runs().get(0);
            List<LoggedPause> logged = samePausesAsLogged(child, jvm);
            assertThat(pauses(jvm))
                    .zipSatisfy(
                            logged,
                            (pause, own) ->
                                    assertThat(pause.durationSeconds() * 1000).isCloseTo(own.millis(), within(1e-9)));
            assertThat(run.jvm().collector()).contains(collector);
            assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(96 << 20);
            assertThat(run.samples(SafepointField.class).size()).isPositive();
            assertThat(run.diagnostics().unknownLines()).isEmpty();
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
            assertThat(child.temporaryFolders()).isEmpty();
        }
    }

    @Test
    void countsEachPauseOnceWhileTheLogIsSwitchedOffAndOn() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseParallelGC", "-Xmn8m")) {
            String outputsBefore = child.vmLog("list");
            AttachedJvm jvm = AttachedJvm.attach(child.target(), true);
            try (jvm) {
                await("a pause from the log", () -> lastPauseIsFrom(jvm, false));
                jvm.setLog(false);
                await("a pause from JMX", () -> lastPauseIsFrom(jvm, true));
                assertThat(jvm.detail().summary()).startsWith("JMX only, because the temporary GC log is off");
                assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
                jvm.setLog(true);
                await("the log again", () -> lastPauseIsFrom(jvm, false));
            }
            samePausesAsLogged(child, jvm);
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
        }
    }

    @Test
    void neverTakesAConcurrentCycleFromJmxForAPause() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseZGC")) {
            AttachedJvm jvm = AttachedJvm.attach(child.target(), false);
            try (jvm) {
                await(
                        "cycles",
                        () -> !jvm.runs().isEmpty()
                                && jvm.runs().get(0).concurrent().size() >= 2);
                assertThat(child.temporaryFolders()).isEmpty();
            }
            samePausesAsLogged(child, jvm);
            Timeline run = jvm.runs().get(0);
            assertThat(run.concurrent()).allMatch(cycle -> cycle.kind() != EventKind.CONCURRENT_PHASE);
            assertThat(run.heap().readings().size()).isEqualTo(run.concurrent().size());
        }
    }

    @Test
    void givesTheDepthOfALogAndSavesItWithoutSecrets() throws Exception {
        try (ChildJvm child = ChildJvm.churning(
                folder,
                "-XX:+UseG1GC",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:G1SummarizeRSetStatsPeriod=1",
                "-Ddb.password=open sesame")) {
            AttachedJvm jvm = AttachedJvm.attach(child.target(), true);
            try (jvm) {
                await("pauses", () -> pauses(jvm).size() >= 2);
            }
            Timeline run = jvm.runs().get(0);
            Event young = pauses(jvm).stream()
                    .filter(pause -> pause.kind() == EventKind.YOUNG)
                    .findFirst()
                    .orElseThrow();
            assertThat(young.phases()).anyMatch(phase -> phase.type().name().equals("Object Copy"));
            assertThat(run.samples(RemsetField.class).size()).isPositive();
            Samples<OccupancyField> pools = run.samples(OccupancyField.class);
            assertThat(pools.get(OccupancyField.USED, 0)).isBetween(1.0, pools.get(OccupancyField.CAPACITY, 0));
            assertThat(pools.has(OccupancyField.EDEN)).isTrue();
            Event.LineRange lines = young.lines().orElseThrow();
            assertThat(run.source().text().orElseThrow().read(lines.first(), lines.last()))
                    .anyMatch(line -> line.text().contains("GC(" + young.gcId().getAsLong() + ") Pause Young"));

            Path saved = folder.resolve("saved.pauseline");
            try (OutputStream out = Files.newOutputStream(saved)) {
                jvm.writeCapture(out);
            }
            Timeline reopened = GcLogs.read(saved).get(0);
            assertThat(reopened.pauses())
                    .usingRecursiveFieldByFieldElementComparator()
                    .containsExactlyElementsOf(run.pauses());
            assertThat(reopened.span()).isEqualTo(run.span());
            assertThat(reopened.jvm()).isEqualTo(run.jvm());
            assertThat(Files.readString(saved)).contains("-Ddb.password=***").doesNotContain("sesame");
        }
    }

    @Test
    void keepsTheDataAndDeletesItsFilesWhenTheJvmDies() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            await("pauses", () -> pauses(jvm).size() >= 2);
            int seen = pauses(jvm).size();
            child.kill();

            await("the end", () -> jvm.status().state() == State.ENDED);
            assertThat(jvm.status().message()).isEqualTo(child.target().name() + " has exited.");
            assertThat(pauses(jvm)).hasSizeGreaterThanOrEqualTo(seen);
            assertThat(child.temporaryFolders()).isEmpty();
        }
    }

    static List<Event> pauses(AttachedJvm jvm) {
        return jvm.runs().stream()
                .flatMap(run -> StreamSupport.stream(run.pauses().spliterator(), false))
                .toList();
    }

    private static boolean lastPauseIsFrom(AttachedJvm jvm, boolean jmx) {
        List<Event> pauses = pauses(jvm);
        return !pauses.isEmpty() && pauses.get(pauses.size() - 1).type().has(EventFlag.WHOLE_MILLISECONDS) == jmx;
    }

    /** Checks that the timeline has one pause for each that the JVM logged within its span, and returns those. */
    static List<LoggedPause> samePausesAsLogged(ChildJvm child, AttachedJvm jvm) throws IOException {
        List<Event> seen = pauses(jvm);
        List<LoggedPause> all = child.loggedPauses();
        double firstEnd = seen.get(0).start() + seen.get(0).durationSeconds();
        int first = 0;
        for (int i = 1; i < all.size(); i++) {
            if (Math.abs(all.get(i).end() - firstEnd) < Math.abs(all.get(first).end() - firstEnd)) {
                first = i;
            }
        }
        assertThat(all).hasSizeGreaterThanOrEqualTo(first + seen.size());
        List<LoggedPause> matched = all.subList(first, first + seen.size());
        // A busy machine can hold the JVM up between the two stamps of one pause.
        assertThat(seen)
                .zipSatisfy(
                        matched,
                        (pause, own) -> assertThat(pause.start() + pause.durationSeconds())
                                .isCloseTo(own.end(), within(0.25)));
        TimeRange span = jvm.runs().get(0).span();
        assertThat(matched)
                .containsAll(all.stream()
                        .filter(own ->
                                own.end() - own.millis() / 1000 > span.from() + 0.01 && own.end() < span.to() - 0.01)
                        .toList());
        return matched;
    }
}
