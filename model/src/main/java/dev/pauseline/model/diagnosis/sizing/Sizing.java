package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.diagnosis.evidence.Climb;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.FindingKind;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How much heap a run needs.
 *
 * @param leastBytes the lower end of the recommended range, within the machine's memory
 * @param growthBytesPerSecond NaN unless the live data is growing
 * @param secondsUntilFull from the end of the range; NaN unless the live data is growing. Without a known maximum heap, it is the earliest
 * @param beyondHeapBytes what the process needs besides, at its largest; of a GC log, only the class
 *     metadata. NaN if unknown
 * @param container for the lower end of the range; empty if the source does not look beyond the heap
 * @param reason how the range comes about
 * @param doubts why it may not hold, a sentence each
 */
public record Sizing(
        Fit fit,
        HeapNeed need,
        double leastBytes,
        double mostBytes,
        double growthBytesPerSecond,
        double secondsUntilFull,
        double beyondHeapBytes,
        Optional<ContainerSize> container,
        String reason,
        List<String> doubts) {
    /** A smaller saving is not worth the risk of a smaller heap. */
    private static final double LEAST_SPARE_BYTES = 512 << 20;

    /** A shorter run has seldom filled its caches, or met its service's peak. */
    private static final double SHORTEST_RUN_SECONDS = 600;

    /** With less time, or fewer collections under load, a JVM may only have started. */
    private static final double SHORTEST_TRIAL_SECONDS = 20;

    private static final int FEWEST_COLLECTIONS = 5;

    /** One or two can both fall in a quiet moment. */
    private static final int FEWEST_OLD_COLLECTIONS = 3;

    /** The causes of an incident that more heap can cure. */
    private static final Set<FindingKind> SHORTAGES = Set.of(
            Trouble.LIVE_SET_GROWTH,
            Trouble.HUMONGOUS_PRESSURE,
            Trouble.COLLECTOR_OUTRUN,
            Variant.OUT_OF_HEAP,
            Trouble.FULL_GC,
            Trouble.EVACUATION_FAILURE,
            Trouble.LATE_MARKING,
            Trouble.PROMOTION_HEADROOM,
            Trouble.PREMATURE_PROMOTION,
            Trouble.FREQUENT_YOUNG,
            Trouble.TIME_PAUSED);

    public enum Fit {
        FITS("fits"),
        /** It has not run short, but may be filling with live data. */
        FITS_SO_FAR("fits"),
        OVERSIZED("oversized"),
        TOO_SMALL("tooSmall"),
        GROWING("growing");

        private final String id;

        Fit(String id) {
            this.id = id;
        }

        boolean hasSufficed() {
            return this == FITS || this == FITS_SO_FAR;
        }

        /** The name in JSON. */
        public String id() {
            return id;
        }
    }

    /** Takes the causes of the run's incidents. Empty if no collection told what it left in the heap. */
    public static Optional<Sizing> of(Evidence evidence, List<Finding> causes, boolean mayBeFilling) {
        boolean ranShort = causes.stream().anyMatch(cause -> cause.isAnyOf(SHORTAGES));
        return HeapNeed.of(evidence).map(need -> of(evidence, need, fit(evidence, need, ranShort, mayBeFilling)));
    }

    private static Sizing of(Evidence evidence, HeapNeed need, Fit fit) {
        HeapLimits limits = HeapLimits.of(evidence);
        double least = limits.fit(need.leastBytes());
        double most = limits.fit(need.mostBytes());
        if (fit.hasSufficed() && least > need.heapBytes()) {
            // The present size has been tried, which counts for more than a rule of thumb.
            most = least;
            least = need.heapBytes();
        }
        double growth = evidence.time.isTimed()
                ? evidence.liveTrend().growth().map(Climb::bytesPerSecond).orElse(Double.NaN)
                : Double.NaN;
        Optional<ContainerSize> container = ContainerSize.of(least, evidence.footprint());
        return new Sizing(
                fit,
                need,
                least,
                most,
                growth,
                evidence.liveTrend().secondsUntilFull(),
                container
                        .map(ContainerSize::beyondHeapBytes)
                        .orElse(evidence.statistics
                                .tally(HeapField.METASPACE_AFTER)
                                .max()),
                container,
                reason(need, limits, fit),
                doubts(evidence, need));
    }

    private static Fit fit(Evidence evidence, HeapNeed need, boolean ranShort, boolean mayBeFilling) {
        if (ranShort
                && !need.isLeaking()
                && need.heapBytes()
                        < Math.max(need.leastBytes(), HeapLimits.of(evidence).fit(need.leastBytes()))) {
            return Fit.TOO_SMALL;
        } else if (need.growing()) {
            return Fit.GROWING;
        } else if (mayBeFilling) {
            return Fit.FITS_SO_FAR;
        }
        // A JVM that has hardly started, or that only a timer makes collect, has not shown what it needs.
        boolean tried = evidence.census.collectionsUnderLoad(evidence.time.settled) >= FEWEST_COLLECTIONS
                && evidence.timeline.coverage().seenSeconds(evidence.time.range) >= SHORTEST_TRIAL_SECONDS;
        double spare = need.heapBytes() - need.mostBytes();
        return tried && !ranShort && spare > Math.max(need.mostBytes(), LEAST_SPARE_BYTES) ? Fit.OVERSIZED : Fit.FITS;
    }

    private static String reason(HeapNeed need, HeapLimits limits, Fit fit) {
        String least = need.isTiny()
                ? "the smallest heap worth giving"
                : switch (need.limitedBy()) {
                    case LIVE_DATA -> "twice the live data";
                    case ALLOCATION -> "the live data plus room for its allocation rate";
                    case CYCLES -> "the live data plus what is allocated during two cycles";
                    case STALLS -> "the live data plus half as much again as the room that ran out";
                    case GENERATIONS -> "three times the live data, of which the young generation takes one";
                    case SET_YOUNG_GENERATION -> "the young generation plus twice the live data";
                };
        String cut = "";
        if (need.mostBytes() > limits.largestBytes()) {
            cut = " It is cut to " + Units.bytes(limits.largestBytes()) + ", three quarters of the memory that there is"
                    + (need.leastBytes() > limits.largestBytes() ? ", which is less than it needs." : ".");
        }
        boolean belowRule = fit.hasSufficed() && limits.fit(need.leastBytes()) > need.heapBytes();
        return (belowRule
                        ? "The range starts at the present size, which sufficed, and ends at " + least + "."
                        : "The range starts at " + least + ", and ends at twice that.")
                + cut;
    }

    private static List<String> doubts(Evidence evidence, HeapNeed need) {
        List<String> doubts = new ArrayList<>();
        if (need.oldCollections() == 0) {
            doubts.add("No old collection measured the live data after warm-up, so the figure includes dead objects.");
        } else if (need.oldCollections() < FEWEST_OLD_COLLECTIONS) {
            doubts.add("Only " + Units.count(need.oldCollections(), "old collection") + " measured the live data.");
        }
        if (!need.heapIsMaximum()) {
            doubts.add("The source does not give the maximum heap, so the JVM may be allowed more than the "
                    + Units.bytes(need.heapBytes()) + " that it took.");
        }
        if (need.isCapped() && !need.growing()) {
            doubts.add("The live data filled the heap, so the application may want more than this.");
        }
        double seen = evidence.timeline.coverage().seenSeconds(evidence.time.range);
        if (evidence.time.isTimed() && seen < SHORTEST_RUN_SECONDS) {
            doubts.add("At " + Units.duration(seen)
                    + ", this is too short to trust: size a service by ten minutes or more of its peak load.");
        }
        return doubts;
    }
}
