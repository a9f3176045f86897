package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.model.Timeline;

/** The lanes that show where the time goes: pauses, their phases, stalls and concurrent work. */
public final class PauseLanes {
    public static final Lane PAUSES = new PausesLane();
    public static final Lane STALLS = new StallsLane();
    public static final Lane HISTOGRAM = new HistogramLane();
    public static final Lane PERCENTILES = new PercentilesLane();
    public static final Lane UTILISATION = new UtilisationLane();
    public static final Lane SAFEPOINTS = new SafepointsLane();
    public static final Lane PHASES = new PhasesLane();
    public static final Lane ONE_PHASE = new OnePhaseLane();
    public static final Lane CONCURRENT = new ConcurrentLane();

    private PauseLanes() {}

    /** These settings, with {@link #ONE_PHASE} switched to the phase of this name. */
    public static LaneSettings showingPhase(LaneSettings settings, String phaseName) {
        return settings.choose(ONE_PHASE, OnePhaseLane.OPTION, phaseName);
    }

    /** What a lane that shows the time spent scanning must say of it, if anything. */
    public static String scanCaveat(Timeline timeline) {
        return PhasesLane.scanCaveat(timeline);
    }
}
