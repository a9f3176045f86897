package dev.pauseline.app.chart;

import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.Optional;

/** Every lane, in the order in which they are shown. */
public final class Lanes {
    public static final List<Lane> ALL = List.of();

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
        return offeredFor(timeline);
    }
}
