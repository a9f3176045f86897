package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.ThrottlingField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A chunk's readings of resident memory, from JDK 21, and of the container, from JDK 17. */
final class ProcessSamples {
    /** The kernel's totals since the container began. */
    private record Throttling(long nanos, double periods, double throttled, double seconds) {}

    private final TreeMap<Long, Sample<ProcessMemoryField>> memory = new TreeMap<>();
    private final List<Throttling> totals = new ArrayList<>();
    private @Nullable Throttling previous;

    void accept(String type, Struct event, long nanos) {
        switch (type) {
            case "jdk.ResidentSetSize" -> memoryAt(nanos).set(ProcessMemoryField.RESIDENT, event.number("size"));
            case "jdk.ContainerMemoryUsage" ->
                memoryAt(nanos).set(ProcessMemoryField.CONTAINER_USED, event.number("memoryUsage"));
            default ->
                totals.add(new Throttling(
                        nanos,
                        event.number("cpuElapsedSlices"),
                        event.number("cpuThrottledSlices"),
                        event.seconds("cpuThrottledTime")));
        }
    }

    private Sample<ProcessMemoryField> memoryAt(long nanos) {
        return memory.computeIfAbsent(nanos, any -> new Sample<>(ProcessMemoryField.class));
    }

    /** The limit is NaN if there is none. */
    void release(TimelineBuilder timeline, Clock clock, double limitBytes) {
        memory.forEach((nanos, sample) ->
                timeline.add(clock.time(nanos), sample.set(ProcessMemoryField.CONTAINER_LIMIT, limitBytes)));
        totals.sort(Comparator.comparingLong(Throttling::nanos));
        for (Throttling now : totals) {
            // Without a quota there are no periods.
            if (previous != null && now.periods() > previous.periods()) {
                timeline.add(
                        clock.time(now.nanos()),
                        new Sample<>(ThrottlingField.class)
                                .set(ThrottlingField.SECONDS, (now.nanos() - previous.nanos()) / 1e9)
                                .set(ThrottlingField.PERIODS, now.periods() - previous.periods())
                                .set(ThrottlingField.THROTTLED_PERIODS, now.throttled() - previous.throttled())
                                .set(ThrottlingField.THROTTLED_SECONDS, now.seconds() - previous.seconds()));
            }
            previous = now;
        }
        clear();
    }

    void clear() {
        memory.clear();
        totals.clear();
    }
}
