package dev.pauseline.parsers.formats.openj9;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.TestLogs;
import dev.pauseline.parsers.formats.ReaderFeed;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class MetronomeTest {
    @Test
    void tellsOfNoShortPauseTwiceAcrossAGap() throws IOException {
        ReaderFeed feed = new ReaderFeed(new OpenJ9Format());
        feed.feed(Files.readString(TestLogs.FOLDER.resolve("openj9-metronome-written.xml")));
        feed.reader.finish();
        feed.feed("""
                <gc-op id="90" type="heartbeat" contextid="80" timestamp="2026-03-02T09:30:00.000">
                  <quanta quantumCount="4" quantumType="mark" minTimeMs="1.000" meanTimeMs="1.500" maxTimeMs="2.000" />
                </gc-op>
                """);
        feed.reader.finish();

        assertThat(feed.timelines().get(0).diagnostics().warnings())
                .satisfiesExactly(
                        before -> assertThat(before.message()).contains("20 of them, 50.0 ms in all"),
                        after -> assertThat(after.message()).contains("4 of them, 6.0 ms in all, the longest 2.0 ms"));
    }
}
