package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.parsers.formats.hotspot.DateStamp;
import dev.pauseline.parsers.spi.Line;

/**
 * What stands before an event: any of date, uptime and GC id, as in "2026-03-01T14:32:07.830+0100: 12.345: #7: ". The
 * JVM writes each part and each colon separately, so two threads can shuffle theirs together; the last of each counts.
 */
final class Stamp {
    private static final int DECIMALS = 3;
    private static final int LONGEST = DateStamp.LENGTH + ": 123456789.123: #1234567890: ".length();

    private final DateStamp date = new DateStamp();
    private boolean dated;
    private double uptime = Double.NaN;
    private double gcId = Double.NaN;

    static boolean mayStartAt(Line line) {
        return line.atDigit() || line.peek() == '#';
    }

    /** Moves past the stamps at the cursor and the colons after them. If there are none, this holds none. */
    boolean read(Line line) {
        clear();
        boolean any = false;
        while (readPart(line)) {
            any = true;
            while (line.peek() == ':' || line.peek() == ' ') {
                line.moveTo(line.position() + 1);
            }
        }
        return any;
    }

    /** Moves to the stamp of the next event on the line, or else to the line's end. */
    void skipToOpening(Line line) {
        int from = line.position();
        byte[] text = line.buffer();
        for (int at = from; at < line.end(); at++) {
            if (text[at] == '[' || text[at] == 'T' || text[at] == 'A') {
                line.moveTo(at);
                if (OpeningWords.at(line, true) != OpeningWords.NONE) {
                    line.moveTo(from);
                    line.moveTo(startBefore(line, at));
                    return;
                }
            }
        }
        line.moveTo(line.end());
    }

    /** Where the stamp begins that ends at a position, looking no further back than the cursor. */
    private int startBefore(Line line, int position) {
        int from = line.position();
        int start = Math.max(from, position - LONGEST);
        for (; start < position; start++) {
            line.moveTo(start);
            if (read(line) && line.position() == position) {
                break;
            }
        }
        line.moveTo(from);
        return start;
    }

    void clear() {
        dated = false;
        uptime = Double.NaN;
        gcId = Double.NaN;
    }

    boolean hasTime() {
        return dated || !Double.isNaN(uptime);
    }

    double uptime() {
        return uptime;
    }

    double epochSeconds() {
        return dated ? date.epochSeconds() : Double.NaN;
    }

    DateStamp date() {
        return date;
    }

    double gcId() {
        return gcId;
    }

    private boolean readPart(Line line) {
        if (line.atDigit()) {
            if (date.read(line)) {
                dated = true;
                return true;
            }
            return readUptime(line);
        }
        int from = line.position();
        double id = line.skip('#') ? line.integer() : Double.NaN;
        if (Double.isNaN(id) || line.peek() != ':') {
            line.moveTo(from);
            return false;
        }
        gcId = id;
        return true;
    }

    private boolean readUptime(Line line) {
        int from = line.position();
        double millis = line.integer();
        boolean whole = !Double.isNaN(millis) && (line.skip('.') || line.skip(','));
        for (int i = 0; whole && i < DECIMALS; i++) {
            whole = line.atDigit();
            millis = millis * 10 + (line.peek() - '0');
            line.moveTo(line.position() + 1);
        }
        if (whole && endsUptime(line)) {
            uptime = millis / 1e3;
            return true;
        }
        line.moveTo(from);
        return false;
    }

    /** Another thread's stamp or event can come between the digits and their colon; a longer fraction cannot. */
    private static boolean endsUptime(Line line) {
        int at = line.position();
        while (Line.isDigit(line.byteAt(at))) {
            at++;
        }
        int next = line.byteAt(at);
        if (at > line.position()) {
            return (next == '.' || next == ',' || next == '-') && Line.isDigit(line.byteAt(at + 1));
        }
        return next == ':' || next == '#' || OpeningWords.at(line, true) != OpeningWords.NONE;
    }
}
