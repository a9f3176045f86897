package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.spi.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The latest lines that wait until it is known how to read them. Older ones are only counted. */
public final class HeldLines {
    private static final int MAX_LINES = 5000;
    private static final int MAX_BYTES = 4 * Limits.MB;

    private final Deque<HeldLine> lines = new ArrayDeque<>();
    private int bytes;
    private long dropped;

    public void add(HeldLine line) {
        lines.add(line);
        bytes += line.bytes().length;
        while (lines.size() > MAX_LINES || bytes > MAX_BYTES) {
            bytes -= lines.remove().bytes().length;
            dropped++;
        }
    }

    /** Moves the oldest line into the cursor, if there is one. */
    public boolean poll(Line into) {
        HeldLine line = lines.poll();
        if (line != null) {
            bytes -= line.bytes().length;
            line.copyTo(into);
        }
        return line != null;
    }

    /** Oldest first. */
    public Iterator<HeldLine> iterator() {
        return lines.iterator();
    }

    public List<HeldLine> takeFrom(String sender) {
        List<HeldLine> taken = new ArrayList<>();
        for (int left = lines.size(); left > 0; left--) {
            HeldLine line = lines.remove();
            if (line.sender().equals(sender)) {
                taken.add(line);
                bytes -= line.bytes().length;
            } else {
                lines.add(line);
            }
        }
        return taken;
    }

    /** How many lines were dropped since the last call. */
    public long takeDropped() {
        long count = dropped;
        dropped = 0;
        return count;
    }
}
