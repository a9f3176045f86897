package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.ClassTotal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is concluded from a heap dump, as plain values. Of one that is not whole, only the objects are counted.
 *
 * @param classes of the reachable objects, or of all if the dump is not whole; the largest first
 * @param mostUnreachable the class with the most bytes among the other objects
 * @param holdings the largest holders, suspect or not
 */
public record DumpAnalysis(
        DumpSource source,
        long objectCount,
        long totalBytes,
        long reachableBytes,
        List<ClassTotal> classes,
        Optional<String> mostUnreachable,
        List<Holding> holdings,
        Map<Holder, Long> bytesByHolder,
        List<Waste> waste) {

    /** With less, a holder is one of the many that any program has. */
    private static final double SUSPECT_PERCENT = 10;

    /** In a heap of a few megabytes, the JDK's and the libraries' own tables have such a share. */
    private static final long SUSPECT_BYTES = 4 << 20;

    /** The 7,500 classes of a small Spring Boot service take 3 MB, so this is about ten times as many. */
    private static final long USUAL_CLASSES_BYTES = 32 << 20;

    /** Even after a collection a dump has some dead space. More than this may hide a holder that dumps do not record. */
    private static final double UNSEEN_SHARE = 0.25;

    public boolean isWhole() {
        return source.damage().isEmpty();
    }

    /** The largest first. What is softly held cannot make the heap run out, and is none. */
    public List<Holding> suspects() {
        return holdings.stream().filter(DumpAnalysis::isSuspect).toList();
    }

    private static boolean isSuspect(Holding holding) {
        return !holding.holder().isSoft()
                && isLarge(holding)
                && (!holding.holder().equals(Holder.CLASSES) || holding.retainedBytes() >= USUAL_CLASSES_BYTES);
    }

    public static boolean isLarge(Holding holding) {
        return holding.percent() >= SUSPECT_PERCENT && holding.retainedBytes() >= SUSPECT_BYTES;
    }

    public boolean isMuchUnreachable() {
        long rest = totalBytes - reachableBytes;
        return isWhole() && rest >= SUSPECT_BYTES && rest >= UNSEEN_SHARE * totalBytes;
    }
}
