package dev.pauseline.app.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.CaughtIncidents;
import dev.pauseline.app.investigation.CaughtIncidents.Data;
import dev.pauseline.app.investigation.CaughtIncidents.Entry;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Event;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.watch.Alert;
import dev.pauseline.model.watch.IncidentWatch;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On real logs, which are played back as if they grew. */
class KeeperTest {
    private static final Path INPUTS = Path.of("../parsers/src/test/resources");

    @TempDir
    Path folder;

    private static Timeline read(String input) throws IOException {
        return GcLogs.read(INPUTS.resolve(input)).get(0);
    }

    private static CaughtIncident caught(Severity severity, long second) {
        return new CaughtIncident(
                Instant.ofEpochSecond(second), "../a: b", severity, "so far", Assumptions.NONE, Optional.empty());
    }

    private static List<Alert> play(Timeline run) {
        IncidentWatch watch = new IncidentWatch(List.of());
        List<Alert> alerts = new ArrayList<>();
        for (int step = 1; step <= 20; step++) {
            TimeRange soFar = new TimeRange(0, run.span().to() * step / 20);
            alerts.addAll(watch.look(
                    List.of(run.during(soFar)),
                    Assumptions.NONE,
                    step < 20 ? IncidentWatch.Source.GROWING : IncidentWatch.Source.CLOSED));
        }
        return alerts.stream().filter(Alert.Began.class::isInstance).toList();
    }

    private static Timeline reopened(Entry entry) throws IOException {
        return GcLogs.read(entry.incident().snapshot().orElseThrow()).get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "logs/findings/g1-healthy.log.gz",
                "logs/findings/zgc-healthy.log.gz",
                "cases/verdicts/javac-healthy.log.gz",
                "cases/verdicts/flat-but-noisy.log.gz",
                "cases/verdicts/control-warm-up.log.gz"
            })
    void aHealthyRunRaisesNothingAtAnyMoment(String input) throws IOException {
        assertThat(play(read(input))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "logs/findings/g1-pressure.log.gz",
                "logs/findings/zgc-stalls.log.gz",
                "cases/diagnosis/cms-fragmentation.log.gz",
                "cases/memory/threads-jdk17.jfr.gz"
            })
    void whatIsKeptOpensToTheIncidentThatIsListed(String input) throws IOException {
        Timeline run = read(input);
        List<Alert> alerts = play(run);
        Alert.Began alert = (Alert.Began) alerts.get(alerts.size() - 1);
        CaughtIncidents store = new CaughtIncidents(folder, CaughtIncidents.MOST_BYTES);
        Keeper keeper = new Keeper(store);

        keeper.keep(store.add(caught(alert.severity(), 0)), alert);
        assertThat(Diagnosis.of(reopened(store.list().get(0))).incidents())
                .extracting(Incident::title)
                .contains(alert.incident().title());

        keeper.addWhatFollowed(List.of(run), true);
        keeper.addWhatFollowed(List.of(run.during(new TimeRange(run.span().to(), 1e9))), true);
        Entry entry = store.list().get(0);
        assertThat(reopened(entry).pauses().size()).isEqualTo(run.pauses().size());
        assertThat(Diagnosis.of(reopened(entry)).incidents())
                .extracting(Incident::title)
                .contains(entry.incident().sentence());
    }

    @Test
    void aPartFromTheMiddleKeepsEachPauseWithItsPhasesAndHeap() throws IOException {
        Timeline run = read("logs/jdk17-g1-remset.log.gz");
        Path file = folder.resolve("part.snapshot.gz");
        TimeRange range = new TimeRange(run.pauses().start(10), run.pauses().end(19));

        new Snapshot.OfRuns("part", List.of(run.during(range)), List.of(), true).writePacked(file);

        Timeline part = GcLogs.read(file).get(0);
        assertThat(part.pauses().size()).isEqualTo(10);
        for (int row = 0; row < 10; row++) {
            Event kept = part.pauses().get(row);
            Event whole = run.pauses().get(10 + row);
            assertThat(kept.phases())
                    .extracting(phase -> phase.name() + phase.value())
                    .isEqualTo(whole.phases().stream()
                            .map(phase -> phase.name() + phase.value())
                            .toList());
            assertThat(part.heapAround(kept)).isPresent().isEqualTo(run.heapAround(whole));
        }
    }

    @Test
    void theOldestMinutesMakeRoomAndSaySo() throws IOException {
        Snapshot minutes = new Snapshot.OfRuns("", List.of(read("logs/jdk17-g1-remset.log.gz")), List.of(), false);
        minutes.writePacked(folder.resolve("one"));
        CaughtIncidents store = new CaughtIncidents(folder, Files.size(folder.resolve("one")) * 5 / 2);
        for (int second = 0; second < 3; second++) {
            CaughtIncident incident = store.add(caught(Severity.WARNING, second));
            store.keep(incident, minutes);
            store.markSeen(incident);
        }

        assertThat(store.list()).extracting(Entry::data).containsExactly(Data.KEPT, Data.KEPT, Data.DELETED_FOR_ROOM);
        assertThat(store.list()).extracting(Entry::unseen).containsExactly(false, false, true);
    }

    @Test
    void holdsNoSecretAndStaysInItsFolder() throws IOException {
        CaughtIncidents store = new CaughtIncidents(folder, CaughtIncidents.MOST_BYTES);
        Path log = Files.writeString(folder.resolve("gc.log"), """
                CommandLine flags: -Ddb.password=sesame -XX:+PrintGC -XX:+UseParallelGC
                1.000: [GC (Allocation Failure)  512K->256K(1024K), 2.0000000 secs]
                """);
        Alert alert = play(GcLogs.read(log).get(0)).get(0);
        CaughtIncident incident = store.add(caught(alert.severity(), 0));

        new Keeper(store).keep(incident, alert);

        Path file = incident.snapshot().orElseThrow();
        assertThat(file.getParent().getParent()).isEqualTo(folder.resolve("caught"));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .contains("512K->256K")
                    .doesNotContain("sesame");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\": 1", "[]", "{\"version\": 2}", "{\"version\": 1, \"snapshot\": 3}"})
    void aDescriptionThatCannotBeReadIsLeftAlone(String json) throws IOException {
        CaughtIncidents store = new CaughtIncidents(folder, CaughtIncidents.MOST_BYTES);
        Path other = Files.writeString(
                Files.createDirectories(folder.resolve("caught/1")).resolve("incident.json"), json);
        CaughtIncident whole = store.add(caught(Severity.WARNING, 0));

        assertThat(store.list()).containsExactly(new Entry(whole, Data.MISSING, true));
        assertThat(other).hasContent(json);
    }
}
