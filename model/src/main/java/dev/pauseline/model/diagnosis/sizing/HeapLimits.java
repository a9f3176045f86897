package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.jvm.JvmFact;

/**
 * The heap sizes that make sense for a JVM on its machine.
 *
 * @param memoryBytes the container's limit or the machine's memory, whichever is less; infinite if neither is known
 */
public record HeapLimits(Jvm jvm, double memoryBytes) {
    private static final double MB = 1 << 20;
    private static final double GB = 1 << 30;

    /** The rest is for class metadata, stacks, compiled code, the collector's own tables and the system. */
    private static final double MEMORY_SHARE = 0.75;

    public static final double LARGEST_WITH_SHORT_REFERENCES = 31 * GB;

    /** With 8-byte references, a heap holds less than one of 31 GB until it is about half as large again. */
    public static final double SMALLEST_WORTH_LONG_REFERENCES = 48 * GB;

    /** A heap this close to the line gains too little by going up to it. */
    private static final double JUST_BELOW_SHARE = 0.9;

    public static HeapLimits of(Evidence evidence) {
        Jvm jvm = evidence.timeline.jvm();
        double limit = evidence.footprint().limitBytes();
        double machine = jvm.number(JvmFact.PHYSICAL_MEMORY).orElse(Double.POSITIVE_INFINITY);
        // In a container the JVM logs the limit as its memory, and the user's word wins over that.
        boolean told = evidence.timeline.assumptions().memoryLimitBytes().isPresent();
        return new HeapLimits(jvm, told || limit < machine ? limit : machine);
    }

    /** To a size that people would type. */
    public static double roundedDown(double bytes) {
        return Double.isInfinite(bytes) ? bytes : Math.floor(bytes / stepAt(bytes)) * stepAt(bytes);
    }

    /** Infinite if the memory is not known. */
    public double largestBytes() {
        return roundedDown(MEMORY_SHARE * memoryBytes);
    }

    /** The nearest size that people would type, that fits the machine, and that is not just past the 32 GB line. */
    public double fit(double bytes) {
        double size = Math.min(Math.ceil(bytes / stepAt(bytes)) * stepAt(bytes), largestBytes());
        if (!isJustPastShortReferences(size)) {
            return size;
        }
        double now = jvm.number(JvmFact.MAX_HEAP).orElse(0);
        boolean crosses = now > JUST_BELOW_SHARE * LARGEST_WITH_SHORT_REFERENCES
                && size > now
                && largestBytes() >= SMALLEST_WORTH_LONG_REFERENCES;
        return crosses ? SMALLEST_WORTH_LONG_REFERENCES : LARGEST_WITH_SHORT_REFERENCES;
    }

    /** ZGC has no short references, and a wider object alignment lets them reach further. */
    private boolean isJustPastShortReferences(double size) {
        boolean reachFurther = jvm.text(JvmFact.COMPRESSED_OOPS).orElse("").startsWith("Enabled")
                && jvm.number(JvmFact.MAX_HEAP).orElse(0) >= 32 * GB;
        return !jvm.uses(Collector.Z)
                && !jvm.uses(Collector.OPENJ9)
                && !reachFurther
                && size > LARGEST_WITH_SHORT_REFERENCES
                && size < SMALLEST_WORTH_LONG_REFERENCES;
    }

    /** An eighth of the power of two below: 16 MB from 128 MB on, 1 GB from 8 GB on, and never more. */
    private static double stepAt(double bytes) {
        return Math.max(MB, Math.min(GB, (double) Long.highestOneBit((long) bytes) / 8));
    }
}
