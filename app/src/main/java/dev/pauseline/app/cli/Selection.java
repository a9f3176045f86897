package dev.pauseline.app.cli;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;

/**
 * The part of one run that a command works on.
 *
 * @param range within the run's span
 * @param number the run's place among the {@code runCount} in the input, from 1
 */
record Selection(Timeline timeline, TimeRange range, int number, int runCount) {
    boolean isWhole() {
        return range.equals(timeline.span());
    }

    String title() {
        return runCount == 1 ? timeline.name() : timeline.name() + ", run " + number + " of " + runCount;
    }
}
