package dev.pauseline.parsers.formats.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The test recordings. Each has a text log of the same run beside it, from which tests take what to expect. */
final class Recordings {
    private Recordings() {}

    static Timeline read(String name) throws IOException {
        Path plain = TestLogs.FOLDER.resolve(name + "-recording.jfr");
        List<Timeline> runs =
                GcLogs.read(Files.exists(plain) ? plain : TestLogs.FOLDER.resolve(name + "-recording.jfr.gz"));
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    static byte[] bytes(String name) {
        return TestLogs.unpack(TestLogs.FOLDER.resolve(name + "-recording.jfr.gz"));
    }

    static List<MatchResult> logged(String name, String regex) {
        String log = TestLogs.text(name + "-recording-text");
        return Pattern.compile(regex).matcher(log).results().toList();
    }

    static double number(MatchResult match, int group) {
        return Double.parseDouble(match.group(group));
    }
}
