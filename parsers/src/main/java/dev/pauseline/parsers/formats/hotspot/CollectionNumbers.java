package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.text.Units;

/** Every collection takes the next number. A journal's rate limit, a filter or a lost part leaves numbers out. */
public final class CollectionNumbers {
    /** A collection can show only after those that ran inside it, and a concurrent cycle can take a number unseen. */
    private static final int LOGGED_LATE = 2;

    private final TimelineBuilder timeline;
    private double highest = Double.NaN;
    private double lastTimeOfHighest = Double.NaN;

    /** A log can begin amid a concurrent cycle, whose number is far behind that of the next pause. */
    private boolean highestIsLatest;

    public CollectionNumbers(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    /** Takes the number on a line, or NaN. A young pause is sure to have the latest. */
    public void note(double number, boolean young, double time, long line) {
        if (number == highest) {
            lastTimeOfHighest = time;
        } else if (number >= 0 && !(number < highest)) {
            double missing = number - highest - 1;
            if (highestIsLatest && missing > LOGGED_LATE) {
                timeline.gap(lastTimeOfHighest, time);
                timeline.diagnostics()
                        .warn(
                                line,
                                ProblemKind.MISSING,
                                "the " + Units.count(missing)
                                        + " collections before this line are missing, and count in no figure");
            }
            highestIsLatest = young || !Double.isNaN(highest);
            highest = number;
            lastTimeOfHighest = time;
        }
    }

    public boolean hasBegun() {
        return !Double.isNaN(highest);
    }

    /** Starts afresh, after a break that has been reported already. */
    public void forget() {
        highest = Double.NaN;
        highestIsLatest = false;
    }
}
