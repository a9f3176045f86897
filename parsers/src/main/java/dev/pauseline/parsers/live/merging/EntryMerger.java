package dev.pauseline.parsers.live.merging;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.formats.capture.GcBeans;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Puts log lines and what JMX reports into one order of time, with each collection once. Everything is held for a few
 * rounds, since the two arrive with different delays. A notification is dropped if the log covers its time.
 */
final class EntryMerger {
    static final int HELD_ROUNDS = 3;

    /** Notifications, log lines and the offset between their clocks are each rounded to the millisecond. */
    private static final double ROUNDING = 0.002;

    /** Lines closer together than this can belong to one pause, so nothing is put between them. */
    private static final double BURST = 0.02;

    private record Held(Entry entry, double time, long round, long arrival) {}

    private final Deque<Held> log = new ArrayDeque<>();
    private final Queue<Held> jmx =
            new PriorityQueue<>(Comparator.comparingDouble(Held::time).thenComparingLong(Held::arrival));
    private final CoveredTimes lines = new CoveredTimes(ROUNDING);

    /** A pause is wholly inside or outside a stretch of the log: VM.log cannot run in one. */
    private final CoveredTimes pauses = new CoveredTimes(ROUNDING);

    private boolean inStretch;
    private long round;
    private long arrivals;
    private double lastLineTime;
    private double latestTime;
    private double lastSampleTime = Double.POSITIVE_INFINITY;
    private double releasedLineTime = Double.NEGATIVE_INFINITY;
    private double firstSampleTime = Double.POSITIVE_INFINITY;

    void addLine(String text) {
        double uptime = uptimeOf(text);
        if (!inStretch) {
            inStretch = true;
            lines.beginStretch();
            pauses.beginStretch();
        }
        if (!Double.isNaN(uptime)) {
            lastLineTime = uptime;
            lines.include(uptime, uptime);
            if (text.contains("] GC(") && text.contains(" Pause ")) {
                pauses.include(uptime, uptime);
            }
        }
        log.add(held(new Entry.LogLine(text), lastLineTime));
    }

    /** The uptime of a line decorated with time and uptime, or NaN. */
    static double uptimeOf(String line) {
        int from = line.indexOf("][") + 2;
        int to = line.indexOf('s', from);
        if (from < 2 || to < 0) {
            return Double.NaN;
        }
        try {
            return Double.parseDouble(line.substring(from, to).replace(',', '.'));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    void endLog() {
        if (inStretch) {
            inStretch = false;
            log.add(held(new Entry.LogEnd(), lastLineTime));
        }
    }

    double lastLineTime() {
        return lastLineTime;
    }

    double latestTime() {
        return latestTime;
    }

    void cutOff(double time) {
        lastSampleTime = time;
    }

    void add(Entry entry, double time) {
        if (entry instanceof Entry.Memory) {
            firstSampleTime = Math.min(firstSampleTime, time);
        }
        jmx.add(held(entry, time));
    }

    /** Ends a round, and gives what has been held long enough. */
    List<Entry> release() {
        return releaseUpTo(round++ - HELD_ROUNDS);
    }

    List<Entry> releaseAll() {
        return releaseUpTo(round);
    }

    private List<Entry> releaseUpTo(long lastRound) {
        List<Entry> released = new ArrayList<>();
        while (!log.isEmpty() || !jmx.isEmpty()) {
            boolean fromLog = isLogNext();
            Queue<Held> queue = fromLog ? log : jmx;
            if (queue.element().round() > lastRound) {
                break;
            }
            Held next = queue.remove();
            if (fromLog) {
                releasedLineTime = next.entry() instanceof Entry.LogEnd ? Double.NEGATIVE_INFINITY : next.time();
            }
            if (!(next.entry() instanceof Entry.Notification gc) || isWanted(gc)) {
                released.add(next.entry());
            }
        }
        return released;
    }

    private boolean isLogNext() {
        if (log.isEmpty() || jmx.isEmpty()) {
            return jmx.isEmpty();
        }
        double lineTime = log.element().time();
        // An entry has its own time wherever it stands, so it can wait for a burst to end, though not for ever.
        boolean inBurst =
                lineTime - releasedLineTime < BURST && lineTime - jmx.element().time() < 1;
        return lineTime < jmx.element().time() || inBurst;
    }

    private boolean isWanted(Entry.Notification gc) {
        CoveredTimes logged = GcBeans.isPause(gc) ? pauses : lines;
        return gc.end() >= firstSampleTime && gc.start() <= lastSampleTime && !logged.covers(gc);
    }

    private Held held(Entry entry, double time) {
        latestTime = Math.max(latestTime, time);
        return new Held(entry, time, round, arrivals++);
    }
}
