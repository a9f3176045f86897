package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.series.StallField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every lane, in the order in which they are shown. */
public final class Lanes {
    /** Shows any one phase over time. */
    public static final Lane ONE_PHASE = new OnePhaseLane();

    public static final List<Lane> ALL = List.of(
            new RunsLane(),
            new HeapLane(),
            new PausesLane(),
            new StallsLane(),
            new SitesLane(),
            new PhasesLane(),
            new RemsetLane(),
            new RuntimeTotalsLane(),
            ONE_PHASE,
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
            new MetaspaceLane(),
            new ProcessMemoryLane(),
            new CpuLane(),
            new ThrottlingLane(),
            new HistogramLane(),
            new PercentilesLane(),
            new UtilisationLane(),
            new RegionMapLane());

    /** Stalls are what hurts under ZGC and Shenandoah, so other lanes make room for them. */
    private static final List<String> WITH_STALLS = List.of("heap", "pauses", "stalls", "concurrent");

    /** So many lanes can be read in a small window. */
    private static final int ROOM = 4;

    private Lanes() {}

    public static Optional<Lane> byId(String id) {
        return ALL.stream().filter(lane -> lane.id().equals(id)).findFirst();
    }

    /** {@link #ALL}, with the lanes made for a run's overlays right below the pauses. */
    public static List<Lane> allFor(Timeline timeline) {
        List<Lane> lanes = new ArrayList<>(ALL);
        lanes.addAll(ALL.indexOf(byId("pauses").orElseThrow()) + 1, ofOverlays(timeline));
        return lanes;
    }

    public static List<Lane> ofOverlays(Timeline timeline) {
        List<Overlay> overlays = timeline.overlays();
        return IntStream.range(0, overlays.size())
                .<Lane>mapToObj(i -> new OverlayLane(i, overlays.get(i)))
                .toList();
    }

    public static Optional<Lane> byId(String id, Timeline timeline) {
        return allFor(timeline).stream().filter(lane -> lane.id().equals(id)).findFirst();
    }

    /** These settings, with {@link #ONE_PHASE} switched to the phase of this name. */
    public static LaneSettings showingPhase(LaneSettings settings, String phaseName) {
        return settings.choose(ONE_PHASE, OnePhaseLane.OPTION, phaseName);
    }

    /** The essentials that either of two compared runs has data for. */
    public static List<Lane> defaultsForBoth(Timeline base, Timeline other) {
        return ALL.stream()
                .filter(lane -> lane.group() == LaneGroup.ESSENTIALS
                        && Stream.of(base, other).anyMatch(run -> lane.appliesTo(run) && lane.hasData(run)))
                .toList();
    }

    /** For several runs joined end to end, which hold no more than these show. */
    public static List<Lane> endToEnd(Timeline joined) {
        return ALL.stream()
                .filter(lane -> List.of("runs", "heap", "pauses", "stalls").contains(lane.id())
                        && lane.appliesTo(joined)
                        && lane.hasData(joined))
                .toList();
    }

    /** The lanes that this runtime could supply. */
    public static List<Lane> offeredFor(Timeline timeline) {
        return allFor(timeline).stream()
                .filter(lane -> lane.appliesTo(timeline))
                .toList();
    }

    /** The run's overlays, and the few lanes that matter most for its collector. */
    public static List<Lane> defaultsFor(Timeline timeline) {
        List<Lane> usual = usualFor(timeline);
        List<Lane> lanes = new ArrayList<>(allFor(timeline).stream()
                .filter(lane -> lane instanceof OverlayLane
                        || usual.contains(lane)
                        || (lane instanceof SitesLane && lane.hasData(timeline)))
                .toList());
        if (!timeline.code().allocations().isEmpty()) {
            // The code says more about a cause than these. Remembered-set sizes stay: nobody logs them by accident.
            Stream.of("remset-work", "phases", "concurrent", RemsetLane.hasSummaries(timeline) ? "sites" : "evacuation")
                    .forEach(id -> lanes.removeIf(
                            lane -> lanes.size() > ROOM && lane.id().equals(id)));
        }
        return List.copyOf(lanes);
    }

    private static List<Lane> usualFor(Timeline timeline) {
        if (!timeline.code().isEmpty()
                && timeline.pauses().isEmpty()
                && timeline.heap().readings().isEmpty()) {
            return ALL.stream()
                    .filter(lane ->
                            lane instanceof SitesLane || (lane instanceof ProcessMemoryLane && lane.hasData(timeline)))
                    .toList();
        }
        if (timeline.jvm().stallsThreads()
                && !timeline.samples(StallField.class).isEmpty()) {
            return offeredFor(timeline).stream()
                    .filter(lane -> WITH_STALLS.contains(lane.id()))
                    .toList();
        }
        List<String> wanted = timeline.jvm()
                .collector()
                .map(collector -> specialFor(collector, timeline))
                .orElse(List.of());
        return offeredFor(timeline).stream()
                .filter(lane ->
                        lane.group() == LaneGroup.ESSENTIALS || (wanted.contains(lane.id()) && lane.hasData(timeline)))
                .filter(lane -> !lane.id().equals("remset") || lane.hasData(timeline))
                .filter(lane -> !lane.id().equals("phases")
                        || !wanted.contains("concurrent")
                        || !timeline.pauses().phaseTypes().isEmpty())
                .toList();
    }

    /** Where the work is concurrent, its phases take the place of pause phases that would only repeat the pauses. */
    private static List<String> specialFor(Collector collector, Timeline timeline) {
        return switch (collector) {
            case SERIAL, PARALLEL, CMS -> List.of("promotion");
            case Z -> List.of("concurrent");
            case SHENANDOAH -> List.of("concurrent", "evacuation");
            case D -> List.of("free-space");
            // Sizes need flags that few JVMs run with. What the sets cost the pauses is in an ordinary log.
            case G1 -> RemsetLane.hasSummaries(timeline) ? List.of() : List.of("remset-work");
            case EPSILON, OPENJ9 -> List.of();
        };
    }
}
