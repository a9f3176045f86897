package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.ThrottlingField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chunk's readings of how the container's CPU quota held it back, from JDK 17. */
final class ThrottlingSamples {
    /** The kernel's totals since the container began. */
    private record Throttling(long nanos, double periods, double throttled, double seconds) {}

    private final List<Throttling> totals = new ArrayList<>();
    private @Nullable Throttling previous;

    void accept(Struct event) {
        totals.add(new Throttling(
                event.startNanos(),
                event.number("cpuElapsedSlices"),
                event.number("cpuThrottledSlices"),
                event.seconds("cpuThrottledTime")));
    }

    void release(TimelineBuilder timeline, Clock clock) {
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

        totals.clear();
    }
}
