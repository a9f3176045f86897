package dev.pauseline.parsers.hotspot;

import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the indented rows of G1's phase tree, with or without the square brackets of JDK 8 and earlier:
 *
 * <pre>
 * Evacuate Collection Set: 19.6ms
 *   Object Copy (ms):  Min: 13.9, Avg: 14.3, Max: 14.7, Diff: 0.7, Sum: 28.6, Workers: 2
 *                      13.9 14.7
 * [Parallel Time: 3.1 ms, GC Workers: 2]
 *    [Object Copy (ms):  2.4  0.4
 *     Min: 0.4, Avg: 1.4, Max: 2.4, Diff: 2.0, Sum: 2.7]
 * </pre>
 */
public final class PhaseRows {
    private static final int MAX_HEADINGS = 2000;
    private static final Token MS = Token.of("ms");
    private static final Token SKIPPED = Token.of("skipped");
    private static final Token GC_WORKERS = Token.of(", GC Workers:");
    private static final Token MIN = Token.of("Min:");
    private static final Token AVG = Token.of("Avg:");
    private static final Token SUM = Token.of("Sum:");

    private final Map<String, RowHeading> headings = new HashMap<>();
    private @Nullable RowHeading lastHeading;

    /** The row that a line without a name adds to; null if that row was skipped. */
    private @Nullable PhaseDraft latest;

    /** Rows in brackets do not say how many workers they cover; the wall-time row above them does. */
    private double enclosingWorkers = Double.NaN;

    private double[] values = new double[16];
    private int valueCount;
    private double min;
    private double average;
    private double max;
    private double sum;
    private double workers;
    private boolean fractional;

