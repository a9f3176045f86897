package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.COMMA;
import static dev.pauseline.parsers.formats.legacy.Separators.MILLISECONDS;
import static dev.pauseline.parsers.formats.legacy.Separators.REFS;
import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.formats.legacy.BracketedEvent.Part;
import dev.pauseline.parsers.formats.legacy.BracketedEvent.Style;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/**
 * Reads the pieces between an event's title and its duration: inner brackets, sizes, notes in parentheses and
 * durations. The JVM prints each piece whole, but anything may come between two of them.
 */
final class EventBody {
    private static final Token START = Token.of("start]");
    private static final Token FAILED = Token.of("--");
    private static final Token INITIAL_MARK = Token.of("[1 CMS-initial-mark: ");
    private static final Token REMARK = Token.of("[1 CMS-remark: ");
    private static final Token ADAPTIVE_INITIAL_MARK = Token.of("[1 ASCMS-initial-mark: ");
    private static final Token ADAPTIVE_REMARK = Token.of("[1 ASCMS-remark: ");
    private static final Token YOUNG_OCCUPANCY = Token.of("[YG occupancy: ");

    private final JvmBuilder jvm;
    private final Titles titles;
    private final SizeChange change = new SizeChange();
    private double occupancy;
    private double capacity;

    EventBody(JvmBuilder jvm, Titles titles) {
        this.jvm = jvm;
        this.titles = titles;
    }

