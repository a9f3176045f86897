package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.model.Timeline;

/** The lanes that show how the heap fills and empties. */
public final class HeapLanes {
    public static final Lane HEAP = new HeapLane();
    public static final Lane SITES = new SitesLane();
    public static final Lane RATES = new RatesLane();
    public static final Lane PROMOTION = new PromotionLane();
    public static final Lane TENURING = new TenuringLane();
    public static final Lane FREE_SPACE = new FreeSpaceLane();
    public static final Lane DEDUPLICATION = new DeduplicationLane();
    public static final Lane RUNTIME_TOTALS = new RuntimeTotalsLane();

    private HeapLanes() {}

    /** Whether a heap reading is that of a pause which frees nothing. */
    public static boolean onlyMarks(Timeline timeline, int reading) {
        return HeapLane.onlyMarks(timeline, reading);
    }
}
