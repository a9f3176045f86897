package dev.pauseline.model.stats;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.Set;

/** Reads from the phases of a G1 pause what remembered sets cost it. */
public final class RemsetWork {
    /**
     * What the log does not give is NaN.
     *
     * @param mergeSeconds {@link PhaseCategory#REMSET_UPDATE}
     * @param pendingCards cards that were written to, and that concurrent refinement left for the pause (from JDK 14)
     * @param foundRoots the references into the collected regions that the scan found; JDK 17 does not log them
     * @param coarseRegions those that an overflowed set had scanned whole (JDK 14 to 17)
     */
    public record Pause(
            int row,
            EventKind kind,
            double pauseSeconds,
            double mergeSeconds,
            double scanSeconds,
            double scannedCards,
            double pendingCards,
            double foundRoots,
            double coarseRegions) {
        /** Phases are rounded, so together they can exceed a short pause. */
        public double seconds() {
            return Math.min(pauseSeconds, (Double.isNaN(mergeSeconds) ? 0 : mergeSeconds) + scanSeconds);
        }
    }

    private enum Figure {
        MERGE,
        SCAN,
        SCANNED_CARDS,
        PENDING_CARDS,
        FOUND_ROOTS,
        COARSE_REGIONS,
        OTHER
    }

    private static final int FIGURES = Figure.values().length;

    /** "Dirty Cards" are also listed under Remembered Sets, where they are those of the collected regions' sets. */
    private static final Set<String> PENDING_QUEUES = Set.of("Log Buffers", "Hot Card Cache");

    private final Events pauses;
    private final Figure[] figureOfType;

    public RemsetWork(Timeline timeline) {
        pauses = timeline.pauses();
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        figureOfType = pauses.phaseTypes().stream()
                .map(type -> figureOf(type, breakdown.categoryOf(type)))
                .toArray(Figure[]::new);
    }

    private static Figure figureOf(PhaseType type, int category) {
        if (category == PhaseCategory.REMSET_UPDATE.ordinal()) {
            return Figure.MERGE;
        } else if (category == PhaseCategory.REMSET_SCAN.ordinal()) {
            return Figure.SCAN;
        }
        PhaseType parent = type.parent();
        return switch (type.name()) {
            case "Scanned Cards" -> Figure.SCANNED_CARDS;
            case "Found Roots" -> Figure.FOUND_ROOTS;
            case "Merged Coarse" -> Figure.COARSE_REGIONS;
            case "Pending Cards" -> Figure.PENDING_CARDS;
            case "Dirty Cards" ->
                parent != null && PENDING_QUEUES.contains(parent.name()) ? Figure.PENDING_CARDS : Figure.OTHER;
            default -> Figure.OTHER;
        };
    }

    /** From JDK 14, plain gc* has it. */
    public boolean hasMerging() {
        return Arrays.asList(figureOfType).contains(Figure.MERGE);
    }

    public boolean hasScanning() {
        return Arrays.asList(figureOfType).contains(Figure.SCAN);
    }

    public boolean hasScannedCards() {
        return Arrays.asList(figureOfType).contains(Figure.SCANNED_CARDS);
    }

    /** Whether the merging is Update RS, which up to JDK 13 scans the pending cards itself. */
    public boolean updatesInPause() {
        return pauses.phaseTypes().stream().anyMatch(type -> type.name().equals("Update RS"));
    }

    public Pause of(int row) {
        double[] sums = new double[FIGURES];
        Arrays.fill(sums, Double.NaN);
        Phases phases = pauses.phases();
        Rows tree = pauses.phaseRows(row);
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            Figure figure = figureOfType[phases.type(phase).index()];
            if (figure != Figure.OTHER) {
                double sum = sums[figure.ordinal()];
                sums[figure.ordinal()] = (Double.isNaN(sum) ? 0 : sum) + phases.value(phase);
            }
        }
        return new Pause(
                row,
                pauses.kind(row),
                pauses.duration(row),
                sums[Figure.MERGE.ordinal()],
                sums[Figure.SCAN.ordinal()],
                sums[Figure.SCANNED_CARDS.ordinal()],
                sums[Figure.PENDING_CARDS.ordinal()],
                sums[Figure.FOUND_ROOTS.ordinal()],
                sums[Figure.COARSE_REGIONS.ordinal()]);
    }
}
