package dev.pauseline.app.chart;

import dev.pauseline.model.Timeline;
import java.util.List;

/** One chart, defined once for the window and every export. */
public abstract class Lane {
    private final String id;
    private final String title;
    private final LaneGroup group;
    private final String description;

    protected Lane(String id, String title, LaneGroup group, String description) {
        this.id = id;
        this.title = title;
        this.group = group;
        this.description = description;
    }

    /** The name on the command line and in the settings. It never changes. */
    public final String id() {
        return id;
    }

    public final String title() {
        return title;
    }

    public final LaneGroup group() {
        return group;
    }

    /** A sentence on how to read it. */
    public final String description() {
        return description;
    }

    /** Whether it shares the run's time axis. */
    public final boolean isLinked() {
        return group != LaneGroup.STATISTICS;
    }

    /** A lane without axes fills the width that their labels would take. */
    public boolean hasAxes() {
        return true;
    }

    /** A thin lane has no scale to read, so it leaves the spare height to the others. */
    public boolean isThin() {
        return false;
    }

    /** Whether this runtime could supply it at all. A lane that cannot apply is not offered. */
    public abstract boolean appliesTo(Timeline timeline);

    public abstract boolean hasData(Timeline timeline);

    /** What to show in place of the chart when there is no data. */
    public abstract Hint hint(Timeline timeline);

    /** The ways to look at it. The first choice of each is the default. */
    public List<LaneOption> options(Timeline timeline) {
        return List.of();
    }

    /** Those that bear on what is drawn with these settings. */
    public List<LaneOption> optionsInUse(Timeline timeline, LaneSettings settings) {
        return options(timeline);
    }

    /** Says what to draw. Called only if the lane has data. */
    public abstract void draw(LaneView view, Drawing drawing);
}
