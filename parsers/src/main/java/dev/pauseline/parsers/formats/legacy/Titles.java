package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.parsers.formats.hotspot.PauseNames;
import dev.pauseline.parsers.formats.legacy.BracketedEvent.Style;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the words that open an event, and notes what they tell of the JVM. */
final class Titles {
    private static final int LONGEST_CAUSE = 80;
    private static final Token EVACUATION = Token.of("[GC pause");
    private static final Token REMARK = Token.of("[GC remark");
    private static final Token CLEANUP = Token.of("[GC cleanup");
    private static final Token OPEN = Token.of(" (");

    private final JvmBuilder jvm;
    private final PauseNames names = new PauseNames();
    private String latestTitle = "";

    Titles(JvmBuilder jvm) {
        this.jvm = jvm;
    }

    /** Moves past the title of the {@link OpeningWords#PAUSE} at the cursor. */
    BracketedEvent readPause(Line line) {
        int start = line.position() + 1;
        Style style = Style.SIZED;
        if (line.skip(EVACUATION)) {
            style = Style.G1_EVACUATION;
        } else if (line.skip(REMARK) || line.skip(CLEANUP)) {
            style = Style.G1_MARKING;
        } else if (line.skip(OpeningWords.PAR_NEW)) {
            Generation.PAR_NEW.describe(jvm);
            return named(new BracketedEvent(style, "GC"));
        } else if (!line.skip(OpeningWords.GC)) {
            line.skip(OpeningWords.FULL_GC);
        }
        if (skipParentheses(line) && style == Style.G1_EVACUATION) {
            skipParentheses(line);
        }
        return named(new BracketedEvent(style, line.name(start, line.position())));
    }

    /** Moves past the title of the {@link OpeningWords#SHENANDOAH} step at the cursor. */
    BracketedEvent readShenandoahStep(Line line) {
        line.skip('[');
        int start = line.position();
        // A capital inside a word begins other output.
        while (" ()".indexOf(line.peek()) >= 0
                || Character.isLowerCase(line.peek())
                || (Character.isUpperCase(line.peek()) && !endsWord(line.byteAt(line.position() - 1)))) {
            line.moveTo(line.position() + 1);
        }
        BracketedEvent step = new BracketedEvent(Style.SHENANDOAH, line.name(start, line.position()));
        jvm.inferCollector(Collector.SHENANDOAH);
        jvm.inferJdk(JdkRange.exactly(8));
        if (step.title.startsWith("Pause")) {
            names.apply(step.title, step.draft);
        } else {
            step.draft.kind = EventKind.CONCURRENT_PHASE;
            step.draft.name = step.title;
        }
        return step;
    }

    /** Adds a word such as "initial-mark", which other output can separate from the title. */
    void qualify(BracketedEvent pause, String word) {
        if (pause.style == Style.G1_EVACUATION && !pause.title.contains(word)) {
            pause.title += " (" + word + ")";
            named(pause);
        }
    }

    private static boolean endsWord(int character) {
        return Character.isLowerCase(character) || character == ')';
    }

    private BracketedEvent named(BracketedEvent pause) {
        names.apply(pause.title, pause.draft);
        // Without PrintGCCause, JDK 6 and 7 name this one cause, and shorten it.
        if (pause.draft.cause.equals("System")) {
            pause.draft.cause = "System.gc()";
        }
        if (!pause.title.equals(latestTitle)) {
            latestTitle = pause.title;
            Collector collector = PauseNames.collectorOf(pause.draft.name, pause.draft.cause);
            if (collector != null) {
                jvm.inferCollector(collector);
            }
            if (!pause.draft.cause.isEmpty() && !pause.title.endsWith("(System)")) {
                jvm.inferJdk(JdkRange.atLeast(7));
            }
        }
        return pause;
    }

    /** A cause can nest a pair, as "(System.gc())" does. Parentheses with figures after a colon are statistics. */
    private static boolean skipParentheses(Line line) {
        if (!line.startsWith(OPEN)) {
            return false;
        }
        int depth = 0;
        int limit = Math.min(line.end(), line.position() + LONGEST_CAUSE);
        for (int at = line.position() + 1; at < limit; at++) {
            int character = line.byteAt(at);
            if (character == ':' || character == '=' || character == '[') {
                return false;
            } else if (character == '(') {
                depth++;
            } else if (character == ')' && --depth == 0) {
                line.moveTo(at + 1);
                return true;
            }
        }
        return false;
    }
}
