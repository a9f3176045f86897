package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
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
    private static final int MAX_LOOK_BACK = 64;
    private static final Token MS = Token.of("ms");
    private static final Token SKIPPED = Token.of("skipped");
    private static final Token GC_WORKERS = Token.of(", GC Workers:");

    private final transient WorkerFigures figures = new WorkerFigures();
    private final transient Map<String, RowHeading> headings = new HashMap<>();
    private transient @Nullable RowHeading lastHeading;

    /** The row that a line without a name adds to; null if that row was skipped. */
    private @Nullable PhaseDraft latest;

    /** Rows in brackets do not say how many workers they cover; the wall-time row above them does. */
    private double enclosingWorkers = Double.NaN;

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
        } else if (WorkerFigures.startsStatistics(line)) {
            return readStatisticsLine(line);
        }
        line.moveTo(from);
        int end = RowHeading.endIn(line);
        RowHeading heading = end < 0 ? null : headingOf(line, end);
        line.moveTo(end);
        return heading != null && readFigures(line, heading, pause);
    }

    private @Nullable RowHeading headingOf(Line line, int end) {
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
            int count = figures.readValues(line);
            if (count == 1 && line.skip(MS)) {
                readWallTime(line, add(pause, heading, PhaseUnit.WALL_TIME), pause);
            } else if (!readValues(line, count, heading, pause)) {
                return false;
            }
        } else if (line.startsWith(SKIPPED)) {
            latest = null;
        } else if (figures.readStatistics(line)) {
            figures.storeStatistics(add(pause, heading, figures.unit(heading)), enclosingWorkers);
        } else {
            return false;
        }
        if (lastHeading != null) {
            lastHeading.successor = heading;
        }
        lastHeading = heading;
        return true;
    }

    private void readWallTime(Line line, PhaseDraft row, EventDraft pause) {
        row.value = figures.firstValue() / 1e3;
        enclosingWorkers = Double.NaN;
        if (!line.skip(']') && line.skip(GC_WORKERS)) {
            line.skipSpaces();
            double count = line.integer();
            enclosingWorkers = line.peek() == ']' ? count : Double.NaN;
            row.workers = enclosingWorkers;
            if (Double.isNaN(pause.workers)) {
                pause.workers = enclosingWorkers;
            }
        }
    }

    /** One plain count, one worker's value, or each worker's with the statistics to come on the next line. */
    private boolean readValues(Line line, int count, RowHeading heading, EventDraft pause) {
        boolean closed = line.skip(']');
        // Of the plain counts in unified logs, the others stand under headings that are no rows.
        boolean kept = heading.bracketed || (count == 1 && heading.name.startsWith("Humongous"));
        if (!kept || (!closed && !line.atEnd()) || count == 0) {
            return false;
        }
        PhaseDraft row = add(pause, heading, figures.unit(heading));
        if (count > 1) {
            figures.storeValues(row);
        }
        if (closed || !heading.bracketed) {
            figures.storeSummaryOfValues(row);
        }
        return true;
    }

    private boolean readWorkerLine(Line line) {
        figures.readValues(line);
        if (line.atEnd() && latest != null && latest.unit != PhaseUnit.WALL_TIME && latest.perWorker == null) {
            figures.storeValues(latest);
        }
        return line.atEnd();
    }

    private boolean readStatisticsLine(Line line) {
        boolean read = figures.readStatistics(line);
        if (read && latest != null && Double.isNaN(latest.value)) {
            figures.storeStatistics(latest, enclosingWorkers);
        }
        return read;
    }

    private PhaseDraft add(EventDraft pause, RowHeading heading, PhaseUnit unit) {
        int depth = heading.indentMisleads ? depthOf(pause.phases, heading.indent, heading.name, unit) : heading.indent;
        PhaseDraft row = new PhaseDraft(depth, heading.name, unit, Double.NaN);
        if (!heading.holdsStamps) {
            pause.phases.add(row);
        }
        latest = row;
        return row;
    }

    /** For a row whose indentation misleads, or was lost on the way. */
    private static int depthOf(List<PhaseDraft> earlier, int indent, String name, PhaseUnit unit) {
        if (indent == 0) {
            return switch (unit) {
                case WALL_TIME -> depthOf(earlier, "Other", -1) + 1;
                case WORKER_TIME -> 2;
                case COUNT -> 3;
            };
        }
        return switch (name) {
            // JDK 11 prints these level with their parent, and the next one under a row that does not include it.
            case "Queue Fixup", "Table Fixup" -> Math.max(indent, depthOf(earlier, "String Dedup Fixup", -1) + 1);
            case "Scan HCC" -> depthOf(earlier, "Update RS", indent);
            default -> indent;
        };
    }

    private static int depthOf(List<PhaseDraft> earlier, String name, int otherwise) {
        for (int i = earlier.size() - 1; i >= Math.max(0, earlier.size() - MAX_LOOK_BACK); i--) {
            if (earlier.get(i).name.equals(name)) {
                return earlier.get(i).depth;
            }
        }
        return otherwise;
    }
}
