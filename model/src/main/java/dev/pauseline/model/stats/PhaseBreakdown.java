package dev.pauseline.model.stats;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Splits each pause into segments that add up to it: the {@link PhaseCategory categories} for a G1 young or mixed
 * pause logged in enough depth, and otherwise the pause's own top-level phases.
 */
public final class PhaseBreakdown {
    /** What is left of a pause after its other segments. */
    public static final String OTHER = "Other";

    private static final int NONE = -1;
    private static final int OTHER_SEGMENT = PhaseCategory.values().length;

    private final Events pauses;
    private final boolean g1;
    private final List<String> segments = new ArrayList<>();
    private final int[] categoryOfType;
    private final int[] segmentOfType;

    public PhaseBreakdown(Timeline timeline) {
        pauses = timeline.pauses();
        g1 = timeline.jvm().uses(Collector.G1);
        for (PhaseCategory category : PhaseCategory.values()) {
            segments.add(category.label());
        }
        segments.add(OTHER);

        List<PhaseType> types = pauses.phaseTypes();
        categoryOfType = new int[types.size()];
        segmentOfType = new int[types.size()];
        boolean[] counted = new boolean[types.size()];
        Map<String, Integer> named = new HashMap<>(Map.of(OTHER, OTHER_SEGMENT));
        for (PhaseType type : types) {
            PhaseType parent = type.parent();
            boolean inCategory = parent != null && counted[parent.index()] && type.isPartOfParent();
            PhaseCategory category = inCategory || !type.unit().isTime()
                    ? null
                    : PhaseCategory.of(type.name()).orElse(null);
            categoryOfType[type.index()] = category == null ? NONE : category.ordinal();
            counted[type.index()] = inCategory || category != null;
            boolean topLevel = parent == null && type.unit().isTime();
            if (topLevel && named.putIfAbsent(type.name(), segments.size()) == null) {
                segments.add(type.name());
            }
            segmentOfType[type.index()] = topLevel ? named.getOrDefault(type.name(), NONE) : NONE;
        }
    }

    /** The names of all segments: the categories in their order, {@link #OTHER}, then the top-level phases. */
    public List<String> segments() {
        return List.copyOf(segments);
    }

    public int otherSegment() {
        return OTHER_SEGMENT;
    }

    /** The segment that a phase adds to when its pause is split by category; -1 if none. */
    public int categoryOf(PhaseType type) {
        return categoryOfType[type.index()];
    }

    /** Whether this pause is split by category. */
    private boolean isCategorised(int row) {
        EventKind kind = pauses.kind(row);
        if (g1 && (kind == EventKind.YOUNG || kind == EventKind.MIXED)) {
            Rows rows = pauses.phaseRows(row);
            for (int phase = rows.from(); phase < rows.to(); phase++) {
                if (categoryOfType[pauses.phases().type(phase).index()] == PhaseCategory.COPY.ordinal()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The seconds of each of the {@link #segments()} in a pause. */
    public double[] split(int row) {
        double[] seconds = new double[segments.size()];
        split(row, seconds);
        return seconds;
    }

    /** As {@link #split(int)}, into an array that is used again. */
    public void split(int row, double[] seconds) {
        Arrays.fill(seconds, 0);
        int[] segmentOf = isCategorised(row) ? categoryOfType : segmentOfType;
        Phases phases = pauses.phases();
        Rows rows = pauses.phaseRows(row);
        double sum = 0;
        for (int phase = rows.from(); phase < rows.to(); phase++) {
            int segment = segmentOf[phases.type(phase).index()];
            if (segment != NONE && segment != OTHER_SEGMENT) {
                seconds[segment] += phases.value(phase);
                sum += phases.value(phase);
            }
        }
        double duration = pauses.duration(row);
        if (sum <= duration) {
            seconds[OTHER_SEGMENT] = duration - sum;
            return;
        }
        // Phases are rounded to 0.1 ms, so together they can exceed a short pause.
        for (int segment = 0; segment < seconds.length; segment++) {
            seconds[segment] *= duration / sum;
        }
    }
}
