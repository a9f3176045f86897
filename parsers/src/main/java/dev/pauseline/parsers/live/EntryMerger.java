package dev.pauseline.parsers.live;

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

    private static final int MAX_STRETCHES = 16;

    private record Held(Entry entry, double time, long round, long arrival) {}

    private static final class Span {
        double from = Double.POSITIVE_INFINITY;
        double to = Double.NEGATIVE_INFINITY;

        void include(double time) {
            from = Math.min(from, time);
            to = Math.max(to, time);
        }

        boolean touches(Entry.Notification gc) {
            return gc.end() >= from - ROUNDING && gc.start() <= to + ROUNDING;
        }
    }

    /** The times of an unbroken piece of the log. A pause is wholly inside or outside: VM.log cannot run in one. */
    private record Stretch(Span lines, Span pauses) {}

    private final Deque<Held> log = new ArrayDeque<>();
    private final Queue<Held> jmx =
            new PriorityQueue<>(Comparator.comparingDouble(Held::time).thenComparingLong(Held::arrival));
    private final Deque<Stretch> stretches = new ArrayDeque<>();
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
            stretches.add(new Stretch(new Span(), new Span()));
            if (stretches.size() > MAX_STRETCHES) {
                stretches.removeFirst();
            }
        }
        if (!Double.isNaN(uptime)) {
            lastLineTime = uptime;
            stretches.getLast().lines().include(uptime);
            if (text.contains("] GC(") && text.contains(" Pause ")) {
                stretches.getLast().pauses().include(uptime);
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
        boolean pause = GcBeans.isPause(gc);
        return gc.end() >= firstSampleTime
                && gc.start() <= lastSampleTime
                && stretches.stream().noneMatch(stretch -> (pause ? stretch.pauses() : stretch.lines()).touches(gc));
    }

    private Held held(Entry entry, double time) {
        latestTime = Math.max(latestTime, time);
        return new Held(entry, time, round, arrivals++);
    }
}
