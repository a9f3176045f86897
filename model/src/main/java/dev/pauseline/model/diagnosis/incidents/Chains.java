package dev.pauseline.model.diagnosis.incidents;

import static dev.pauseline.model.findings.Trouble.CODE_CACHE;
import static dev.pauseline.model.findings.Trouble.COLLECTOR_OUTRUN;
import static dev.pauseline.model.findings.Trouble.DUMP_IN_PAUSE;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.FRAGMENTATION;
import static dev.pauseline.model.findings.Trouble.FREQUENT_YOUNG;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.GC_LOCKER;
import static dev.pauseline.model.findings.Trouble.KERNEL_TIME;
import static dev.pauseline.model.findings.Trouble.LATE_MARKING;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static dev.pauseline.model.findings.Trouble.METASPACE_PRESSURE;
import static dev.pauseline.model.findings.Trouble.NATIVE_MEMORY_GROWTH;
import static dev.pauseline.model.findings.Trouble.PERIODIC_GC;
import static dev.pauseline.model.findings.Trouble.POOR_MIXED_COLLECTIONS;
import static dev.pauseline.model.findings.Trouble.PREMATURE_PROMOTION;
import static dev.pauseline.model.findings.Trouble.PROMOTION_HEADROOM;
import static dev.pauseline.model.findings.Trouble.REMSET_COST;
import static dev.pauseline.model.findings.Trouble.SLOW_REFERENCES;
import static dev.pauseline.model.findings.Trouble.SLOW_ROOT_SCAN;
import static dev.pauseline.model.findings.Trouble.STARVED_THREADS;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;
import static dev.pauseline.model.findings.Variant.AT_THE_LIMIT;
import static dev.pauseline.model.findings.Variant.CLASSES_GROWING;
import static dev.pauseline.model.findings.Variant.HEAP_OVER_THE_LIMIT;
import static dev.pauseline.model.findings.Variant.HUMONGOUS_FILLING;
import static dev.pauseline.model.findings.Variant.HUMONGOUS_TRIGGERING;
import static dev.pauseline.model.findings.Variant.LIVE_DATA_FULL;
import static dev.pauseline.model.findings.Variant.LIVE_DATA_RISING;
import static dev.pauseline.model.findings.Variant.OUT_OF_HEAP;
import static dev.pauseline.model.findings.Variant.OUT_OF_METASPACE;
import static dev.pauseline.model.findings.Variant.OUT_OF_NATIVE_MEMORY;

import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.FindingKind;
import java.util.List;
import java.util.stream.Stream;

/** What is known to cause what. */
final class Chains {
    /** What it takes for a link to hold in a run. */
    enum Test {
        /** The effect's worst pause is one of the cause's. If it has none, those make up a third of its time paused. */
        SAME_PAUSES,
        /** The cause occurred at the time of the effect. */
        SAME_TIME
    }

    /**
     * One row of the table.
     *
     * @param certain false where the log cannot prove the link, so that the story says "probably"
     */
    record Link(FindingKind cause, Test test, boolean certain, List<FindingKind> effects) {
        Link and(List<FindingKind> more) {
            return new Link(
                    cause,
                    test,
                    certain,
                    Stream.concat(effects.stream(), more.stream()).toList());
        }
    }

    private static final List<FindingKind> SLOW = List.of(LONG_PAUSES, TIME_PAUSED);
    private static final List<FindingKind> SHORT_OF_HEAP = List.of(
            OUT_OF_HEAP,
            FULL_GC,
            EVACUATION_FAILURE,
            COLLECTOR_OUTRUN,
            LATE_MARKING,
            PROMOTION_HEADROOM,
            PREMATURE_PROMOTION,
            POOR_MIXED_COLLECTIONS);

