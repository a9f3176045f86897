package dev.pauseline.app.chart;

import dev.pauseline.app.chart.lanes.ConcurrentLane;
import dev.pauseline.app.chart.lanes.CpuLane;
import dev.pauseline.app.chart.lanes.DeduplicationLane;
import dev.pauseline.app.chart.lanes.EvacuationLane;
import dev.pauseline.app.chart.lanes.FreeSpaceLane;
import dev.pauseline.app.chart.lanes.HeapLane;
import dev.pauseline.app.chart.lanes.HistogramLane;
import dev.pauseline.app.chart.lanes.MetaspaceLane;
import dev.pauseline.app.chart.lanes.OnePhaseLane;
import dev.pauseline.app.chart.lanes.PausesLane;
import dev.pauseline.app.chart.lanes.PercentilesLane;
import dev.pauseline.app.chart.lanes.PhasesLane;
import dev.pauseline.app.chart.lanes.PromotionLane;
import dev.pauseline.app.chart.lanes.RatesLane;
import dev.pauseline.app.chart.lanes.RegionMapLane;
import dev.pauseline.app.chart.lanes.RegionsLane;
import dev.pauseline.app.chart.lanes.RemsetDetailLane;
import dev.pauseline.app.chart.lanes.RemsetLane;
import dev.pauseline.app.chart.lanes.RemsetWorkLane;
import dev.pauseline.app.chart.lanes.RuntimeTotalsLane;
import dev.pauseline.app.chart.lanes.SafepointsLane;
import dev.pauseline.app.chart.lanes.StallsLane;
import dev.pauseline.app.chart.lanes.TenuringLane;
import dev.pauseline.app.chart.lanes.UtilisationLane;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.Optional;

/** Every lane, in the order in which they are shown. */
public final class Lanes {
    public static final List<Lane> ALL = List.of(
            new HeapLane(),
            new PausesLane(),
            new PhasesLane(),
            new RemsetLane(),
            new RuntimeTotalsLane(),
            new OnePhaseLane(),
            new ConcurrentLane(),
            new RemsetWorkLane(),
            new RemsetDetailLane(),
            new RatesLane(),
            new PromotionLane(),
            new TenuringLane(),
            new RegionsLane(),
            new EvacuationLane(),
            new FreeSpaceLane(),
            new DeduplicationLane(),
            new SafepointsLane(),
            new StallsLane(),
            new MetaspaceLane(),
            new CpuLane(),
            new HistogramLane(),
            new PercentilesLane(),
            new UtilisationLane(),
            new RegionMapLane());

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
        List<String> wanted = timeline.jvm().collector().map(Lanes::specialFor).orElse(List.of());
        return offeredFor(timeline).stream()
                .filter(lane ->
                        lane.group() == LaneGroup.ESSENTIALS || (wanted.contains(lane.id()) && lane.hasData(timeline)))
                .filter(lane -> !lane.id().equals("phases")
                        || !wanted.contains("concurrent")
                        || !timeline.pauses().phaseTypes().isEmpty())
                .toList();
    }

    /** Where the work is concurrent, its phases take the place of pause phases that would only repeat the pauses. */
    private static List<String> specialFor(Collector collector) {
        return switch (collector) {
            case SERIAL, PARALLEL, CMS -> List.of("promotion");
            case Z -> List.of("concurrent", "stalls");
            case SHENANDOAH -> List.of("concurrent", "evacuation");
            case D -> List.of("free-space");
            case G1, EPSILON, OPENJ9 -> List.of();
        };
    }
}
