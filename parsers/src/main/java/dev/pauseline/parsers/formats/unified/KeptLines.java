package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Copies of lines that wait until it is known whose they are. */
final class KeptLines {
    /** Takes a line whose prefix begins at {@code from} and has been read. */
    interface Receiver {
        void read(Line line, int from, Prefix prefix);
    }

    private static final int MAX_BYTES = 1 << 20;

    private static final class Kept {
        final byte[] bytes;
        final long number;

        Kept(Line line, int from) {
            bytes = Arrays.copyOfRange(line.buffer(), from, line.end());
            number = line.number();
        }
    }

    private List<Kept> lines = new ArrayList<>();
    private int bytes;

    void add(Line line, int from) {
        lines.add(new Kept(line, from));
        bytes += line.end() - from + 1;
    }

    int size() {
        return lines.size();
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    boolean isFull() {
        return bytes > MAX_BYTES;
    }

    void release(Receiver receiver) {
        if (lines.isEmpty()) {
            return;
        }
        List<Kept> released = lines;
        lines = new ArrayList<>();
        bytes = 0;
        Line line = new Line();
        Prefix prefix = new Prefix();
        for (Kept each : released) {
            line.reset(each.bytes, 0, each.bytes.length, each.number);
            prefix.read(line);
            receiver.read(line, 0, prefix);
        }
    }
}
