package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Corrects the weights of jdk.ObjectAllocationSample. Each is all that its thread allocated since its previous sample.
 * So a thread's first holds its whole past, and on a busy thread the few samples that follow a rest of the throttle
 * hold nearly everything. Taken as they come, true shares of 70, 20 and 10 can read 10, 2 and 88.
 */
final class SampleWeights {
    private static final long SECOND = 1_000_000_000;

    /** Below this many samples of a thread in a second, their number says less than their weights. */
    private static final int BUSY_SAMPLES = 10;

    /** How far above the usual an array's weight and pace must be for the weight to be its own size. */
    private static final double LARGE_FACTOR = 3;

    private static final long VIRTUAL_THREADS = -2;

    /** Threads whose next sample holds nothing from before the recording. */
    private final Set<Long> counted = new HashSet<>();

    private long firstNanos = Long.MIN_VALUE;

    void threadStarted(Struct event) {
        // The JVM also announces its main thread, long after that began to allocate. It has no parent.
        if (event.part("parentThread").exists() && event.part("thread").exists()) {
            counted.add(event.part("thread").key());
        }
    }

    /** After a time without samples, each thread's next one is a first again. */
    void restart() {
        counted.clear();
        firstNanos = Long.MIN_VALUE;
    }

    /** Takes a chunk's samples in order of time. Those that must not count get a weight of zero. */
    void correct(List<CodeEvent> samples) {
        if (firstNanos == Long.MIN_VALUE) {
            firstNanos = samples.get(0).nanos;
        }
        Map<Long, List<CodeEvent>> threads = new HashMap<>();
        for (CodeEvent sample : samples) {
            // A virtual thread's weight is that of its carrier, which is not named. Each busy carrier is soon sampled.
            boolean virtual = sample.origin.isVirtualThread();
            long thread = virtual ? VIRTUAL_THREADS : sample.origin.thread().key();
            if (virtual ? sample.nanos - firstNanos < SECOND : counted.add(thread)) {
                sample.bytes = 0;
            } else {
                threads.computeIfAbsent(thread, any -> new ArrayList<>()).add(sample);
            }
        }
        threads.values().forEach(SampleWeights::shareOut);
    }

    private static void shareOut(List<CodeEvent> thread) {
        Set<RecordedOrigin> large = makersOfLargeArrays(thread);
        int from = 0;
        for (int to = 1; to <= thread.size(); to++) {
            if (to == thread.size() || thread.get(to).nanos - thread.get(from).nanos >= SECOND) {
                shareOut(thread.subList(from, to), thread.get(Math.max(0, from - 1)).nanos, large);
                from = to;
            }
        }
    }

    /** The throttle makes a sample heavy now and then. A line whose samples mostly are makes large arrays. */
    private static Set<RecordedOrigin> makersOfLargeArrays(List<CodeEvent> thread) {
        double usual = median(thread);
        Map<RecordedOrigin, Integer> heavyOverLight = new HashMap<>();
        thread.forEach(sample ->
                heavyOverLight.merge(sample.origin, sample.bytes > LARGE_FACTOR * usual ? 1 : -1, Integer::sum));
        heavyOverLight
                .entrySet()
                .removeIf(origin -> origin.getValue() < 2 || !origin.getKey().madeArray());
        return heavyOverLight.keySet();
    }

    private static double median(List<CodeEvent> samples) {
        return samples.stream().mapToDouble(sample -> sample.bytes).sorted().toArray()[samples.size() / 2];
    }

    /** Gives one second's samples of one thread equal parts of their sum. Large arrays keep their own. */
    private static void shareOut(List<CodeEvent> second, long previousNanos, Set<RecordedOrigin> large) {
        if (second.size() < BUSY_SAMPLES) {
            return;
        }
        double usual = median(second);
        double pace = second.stream().mapToDouble(sample -> sample.bytes).sum()
                / (double) (second.get(second.size() - 1).nanos - previousNanos);
        List<CodeEvent> ordinary = new ArrayList<>();
        long previous = previousNanos;
        for (CodeEvent sample : second) {
            // What piled up while the throttle rested took its time. A large array comes at once.
            double expected = Math.max(usual, pace * (double) (sample.nanos - previous));
            boolean sudden = sample.bytes > LARGE_FACTOR * expected && sample.origin.madeArray();
            if (!sudden && !large.contains(sample.origin)) {
                ordinary.add(sample);
            }
            previous = sample.nanos;
        }
        float mean = (float)
                ordinary.stream().mapToDouble(sample -> sample.bytes).average().orElse(0);
        ordinary.forEach(sample -> sample.bytes = mean);
    }
}
