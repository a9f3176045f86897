package dev.pauseline.parsers.unified;

import dev.pauseline.parsers.hotspot.ShenandoahLines;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;
import java.util.Set;

/** Tells the lines that hold nothing for a timeline from those that should have been understood. */
final class Commentary {
    private static final Token[] SIZE_CHANGES = {Token.of("K->"), Token.of("M->"), Token.of("G->"), Token.of(")->")};
    private static final Token MICROSECONDS = Token.of(" us");
    private static final Token AVERAGE_AND_MAX = Token.of(" / ");

    /** The tags whose info lines are the collections themselves. Under all others the JVM explains and counts. */
    private static final Set<String> CORE_TAGS = Set.of("gc", "gc,heap", "gc,phases", "gc,cpu", "safepoint");

    private static final Token[] KNOWN = tokens(
            // Start-up and exit
            "CardTable entry size",
            "Consider ",
            "Initializing The Z",
            "Using legacy",
            "Using deprecated",
            "Stopping ZGC",
            "Heap backed by",
            "Heap Backing",
            "Available space on backing",
            "Pre-touch",
            "Large Page",
            "NUMA ",
            "Heap Min Capacity",
            "Alignments:",
            "CDS archive",
            "Compressed class space",
            "Narrow klass",
            "Periodic GC",
            "Concurrent Refinement Workers",
            "Resizeable heap",
            "Non-resizeable heap",
            "Using TLAB",
            "Elastic TLABs",
            // Safepoints up to JDK 12
            "Application time:",
            "Leaving safepoint region",
            // G1, Parallel, Serial and CMS
            "Humongous region ",
            "Reclaimed humongous",
            "Live humongous",
            "Dead humongous",
            "Attempting ",
            "Cleaned string",
            "Concurrent String Deduplication (",
            "Concurrent Mark reset",
            "Concurrent Mark Restart",
            "Concurrent mode interrupted",
            "CMS: abort preclean",
            "MMU target violated",
            "GC locker",
            "GC Overhead Limit",
            "Heap Dump",
            "Heap before GC",
            "Heap after GC",
            "Heap Before GC",
            "Heap After GC",
            // ZGC
            "Using ",
            "Load:",
            "MMU:",
            "Mark:",
            "Mark Stack",
            "Mark Start",
            "NMethods:",
            "Soft:",
            "Weak:",
            "Final:",
            "Phantom:",
            "Encountered",
            "Soft References",
            "Weak References",
            "Final References",
            "Phantom References",
            "Relocation:",
            "Relocation Stall",
            "Out Of Memory",
            "Candidates",
            "Small Pages",
            "Medium Pages",
            "Large Pages",
            "Forwarding Usage",
            "Age Table",
            "Live  ",
            "Eden  ",
            "Survivor ",
            "Allocation Stalls:",
            "Min Capacity",
            "Soft Max Capacity",
            "Reserve:",
            "Free:",
            "Garbage:",
            "Promoted:",
            "Compacted:",
            "Page Cache",
            "Capacity: ",
            "Uncommit",
            "Clearing All Soft",
            "===",
            "Last 10s",
            // Shenandoah
            "Discovered ",
            "Enqueued ",
            "Start GC cycle",
            "At end of ",
            "At start of ",
            "After ",
            "Transfer ",
            "Forcing transfer",
            "Chosen CSet",
            "Old-Gen ",
            "Old-gen ",
            "Old regions ",
            "New tenuring threshold",
            "Promotion failed,",
            "Bootstrap cycle",
            "Preparing old",
            "Interrupt",
            "FullGC done");

    private Commentary() {}

    /** Whether the wording or the shape is that of a line known to hold nothing. Moves the cursor. */
    static boolean isKnown(Line line) {
        ZCycles.readGeneration(line);
        line.skipSpaces();
        if (line.atEnd() || line.startsWithAny(KNOWN) || ShenandoahLines.isCommentary(line)) {
            return true;
        }
        // The statistics of Shenandoah and ZGC name every pause once more.
        boolean statistics = line.contains(MICROSECONDS) || line.contains(AVERAGE_AND_MAX);
        return (statistics && !hasSizeChange(line))
                || (Headline.isPause(line) && ZCycles.isStepOfPause(titleOf(line)));
    }

    /** Whether the decorations mark one of the JVM's lines as a detail, and it reads like no pause or collection. */
    static boolean isBesideThePoint(Line line, Prefix prefix) {
        if (prefix.hasGcId() && Headline.isPause(line)) {
            return false;
        } else if (prefix.isFinerThanInfo() || (prefix.hasTags() && !prefix.hasGcTags())) {
            return true;
        }
        // Without tags, only a GC id shows that a line is the collector's.
        boolean detail = prefix.hasTags() ? !CORE_TAGS.contains(prefix.tags(line)) : !prefix.hasGcId();
        return detail && !hasSizeChange(line);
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

    private static Token[] tokens(String... texts) {
        Token[] tokens = new Token[texts.length];
        for (int i = 0; i < texts.length; i++) {
            tokens[i] = Token.of(texts[i]);
        }
        return tokens;
    }
}