    /** Deeper causes come first, and an effect goes to the first that holds. */
    static final List<Link> LINKS = List.of(
            surely(FRAGMENTATION, Test.SAME_PAUSES, FULL_GC).and(SLOW),
            surely(HUMONGOUS_FILLING, Test.SAME_TIME, LIVE_DATA_FULL).and(SHORT_OF_HEAP),
            probably(HUMONGOUS_FILLING, Test.SAME_TIME, FREQUENT_YOUNG, TIME_PAUSED),
            surely(LIVE_DATA_FULL, Test.SAME_TIME, HUMONGOUS_TRIGGERING).and(SHORT_OF_HEAP),
            probably(LIVE_DATA_FULL, Test.SAME_TIME, FREQUENT_YOUNG, TIME_PAUSED),
            probably(LIVE_DATA_RISING, Test.SAME_TIME).and(SHORT_OF_HEAP),
            surely(DUMP_IN_PAUSE, Test.SAME_PAUSES).and(SLOW),
            surely(CLASSES_GROWING, Test.SAME_TIME, METASPACE_PRESSURE, OUT_OF_METASPACE),
            surely(NATIVE_MEMORY_GROWTH, Test.SAME_TIME, AT_THE_LIMIT),
            probably(NATIVE_MEMORY_GROWTH, Test.SAME_TIME, OUT_OF_NATIVE_MEMORY),
            probably(HEAP_OVER_THE_LIMIT, Test.SAME_TIME, OUT_OF_NATIVE_MEMORY),
            surely(METASPACE_PRESSURE, Test.SAME_TIME, OUT_OF_METASPACE),
            surely(METASPACE_PRESSURE, Test.SAME_PAUSES).and(SLOW),
            surely(EXPLICIT_GC, Test.SAME_PAUSES).and(SLOW),
            surely(CODE_CACHE, Test.SAME_PAUSES).and(SLOW),
            surely(PERIODIC_GC, Test.SAME_PAUSES).and(SLOW),
            probably(GC_LOCKER, Test.SAME_TIME, OUT_OF_HEAP),
            probably(HUMONGOUS_TRIGGERING, Test.SAME_TIME, LATE_MARKING, EVACUATION_FAILURE, FULL_GC),
            probably(FREQUENT_YOUNG, Test.SAME_TIME, PREMATURE_PROMOTION),
            probably(
                    PREMATURE_PROMOTION, Test.SAME_TIME, LATE_MARKING, PROMOTION_HEADROOM, EVACUATION_FAILURE, FULL_GC),
            surely(LATE_MARKING, Test.SAME_PAUSES, FULL_GC).and(SLOW),
            probably(LATE_MARKING, Test.SAME_TIME, PROMOTION_HEADROOM, EVACUATION_FAILURE, FULL_GC),
            surely(PROMOTION_HEADROOM, Test.SAME_TIME, FULL_GC),
            probably(EVACUATION_FAILURE, Test.SAME_TIME, FULL_GC),
            surely(EVACUATION_FAILURE, Test.SAME_PAUSES).and(SLOW),
            surely(OUT_OF_HEAP, Test.SAME_TIME, COLLECTOR_OUTRUN),
            surely(COLLECTOR_OUTRUN, Test.SAME_PAUSES, FULL_GC).and(SLOW),
            surely(FULL_GC, Test.SAME_PAUSES).and(SLOW),
            surely(REMSET_COST, Test.SAME_PAUSES, POOR_MIXED_COLLECTIONS).and(SLOW),
            surely(SLOW_ROOT_SCAN, Test.SAME_PAUSES).and(SLOW),
            probably(SLOW_REFERENCES, Test.SAME_PAUSES).and(SLOW),
            probably(KERNEL_TIME, Test.SAME_PAUSES, STARVED_THREADS).and(SLOW),
            probably(STARVED_THREADS, Test.SAME_PAUSES).and(SLOW),
            surely(POOR_MIXED_COLLECTIONS, Test.SAME_PAUSES).and(SLOW),
            surely(FREQUENT_YOUNG, Test.SAME_PAUSES, TIME_PAUSED),
            surely(LONG_PAUSES, Test.SAME_PAUSES, TIME_PAUSED));

    private Chains() {}

    private static Link surely(FindingKind cause, Test test, FindingKind... effects) {
        return new Link(cause, test, true, List.of(effects));
    }

    private static Link probably(FindingKind cause, Test test, FindingKind... effects) {
        return new Link(cause, test, false, List.of(effects));
    }

    /** The row in which a finding is first a cause; past the last row if it causes nothing. */
    static int depth(Finding finding) {
        int row = 0;
        while (row < LINKS.size() && !LINKS.get(row).cause().matches(finding)) {
            row++;
        }
        return row;
    }
}
