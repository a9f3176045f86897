package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the JVM's message in each line and hands it to the output of the process that wrote it. */
final class UnifiedReader implements LogReader {
    /** Processes whose runs stay open. JVMs that share a terminal or a file are far fewer. */
    private static final int MAX_OPEN_PROCESSES = 16;

    private final Runs runs;
    private final Prefix prefix = new Prefix();
    private final Map<Double, ProcessOutput> byPid = new LinkedHashMap<>();
    private ProcessOutput output;
    private double pid = Double.NaN;

    /** A line that ends in a digit may be cut inside its number, unless another line follows. */
    private final Line held = new Line();

    private byte[] heldBytes = new byte[256];
    private boolean holding;

    UnifiedReader(Runs runs) {
        this.runs = runs;
        this.output = new ProcessOutput(runs);
    }

    @Override
    public void read(Line line) {
        if (holding) {
            holding = false;
            readWhole(held);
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
        for (ProcessOutput other : byPid.values()) {
            other.settle();
        }
    }

    @Override
    public void finish() {
        if (holding) {
            holding = false;
            int end = held.end();
            while (end > 0 && isPartOfNumber(heldBytes[end - 1])) {
                end--;
            }
            held.reset(heldBytes, 0, end, held.number());
            readWhole(held);
        }
        if (byPid.isEmpty()) {
            output.finish();
        }
        for (ProcessOutput each : byPid.values()) {
            each.finish();
        }
    }

    private void hold(Line line) {
        int length = line.end() - line.position();
        if (length > heldBytes.length) {
            heldBytes = new byte[length];
        }
        System.arraycopy(line.buffer(), line.position(), heldBytes, 0, length);
        held.reset(heldBytes, 0, length, line.number());
        holding = true;
    }

    private void readWhole(Line line) {
        int from = line.position();
        prefix.read(line);
        if (!prefix.isCertainlyJvms()) {
            from = findAfterApplicationOutput(line, from);
        }
        if (prefix.pid() >= 0 && prefix.pid() != pid && prefix.isCertainlyJvms()) {
            switchTo(prefix.pid());
        }
        output.read(line, from, prefix);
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
        ProcessOutput known = byPid.remove(otherPid);
        if (known != null) {
            output = known;
        } else if (!byPid.isEmpty()) {
            output = new ProcessOutput(runs);
        }
        pid = otherPid;
        byPid.put(otherPid, output);
        if (byPid.size() > MAX_OPEN_PROCESSES) {
            Map.Entry<Double, ProcessOutput> idlest =
                    byPid.entrySet().iterator().next();
            idlest.getValue().finish();
            byPid.remove(idlest.getKey());
        }
    }

    private static boolean isPartOfNumber(byte character) {
        return Line.isDigit(character) || character == '.' || character == ',';
    }
}