    /**
     * Adds the row to the pause. The cursor stands at the start of the indentation, and stays there if the line is no
     * whole row.
     */
    public boolean read(Line line, EventDraft pause) {
        int from = line.position();
        RowHeading heading = lastHeading == null ? null : lastHeading.successor;
        if (heading != null && heading.skipIn(line) && readFigures(line, heading, pause)) {
            return true;
        }
        line.moveTo(from);
        boolean read = readUnexpected(line, pause);
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    private boolean readUnexpected(Line line, EventDraft pause) {
        int from = line.position();
        line.skipSpaces();
        if (line.atDigit() || line.peek() == '-') {
            return readWorkerLine(line);
        } else if (startsStatistics(line)) {
            return readStatistics(line) && applyStatistics(latest);
        }
        line.moveTo(from);
        int end = RowHeading.endIn(line);
        RowHeading heading = end < 0 ? null : headingOf(line, end);
        line.moveTo(end);
        return heading != null && readFigures(line, heading, pause);
    }

    private @Nullable RowHeading headingOf(Line line, int end) {
        // The same words under another parent are indented otherwise.
        String text = line.text(line.position(), end);
        RowHeading heading = headings.get(text);
        if (heading == null) {
            heading = RowHeading.of(line, end);
            if (heading != null && headings.size() < MAX_HEADINGS) {
                headings.put(text, heading);
            }
        }
        return heading;
    }

    private boolean readFigures(Line line, RowHeading heading, EventDraft pause) {
        line.skipSpaces();
        if (line.atDigit()) {
            if (!readWallTime(line, heading, pause) && !readValues(line, heading, pause)) {
                return false;
            }
        } else if (line.startsWith(SKIPPED)) {
            latest = null;
        } else if (readStatistics(line)) {
            applyStatistics(
                    add(pause, heading, heading.markedAsTime || fractional ? PhaseUnit.WORKER_TIME : PhaseUnit.COUNT));
        } else {
            return false;
        }
        if (lastHeading != null) {
            lastHeading.successor = heading;
        }
        lastHeading = heading;
        return true;
    }

    private boolean readWallTime(Line line, RowHeading heading, EventDraft pause) {
        int from = line.position();
        double millis = line.decimal();
        line.skip(' ');
        if (!line.skip(MS)) {
            line.moveTo(from);
            return false;
        }
        PhaseDraft row = add(pause, heading, PhaseUnit.WALL_TIME);
        row.value = millis / 1e3;
        enclosingWorkers = Double.NaN;
        if (line.skip(GC_WORKERS)) {
            line.skipSpaces();
            double count = line.integer();
            enclosingWorkers = line.peek() == ']' ? count : Double.NaN;
            row.workers = enclosingWorkers;
            if (Double.isNaN(pause.workers)) {
                pause.workers = enclosingWorkers;
            }
        }
        return true;
    }

    /** One plain count, one worker's value, or each worker's with the statistics to come on the next line. */
    private boolean readValues(Line line, RowHeading heading, EventDraft pause) {
        readNumbers(line);
        boolean closed = line.skip(']');
        // Of the plain counts in unified logs, the others stand under headings that are no rows.
        boolean kept = heading.bracketed || (valueCount == 1 && heading.name.startsWith("Humongous"));
        if (!kept || (!closed && !line.atEnd()) || valueCount == 0) {
            return false;
        }
        boolean time = heading.markedAsTime || fractional;
        PhaseDraft row = add(pause, heading, time ? PhaseUnit.WORKER_TIME : PhaseUnit.COUNT);
        if (valueCount == 1 && (closed || !heading.bracketed)) {
            row.value = time ? values[0] / 1e3 : values[0];
            if (time) {
                row.min = row.value;
                row.max = row.value;
                row.workers = 1;
            }
        } else {
            keepWorkerValues(row);
            if (closed) {
                summarise(row);
            }
        }
        return true;
    }

    private boolean readWorkerLine(Line line) {
        readNumbers(line);
        if (line.atEnd() && latest != null && latest.unit != PhaseUnit.WALL_TIME && latest.perWorker == null) {
            keepWorkerValues(latest);
        }
        return line.atEnd();
    }

    /** A dash stands for a worker that took no part. */
    private void readNumbers(Line line) {
        valueCount = 0;
        fractional = false;
        do {
            line.skipSpaces();
            double value = readNumber(line);
            if (Double.isNaN(value) && !line.skip('-')) {
                return;
            }
            if (valueCount == values.length) {
                values = Arrays.copyOf(values, 2 * valueCount);
            }
            values[valueCount++] = value;
        } while (line.peek() == ' ');
    }

    /** Notes whether it has a fraction: apart from their average, counts have none, and times always do. */
    private double readNumber(Line line) {
        int from = line.position();
        double value = line.decimal();
        for (int i = from; i < line.position(); i++) {
            fractional |= !Line.isDigit(line.byteAt(i));
        }
        return value;
    }

    private void keepWorkerValues(PhaseDraft row) {
        double[] kept = new double[valueCount];
        for (int i = 0; i < valueCount; i++) {
            kept[i] = row.unit.isTime() ? values[i] / 1e3 : values[i];
        }
        row.perWorker = kept;
        if (Double.isNaN(row.workers)) {
            row.workers = valueCount;
        }
    }

    /** For JDK 6, which lists some rows by worker and gives no statistics. */
    private void summarise(PhaseDraft row) {
        min = Double.POSITIVE_INFINITY;
        max = 0;
        sum = 0;
        for (int i = 0; i < valueCount; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
            sum += values[i];
        }
        average = sum / valueCount;
        workers = valueCount;
        applyStatistics(row);
    }

    private static boolean startsStatistics(Line line) {
        return line.startsWith(MIN) || line.startsWith(AVG) || line.startsWith(SUM);
    }

    /** Their order differs between releases. A line that stops short of its last separator is cut off. */
    private boolean readStatistics(Line line) {
        min = Double.NaN;
        average = Double.NaN;
        max = Double.NaN;
        sum = Double.NaN;
        workers = Double.NaN;
        fractional = false;
        do {
            line.skipSpaces();
            int key = line.position();
            if (!line.skipPast(':')) {
                return false;
            }
            line.skipSpaces();
            if (line.matchesAt(key, MIN)) {
                min = readNumber(line);
            } else if (!store(line.byteAt(key), line.decimal())) {
                return false;
            }
        } while (line.skip(','));
        return !Double.isNaN(min + average + max) && (line.skip(']') || !Double.isNaN(workers));
    }

    /** Apart from "Min", the first letters tell the figures apart. */
    private boolean store(int initial, double value) {
        switch (initial) {
            case 'A' -> average = value;
            case 'M' -> max = value;
            case 'S' -> sum = value;
            case 'W' -> workers = value;
            default -> {
                return initial == 'D';
            }
        }
        return true;
    }

    private boolean applyStatistics(@Nullable PhaseDraft row) {
        if (row != null && row.unit != PhaseUnit.WALL_TIME && Double.isNaN(row.value)) {
            double perUnit = row.unit.isTime() ? 1e3 : 1;
            row.value = row.unit.isTime() ? average / perUnit : sum;
            row.min = min / perUnit;
            row.max = max / perUnit;
            if (row.perWorker == null) {
                row.workers = Double.isNaN(workers) ? enclosingWorkers : workers;
            }
        }
        return true;
    }

    private PhaseDraft add(EventDraft pause, RowHeading heading, PhaseUnit unit) {
        int depth = depthOf(pause.phases, heading.indent, heading.name, unit);
        PhaseDraft row = new PhaseDraft(depth, heading.name, unit, Double.NaN);
        if (!heading.holdsStamps) {
            pause.phases.add(row);
        }
        latest = row;
        return row;
    }

    /** The indentation, except where it misleads or was lost on the way. */
    private static int depthOf(List<PhaseDraft> earlier, int indent, String name, PhaseUnit unit) {
        if (indent == 0) {
            return switch (unit) {
                case WALL_TIME -> depthOf(earlier, "Other", -1) + 1;
                case WORKER_TIME -> 2;
                case COUNT -> 3;
            };
        }
        return switch (unit == PhaseUnit.WORKER_TIME ? name : "") {
            // JDK 11 prints these level with their parent, and the next one under a row that does not include it.
            case "Queue Fixup", "Table Fixup" -> Math.max(indent, depthOf(earlier, "String Dedup Fixup", -1) + 1);
            case "Scan HCC" -> depthOf(earlier, "Update RS", indent);
            default -> indent;
        };
    }

    private static int depthOf(List<PhaseDraft> earlier, String name, int otherwise) {
        for (int i = earlier.size() - 1; i >= 0; i--) {
            if (earlier.get(i).name.equals(name)) {
                return earlier.get(i).depth;
            }
        }
        return otherwise;
    }
}
