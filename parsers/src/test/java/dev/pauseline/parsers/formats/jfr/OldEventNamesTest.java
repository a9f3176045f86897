package dev.pauseline.parsers.formats.jfr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.Logs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only Oracle's builds of JDK 9 and 10 could record, so this gives a recording of JDK 11 their version and names. */
class OldEventNamesTest {
    private static final int VERSION_AT = 4;
    private static final int SIZE_AT = 8;
    private static final int METADATA_AT = 24;
    private static final int UTF_8 = 3;

    @Test
    void readsTheEventsOfJdk9And10(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("old.jfr"), withOldNames(Recordings.bytes("jdk11-cms-scavenge")));
        assertThat(RecordingFile.readAllEvents(file))
                .allMatch(event -> event.getEventType().getName().startsWith("com.oracle.jdk."));
        assertThat(Logs.events(Logs.onlyRun(file)))
                .isNotEmpty()
                .isEqualTo(Logs.events(Recordings.read("jdk11-cms-scavenge")));
    }

    /** Adds a second table of types to the first chunk, and points its header at that. */
    private static byte[] withOldNames(byte[] recording) {
        ByteBuffer in = ByteBuffer.wrap(recording);
        int chunkSize = (int) in.getLong(SIZE_AT);
        int start = (int) in.getLong(METADATA_AT);
        int end = start + (int) number(in.position(start));
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        // The event's type, start, duration and id.
        for (int i = 0; i < 4; i++) {
            write(number(in), table);
        }
        long strings = number(in);
        write(strings, table);
        for (int i = 0; i < strings; i++) {
            byte[] text = Logs.bytes(string(in)
                    .replaceFirst("^jdk\\.types\\.", "com.oracle.jfr.types.")
                    .replaceFirst("^jdk\\.(?=\\w+$)", "com.oracle.jdk."));
            table.write(UTF_8);
            write(text.length, table);
            table.writeBytes(text);
        }
        table.write(recording, in.position(), end - in.position());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(recording, 0, chunkSize);
        // The size counts its own three bytes.
        write(table.size() + 3L, out);
        out.writeBytes(table.toByteArray());
        return ByteBuffer.wrap(out.toByteArray())
                .putShort(VERSION_AT, (short) 1)
                .putLong(SIZE_AT, out.size())
                .putLong(METADATA_AT, chunkSize)
                .array();
    }

    private static String string(ByteBuffer in) {
        StringBuilder text = new StringBuilder();
        for (long left = in.get() < UTF_8 ? 0 : number(in); left > 0; left--) {
            text.append((char) number(in));
        }
        return text.toString();
    }

    private static long number(ByteBuffer in) {
        byte next = in.get();
        return next >= 0 ? next : (next & 0x7F) | number(in) << 7;
    }

    private static void write(long number, ByteArrayOutputStream out) {
        out.write((int) (number & 0x7F) | (number > 0x7F ? 0x80 : 0));
        if (number > 0x7F) {
            write(number >>> 7, out);
        }
    }
}
