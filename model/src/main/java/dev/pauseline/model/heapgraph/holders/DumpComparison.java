package dev.pauseline.model.heapgraph.holders;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A dump beside the one before it, if there is one, and the holder that the two point to. */
public record DumpComparison(DumpAnalysis dump, Optional<DumpAnalysis> earlier) {
    /** A smaller suspect is listed, but many a sound program has such a store. */
    private static final double TELLING_PERCENT = 30;

    /** A working program's holders vary by less than this share of its heap from one moment to another. */
    private static final double TELLING_GROWTH_SHARE = 0.05;

    private static final long TELLING_GROWTH_BYTES = 1 << 20;

    /** Takes them oldest first. Each whole one is set against the last whole one of its JVM, or else of any. */
    public static List<DumpComparison> of(List<HeapDump> dumps) {
        List<DumpComparison> comparisons = new ArrayList<>();
        List<DumpAnalysis> before = new ArrayList<>();
        for (HeapDump each : dumps) {
            DumpAnalysis dump = each.analysis();
            Optional<DumpAnalysis> earlier = before.stream()
                    .filter(other -> other.source().jvm().equals(dump.source().jvm()))
                    .findFirst()
                    .or(() -> before.stream().findFirst());
            comparisons.add(new DumpComparison(dump, earlier.filter(any -> dump.isWhole())));
            if (dump.isWhole()) {
                before.add(0, dump);
            }
        }
        return comparisons;
    }

    /** The largest first. */
    public List<HolderGrowth> growth() {
        return earlier.map(before -> HolderGrowth.between(before, dump)).orElse(List.of());
    }

    public boolean isOfOneJvm() {
        return earlier.filter(
                        before -> before.source().jvm().equals(dump.source().jvm()))
                .isPresent();
    }

    public Optional<HolderGrowth> tellingGrowth() {
        double least = Math.max(TELLING_GROWTH_BYTES, TELLING_GROWTH_SHARE * dump.reachableBytes());
        return growth().stream()
                .filter(growth -> isOfOneJvm() && !growth.holder().isSoft() && growth.bytes() >= least)
                .findFirst();
    }

    /** What grew, or else what holds much of the heap. */
    public Optional<Holding> culprit() {
        return tellingGrowth()
                .map(growth -> dump.holdings().stream()
                        .filter(holding -> holding.holder().equals(growth.holder()))
                        .findFirst())
                .orElseGet(() -> dump.suspects().stream()
                        .filter(first -> first.percent() >= TELLING_PERCENT)
                        .findFirst());
    }
}
