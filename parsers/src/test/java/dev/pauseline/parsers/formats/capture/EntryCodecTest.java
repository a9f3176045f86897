package dev.pauseline.parsers.formats.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntryCodecTest {
    private static final String MEMORY =
            "{\"type\":\"memory\",\"time\":2.5,\"used\":{\"heap\":7},\"committed\":8589934592}";

    @Test
    void writesEachEntryOfTheReleasedCapturesAsTheReleaseDid() throws IOException {
        for (String name : List.of("g1-with-log", "parallel-jmx-alone", "zgc")) {
            Path capture = Path.of("src/test/resources/released/capture-1-" + name + ".pauseline.gz");
            List<String> lines = new String(TestLogs.unpack(capture), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("{"))
                    .toList();
            assertThat(lines).hasSizeGreaterThan(2);
            for (String line : lines) {
                assertThat(EntryCodec.encode(EntryCodec.decode(line).orElseThrow()))
                        .isEqualTo(line);
            }
        }
    }

    @Test
    void storesAStoppedLogAsTheReleasesDid() throws IOException {
        String line = "{\"type\":\"warning\",\"message\":"
                + "\"the JVM stopped writing the temporary log, so some collections are missing\"}";

        assertThat(EntryCodec.decode(line)).contains(new Entry.LogStopped());
        assertThat(EntryCodec.encode(new Entry.LogStopped())).isEqualTo(line);
    }

    @Test
    void keepsAnyTextOnOneLine() throws IOException {
        Entry warning = new Entry.Warning("\"a\"\\\r\n\0é日本");
        String line = EntryCodec.encode(warning);
        assertThat(line).doesNotContain("\n", "\r", "\0");
        assertThat(EntryCodec.decode(line)).contains(warning);
    }

    @Test
    void passesOverMembersThatItDoesNotKnow() throws IOException {
        assertThat(EntryCodec.decode(MEMORY.replace("2.5", "2,\"later\":[null,{\"a\":true}]")))
                .contains(new Entry.Memory(2, Map.of("heap", 7L), 8L << 30));
    }

    @Test
    void neverReadsADamagedFigureAsANumber() {
        for (String damage : List.of("null", "\"x\"", "true", "[]", "1e999", "9".repeat(30))) {
            for (String figure : List.of("2.5", "7", "8589934592")) {
                assertThatThrownBy(() -> EntryCodec.decode(MEMORY.replace(figure, damage)))
                        .isInstanceOf(IOException.class);
            }
        }
        for (String line : List.of(MEMORY.replace("time", "tame"), MEMORY.replace("time", "used"), "{", "{}")) {
            assertThatThrownBy(() -> EntryCodec.decode(line)).isInstanceOf(IOException.class);
        }
    }
}
