package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.MILLISECONDS;
import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.parsers.formats.hotspot.StoppedTime;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** The words with which something new begins, whatever else is being printed at the time. */
enum OpeningWords {
    NONE,
    /** "[GC", "[Full GC", "[GC pause", "[GC remark", "[GC cleanup". */
    PAUSE,
    /** "[Pause Init Mark", "[Concurrent marking". */
    SHENANDOAH,
    /** "[CMS-concurrent-mark", "[GC concurrent-mark". */
    CONCURRENT,
    STOPPED_TIME,
    APPLICATION_TIME;

    static final Token GC = Token.of("[GC");
    static final Token FULL_GC = Token.of("[Full GC");
    /** Without PrintGCDetails, JDK 6 can name a young pause after its collector. */
    static final Token PAR_NEW = Token.of("[ParNew ");

    static final Token RUNNING = Token.of("Application time: ");
    private static final Token G1_CONCURRENT = Token.of("[GC concurrent-");
    private static final Token[] CMS_CONCURRENT = {Token.of("[CMS-concurrent-"), Token.of("[ASCMS-concurrent-")};
    private static final Token[] PARTS_OF_A_PAUSE = {Token.of("[GC Worker"), Token.of("[GC ref-proc")};
    private static final Token[] SHENANDOAH_STEPS = {Token.of("[Pause "), Token.of("[Concurrent ")};
    private static final Token START = Token.of(", start]");
    private static final Token[] UNMISTAKABLE = {
        Token.of("[GC ("),
        Token.of("[GC pause ("),
        Token.of("[GC [PSYoungGen"),
        Token.of("[GC [ParNew"),
        Token.of("[GC [ASParNew"),
        Token.of("[GC [DefNew"),
        Token.of("[Full GC ("),
        Token.of("[Full GC [")
    };

    /** What begins at the cursor, which does not move. */
    static OpeningWords at(Line line, boolean stamped) {
        return switch (line.peek()) {
            case '[' -> atBracket(line, stamped);
            case 'T' -> line.startsWith(StoppedTime.START) ? STOPPED_TIME : NONE;
            case 'A' -> line.startsWith(RUNNING) ? APPLICATION_TIME : NONE;
            default -> NONE;
        };
    }

    /** Whether an event begins at the cursor that no application would print, even without a stamp before it. */
    static boolean isUnmistakable(Line line) {
        OpeningWords words = atBracket(line, false);
        return words == PAUSE ? line.startsWithAny(UNMISTAKABLE) || line.contains(SECONDS) : words != NONE;
    }

    private static OpeningWords atBracket(Line line, boolean stamped) {
        if (line.startsWith(GC)) {
            if (line.startsWith(G1_CONCURRENT)) {
                return CONCURRENT;
            }
            return line.startsWithAny(PARTS_OF_A_PAUSE) || isOneWord(line) ? NONE : PAUSE;
        } else if (line.startsWith(FULL_GC)) {
            return line.byteAt(line.position() + FULL_GC.length()) == ']' ? NONE : PAUSE;
        } else if (line.startsWithAny(CMS_CONCURRENT)) {
            return CONCURRENT;
        } else if (line.startsWith(PAR_NEW)) {
            return isPlainParNew(line) ? PAUSE : NONE;
        }
        boolean step = line.startsWithAny(SHENANDOAH_STEPS)
                && (stamped || line.contains(MILLISECONDS) || line.contains(START));
        return step ? SHENANDOAH : NONE;
    }

    private static boolean isPlainParNew(Line line) {
        int sizeStart = line.position() + PAR_NEW.length();
        int at = sizeStart;
        while (Line.isDigit(line.byteAt(at))) {
            at++;
        }
        return at > sizeStart && line.byteAt(at) == 'K';
    }

    /** An application's tag, such as "[GCMonitor]". */
    private static boolean isOneWord(Line line) {
        int at = line.position();
        while (at < line.end() && line.byteAt(at) != ' ' && line.byteAt(at) != ']') {
            at++;
        }
        return line.byteAt(at) == ']';
    }
}
