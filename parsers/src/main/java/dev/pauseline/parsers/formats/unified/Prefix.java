package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.formats.hotspot.DateStamp;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What stands before a line's message: the decorations, the GC id, and ZGC's mark for the generation. One instance
 * serves line after line.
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
    private static final Token DEDUPLICATION = Token.of("stringdedup");
    private static final Token PHASE_TAGS = Token.of("gc,phases");
    private static final int MAX_DECORATIONS = 12;
    private static final int MAX_DECORATION_LENGTH = 256;

    private final Stamps stamps = new Stamps();
    private double firstNumber;
    private double pid;
    private @Nullable Level level;
    private int tagsAt;
    private int tagsEnd;
    private boolean gcTags;
    private double gcId;
    private boolean hasGcId;
    private boolean stamped;
    private String generation = "";

    /** The last prefix that was taken apart, if it had tags and a GC id, and where its parts were. */
    private final byte[] known = new byte[MAX_DECORATION_LENGTH];

    private int knownLength;
    private int knownFrom;

    /** Moves the cursor to the message. A line without a prefix is all message. */
    void read(Line line) {
        if (!skipKnown(line)) {
            takeApart(line);
        }
        generation = hasGcId && line.byteAt(line.position() + 1) == ':' ? readGeneration(line) : "";
    }

    /** Whether the decorations are ones that no application is likely to print. */
    boolean isDecorated() {
        return level != null || stamped;
    }

    boolean isStamped() {
        return stamped;
    }

    boolean isCertainlyJvms() {
        return hasGcId || gcTags || isDecorated();
    }

    Stamps stamps() {
        return stamps;
    }

    /** NaN unless the thread id is given too, because alone the two look the same. */
    double pid() {
        return pid;
    }

    /** The id of the process or of the thread, if just one of them is given. Otherwise NaN. */
    double loneId() {
        return Double.isNaN(pid) ? firstNumber : Double.NaN;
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

    /** Whether the first tag is "gc", "safepoint", or "stringdedup", which has stood alone since JDK 17. */
    boolean hasGcTags() {
        return gcTags;
    }

    boolean hasOtherTags() {
        return tagsAt >= 0 && !gcTags;
    }

    boolean hasPhaseTags(Line line) {
        return gcTags && line.matchesAt(tagsAt, PHASE_TAGS);
    }

    /** As in "gc,heap,exit"; empty if not given. */
    String tags(Line line) {
        return hasTags() ? line.name(tagsAt, tagsEnd) : "";
    }

    boolean hasGcId() {
        return hasGcId;
    }

    double gcId() {
        return gcId;
    }

    /** "y: " (minor cycle), "Y: " (young part of a major one) or "O: "; empty unless ZGC has generations. */
    String generation() {
        return generation;
    }

    /** Most lines of a pause come within one millisecond, so their prefixes differ only in the tags after "gc". */
    private boolean skipKnown(Line line) {
        byte[] text = line.buffer();
        int from = line.position();
        int varies = tagsAt + "gc".length() - knownFrom;
        int resumes = tagsEnd - knownFrom;
        if (knownLength == 0
                || from + knownLength > line.end()
                || !Arrays.equals(known, resumes, knownLength, text, from + resumes, from + knownLength)
                || !Arrays.equals(known, 0, varies, text, from, from + varies)) {
            return false;
        }
        stamps.moveBy(from - knownFrom);
        tagsAt += from - knownFrom;
        tagsEnd += from - knownFrom;
        knownFrom = from;
        line.moveTo(from + knownLength);
        return true;
    }

    private void takeApart(Line line) {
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
        stamped = stamps.any();
        int length = line.position() - from;
        knownLength = hasGcId && gcTags && length <= known.length && !line.atEnd() ? length : 0;
        knownFrom = from;
        System.arraycopy(line.buffer(), from, known, 0, knownLength);
    }

    private static String readGeneration(Line line) {
        String mark = switch (line.byteAt(line.position() + 2) == ' ' ? line.peek() : 0) {
            case 'y' -> "y: ";
            case 'Y' -> "Y: ";
            case 'O' -> "O: ";
            default -> "";
        };
        line.moveTo(line.position() + mark.length());
        return mark;
    }

    private void clear() {
        hasGcId = false;
        stamps.clear();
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
            stamps.noteDate(from);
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
        if (endsValue(unit)) {
            pid = firstNumber;
            firstNumber = value;
        } else if (unit == 's'
                ? endsValue(line.byteAt(at + 1))
                : line.byteAt(at + 1) == 's' && endsValue(line.byteAt(at + 2))) {
            stamps.note(value, unit);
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
                || (line.matchesAt(from, SAFEPOINT) && endsTag(line.byteAt(from + SAFEPOINT.length())))
                || line.matchesAt(from, DEDUPLICATION);
        // With nothing before it that follows the host name, another word could be that name.
        boolean tags = gcTags || level != null || !Double.isNaN(firstNumber) || holdsComma(line, from, close);
        tagsAt = tags ? from : -1;
        tagsEnd = close;
    }

    private void readGcId(Line line) {
        int from = line.position();
        if (line.skip(GC_ID)) {
            double id = line.integer();
            if (!Double.isNaN(id) && line.skip(')') && (line.skip(' ') || line.atEnd())) {
                gcId = id;
                hasGcId = true;
            }
        }
        if (!hasGcId()) {
            line.moveTo(from);
        }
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
