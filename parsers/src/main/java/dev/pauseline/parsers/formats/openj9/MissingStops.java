package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.Token;

/** Notices stops that the log lacks. Each stop says how long ago the one before it was, and each element has the next id. */
final class MissingStops {
    private static final Token INTERVAL_MS = Tag.attribute("intervalms");

    /** The interval is from a steady clock and the stamps are not, so small differences prove nothing. */
    private static final double SLACK_SECONDS = 0.1;

    /** A collection is at least this many elements. A clock that is set forward skips none. */
    private static final int FEWEST_IDS = 8;

    private final TimelineBuilder timeline;
    private double lastEnd = Double.NaN;
    private double lastId = Double.NaN;

    MissingStops(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    void started(Tag tag, double time) {
        if (time - tag.seconds(INTERVAL_MS) > lastEnd + SLACK_SECONDS && tag.number(Tag.ID) - lastId > FEWEST_IDS) {
            timeline.gap(lastEnd, time);
            timeline.diagnostics()
                    .warn(
                            tag.lineNumber(),
                            ProblemKind.MISSING,
                            "collections before this line are missing, and count in no figure");
        }
        lastEnd = Double.NaN;
    }

    void ended(Tag tag, double time) {
        lastEnd = time;
        lastId = tag.number(Tag.ID);
    }
}
