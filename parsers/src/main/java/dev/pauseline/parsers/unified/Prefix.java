package dev.pauseline.parsers.unified;

import dev.pauseline.parsers.hotspot.DateStamp;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * What stands before a line's message: the decorations, then the GC id. One instance serves line after line.
 *
 * <p>Decorations are known by their shape. HotSpot prints those that are on in this order, each padded to its widest so
 * far: time, utctime, uptime, timemillis, uptimemillis, timenanos, uptimenanos, hostname, pid, tid, level, tags.
 */
final class Prefix {
    enum Level {
        ERROR("error"),
        WARNING("warning"),
        INFO("info"),
        DEBUG("debug"),
        TRACE("trace");

        @SuppressWarnings("ImmutableEnumChecker") // A token never changes.
        private final Token word;

        Level(String word) {
            this.word = Token.of(word);
        }
    }

    private static final Token GC_ID = Token.of("GC(");
    private static final Token SAFEPOINT = Token.of("safepoint");
    private static final int MAX_DECORATIONS = 12;
    private static final int MAX_DECORATION_LENGTH = 256;

    /** Milliseconds beyond this, which is 31 years, count from 1970 and not from the JVM's start. */
    private static final double EPOCH_MILLIS_FROM = 1e12;

    private final DateStamp date = new DateStamp();
    private int dateAt;
    private double millisSince1970;
    private double uptime;
    private double nanoSeconds;
    private double firstNumber;
    private double pid;
    private @Nullable Level level;
    private int tagsAt;
    private int tagsEnd;
    private boolean gcTags;
    private double gcId;

    /** Moves the cursor to the message. A line without a prefix is all message. */
    void read(Line line) {
        int from = line.position();
        clear();
        int count = 0;
        while (count < MAX_DECORATIONS && line.peek() == '[' && readDecoration(line)) {
            count++;
        }
        if (count > 0 && !line.skip(' ') && !line.atEnd()) {
            clear();
            line.moveTo(from);
        }
        readGcId(line);
    }

    /** Whether the decorations are ones that no application is likely to print. */
    boolean isDecorated() {
        return level != null || isStamped();
    }

    boolean isStamped() {
        return !Double.isNaN(uptime) || dateAt >= 0 || !Double.isNaN(millisSince1970) || !Double.isNaN(nanoSeconds);
    }

    /** Seconds since the JVM began; NaN if not given. */
    double uptime() {
        return uptime;
    }

    /** A lone nanosecond stamp, in seconds. It is either the uptime or System.nanoTime(), whose zero is arbitrary. */
    double nanoSeconds() {
        return nanoSeconds;
    }

    /** The clock time; NaN if not given. It is worked out only on request, since most logs have the uptime too. */
    double epochMillis(Line line) {
        return readDate(line) ? (double) date.epochMillis() : millisSince1970;
    }

    @Nullable
    ZoneOffset zone(Line line) {
        return readDate(line) ? date.zone() : null;
    }

    /** NaN unless the thread id is given too, because alone the two look the same. */
    double pid() {
        return pid;
    }

    @Nullable
    Level level() {
        return level;
    }

    boolean isFinerThanInfo() {
        return level == Level.DEBUG || level == Level.TRACE;
    }

    boolean hasTags() {
        return tagsAt >= 0;
    }

    /** Whether the first tag is "gc" or "safepoint". */
    boolean hasGcTags() {
        return gcTags;
    }

    boolean tagsStartWith(Line line, Token tags) {
        return hasTags() && line.matchesAt(tagsAt, tags);
    }

    /** As in "gc,heap,exit"; empty if not given. */
    String tags(Line line) {
        return hasTags() ? line.name(tagsAt, tagsEnd) : "";
    }

    boolean hasGcId() {
        return !Double.isNaN(gcId);
    }

    double gcId() {
        return gcId;
    }

