package dev.pauseline.parsers.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.Logs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LineSplitterTest {
    private static final List<String> PIECES =
            List.of("\n", "\r\n", "\r", "\t", "\u000e", "ü", "a", "a line longer than a word", "x".repeat(9000));

    @Test
    void splitsAsTheJdkDoesHoweverTheBytesArrive() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder();
            for (int i = random.nextInt(40); i > 0; i--) {
                text.append(PIECES.get(random.nextInt(PIECES.size())));
            }
            LineSplitter splitter = new LineSplitter(1);
            splitter.open(trickle(Logs.bytes(text.toString()), random), LineSplitter.Index.NONE);
            List<String> lines = new ArrayList<>();

            splitter.readAll(line -> {
                lines.add(line.toString());
                assertThat(line.number()).isEqualTo(lines.size());
            });

            assertThat(lines)
                    .isEqualTo(text.toString()
                            .replaceAll("\r\r\n|\r\n|\r", "\n")
                            .lines()
                            .toList());
        }
    }

    private static InputStream trickle(byte[] bytes, Random random) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(
                        buffer, offset, Math.min(length, 1 + random.nextInt(random.nextBoolean() ? 3 : 3000)));
            }
        };
    }
}
