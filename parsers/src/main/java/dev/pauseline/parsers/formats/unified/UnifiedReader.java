package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the JVM's message in each line and hands it to the output of the process that wrote it. */
final class UnifiedReader implements LogReader {
    /** Processes whose runs stay open. JVMs that share a terminal or a file are far fewer. */
    private static final int MAX_OPEN_PROCESSES = 16;

    private final Runs runs;
    private final transient Prefix prefix = new Prefix();
    private final Map<Double, SharedOutput> byPid = new LinkedHashMap<>();
    private SharedOutput output;
    private double pid = Double.NaN;

    /** A line that ends in a digit may be cut inside its number, unless another line follows. */
    private @Nullable Line held;

    private final transient Line copy = new Line();

    private transient byte[] heldBytes = new byte[256];

    /** Whether the latest line of a JVM followed other text. Where a wrapper leaves some before each, that is no sign of a quotation. */
    private boolean lastFollowedText;

    private boolean anyRead;

    UnifiedReader(Runs runs) {
        this.runs = runs;
        this.output = new SharedOutput(runs);
    }

    @Override
    public void read(Line line) {
        if (held != null) {
            held = null;
            readWhole(copy);
        }
        if (Line.isDigit(line.byteAt(line.end() - 1))) {
            hold(line);
        } else {
            readWhole(line);
        }
    }

    @Override
    public void settle() {
        output.settle();
        for (SharedOutput other : byPid.values()) {
            other.settle();
        }
    }

    @Override
    public void finish() {
        if (held != null) {
            held = null;
            int end = copy.end();
            while (end > 0 && isPartOfNumber(heldBytes[end - 1])) {
                end--;
            }
            // The digit of "G1" is no number.
            boolean inWord = end > 0 && Character.isLetter(heldBytes[end - 1]);
            copy.reset(heldBytes, 0, inWord ? copy.end() : end, copy.number());
            readWhole(copy);
        }
        if (byPid.isEmpty()) {
            output.finish();
        }
        for (SharedOutput each : byPid.values()) {
            each.finish();
        }
    }

    private void hold(Line line) {
        int length = line.end() - line.position();
        if (length > heldBytes.length) {
            heldBytes = new byte[length];
        }
        System.arraycopy(line.buffer(), line.position(), heldBytes, 0, length);
        copy.reset(heldBytes, 0, length, line.number());
        copy.followsText(line.followsText());
        held = copy;
    }

    private void readWhole(Line line) {
        int from = line.position();
        prefix.read(line);
        if (!prefix.isCertainlyJvms()) {
            from = findAfterApplicationOutput(line, from);
        }
        if (prefix.isCertainlyJvms()) {
            boolean followsText = line.followsText() || (from > line.start() && !isIndentation(line, from));
            if (followsText && isQuotation(line)) {
                from = line.end();
                line.moveTo(from);
                prefix.read(line);
            } else {
                lastFollowedText = followsText;
                anyRead = true;
            }
        }
        if (prefix.pid() >= 0 && prefix.pid() != pid && prefix.isCertainlyJvms()) {
            switchTo(prefix.pid());
        }
        output.read(line, from, prefix);
    }

    /** The JVM's line can be stuck to the application's text, but then it is the next in sequence. */
    private boolean isQuotation(Line line) {
        boolean mayAllFollowText = anyRead ? lastFollowedText && line.followsText() : line.followsText();
        return !mayAllFollowText && !byPid.getOrDefault(prefix.pid(), output).isInSequence(line, prefix);
    }

    private static boolean isIndentation(Line line, int end) {
        for (int at = line.start(); at < end; at++) {
            if (line.byteAt(at) > ' ') {
                return false;
            }
        }
        return true;
    }

    /** An application that ends its output without a line break leaves the JVM's next line stuck to it. */
    private int findAfterApplicationOutput(Line line, int from) {
        line.moveTo(from + 1);
        for (int open = line.indexOf('['); open >= 0; open = line.indexOf('[')) {
            line.moveTo(open);
            if (Line.isDigit(line.byteAt(open + 1))) {
                prefix.read(line);
                if (prefix.isStamped() && (prefix.hasGcTags() || prefix.hasGcId())) {
                    return open;
                }
            }
            line.moveTo(open + 1);
        }
        line.moveTo(from);
        prefix.read(line);
        return from;
    }

    private void switchTo(double otherPid) {
        SharedOutput known = byPid.remove(otherPid);
        if (known != null) {
            output = known;
            output.resume();
        } else if (!byPid.isEmpty()) {
            output = new SharedOutput(runs);
        }
        pid = otherPid;
        byPid.put(otherPid, output);
        if (byPid.size() > MAX_OPEN_PROCESSES) {
            Map.Entry<Double, SharedOutput> idlest = byPid.entrySet().iterator().next();
            idlest.getValue().finish();
            byPid.remove(idlest.getKey());
        }
    }

    private static boolean isPartOfNumber(byte character) {
        return Line.isDigit(character) || character == '.' || character == ',';
    }
}
