package dev.pauseline.parsers.formats.jfr.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.Timespan;
import jdk.jfr.ValueDescriptor;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds our decoder against the JDK's own, field by field. */
class ChunkTest {
    /** Deep enough for the class of a method of a frame of an event's stack. */
    private static final int LEVELS = 5;

    @Name("test.Extremes")
    static final class Extremes extends Event {
        boolean yes = true;
        byte tiny = Byte.MIN_VALUE;
        short small = Short.MIN_VALUE;
        char letter = '\u4e16';
        int negative = -7;
        long least = Long.MIN_VALUE;
        long most = Long.MAX_VALUE;
        float single = -1.5f;
        double twice = Math.PI;
        String none;
        String empty = "";
        String foreign = "Größe 世界";
        String pooled = "long enough for the JVM to keep it in its pool";
    }

    private final Set<RecordedObject> compared = Collections.newSetFromMap(new IdentityHashMap<>());

    @TempDir
    Path folder;

    static List<Path> recordings() throws IOException {
        try (Stream<Path> files = Files.walk(TestLogs.FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".jfr.gz"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void readsWhatTheJdkReads(Path packed) throws IOException {
        assertThat(compare(TestLogs.unpack(packed))).isPositive();
    }

    @Test
    void readsEveryKindOfValue() throws IOException {
        Path file = folder.resolve("extremes.jfr");
        try (Recording recording = new Recording()) {
            recording.enable(Extremes.class);
            recording.start();
            for (int i = 0; i < 3; i++) {
                new Extremes().commit();
            }
            recording.stop();
            recording.dump(file);
        }

        assertThat(compare(Files.readAllBytes(file))).isGreaterThanOrEqualTo(3);
    }

    @Test
    void aBugInAReaderIsNotTakenForDamage() throws IOException {
        byte[] bytes = TestLogs.unpack(recordings().get(0));
        Chunk chunk = new Chunk(ChunkHeader.of(bytes).orElseThrow(), bytes);
        RuntimeException bug = new ArrayIndexOutOfBoundsException("ours");

        assertThatThrownBy(() -> chunk.read(type -> event -> {
                    throw bug;
                }))
                .isSameAs(bug);
    }

    /** Returns the number of events. */
    private int compare(byte[] recording) throws IOException {
        int events = 0;
        for (int from = 0; from < recording.length; ) {
            ChunkHeader header = ChunkHeader.of(Arrays.copyOfRange(recording, from, from + ChunkHeader.BYTES))
                    .orElseThrow();
            byte[] bytes = Arrays.copyOfRange(recording, from, from + (int) header.size());
            from += bytes.length;
            List<RecordedEvent> all = RecordingFile.readAllEvents(Files.write(folder.resolve("chunk.jfr"), bytes));
            Iterator<RecordedEvent> expected = all.iterator();
            new Chunk(header, bytes).read(type -> event -> compare(type, event, expected.next(), header));
            assertThat(expected).isExhausted();
            events += all.size();
        }
        return events;
    }

    private void compare(Type type, Struct ours, RecordedEvent theirs, ChunkHeader header) {
        Instant origin = Instant.EPOCH.plusNanos(header.originEpochNanos());
        assertThat(type.name()).isEqualTo(theirs.getEventType().getName());
        assertThat(origin.plusNanos(ours.startNanos())).isEqualTo(theirs.getStartTime());
        assertThat(origin.plusNanos(ours.endNanos())).isEqualTo(theirs.getEndTime());
        compare(ours, theirs, LEVELS);
    }

    private void compare(Struct ours, RecordedObject theirs, int levels) {
        if (levels == 0 || !compared.add(theirs)) {
            return;
        }
        for (ValueDescriptor field : theirs.getFields()) {
            String name = field.getName();
            Object value = theirs.getValue(name);
            if (value instanceof RecordedObject part) {
                compare(ours.part(name), part, levels - 1);
            } else if (value instanceof Object[] parts) {
                List<Struct> ourParts = ours.parts(name);
                assertThat(ourParts).hasSize(parts.length);
                for (int i = 0; i < parts.length; i++) {
                    compare(ourParts.get(i), (RecordedObject) parts[i], levels - 1);
                }
            } else if (value instanceof Long
                    || value instanceof Integer
                    || value instanceof Short
                    || value instanceof Byte) {
                assertThat(ours.whole(name)).as(name).isEqualTo(theirs.getLong(name));
                if (field.getAnnotation(Timespan.class) != null
                        && ours.whole(name) >= 0
                        && ours.whole(name) < Long.MAX_VALUE) {
                    Duration span = theirs.getDuration(name);
                    assertThat(ours.seconds(name))
                            .as(name)
                            .isCloseTo((double) span.toSeconds() + span.toNanosPart() / 1e9, within(1e-8));
                }
            } else {
                assertThat(ours.printed(name)).as(name).isEqualTo(value == null ? null : value.toString());
            }
        }
    }
}
