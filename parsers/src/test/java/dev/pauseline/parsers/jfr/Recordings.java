package dev.pauseline.parsers.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** The test recordings. Each has a text log of the same run beside it, from which tests take what to expect. */
final class Recordings {
    private static final Path LOGS = Path.of("src/test/resources/logs");

    private Recordings() {}

    static Timeline read(String name) throws IOException {
        Path plain = LOGS.resolve(name + "-recording.jfr");
        List<Timeline> runs = GcLogs.read(Files.exists(plain) ? plain : LOGS.resolve(name + "-recording.jfr.gz"));
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    static byte[] bytes(String name) throws IOException {
        return unpack(name + "-recording.jfr.gz");
    }

    static List<MatchResult> logged(String name, String regex) throws IOException {
        String log = new String(unpack(name + "-recording-text.log.gz"), StandardCharsets.UTF_8);
        return Pattern.compile(regex).matcher(log).results().toList();
    }

    static double number(MatchResult match, int group) {
        return Double.parseDouble(match.group(group));
    }

    private static byte[] unpack(String file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(LOGS.resolve(file)))) {
            return in.readAllBytes();
        }
    }
}
