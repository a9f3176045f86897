package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** What the JVM's tracing flags print that holds nothing for a timeline, known by its first words. */
final class IgnoredLines {
    private static final Token[][] REMARKS = byFirstByte(
            // Rotation and start-up
            "GC log file ",
            "GC log rotation ",
            "OpenJDK 64-Bit Server VM warning",
            "OpenJDK Server VM warning",
            "Java HotSpot(TM) ",
            "Humongous object threshold",
            "Max TLAB size",
            "Shenandoah heuristics",
            "Initialize Shenandoah heap",
            "Reference processing",
            "Safepointing mechanism",
            // Adaptive sizing
            "AdaptiveSize",
            "PSAdaptiveSize",
            "UseAdaptiveSizePolicy",
            "PSYoungGen::",
            "PSScavenge::",
            "GC overhead (",
            "GC time would exceed",
            "GC would exceed overhead limit",
            "Young generation:",
            "Tenured generation:",
            "Tenuring threshold:",
            // Allocation buffers
            "TLAB: ",
            "TLAB totals",
            "(plab_sz",
            // CMS
            "CMS: ",
            "CMSCollector: ",
            "icms_dc=",
            "bailing out to foreground",
            "Finished ",
            "(Survivor:",
            "(cardTable:",
            "(modUnionTable:",
            "(CMS-concurrent-",
            "(re-scanned ",
            "size[",
            "demand: ",
            "Concurrent marking: ",
            "GC locker: ",
            // G1
            "[G1Ergonomics ",
            "G1HR ",
            "G1-Refine-",
            "Live humongous",
            "Dead humongous",
            "Cleaned string and symbol table",
            "[std. dev = ",
            "###",
            // Classes and threads
            "[Unloading class ",
            "[Loaded ",
            "VM-Thread ",
            "Allocation failed. Thread",
            "Setting _needs_gc",
            "Thread \"",
            "Polling page ",
            "Uncommitted ");

    /** Rows without words of their own follow these, up to the next line that is understood. */
    private static final Token[][] TABLES = byFirstByte(
            "/proc/meminfo",
            "num     #instances",
            "vmop  ",
            "Polling page always armed",
            "GC-Thread ",
            "SymbolTable statistics",
            "end sweep#",
            "[Last Exec",
            "[Total Exec",
            "Heap Regions: ",
            "ALL PAUSES",
            "Concurrent marking:",
            "Concurrent RS processed",
            "All times are wall-clock",
            "Allocation pacing accrued",
            "Shenandoah Heap",
            "GC STATISTICS");

    private static final Token PROMOTION_FAILURE_SIZE = Token.of("promotion failure size = ");
    private static final Token ROTATION = Token.of(" GC log ");
    private static final int ROTATION_TIME_LENGTH = "2026-03-01 14:32:07".length();

    private boolean inTable;

    /** Whether such text begins at the cursor, which does not move. */
    boolean isAt(Line line) {
        int first = line.peek();
        if (first <= 0) {
            return false;
        } else if (line.startsWithAny(TABLES[first])) {
            inTable = true;
            return true;
        }
        return line.startsWithAny(REMARKS[first])
                || line.matchesAt(line.position() + ROTATION_TIME_LENGTH, ROTATION)
                || (first == '(' && line.contains(PROMOTION_FAILURE_SIZE))
                || isBufferSize(line);
    }

    boolean inTable() {
        return inTable;
    }

    void endTable() {
        inTable = false;
    }

    /** PrintOldPLAB: "0[17]: 15/16/16", "[4]: 16". */
    private static boolean isBufferSize(Line line) {
        int from = line.position();
        line.integer();
        boolean found = line.skip('[') && !Double.isNaN(line.integer()) && line.skip(']') && line.skip(':');
        line.moveTo(from);
        return found;
    }

    private static Token[][] byFirstByte(String... texts) {
        int[] counts = new int[128];
        for (String text : texts) {
            counts[text.charAt(0)]++;
        }
        Token[][] table = new Token[counts.length][];
        for (int first = 0; first < table.length; first++) {
            table[first] = new Token[counts[first]];
        }
        for (String text : texts) {
            table[text.charAt(0)][--counts[text.charAt(0)]] = Token.of(text);
        }
        return table;
    }
}
