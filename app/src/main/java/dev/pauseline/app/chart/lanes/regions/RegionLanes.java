package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Lane;

/** The lanes that show regions and their remembered sets. */
public final class RegionLanes {
    public static final Lane REMSET = new RemsetLane();
    public static final Lane REMSET_WORK = new RemsetWorkLane();
    public static final Lane REMSET_DETAIL = new RemsetDetailLane();
    public static final Lane REGIONS = new RegionsLane();
    public static final Lane REGION_MAP = new RegionMapLane();
    public static final Lane EVACUATION = new EvacuationLane();

    private RegionLanes() {}
}