    /** Moves past one piece at the cursor, if one is there. */
    boolean read(Line line, BracketedEvent event, boolean stamped) {
        int from = line.position();
        boolean read = switch (line.peek()) {
            case '[' -> readMarkOccupancy(line, event) || readBracket(line, event, stamped);
            case ',' -> readAfterComma(line, event);
            case ':' -> readAfterColon(line, event);
            case '(' -> readNote(line, event);
            case '-' -> readFailure(line, event);
            default -> line.atDigit() && readSizes(line, event);
        };
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    /** Moves past ", 0.0123 secs]". NaN, with the cursor left alone, for anything else. */
    static double readDuration(Line line) {
        return readDuration(line, SECONDS);
    }

    private static double readDuration(Line line, Token unit) {
        int from = line.position();
        double seconds = line.skip(COMMA) ? line.seconds() : Double.NaN;
        if (Double.isNaN(seconds) || !line.skip(']') || !line.matchesAt(line.position() - unit.length(), unit)) {
            line.moveTo(from);
            return Double.NaN;
        }
        return seconds;
    }

    /** Moves on by at least one byte, to where a piece could begin. */
    static void skipToPiece(Line line) {
        int at = line.position() + 1;
        while (at < line.end() && !mayBeginPiece(line.byteAt(at - 1), line.byteAt(at))) {
            at++;
        }
        line.moveTo(at);
    }

    private static boolean mayBeginPiece(int previous, int next) {
        if (Line.isDigit(next)) {
            return !Line.isDigit(previous) && previous != '.' && previous != ',';
        }
        return next == '[' || next == ',' || next == ':' || next == '(' || next == '{' || (next >= 'A' && next <= 'Z');
    }

    private boolean readBracket(Line line, BracketedEvent event, boolean stamped) {
        int from = line.position();
        line.skip('[');
        Generation generation = Generation.readInPause(line);
        if (generation != null && line.peek() != ']') {
            generation.describe(jvm);
            event.openGeneration(generation);
            return true;
        }
        line.moveTo(from);
        String name = PhaseName.read(line, stamped);
        if (!name.isEmpty()) {
            event.openPhase(name, false);
        }
        return !name.isEmpty();
    }

    /** The brackets that mark CMS's two pauses. A full collection can do a remark's work too. */
    private boolean readMarkOccupancy(Line line, BracketedEvent event) {
        boolean initial = line.skip(INITIAL_MARK) || line.skip(ADAPTIVE_INITIAL_MARK);
        if (initial || line.skip(REMARK) || line.skip(ADAPTIVE_REMARK)) {
            if (!readOccupancy(line) || !line.skip(']')) {
                return false;
            }
            Sample<HeapField> heap = event.draft.heap().set(HeapField.OLD_CAPACITY, capacity);
            if (!heap.has(HeapField.USED_AFTER)) {
                heap.set(HeapField.OLD_BEFORE, occupancy).set(HeapField.OLD_AFTER, occupancy);
            }
        } else if (!line.skip(YOUNG_OCCUPANCY) || !line.skipPast(']')) {
            return false;
        }
        if (event.draft.kind != EventKind.FULL) {
            event.draft.kind = initial ? EventKind.INITIAL_MARK : EventKind.REMARK;
        }
        jvm.inferCollector(Collector.CMS);
        return true;
    }

    private boolean readAfterComma(Line line, BracketedEvent event) {
        double seconds = readDuration(line, event.style == Style.SHENANDOAH ? MILLISECONDS : SECONDS);
        if (!Double.isNaN(seconds)) {
            close(line, event, seconds);
            return true;
        }
        line.skip(COMMA);
        if (event.style == Style.SHENANDOAH && line.skip(START)) {
            if (event.innermost() == null) {
                event.awaitsEndLine = true;
            } else {
                event.closePart(Double.NaN);
            }
            return true;
        }
        double references = line.integer();
        if (!Double.isNaN(references) && line.skip(REFS)) {
            // From 7u76 on, phantom references have a second count: that of cleaners.
            int second = line.position();
            double cleaners = line.skip(COMMA) ? line.integer() : Double.NaN;
            if (!Double.isNaN(cleaners) && line.skip(REFS)) {
                references += cleaners;
            } else {
                line.moveTo(second);
            }
            if (event.innermost() == null) {
                event.openUnknown();
            } else {
                event.addPhase("References", PhaseUnit.COUNT, references);
            }
            return true;
        }
        return Double.isNaN(references) && line.peek() == '[';
    }

    /** A duration that cannot be the event's own belongs to a bracket whose beginning was lost. */
    private static void close(Line line, BracketedEvent event, double seconds) {
        boolean anotherFollows = line.startsWith(COMMA) && Line.isDigit(line.byteAt(line.position() + COMMA.length()));
        if (event.innermost() != null) {
            event.closePart(seconds);
        } else if ((event.sized || event.style != Style.SIZED) && !anotherFollows && !event.awaitsEndLine) {
            event.close(seconds);
        }
    }

    /** A colon stands between a generation's name and its sizes. */
    private boolean readAfterColon(Line line, BracketedEvent event) {
        line.skip(':');
        line.skipSpaces();
        if (!change.read(line)) {
            return false;
        }
        Part part = event.innermost();
        boolean nameLost = part == null || part.wholeHeap();
        if (nameLost && event.style == Style.SIZED && jvm.collector() != Collector.G1) {
            event.openUnknown();
        }
        store(line, event);
        return true;
    }

    private boolean readSizes(Line line, BracketedEvent event) {
        if (change.read(line)) {
            // The whole heap's change always has a capacity, so one without was cut short.
            if (Double.isNaN(change.capacity())) {
                return false;
            }
            store(line, event);
            return true;
        }
        if (event.innermost() != null || event.style != Style.SIZED || !readOccupancy(line) || line.peek() == '-') {
            return false;
        }
        event.draft.heap().set(HeapField.USED_DURING, occupancy).set(HeapField.CAPACITY, capacity);
        event.sized = true;
        if (event.draft.kind == EventKind.YOUNG) {
            nameUnmarkedCmsPause(event);
        }
        return true;
    }

    /** Without details or causes, CMS's two pauses read alike. Only a remark can hold a young collection. */
    private void nameUnmarkedCmsPause(BracketedEvent event) {
        jvm.inferCollector(Collector.CMS);
        if (event.draft.heap().has(HeapField.USED_AFTER)) {
            event.draft.kind = EventKind.REMARK;
        } else {
            event.draft.kind = EventKind.OTHER_PAUSE;
            event.draft.name = "CMS initial mark or remark";
        }
    }

    private void store(Line line, BracketedEvent event) {
        Part part = event.innermost();
        Generation generation = part == null ? null : part.generation();
        if (part == null || part.wholeHeap()) {
            change.storeIn(event.draft.heap());
            event.sized = true;
        } else if (generation != null) {
            change.storeIn(event.draft.heap(), generation.space);
        }
        if (part != null && line.skip(']')) {
            event.closePart(Double.NaN);
        }
    }

    /** "16689K(253440K)". */
    private boolean readOccupancy(Line line) {
        occupancy = line.size();
        capacity = line.skip('(') ? line.size() : Double.NaN;
        return !Double.isNaN(occupancy + capacity) && line.skip(')');
    }

    private boolean readNote(Line line, BracketedEvent event) {
        int close = line.indexOf(')');
        if (close < 0) {
            return false;
        }
        String note = line.name(line.position() + 1, close);
        switch (note) {
            case "young", "mixed", "partial", "initial-mark" -> titles.qualify(event, note);
            case "to-space exhausted", "to-space overflow" -> event.draft.flags.add(EventFlag.EVACUATION_FAILURE);
            case "promotion failed" -> event.draft.flags.add(EventFlag.PROMOTION_FAILURE);
            case "concurrent mode failure", "concurrent mode interrupted" -> {
                // Interrupted means by System.gc() or a tool, not for lack of space.
                if (note.endsWith("failure")) {
                    event.draft.flags.add(EventFlag.CONCURRENT_MODE_FAILURE);
                }
                event.draft.kind = EventKind.FULL;
                event.interruptsCycle = true;
            }
            default -> {
                return false;
            }
        }
        line.moveTo(close + 1);
        return true;
    }

    /** Two dashes are all that Parallel, and G1 without details, say of running out of space to copy into. */
    private static boolean readFailure(Line line, BracketedEvent event) {
        if (!line.skip(FAILED)
                || event.sized
                || !(line.atEnd() || line.peek() == ' ' || line.peek() == '[' || line.atDigit())) {
            return false;
        }
        // A dash before them makes a ruled line.
        if (line.byteAt(line.position() - FAILED.length() - 1) == '-') {
            return false;
        }
        boolean g1 = event.style == Style.G1_EVACUATION;
        event.draft.flags.add(g1 ? EventFlag.EVACUATION_FAILURE : EventFlag.PROMOTION_FAILURE);
        return true;
    }
}
