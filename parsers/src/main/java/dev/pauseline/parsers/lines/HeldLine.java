package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.spi.Line;
import java.util.Arrays;

/** A copy of a line, which outlives the buffer that it was read into. */
public final class HeldLine {
    private final byte[] bytes;
    private final long number;
    private final String sender;

    public HeldLine(Line line, String sender) {
        this.bytes = Arrays.copyOfRange(line.buffer(), line.start(), line.end());
        this.number = line.number();
        this.sender = sender;
    }

    public byte[] bytes() {
        return bytes;
    }

    public long number() {
        return number;
    }

    String sender() {
        return sender;
    }

    public void copyTo(Line line) {
        line.reset(bytes, 0, bytes.length, number);
    }
}
