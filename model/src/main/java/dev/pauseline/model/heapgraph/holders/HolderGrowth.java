package dev.pauseline.model.heapgraph.holders;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much more one holder has than in an earlier dump. Collections move objects, so only such sums can be compared. */
public record HolderGrowth(Holder holder, long earlierBytes, long laterBytes) {
    /** Less is the noise of any JVM. */
    private static final long LEAST_BYTES = 64 << 10;

    private static final int LEAST_PART = 1000;
    private static final int MOST = 10;

    public long bytes() {
        return laterBytes - earlierBytes;
    }

    /** The largest first. */
    static List<HolderGrowth> between(DumpAnalysis earlier, DumpAnalysis later) {

        Map<Holder, Holder> joint = new HashMap<>();
        later.holdings().forEach(holding -> holding.sharers().forEach(sharer -> joint.put(sharer, holding.holder())));
        Map<Holder, Long> before = jointly(earlier, joint);
        long least = Math.max(LEAST_BYTES, later.reachableBytes() / LEAST_PART);
        return jointly(later, joint).entrySet().stream()
                .map(now -> new HolderGrowth(now.getKey(), before.getOrDefault(now.getKey(), 0L), now.getValue()))
                .filter(growth -> growth.bytes() >= least && !growth.holder.equals(Holder.OTHERS))
                .sorted(Comparator.comparingLong(HolderGrowth::bytes).reversed())
                .limit(MOST)
                .toList();
    }

    private static Map<Holder, Long> jointly(DumpAnalysis dump, Map<Holder, Holder> joint) {
        Map<Holder, Long> sums = new HashMap<>();
        dump.bytesByHolder()
                .forEach((holder, bytes) -> sums.merge(joint.getOrDefault(holder, holder), bytes, Long::sum));
        return sums;
    }
}
