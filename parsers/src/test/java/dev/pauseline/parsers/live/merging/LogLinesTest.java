package dev.pauseline.parsers.live.merging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.live.sources.LogOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogLinesTest {
    private static final double GAP = -1;

    private final EntryMerger merger = new EntryMerger();
    private Path log;
    private Tail tail;
    private int rotations;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        log = Files.createFile(folder.resolve("gc.log"));
        tail = new LogLines(merger).follow(log);
    }

    @AfterEach
    void stop() throws IOException {
        tail.close();
    }

    @Test
    void readsEachLineOnceAcrossRotations() throws IOException {
        write(stamped(1) + "[2026-01-01T00:00:00.000+0000][2");
        tail.catchUp();
        write(",000s][info][gc] text\n");
        rotate();
        write(stamped(3));
        rotate();
        tail.catchUp();
        write(stamped(4));
        tail.catchUp();
        tail.catchUp();

        assertThat(seen()).containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void reportsAGapWhenTheJvmHasOverwrittenWhatWasUnread() throws IOException {
        write(stamped(1));
        tail.catchUp();
        for (int uptime = 2; uptime <= 5; uptime++) {
            write(stamped(uptime));
            rotate();
        }
        tail.catchUp();

        // The first file is held open, so its line 2 outlives its name. The file with line 3 is lost.
        assertThat(seen()).containsExactly(1.0, 2.0, GAP, 4.0, 5.0);
    }

    @Test
    void reportsAGapAndDropsTheHalfLineWhenTheFileIsTruncated() throws IOException {
        write(stamped(1) + stamped(2).strip());
        tail.catchUp();
        Files.writeString(log, stamped(3));
        tail.catchUp();

        assertThat(seen()).containsExactly(1.0, GAP, 3.0);
    }

    @Test
    void losesNoLineWithoutAGapHoweverLateItReads() throws IOException {
        Random random = new Random(11);
        for (int uptime = 1; uptime <= 600; uptime++) {
            write(stamped(uptime));
            if (random.nextInt(3) == 0) {
                rotate();
            }
            if (random.nextInt(6) == 0) {
                tail.catchUp();
            }
        }
        tail.catchUp();

        List<Double> seen = seen();
        assertThat(seen).startsWith(1.0).contains(GAP).endsWith(600.0);
        assertThat(seen.stream().filter(uptime -> uptime != GAP).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        for (int i = 1; i < seen.size(); i++) {
            if (seen.get(i) != GAP && seen.get(i - 1) != GAP) {
                assertThat(seen.get(i)).isEqualTo(seen.get(i - 1) + 1);
            }
        }
    }

    /** The uptime of each line, and GAP where the log breaks off. Each gap must have its warning. */
    private List<Double> seen() {
        List<Entry> entries = merger.releaseAll();
        assertThat(entries.stream().filter(Entry.Warning.class::isInstance).count())
                .isEqualTo(
                        entries.stream().filter(Entry.LogEnd.class::isInstance).count());
        return entries.stream()
                .filter(entry -> !(entry instanceof Entry.Warning))
                .map(entry -> entry instanceof Entry.LogLine line ? EntryMerger.uptimeOf(line.text()) : GAP)
                .toList();
    }

    private static String stamped(int uptime) {
        return "[2026-01-01T00:00:00.000+0000][" + uptime + ".000s][info][gc] text\n";
    }

    private void write(String text) throws IOException {
        Files.writeString(log, text, StandardOpenOption.APPEND);
    }

    private void rotate() throws IOException {
        // A JVM takes longer to fill a file than one tick of the file system's clock. This test does not.
        Files.setLastModifiedTime(log, FileTime.fromMillis(1000L * rotations));
        Files.move(log, Path.of(log + "." + (rotations++ % LogOutput.ARCHIVES)), StandardCopyOption.REPLACE_EXISTING);
        Files.createFile(log);
    }
}
