package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import dev.pauseline.parsers.text.ClockTime;
import dev.pauseline.parsers.text.Entity;

/** One tag within a line, valid as long as the line is. One instance serves tag after tag. */
final class Tag {
    static final Token ID = attribute("id");
    static final Token CONTEXT = attribute("contextid");
    static final Token TYPE = attribute("type");
    static final Token NAME = attribute("name");
    static final Token REASON = attribute("reason");
    static final Token DETAILS = attribute("details");
    static final Token TIME_MS = attribute("timems");
    static final Token DURATION_MS = attribute("durationms");
    private static final Token TIMESTAMP = attribute("timestamp");

    private final ClockTime clock = new ClockTime();
    private Line line = new Line();
    private String name = "";
    private int attributesFrom;
    private int attributesTo;

    static Token attribute(String name) {
        return Token.of(" " + name + "=\"");
    }

    /** Reads the tag at the cursor and moves past it. False if there is none, or if it does not close. */
    boolean read(Line source) {
        source.skipSpaces();
        if (source.peek() != '<') {
            return false;
        }
        int nameFrom = source.position() + 1;
        int at = nameFrom + 1;
        while (at < source.end() && " />".indexOf(source.byteAt(at)) < 0) {
            at++;
        }
        int nameTo = at;
        boolean quoted = false;
        for (; at < source.end() && (quoted || source.byteAt(at) != '>'); at++) {
            quoted ^= source.byteAt(at) == '"';
            if (!quoted && source.byteAt(at) == '<') {
                return false;
            }
        }
        if (at >= source.end()) {
            return false;
        }
        line = source;
        name = source.name(nameFrom, nameTo);
        attributesFrom = nameTo;
        attributesTo = at;
        source.moveTo(at + 1);
        return true;
    }

    /** That of a closing tag begins with a slash. */
    String name() {
        return name;
    }

    long lineNumber() {
        return line.number();
    }

    /** Empty if the attribute is absent. */
    String text(Token attribute) {
        int from = valueOf(attribute);
        if (from < 0) {
            return "";
        }
        int to = from;
        while (to < attributesTo && line.byteAt(to) != '"') {
            to++;
        }
        return Entity.decodeAll(line.name(from, to));
    }

    /** NaN if the attribute is absent or is not all a number. */
    double number(Token attribute) {
        int from = valueOf(attribute);
        if (from < 0) {
            return Double.NaN;
        }
        int cursor = line.position();
        line.moveTo(from);
        double value = line.decimal();
        boolean whole = line.skip('"');
        line.moveTo(cursor);
        return whole ? value : Double.NaN;
    }

    /** An attribute in milliseconds, as seconds. */
    double seconds(Token attribute) {
        return number(attribute) / 1e3;
    }

    /** Seconds from the epoch. OpenJ9 writes local time without a zone, which is taken as it stands. */
    double timestamp() {
        int from = valueOf(TIMESTAMP);
        if (from < 0) {
            return Double.NaN;
        }
        int cursor = line.position();
        line.moveTo(from);
        boolean whole = clock.readDate(line, '-') && line.skip('T') && clock.readTime(line) && line.skip('"');
        line.moveTo(cursor);
        double seconds = whole && clock.secondOfDay() <= ClockTime.SECONDS_A_DAY ? clock.epochSeconds() : Double.NaN;
        return seconds >= 0 ? seconds : Double.NaN;
    }

    private int valueOf(Token attribute) {
        for (int at = attributesFrom; at < attributesTo; at++) {
            if (line.byteAt(at) == ' ' && line.matchesAt(at, attribute)) {
                return at + attribute.length();
            }
        }
        return -1;
    }
}
