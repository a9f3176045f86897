package dev.pauseline.parsers.formats.jfr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JfrDamageTest {
    /** Not zero while the JVM is still writing the chunk, so also for ever if the JVM was killed. */
    private static final int STATE_AT = 64;

    private final List<byte[]> chunks = new ArrayList<>();
    private final AtomicReference<byte[]> garbage = new AtomicReference<>();

    @TempDir
    Path folder;

    @BeforeEach
    void splitARecordingOfThreeChunks() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Recordings.bytes("jdk21-g1-regions"));
        while (file.hasRemaining()) {
            byte[] chunk = new byte[(int) file.getLong(file.position() + 8)];
            file.get(chunk);
            chunks.add(chunk);
        }
        assertThat(chunks).hasSize(3);
    }

    @Test
    void aCutFileGivesItsWholeChunks() throws IOException {
        Timeline run = read(chunks.get(0), chunks.get(1), Arrays.copyOf(chunks.get(2), 5000))
                .get(0);

        assertThat(run.pauses().size()).isEqualTo(pausesIn(chunks.get(0), chunks.get(1)));
        assertThat(warnings(run)).anyMatch(warning -> warning.contains("ends inside chunk 3"));
    }

    @Test
    void aDamagedChunkCostsOnlyItself() throws IOException {
        Arrays.fill(chunks.get(1), 100, chunks.get(1).length, (byte) 0x7F);
        Timeline run = read(chunks.get(0), chunks.get(1), chunks.get(2)).get(0);

        assertThat(run.pauses().size()).isEqualTo(pausesIn(chunks.get(0), chunks.get(2)));
        assertThat(warnings(run)).contains("chunk 2 is damaged and cannot be read");
    }

    @Test
    void aMissingChunkIsAGap() throws IOException {
        double lost = ByteBuffer.wrap(chunks.get(1)).getLong(40) / 1e9;

        assertThat(read(chunks.get(0), chunks.get(1), chunks.get(2))
                        .get(0)
                        .coverage()
                        .gaps())
                .isEmpty();
        Timeline run = read(chunks.get(0), chunks.get(2)).get(0);
        assertThat(run.coverage().missingSeconds(run.span())).isCloseTo(lost, within(0.02));
    }

    @Test
    void aSizeThatNoChunkHasEndsTheRead() throws IOException {
        ByteBuffer.wrap(chunks.get(1)).putLong(8, 1L << 40);

        Timeline run = read(chunks.get(0), chunks.get(1), chunks.get(2)).get(0);

        assertThat(run.pauses().size()).isEqualTo(pausesIn(chunks.get(0)));
        assertThat(warnings(run)).anyMatch(warning -> warning.startsWith("chunk 2 is damaged or larger"));
    }

    @Test
    void anyChangedBytesCostAtMostTheirChunk() throws IOException {
        int others = pausesIn(chunks.get(0), chunks.get(2));
        Random random = new Random(17);
        for (int trial = 0; trial < 60; trial++) {
            byte[] changed = chunks.get(1).clone();
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                changed[ChunkHeader.BYTES + random.nextInt(changed.length - ChunkHeader.BYTES)] =
                        (byte) random.nextInt();
            }

            List<Timeline> runs = read(chunks.get(0), changed, chunks.get(2));

            assertThat(runs.get(0).pauses().size()).as("trial %d", trial).isGreaterThanOrEqualTo(others);
        }
    }

    @Test
    void aFieldThatWeWronglyExpectIsNamedAndCostsOnlyItsChunk() throws IOException {
        byte[] renamed =
                new String(chunks.get(1), ISO_8859_1).replace("gcId", "gcNo").getBytes(ISO_8859_1);
        Timeline run = read(chunks.get(0), renamed, chunks.get(2)).get(0);

        assertThat(run.pauses().size()).isEqualTo(pausesIn(chunks.get(0), chunks.get(2)));
        assertThat(warnings(run))
                .noneMatch(warning -> warning.contains("damaged"))
                .anyMatch(warning -> warning.startsWith("chunk 2 is left out") && warning.contains("gcId"));
        assertThatThrownBy(() -> read(renamed))
                .hasMessageContaining("gcId")
                .hasRootCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theUnfinishedChunkOfAKilledJvmIsRead() throws IOException {
        int pauses = pausesIn(chunks.get(0));
        chunks.get(0)[STATE_AT] = 3;

        assertThat(read(chunks.get(0)).get(0).pauses().size()).isEqualTo(pauses);
    }

    @Test
    void aRepeatedChunkCountsOnce() throws IOException {
        Timeline run = read(chunks.get(0), chunks.get(0), chunks.get(1)).get(0);

        assertThat(run.pauses().size()).isEqualTo(pausesIn(chunks.get(0), chunks.get(1)));
    }

    @Test
    void recordingsOfTwoJvmsInOneFileAreTwoRuns() throws IOException {
        byte[] other = Recordings.bytes("jdk17-zgc-stalls");

        assertThat(read(chunks.get(0), other))
                .extracting(run -> run.pauses().size())
                .containsExactly(pausesIn(chunks.get(0)), pausesIn(other));
    }

    @Test
    void aFileWithNoWholeChunkIsRefusedByName() {
        for (int length : new int[] {4, 67, 68, 5000, chunks.get(0).length - 1}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(chunks.get(0), length)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("joined.jfr", "chunk 1");
        }
    }

    @Test
    void aRecordingWithoutGcEventsIsRefused() throws IOException {
        Path file = folder.resolve("empty.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            recording.stop();
            recording.dump(file);
        }

        assertThatThrownBy(() -> GcLogs.read(file))
                .hasMessageContainingAll("empty.jfr", "no garbage collection events");
    }

    private List<Timeline> read(byte[]... parts) throws IOException {
        return GcLogs.read(join(parts));
    }

    private int pausesIn(byte[]... parts) throws IOException {
        return (int) RecordingFile.readAllEvents(join(parts)).stream()
                .filter(event -> event.getEventType().getName().equals("jdk.GCPhasePause"))
                .count();
    }

    private Path join(byte[]... parts) throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            joined.write(part);
        }
        return Files.write(folder.resolve("joined.jfr"), joined.toByteArray());
    }

    private static List<String> warnings(Timeline run) {
        return run.diagnostics().warnings().stream().map(Problem::message).toList();
    }

    @Test
    void whatWasAllocatedBetweenTwoRecordingsCountsInNeither() throws Exception {
        int megabytesBetween = 4000;
        byte[] first = recordWhileAllocating();
        allocate(megabytesBetween);
        Thread.sleep(1500);

        Timeline run = read(first, recordWhileAllocating()).get(0);

        Samples<AllocationField> stretches = run.samples(AllocationField.class);
        assertThat(IntStream.range(0, stretches.size())
                        .mapToDouble(row -> stretches.get(AllocationField.BYTES, row))
                        .sum())
                .isBetween(1.0, megabytesBetween * 1e6 / 2);
    }

    /** 200 MB, on this thread. */
    private byte[] recordWhileAllocating() throws IOException, InterruptedException {
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ObjectAllocationSample").with("throttle", "10000/s");
            recording.start();
            for (int step = 0; step < 100; step++) {
                allocate(2);
                Thread.sleep(5);
            }
            recording.stop();
            Path file = folder.resolve("own.jfr");
            recording.dump(file);
            return Files.readAllBytes(file);
        }
    }

    private void allocate(int megabytes) {
        for (int i = 0; i < 10 * megabytes; i++) {
            garbage.set(new byte[100_000]);
        }
    }
}
