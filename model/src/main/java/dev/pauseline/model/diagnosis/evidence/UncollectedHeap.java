package dev.pauseline.model.diagnosis.evidence;

import java.util.List;
import java.util.Optional;

/**
 * An old generation that holds more than any old collection of the run has had to deal with. It can be garbage that
 * waits for its turn, or a leak: nothing has looked.
 *
 * @param percent of the room that old objects have
 */
public record UncollectedHeap(LiveReading first, LiveReading last, double percent) {
    /** Above what was collected before, as a share of the room. The teeth of a saw differ by less. */
    private static final double LEAST_EXCESS_SHARE = 0.1;

    public static Optional<UncollectedHeap> in(Evidence evidence) {
        LiveSet liveSet = evidence.liveTrend().liveSet();
        List<LiveReading> settled = evidence.liveTrend().settled();
        double since = settled.isEmpty()
                ? evidence.time.settled.from()
                : settled.get(settled.size() - 1).time();
        double collected = settled.isEmpty() ? 0 : liveSet.highestCeilingBytes(since);
        return liveSet.lastCeiling()
                .filter(last -> last.allBytes() - collected >= LEAST_EXCESS_SHARE * last.limit())
                .map(last -> new UncollectedHeap(
                        liveSet.firstCeilingFrom(since).orElse(last),
                        last,
                        100 * last.bytes() / evidence.shape.roomForOld(last)));
    }

    /** Since the last old collection, or warm-up. */
    public double risePercent() {
        return 100 * (last.allBytes() - first.allBytes()) / last.limit();
    }
}
