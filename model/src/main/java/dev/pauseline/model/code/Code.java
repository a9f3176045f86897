package dev.pauseline.model.code;

import java.util.List;

/**
 * What a run's source knows of the code behind its memory use. Immutable.
 *
 * @param allocations weighted, so that their bytes add up to all that was allocated
 * @param largeObjects each single allocation of {@link #LARGE_BYTES} or more, with its true size
 * @param systemGcs the calls of System.gc(), with no bytes
 * @param oldObjects from the latest time that the JVM listed them, oldest first
 * @param sampled when allocations were sampled, in order and apart from each other
 */
public record Code(
        Stacks stacks,
        int originCount,
        StackSamples allocations,
        StackSamples largeObjects,
        StackSamples systemGcs,
        List<OldObject> oldObjects,
        List<Stretch> sampled) {
    /** No collector calls a smaller object humongous. */
    public static final double LARGE_BYTES = 256 << 10;

    public record Stretch(double from, double to) {}

    public boolean isEmpty() {
        return allocations.isEmpty() && largeObjects.isEmpty() && systemGcs.isEmpty() && oldObjects.isEmpty();
    }

    /** For how long allocations were sampled between two times. A rate of sampled bytes divides by this. */
    public double sampledSeconds(double from, double to) {
        double seconds = 0;
        for (Stretch stretch : sampled) {
            seconds += Math.max(0, Math.min(to, stretch.to()) - Math.max(from, stretch.from()));
        }
        return seconds;
    }

    /** The same on a time axis that reads this much more. */
    public Code shifted(double seconds) {
        return new Code(
                stacks,
                originCount,
                allocations.shifted(seconds),
                largeObjects.shifted(seconds),
                systemGcs.shifted(seconds),
                oldObjects.stream()
                        .map(old -> new OldObject(
                                old.allocatedAt() + seconds,
                                old.seenAt() + seconds,
                                old.origin(),
                                old.heapBytes(),
                                old.path()))
                        .toList(),
                sampled.stream()
                        .map(stretch -> new Stretch(stretch.from() + seconds, stretch.to() + seconds))
                        .toList());
    }
}
