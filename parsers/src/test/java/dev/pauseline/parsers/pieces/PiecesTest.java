package dev.pauseline.parsers.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.formats.unified.UnifiedFormat;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A field that never comes to agree would leave each log to one thread, and no result would show it. */
class PiecesTest {
    private static final int PARTS = 20;
    private static final LogFormat FORMAT = new UnifiedFormat();

    private static final class CountingFront implements Front {
        LogReader reader = FORMAT.newReader(this);
        TimelineBuilder run;
        int started;
        int joined;

        @Override
        public TimelineBuilder start() {
            started++;
            run = new TimelineBuilder("", FORMAT.format());
            return run;
        }

        @Override
        public LogReader reader() {
            return reader;
        }

        @Override
        public TimelineBuilder run() {
            return run;
        }

        @Override
        public int runsStarted() {
            return started;
        }

        @Override
        public void replace(LogReader nextReader, TimelineBuilder nextRun) {
            reader = nextReader;
            run = nextRun;
            joined++;
        }

        @Override
        public void noteStamp(Line line, String stamp) {}
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk17-g1-age-safepoint",
                "jdk17-g1-remset",
                "jdk11-g1-phases-dedup",
                "jdk25-g1-evacfail",
                "jdk17-parallel-adaptive",
                "jdk11-cms",
                "jdk17-shenandoah",
                "jdk25-shenandoah-generational-recording-text",
                "unified/jdk25-zgc-stalls",
                "concurrent/jdk21-zgc-relocation"
            })
    void mostPiecesOfACleanLogAreJoined(String log) throws IOException {
        byte[] text = Logs.bytes(Logs.text(log));
        CountingFront front = new CountingFront();
        Pieces pieces = new Pieces(FORMAT, front, new PiecePlan(1, text.length / PARTS, text.length / PARTS, 1 << 17));
        LineSplitter lines = new LineSplitter(1);
        lines.open(new ByteArrayInputStream(text), LineSplitter.Index.NONE);

        lines.readAll(line -> pieces.read(line, ""));
        pieces.catchUp();

        assertThat(front.joined).isGreaterThanOrEqualTo(PARTS / 2);
    }
}
