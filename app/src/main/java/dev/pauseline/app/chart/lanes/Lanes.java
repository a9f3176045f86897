package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.heap.HeapLanes;
import dev.pauseline.app.chart.lanes.pauses.PauseLanes;
import dev.pauseline.app.chart.lanes.process.ProcessLanes;
import dev.pauseline.app.chart.lanes.regions.RegionLanes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.series.StallField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every lane, in the order in which they are shown. */
public final class Lanes {
    public static final List<Lane> ALL = List.of(
            new RunsLane(),
            ProcessLanes.PROCESS_MEMORY,
            ProcessLanes.THREADS,
            HeapLanes.HEAP,
            PauseLanes.PAUSES,
            PauseLanes.STALLS,
            PauseLanes.PHASES,
            RegionLanes.REMSET,
            HeapLanes.SITES,
            HeapLanes.RUNTIME_TOTALS,
            PauseLanes.ONE_PHASE,
            PauseLanes.CONCURRENT,
            RegionLanes.REMSET_WORK,
            RegionLanes.REMSET_DETAIL,
            HeapLanes.RATES,
            HeapLanes.PROMOTION,
            HeapLanes.TENURING,
            RegionLanes.REGIONS,
            RegionLanes.EVACUATION,
            HeapLanes.FREE_SPACE,
            HeapLanes.DEDUPLICATION,
            PauseLanes.SAFEPOINTS,
            ProcessLanes.METASPACE,
            ProcessLanes.CPU,
            ProcessLanes.THROTTLING,
            PauseLanes.HISTOGRAM,
            PauseLanes.PERCENTILES,
            PauseLanes.UTILISATION,
            RegionLanes.REGION_MAP);

    /** Stalls are what hurts under ZGC and Shenandoah, so other lanes make room for them. */
    private static final List<String> WITH_STALLS = List.of("heap", "pauses", "stalls", "concurrent");

    private Lanes() {}

    public static Optional<Lane> byId(String id) {
        return ALL.stream().filter(lane -> lane.id().equals(id)).findFirst();
    }

    /** {@link #ALL}, with the lanes made for a run's overlays right below those on the pauses. */
    public static List<Lane> allFor(Timeline timeline) {
        List<Lane> lanes = new ArrayList<>(ALL);
        lanes.addAll(ALL.indexOf(RegionLanes.REMSET) + 1, ofOverlays(timeline));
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
        return allFor(timeline).stream()
                .filter(lane -> lane instanceof OverlayLane
                        || usual.contains(lane)
                        || (lane.equals(HeapLanes.SITES) && lane.hasData(timeline)))
                .toList();
    }

    /** As {@link #defaultsFor(Timeline)}, unless the verdict is about the whole process, whose lanes then lead. */
    public static List<Lane> defaultsFor(Timeline timeline, Diagnosis diagnosis) {
        List<Lane> usual = defaultsFor(timeline);
        Optional<Lane> story = diagnosis.incidents().stream()
                .limit(1)
                .flatMap(incident -> byId(incident.cause().laneId()).stream())
                .filter(lane -> lane.equals(ProcessLanes.PROCESS_MEMORY) || lane.equals(ProcessLanes.THREADS))
                .filter(lane -> lane.hasData(timeline))
                .findFirst();
        if (story.isEmpty()) {
            return usual;
        }
        List<Lane> wanted = List.of(story.get(), ProcessLanes.PROCESS_MEMORY, HeapLanes.HEAP, PauseLanes.PAUSES);
        return allFor(timeline).stream()
                .filter(lane -> lane instanceof OverlayLane
                        || (wanted.contains(lane) && lane.hasData(timeline))
                        || splitsPauses(lane, timeline))
                .toList();
    }

    /** Pause phases and remembered sets are never left out of a run that has them. */
    private static boolean splitsPauses(Lane lane, Timeline timeline) {
        return lane.equals(PauseLanes.PHASES)
                ? !timeline.pauses().phaseTypes().isEmpty()
                : lane.equals(RegionLanes.REMSET) && lane.appliesTo(timeline) && lane.hasData(timeline);
    }

    private static List<Lane> usualFor(Timeline timeline) {
        if (timeline.source().format().isReport()) {
            return List.of(ProcessLanes.PROCESS_MEMORY);
        }
        if (!timeline.code().isEmpty()
                && timeline.pauses().isEmpty()
                && timeline.heap().readings().isEmpty()) {
            return ALL.stream()
                    .filter(lane -> lane.equals(HeapLanes.SITES)
                            || (lane.equals(ProcessLanes.PROCESS_MEMORY) && lane.hasData(timeline)))
                    .toList();
        }
        if (timeline.jvm().stallsThreads()
                && !timeline.samples(StallField.class).isEmpty()) {
            return offeredFor(timeline).stream()
                    .filter(lane -> WITH_STALLS.contains(lane.id()) || splitsPauses(lane, timeline))
                    .toList();
        }
        List<String> wanted = timeline.jvm().collector().map(Lanes::specialFor).orElse(List.of());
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
    private static List<String> specialFor(Collector collector) {
        return switch (collector) {
            case SERIAL, PARALLEL, CMS -> List.of("promotion");
            case Z -> List.of("concurrent");
            case SHENANDOAH -> List.of("concurrent", "evacuation");
            case D -> List.of("free-space");
            case G1, EPSILON, OPENJ9 -> List.of();
        };
    }
}
