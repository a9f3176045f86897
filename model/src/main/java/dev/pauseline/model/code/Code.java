package dev.pauseline.model.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a run's source knows of the code behind its memory use. Immutable.
 *
 * @param allocations weighted, so that their bytes add up to all that was allocated
 * @param largeObjects each single allocation of {@link #LARGE_BYTES} or more, with its true size
 * @param systemGcs the calls of System.gc(), with no bytes
 * @param oldObjects from the latest time that the JVM listed them, oldest first
 * @param threads 1 for a thread's start and -1 for its end, both with the stack that started it
 * @param unfreedBlocks what malloc handed out and had not got back when the recording ended
 * @param failure the stack of the first OutOfMemoryError or of the fatal error, top frame first; empty if there is none
 * @param sampled when allocations were sampled, in order and apart from each other
 */
public record Code(
        Stacks stacks,
        int originCount,
        StackSamples allocations,
        StackSamples largeObjects,
        StackSamples systemGcs,
        List<OldObject> oldObjects,
        StackSamples threads,
        StackSamples unfreedBlocks,
        List<Frame> failure,
        List<Stretch> sampled) {
    /** No collector calls a smaller object humongous. */
    public static final double LARGE_BYTES = 256 << 10;

    public record Stretch(double from, double to) {}

    /** Whether it has no samples. */
    public boolean isEmpty() {
        return allocations.isEmpty()
                && largeObjects.isEmpty()
                && systemGcs.isEmpty()
                && oldObjects.isEmpty()
                && threads.isEmpty()
                && unfreedBlocks.isEmpty();
    }

    /** For how long allocations were sampled between two times. A rate of sampled bytes divides by this. */
    public double sampledSeconds(double from, double to) {
        double seconds = 0;
        for (Stretch stretch : sampled) {
            seconds += Math.max(0, Math.min(to, stretch.to()) - Math.max(from, stretch.from()));
        }
        return seconds;
    }

    /** With each kind of sample that this lacks taken from the other. */
    public Code orElse(Code other) {
        if (other.isEmpty() && other.failure.isEmpty()) {
            return this;
        }
        CodeBuilder both = new CodeBuilder();
        Code allocating = allocations.isEmpty() ? other : this;
        allocating.copy(allocating.allocations, both, both::allocation);
        allocating.sampled.forEach(stretch -> both.sampled(stretch.from(), stretch.to()));
        Code large = largeObjects.isEmpty() ? other : this;
        large.copy(large.largeObjects, both, both::largeObject);
        Code calling = systemGcs.isEmpty() ? other : this;
        calling.copy(calling.systemGcs, both, (time, bytes, origin) -> both.systemGc(time, origin));
        Code keeping = oldObjects.isEmpty() ? other : this;
        both.oldObjects(keeping.oldObjects.stream()
                .map(old -> new OldObject(
                        old.allocatedAt(), old.seenAt(), keeping.copy(old.origin(), both), old.heapBytes(), old.path()))
                .toList());
        Code starting = threads.isEmpty() ? other : this;
        starting.copy(starting.threads, both, both::threads);
        Code taking = unfreedBlocks.isEmpty() ? other : this;
        taking.copy(taking.unfreedBlocks, both, both::unfreedBlock);
        both.failure().set(failure.isEmpty() ? other.failure : failure);
        return both.build();
    }

    private interface Sink {
        void add(double time, double bytes, Origin origin);
    }

    private void copy(StackSamples samples, CodeBuilder to, Sink sink) {
        Map<Origin, Origin> copies = new HashMap<>();
        for (int row = 0; row < samples.size(); row++) {
            sink.add(
                    samples.time(row),
                    samples.bytes(row),
                    copies.computeIfAbsent(samples.origin(row), origin -> copy(origin, to)));
        }
    }

    private Origin copy(Origin origin, CodeBuilder to) {
        return to.origin(to.stack(stacks.frames(origin.stack())), origin.type(), origin.thread());
    }

    /** With only the samples between two times. */
    public Code during(double from, double to) {
        return new Code(
                stacks,
                originCount,
                allocations.during(from, to),
                largeObjects.during(from, to),
                systemGcs.during(from, to),
                oldObjects.stream().filter(old -> old.allocatedAt() <= to).toList(),
                threads.during(from, to),
                unfreedBlocks.during(from, to),
                failure,
                sampled.stream()
                        .filter(stretch -> stretch.to() > from && stretch.from() < to)
                        .map(stretch -> new Stretch(Math.max(from, stretch.from()), Math.min(to, stretch.to())))
                        .toList());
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
                threads.shifted(seconds),
                unfreedBlocks.shifted(seconds),
                failure,
                sampled.stream()
                        .map(stretch -> new Stretch(stretch.from() + seconds, stretch.to() + seconds))
                        .toList());
    }
}
