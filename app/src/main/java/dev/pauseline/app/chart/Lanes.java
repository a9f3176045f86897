package dev.pauseline.app.chart;

import dev.pauseline.app.chart.lanes.OnePhaseLane;
import dev.pauseline.app.chart.lanes.RemsetLane;
import dev.pauseline.app.chart.lanes.PhasesLane;
import dev.pauseline.app.chart.lanes.PausesLane;
import dev.pauseline.app.chart.lanes.HeapLane;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.Optional;

/** Every lane, in the order in which they are shown. */
public final class Lanes {
    public static final List<Lane> ALL = List.of(new HeapLane(), new PausesLane(), new PhasesLane(), new RemsetLane(), new OnePhaseLane());

    private Lanes() {}

    public static Optional<Lane> byId(String id) {
        return ALL.stream().filter(lane -> lane.id().equals(id)).findFirst();
    }

    /** The lanes that this runtime could supply. */
    public static List<Lane> offeredFor(Timeline timeline) {
        return ALL.stream().filter(lane -> lane.appliesTo(timeline)).toList();
    }

    /** The few that matter most for this collector. */
    public static List<Lane> defaultsFor(Timeline timeline) {
        return offeredFor(timeline).stream().filter(lane -> lane.group() == LaneGroup.ESSENTIALS).toList();
    }
}
