package dev.pauseline.parsers.live.merging;

import dev.pauseline.parsers.formats.capture.Entry;
import java.util.ArrayDeque;
import java.util.Deque;

/** The latest stretches of uptime in which an exact source gave the collections, so that JMX's word of them is not needed. */
final class CoveredTimes {
    private static final int REMEMBERED = 16;

    private static final class Stretch {
        double from = Double.POSITIVE_INFINITY;
        double to = Double.NEGATIVE_INFINITY;
    }

    private final double roundingSeconds;
    private final Deque<Stretch> stretches = new ArrayDeque<>();

    /** @param roundingSeconds by how much the source's times and those of a notification can differ */
    CoveredTimes(double roundingSeconds) {
        this.roundingSeconds = roundingSeconds;
    }

    /** The source was switched on, or goes on after a break. */
    void beginStretch() {
        stretches.add(new Stretch());
        if (stretches.size() > REMEMBERED) {
            stretches.removeFirst();
        }
    }

    /** Widens the stretch that was begun last. */
    void include(double from, double to) {
        Stretch last = stretches.getLast();
        last.from = Math.min(last.from, from);
        last.to = Math.max(last.to, to);
    }

    boolean covers(Entry.Notification gc) {
        return stretches.stream()
                .anyMatch(stretch ->
                        gc.end() >= stretch.from - roundingSeconds && gc.start() <= stretch.to + roundingSeconds);
    }
}
