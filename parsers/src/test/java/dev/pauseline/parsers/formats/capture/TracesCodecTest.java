package dev.pauseline.parsers.formats.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class TracesCodecTest {
    private static Entry.Traces seeded(Random random) {
        List<Entry.Trace> traces = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            List<Frame> frames = random.ints(random.nextInt(6), 0, 4)
                    .mapToObj(n -> new Frame("a.\"B\"\n.m" + n, n))
                    .toList();
            traces.add(new Entry.Trace(
                    i / 8.0,
                    random.nextLong(1L << 40),
                    frames,
                    "byte[]",
                    "thread " + random.nextInt(3),
                    i % 7 == 0 ? List.of("Cache.entries", "Threads") : List.of()));
        }
        return new Entry.Traces(Entry.TraceKind.ALLOCATION, 0, 7, traces);
    }

    @Test
    void stacksComeBackFromOneLine() throws IOException {
        Random random = new Random(14);
        for (int trial = 0; trial < 20; trial++) {
            Entry entry = seeded(random);
            String line = EntryCodec.encode(entry);
            assertThat(line).doesNotContain("\n");
            assertThat(EntryCodec.decode(line)).contains(entry);
        }
    }

    @Test
    void aDamagedLineOfARealCaptureCostsOnlyItself() throws IOException {
        List<String> lines;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(
                Path.of("src/test/resources/released/capture-2-g1-flight-recording.pauseline.gz")))) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList();
        }
        Random random = new Random(14);
        for (int trial = 0; trial < 10; trial++) {
            TimelineBuilder timeline = new TimelineBuilder("", Format.LIVE);
            Replay replay = new Replay(timeline);
            for (int i = 0; i < lines.size(); i++) {
                StringBuilder line = new StringBuilder(lines.get(i));
                if (i % 2 == 1) {
                    line.setCharAt(1 + random.nextInt(line.length() - 1), "-9e[]\",".charAt(random.nextInt(7)));
                }
                replay.read(Line.of(line.toString()));
            }
            assertThat(timeline.build().pauses().size()).isBetween(40, 130);
        }
    }
}
