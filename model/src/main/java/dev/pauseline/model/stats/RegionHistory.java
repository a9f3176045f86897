package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RegionField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Replays region events into counts by type over time, and into the map of the heap at any moment. */
public final class RegionHistory {
    /** Changes come in bursts of one a region. Counts are kept at the end of a burst, at most this many times. */
    private static final int MOST_STEPS = 20_000;

    private static final double LEAST_STEP_SECONDS = 0.001;

    private record Step(double time, Map<String, Integer> counts) {}

    private final Samples<RegionField> changes;
    private final List<Step> steps = new ArrayList<>();
    private final List<String> types;
    private final int regions;

    /** Made once for a timeline. */
    public static RegionHistory of(Timeline timeline) {
        return timeline.derived(RegionHistory.class, RegionHistory::new);
    }

    private RegionHistory(Timeline timeline) {
        changes = timeline.samples(RegionField.class);
        int last = changes.highest(RegionField.INDEX, changes.all());
        regions = last < 0 ? 0 : index(last) + 1;
        double least = Math.max(LEAST_STEP_SECONDS, timeline.span().length() / MOST_STEPS);
        String[] current = new String[regions];
        Map<String, Integer> counts = new HashMap<>();
        double stepStart = changes.isEmpty() ? 0 : changes.time(0);
        for (int row = 0; row < changes.size(); row++) {
            String before = current[index(row)];
            if (before != null) {
                counts.merge(before, -1, Integer::sum);
            }
            current[index(row)] = changes.label(row);
            counts.merge(changes.label(row), 1, Integer::sum);
            if (row + 1 == changes.size() || changes.time(row + 1) - stepStart >= least) {
                steps.add(new Step(changes.time(row), Map.copyOf(counts)));
                stepStart = changes.time(Math.min(row + 1, changes.size() - 1));
            }
        }
        types = counts.keySet().stream()
                .sorted(Comparator.comparingInt(RegionHistory::rank).thenComparing(type -> type))
                .toList();
    }

    private static int rank(String type) {
        return switch (type) {
            case RegionField.ARCHIVE -> 0;
            case RegionField.OLD, RegionField.REGULAR -> 1;
            case RegionField.HUMONGOUS -> 2;
            case RegionField.EDEN -> 4;
            case RegionField.FREE -> 5;
            default -> 3;
        };
    }

    private int index(int row) {
        return (int) changes.get(RegionField.INDEX, row);
    }

    /** The types that occur, from the longest-lived to Free. */
    public List<String> types() {
        return types;
    }

    public int size() {
        return steps.size();
    }

    public double time(int step) {
        return steps.get(step).time();
    }

    public int count(String type, int step) {
        return steps.get(step).counts().getOrDefault(type, 0);
    }

    /** For each region, the row of its latest sample at that time, or -1 if nothing is known of it yet. */
    public int[] mapAt(double time) {
        int[] map = new int[regions];
        Arrays.fill(map, -1);
        for (int row = 0; row < changes.size() && changes.time(row) <= time; row++) {
            map[index(row)] = row;
        }
        return map;
    }
}
