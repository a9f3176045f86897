package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Adds up a chunk's allocation events, which come in no order, into stretches of time. */
final class AllocatedBytes {
    private static final long STRETCH_NANOS = 250_000_000;

    /** Bytes, and the time of the latest event that they come from. */
    private record Amount(long nanos, double bytes) {
        Amount plus(Amount other) {
            return new Amount(Math.max(nanos, other.nanos), bytes + other.bytes);
        }
    }

    private final TreeMap<Long, Amount> sampled = new TreeMap<>();
    private final TreeMap<Long, Amount> buffers = new TreeMap<>();
    private final Map<Long, Amount> firstOfThread = new HashMap<>();
    private final Set<Long> knownThreads = new HashSet<>();
    private long sampleCount;
    private boolean anyBuffer;
    private long countedTo = Long.MIN_VALUE;

    void accept(String type, Struct event, long nanos) {
        switch (type) {
            case "jdk.ObjectAllocationSample" -> sample(event, new Amount(nanos, event.number("weight")));
            case "jdk.ObjectAllocationInNewTLAB" -> {
                anyBuffer = true;
                add(buffers, new Amount(nanos, event.number("tlabSize")));
            }
            default -> add(buffers, new Amount(nanos, event.number("allocationSize")));
        }
    }

    /** A sample weighs what its thread allocated since the one before, so the first holds the thread's whole past. */
    private void sample(Struct event, Amount amount) {
        sampleCount++;
        long id = event.part("eventThread").key();
        Amount first = firstOfThread.get(id);
        if (knownThreads.contains(id) || (first != null && first.nanos() <= amount.nanos())) {
            add(sampled, amount);
            return;
        }
        firstOfThread.put(id, amount);
        add(sampled, new Amount(amount.nanos(), 0));
        if (first != null) {
            add(sampled, first);
        }
    }

    private static void add(Map<Long, Amount> stretches, Amount amount) {
        if (amount.bytes() >= 0) {
            stretches.merge(amount.nanos() / STRETCH_NANOS, amount, Amount::plus);
        }
    }

    void release(TimelineBuilder timeline, Clock clock, long chunkStartNanos) {
        // Where threads live for a sample or two, as virtual ones do, too much is lost with their first.
        if (!anyBuffer && firstOfThread.size() * 5L > sampleCount) {
            return;
        }
        for (Amount amount : (anyBuffer ? buffers : sampled).values()) {
            // Nothing tells when the bytes of the very first stretch began.
            long from = Math.max(countedTo, chunkStartNanos);
            if (countedTo != Long.MIN_VALUE && amount.nanos() > from) {
                timeline.add(
                        clock.time(amount.nanos()),
                        new Sample<>(AllocationField.class)
                                .set(AllocationField.BYTES, amount.bytes())
                                .set(AllocationField.SECONDS, (amount.nanos() - from) / 1e9));
            }
            countedTo = amount.nanos();
        }
    }

    /** After a time without samples, each thread's next one is a first again. */
    void breakOff() {
        knownThreads.clear();
    }

    void clear() {
        knownThreads.addAll(firstOfThread.keySet());
        firstOfThread.clear();
        sampled.clear();
        buffers.clear();
        sampleCount = 0;
        anyBuffer = false;
    }
}
