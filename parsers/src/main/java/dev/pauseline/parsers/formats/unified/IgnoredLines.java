package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Set;

/** Tells the lines that hold nothing for a timeline from those that should have been understood. */
final class IgnoredLines {
    private static final Token[] SIZE_CHANGES = {Token.of("K->"), Token.of("M->"), Token.of("G->"), Token.of(")->")};
    private static final Token MICROSECONDS = Token.of(" us");
    private static final Token AVERAGE_AND_MAX = Token.of(" / ");

    /** The tags whose info lines are the collections themselves. Under all others the JVM explains and counts. */
    private static final Set<String> CORE_TAGS = Set.of("gc", "gc,heap", "gc,phases", "gc,cpu", "safepoint");

    /** Lines under the core tags, or that read like a collection, and yet hold nothing. */
    private static final Token[] KNOWN = {
        Token.of("Application time:"),
        Token.of("Leaving safepoint region"),
        Token.of("Consider "),
        Token.of("Using "),
        Token.of("Attempting "),
        Token.of("Concurrent String Deduplication ("),
        Token.of("Concurrent Mark reset"),
        Token.of("Concurrent Mark Restart"),
        Token.of("Concurrent mode interrupted"),
        Token.of("CMS: abort preclean"),
        Token.of("MMU target violated"),
        Token.of("GC locker"),
        Token.of("Periodic GC"),
        Token.of("Resizeable heap"),
        Token.of("Non-resizeable heap"),
        Token.of("Elastic TLABs"),
        Token.of("GC request for "),
        // ZGC
        Token.of("Expanding mark stack"),
        Token.of("Shrinking mark stack"),
        Token.of("Mark Start "),
        Token.of("Min Capacity"),
        Token.of("Soft Max Capacity"),
        Token.of("Reserve:"),
        Token.of("Free:"),
        Token.of("Garbage:"),
        Token.of("Promoted:"),
        Token.of("Compacted:"),
        Token.of("Capacity: "),
        Token.of("Page Cache"),
        Token.of("Uncommit"),
        Token.of("Relocation Stall"),
        Token.of("Clearing All Soft"),
        Token.of("Stopping ZGC"),
        // Generational Shenandoah
        Token.of("Bootstrap cycle"),
        Token.of("Preparing old"),
        Token.of("Cancel marking"),
        Token.of("Terminating old"),
        Token.of("GC cancellation took"),
        Token.of("Interrupt")
    };

    private IgnoredLines() {}

    /** Whether the wording or the shape is that of a line known to hold nothing. */
    static boolean isKnown(Line line) {
        if (line.atEnd() || line.startsWithAny(KNOWN) || ShenandoahLines.isCommentary(line)) {
            return true;
        }
        // The statistics of Shenandoah and ZGC name every pause once more.
        boolean statistics = line.contains(MICROSECONDS) || line.contains(AVERAGE_AND_MAX);
        return (statistics && !hasSizeChange(line)) || (Headline.isPause(line) && ZCycles.isStepOfPause(titleOf(line)));
    }

    /** Whether the decorations mark one of the JVM's lines as a detail, and it reads like no pause or collection. */
    static boolean isBesideThePoint(Line line, Prefix prefix) {
        if (prefix.hasGcId() && Headline.isPause(line)) {
            return false;
        } else if (prefix.isFinerThanInfo() || prefix.hasOtherTags() || prefix.level() == Prefix.Level.WARNING) {
            return true;
        }
        // Without tags, a line of unknown wording is a detail unless it times something.
        boolean detail = prefix.hasTags() ? !CORE_TAGS.contains(prefix.tags(line)) : !isTimed(line);
        return detail && !hasSizeChange(line);
    }

    private static boolean isTimed(Line line) {
        Headline headline = new Headline();
        return headline.read(line)
                && headline.hasDuration()
                && !headline.title().contains(":")
                && !ZCycles.namesThread(headline.title());
    }

    private static boolean hasSizeChange(Line line) {
        for (Token change : SIZE_CHANGES) {
            if (line.contains(change)) {
                return true;
            }
        }
        return false;
    }

    private static String titleOf(Line line) {
        Headline headline = new Headline();
        headline.read(line);
        return headline.title();
    }
}
