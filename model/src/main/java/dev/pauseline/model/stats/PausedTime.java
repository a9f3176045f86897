package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Rows;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** How the pauses of a range crowd together: the worst window of a given length, and minimum mutator utilisation. */
public final class PausedTime {
    /** The window lengths at which utilisation is usually quoted, in seconds. */
    public static final List<Double> USUAL_WINDOWS = List.of(0.01, 0.1, 1.0, 10.0, 60.0);

    /** A stretch of time, and how much of it the application was paused. */
    public record Window(TimeRange range, double pausedSeconds) {
        public double pausedPercent() {
            return Math.min(100, 100 * pausedSeconds / range.length());
        }
    }

    private final TimeRange range;
    private final boolean known;
    private final double longestSeen;
    private final double[] starts;

    /** The time paused before each pause, and lastly in all. */
    private final double[] before;

    public PausedTime(Timeline timeline, TimeRange wanted) {
        range = wanted.clippedTo(timeline.span());
        known = timeline.axis().isTimed() && timeline.coverage().hasEachPause();
        longestSeen = timeline.coverage().longestSeenSeconds(range);
        Events pauses = timeline.pauses();
        Rows rows = pauses.overlapping(range);
        starts = new double[rows.count()];
        before = new double[rows.count() + 1];
        for (int i = 0; i < starts.length; i++) {
            add(pauses, rows.from() + i, i);
        }
    }

    private void add(Events pauses, int row, int index) {
        double start = pauses.start(row);
        starts[index] = Math.max(start, range.from());
        before[index + 1] = before[index] + range.overlap(start, pauses.end(row));
    }

    /** The window of this length with the most time paused; absent if the range is shorter or has no time. If it holds a gap, it was paused at least that long. */
    public Optional<Window> worst(double seconds) {
        if (!known || !(seconds > 0) || seconds > range.length()) {
            return Optional.empty();
        }
        // Some worst window starts with a pause or ends with the range: sliding it there never loses paused time.
        double latest = Math.max(range.from(), range.to() - seconds);
        double worstStart = latest;
        double most = before[starts.length] - pausedBefore(latest, startedBy(latest, 0));
        int started = 0;
        for (int i = 0; i < starts.length && starts[i] <= latest; i++) {
            double end = starts[i] + seconds;
            started = startedBy(end, started);
            double paused = pausedBefore(end, started) - before[i];
            if (paused > most) {
                most = paused;
                worstStart = starts[i];
            }
        }
        return Optional.of(new Window(new TimeRange(worstStart, worstStart + seconds), Math.min(most, seconds)));
    }

    /** The smallest share of any window of this length that was left to the application. Absent if none was seen whole. */
    public OptionalDouble minimumUtilisationPercent(double seconds) {
        Optional<Window> worst = seconds > longestSeen ? Optional.empty() : worst(seconds);
        return worst.isPresent() ? OptionalDouble.of(100 - worst.get().pausedPercent()) : OptionalDouble.empty();
    }

    private int startedBy(double time, int atLeast) {
        int count = atLeast;
        while (count < starts.length && starts[count] <= time) {
            count++;
        }
        return count;
    }

    private double pausedBefore(double time, int started) {
        return started == 0 ? 0 : Math.min(before[started], before[started - 1] + time - starts[started - 1]);
    }
}