    private void clear() {
        dateAt = -1;
        millisSince1970 = Double.NaN;
        uptime = Double.NaN;
        nanoSeconds = Double.NaN;
        firstNumber = Double.NaN;
        pid = Double.NaN;
        level = null;
        tagsAt = -1;
        gcTags = false;
        gcId = Double.NaN;
    }

    private boolean readDecoration(Line line) {
        byte[] text = line.buffer();
        int from = line.position() + 1;
        int dateEnd = from + DateStamp.LENGTH;
        if (dateEnd < line.end() && text[dateEnd] == ']' && text[from + 10] == 'T' && text[from + 4] == '-') {
            dateAt = dateAt < 0 ? from : dateAt;
            line.moveTo(dateEnd + 1);
            return true;
        }
        int limit = Math.min(line.end(), from + MAX_DECORATION_LENGTH);
        int close = from;
        while (close < limit && text[close] != ']') {
            close++;
        }
        if (close == limit) {
            return false;
        }
        line.moveTo(from);
        if (line.atDigit()) {
            readNumber(line);
        } else {
            readWord(line, close);
        }
        line.moveTo(close + 1);
        return true;
    }

    /** Anything else that starts with a digit is a host name. */
    private void readNumber(Line line) {
        double value = line.decimal();
        int unit = line.peek();
        int at = line.position();
        if (unit == 's' && endsValue(line.byteAt(at + 1))) {
            uptime = value;
        } else if (endsValue(unit)) {
            pid = firstNumber;
            firstNumber = value;
        } else if (line.byteAt(at + 1) == 's' && endsValue(line.byteAt(at + 2))) {
            if (unit == 'm' && value >= EPOCH_MILLIS_FROM) {
                millisSince1970 = value;
            } else if (unit == 'm') {
                uptime = value / 1e3;
            } else if (unit == 'n' && Double.isNaN(nanoSeconds)) {
                nanoSeconds = value / 1e9;
            } else if (unit == 'n') {
                uptime = value / 1e9;
            }
        }
    }

    private void readWord(Line line, int close) {
        int from = line.position();
        Level named = switch (line.peek()) {
            case 'i' -> Level.INFO;
            case 'd' -> Level.DEBUG;
            case 't' -> Level.TRACE;
            case 'w' -> Level.WARNING;
            case 'e' -> Level.ERROR;
            default -> null;
        };
        if (named != null && line.skip(named.word) && endsValue(line.peek())) {
            level = named;
            tagsAt = -1;
            gcTags = false;
            return;
        }
        gcTags = (line.byteAt(from) == 'g' && line.byteAt(from + 1) == 'c' && endsTag(line.byteAt(from + 2)))
                || (line.matchesAt(from, SAFEPOINT) && endsTag(line.byteAt(from + SAFEPOINT.length())));
        // With nothing before it that follows the host name, another word could be that name.
        boolean tags = gcTags || level != null || !Double.isNaN(firstNumber) || holdsComma(line, from, close);
        tagsAt = tags ? from : -1;
        tagsEnd = close;
    }

    private void readGcId(Line line) {
        int from = line.position();
        if (line.skip(GC_ID)) {
            double id = line.integer();
            if (line.skip(')') && (line.skip(' ') || line.atEnd())) {
                gcId = id;
            }
        }
        if (!hasGcId()) {
            line.moveTo(from);
        }
    }

    private boolean readDate(Line line) {
        if (dateAt < 0) {
            return false;
        }
        int from = line.position();
        line.moveTo(dateAt);
        boolean read = date.read(line);
        line.moveTo(from);
        return read;
    }

    private static boolean holdsComma(Line line, int from, int to) {
        for (int i = from; i < to; i++) {
            if (line.byteAt(i) == ',') {
                return true;
            }
        }
        return false;
    }

    private static boolean endsValue(int character) {
        return character == ']' || character == ' ';
    }

    private static boolean endsTag(int character) {
        return character == ',' || endsValue(character);
    }
}
