package dev.pauseline.parsers.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTailTest implements LogTail.Receiver {
    private static final double GAP = -1;

    private final List<Double> seen = new ArrayList<>();
    private Path log;
    private LogTail tail;
    private int rotations;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        log = Files.createFile(folder.resolve("gc.log"));
        tail = new LogTail(log);
    }

    @Test
    void readsEachLineOnceAcrossRotations() throws IOException {
        write(stamped(1) + "[2026-01-01T00:00:00.000+0000][2");
        tail.read(this);
        write(",000s][info][gc] text\n");
        rotate();
        write(stamped(3));
        rotate();
        tail.read(this);
        write(stamped(4));
        tail.read(this);
        tail.read(this);

        assertThat(seen).containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void reportsAGapWhenTheJvmHasOverwrittenWhatWasUnread() throws IOException {
        write(stamped(1));
        tail.read(this);
        for (int uptime = 2; uptime <= 4; uptime++) {
            write(stamped(uptime));
            rotate();
        }
        tail.read(this);

        assertThat(seen).containsExactly(1.0, GAP, 3.0, 4.0);
    }

    @Override
    public void line(String text) {
        seen.add(LogTail.uptimeOf(text));
    }

    @Override
    public void gap() {
        seen.add(GAP);
    }

    private static String stamped(int uptime) {
        return "[2026-01-01T00:00:00.000+0000][" + uptime + ".000s][info][gc] text\n";
    }

    private void write(String text) throws IOException {
        Files.writeString(log, text, StandardOpenOption.APPEND);
    }

    private void rotate() throws IOException {
        Files.move(log, Path.of(log + "." + (rotations++ % LogOutput.ARCHIVES)), StandardCopyOption.REPLACE_EXISTING);
        Files.createFile(log);
    }
}
