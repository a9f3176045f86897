package dev.pauseline.parsers.formats.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.TestLogs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chunks reach us in files of their own, out of order, beside another JVM's, or with a wrong header. */
class ChunksOfJvmsTest {
    private static final Path CASES = Path.of("src/test/resources/cases/reading");
    private static final int DURATION_AT = 40;
    private static final int FREQUENCY_AT = 56;
    private static final int STATE_AT = 64;

    private final List<byte[]> chunks = chunksOf(Recordings.bytes("jdk21-g1-regions"));

    @TempDir
    Path folder;

    private static List<byte[]> chunksOf(byte[] recording) {
        List<byte[]> all = new ArrayList<>();
        for (ByteBuffer file = ByteBuffer.wrap(recording); file.hasRemaining(); ) {
            all.add(new byte[(int) file.getLong(file.position() + 8)]);
            file.get(all.get(all.size() - 1));
        }
        return all;
    }

    private Path joined(List<byte[]> parts) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        parts.forEach(all::writeBytes);
        return Files.write(folder.resolve("joined.jfr"), all.toByteArray());
    }

    private static List<ProblemKind> kinds(Timeline run) {
        return run.diagnostics().warnings().stream()
                .map(Problem::kind)
                .filter(kind -> kind != ProblemKind.NOT_LOGGED)
                .toList();
    }

    /** By the JDK's own parser. */
    private List<RecordedEvent> events(List<byte[]> parts, String type) throws IOException {
        return RecordingFile.readAllEvents(joined(parts)).stream()
                .filter(event -> event.getEventType().getName().equals(type))
                .toList();
    }

    @Test
    void theRepositoryOfAKilledJvmIsOneRunThatLacksItsEnd() throws IOException {
        List<String> whole = Logs.events(Logs.onlyRun(joined(chunks)));
        chunks.get(2)[STATE_AT] = 2;
        Map<String, byte[]> files = Map.of("c.jfr", chunks.get(0), "a.jfr", chunks.get(1), "b.jfr", chunks.get(2));
        Path repository = Files.createDirectory(folder.resolve("repository"));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(repository.resolve(file.getKey()), file.getValue());
        }

        for (Path input : List.of(repository, Files.write(folder.resolve("repository.tar"), Logs.tar(files)))) {
            Timeline run = Logs.onlyRun(input);

            assertThat(Logs.events(run)).isEqualTo(whole);
            assertThat(run.coverage().gaps()).isEmpty();
            assertThat(kinds(run)).containsExactly(ProblemKind.CUT_SHORT);
        }
    }

    @Test
    void twoDumpsOfOneRecordingCountEachChunkOnce() throws IOException {
        Path early = Files.move(joined(chunks.subList(0, 2)), folder.resolve("early.jfr"));
        int pauses = events(chunks, "jdk.GCPhasePause").size();

        Timeline run = Logs.onlyRun(early, joined(chunks.subList(1, 3)));

        assertThat(run.pauses().size()).isEqualTo(pauses);
        assertThat(run.diagnostics().isIncomplete()).isFalse();
    }

    @Test
    void chunksThatWereJoinedOutOfOrderAreNotLost() throws IOException {
        int pauses = events(chunks, "jdk.GCPhasePause").size();

        List<Timeline> runs = GcLogs.read(joined(List.of(chunks.get(2), chunks.get(0), chunks.get(1))));

        assertThat(runs.stream().mapToInt(run -> run.pauses().size()).sum()).isEqualTo(pauses);
        assertThat(kinds(runs.get(1))).contains(ProblemKind.OUT_OF_ORDER);
    }

    @Test
    void twoJvmsThatStartedTogetherAreTwoRunsInOneFileOrInTwo() throws IOException {
        List<byte[]> twins = chunksOf(TestLogs.unpack(CASES.resolve("twin-recordings.jfr.gz")));
        List<Integer> pauses = List.of(
                events(twins.subList(0, 1), "jdk.GCPhasePause").size(),
                events(twins.subList(1, 2), "jdk.GCPhasePause").size());
        Path first = Files.write(folder.resolve("a.jfr"), twins.get(0));
        Path second = Files.write(folder.resolve("b.jfr"), twins.get(1));

        for (List<Timeline> runs : List.of(GcLogs.read(joined(twins)), GcLogs.read(first, second))) {
            assertThat(runs)
                    .map(run -> run.jvm().collector().orElseThrow())
                    .containsExactly(Collector.G1, Collector.SERIAL);
            assertThat(runs).map(run -> run.pauses().size()).isEqualTo(pauses);
        }
    }

    /** By jfr print, the JVM's chunks have 156 pauses and the profiler's 8,581 samples. */
    @Test
    void theProfilersChunksAddTheirSamplesToTheJvms() throws IOException {
        Timeline run = Logs.onlyRun(CASES.resolve("jfrsync.jfr.gz"));

        assertThat(run.pauses().size()).isEqualTo(156);
        assertThat(run.code().allocations().size()).isBetween(8323, 8581);
        assertThat(run.diagnostics().warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 5.0", "1, 2, 2.4", "2, 3, 0.3", "0, 3, 5.0", "0, 3, 0.5"})
    void aWrongFrequencyChangesNoPause(int from, int to, double factor) throws IOException {
        List<String> right = Logs.events(Logs.onlyRun(joined(chunks)));
        chunks.subList(from, to).forEach(chunk -> ByteBuffer.wrap(chunk).putLong(FREQUENCY_AT, (long) (factor * 1e9)));

        Timeline run = Logs.onlyRun(joined(chunks));

        assertThat(Logs.events(run)).isEqualTo(right);
        assertThat(kinds(run)).containsOnly(ProblemKind.INEXACT);
    }

    @Test
    void aClockThatWasSetInAChunkIsNoWrongFrequency() throws IOException {
        List<byte[]> twins = chunksOf(TestLogs.unpack(CASES.resolve("twin-recordings.jfr.gz")));
        double seconds = events(twins.subList(0, 1), "jdk.GCPhasePause").stream()
                .mapToDouble(pause -> pause.getDuration().toNanos() / 1e9)
                .sum();
        ByteBuffer.wrap(twins.get(0)).putLong(DURATION_AT, 60_000_000_000L);

        Timeline run = Logs.onlyRun(joined(twins.subList(0, 1)));

        assertThat(run.pauses().secondsWithin(run.span())).isCloseTo(seconds, within(1e-6));
    }

    @Test
    void anEmptyRecordingInAFolderIsAJvmThatWasNotSeen() throws IOException {
        joined(chunks);
        Files.createFile(folder.resolve("killed.jfr"));

        assertThat(kinds(Logs.onlyRun(folder))).containsExactly(ProblemKind.OTHER_LEFT_OUT);
    }

    /** Each is of a JVM that did collect, with -XX:ActiveProcessorCount=3 on two processors. */
    @ParameterizedTest
    @CsvSource({"off, NONE, false", "unstated, NONE, false", "threshold, EACH, true", "pauses-alone, EACH, true"})
    void settingsThatHideCollectionsAreDeclared(String name, Coverage.Pauses pauses, boolean incomplete)
            throws IOException {
        Timeline run = Logs.onlyRun(CASES.resolve("gc-events-" + name + ".jfr.gz"));

        assertThat(run.coverage().pauses()).isEqualTo(pauses);
        assertThat(run.diagnostics().isIncomplete()).isEqualTo(incomplete);
        if (!name.equals("unstated")) {
            assertThat(run.jvm().number(JvmFact.CPUS)).hasValue(3);
        }
    }

    /** A second recording switched the events on after the first chunk. */
    @Test
    void theTimeInWhichTheGcEventsWereOffIsAGap() throws IOException {
        Path file = CASES.resolve("gc-events-late.jfr.gz");
        double firstChunk = ByteBuffer.wrap(TestLogs.unpack(file)).getLong(DURATION_AT) / 1e9;

        Timeline run = Logs.onlyRun(file);

        assertThat(run.coverage().missingSeconds(run.span())).isCloseTo(firstChunk, within(0.01));
    }

    @Test
    void aPlainZgcLogTakesThePausesOfItsOwnRecordingOnly() throws IOException {
        Path recording = CASES.resolve("zgc17-plain.jfr.gz");
        String log = Files.readString(CASES.resolve("zgc17-plain.log"));
        Path replica =
                Files.writeString(folder.resolve("replica.log"), log.replaceAll("(?m)^(\\[\\d+\\.\\d)\\d", "$19"));

        Timeline run = Logs.onlyRun(CASES.resolve("zgc17-plain.log"), recording);

        assertThat(run.coverage().hasEachPause()).isTrue();
        assertThat(run.pauses().size())
                .isEqualTo(events(chunksOf(TestLogs.unpack(recording)), "jdk.GCPhasePause")
                        .size());
        assertThat(kinds(run)).isEmpty();
        assertThat(run.samples(HeapField.class).size()).isEqualTo(log.split("Garbage Collection", -1).length - 1);
        assertThat(run.coverage().gaps())
                .as("the cycles before the recording began")
                .hasSize(1);
        assertThat(GcLogs.read(replica, recording)).hasSize(2);
    }

    @Test
    void aLogWithoutAPauseJoinsTheRecordingThatStartedWithIt() throws IOException {
        Path recording = CASES.resolve("idle.jfr.gz");
        String log = "[2026-12-30T07:37:54.478+0000][0.017s][gc] Using G1\n";

        assertThat(GcLogs.read(Files.writeString(folder.resolve("gc.log"), log), recording))
                .hasSize(1);
        assertThat(GcLogs.read(Files.writeString(folder.resolve("gc.log"), log.replace("54.478", "54.578")), recording))
                .hasSize(2);
    }
}
