package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.HeapShape;
import dev.pauseline.model.diagnosis.evidence.LiveReading;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one run can predict of another heap size. The number of collections goes as one over the heap. Their cost can
 * fall as fast or not at all, since what survives is copied at any size. A smaller heap can be a cliff, so nothing is
 * predicted for it. docs/sizing.md has the errors that were measured.
 *
 * @param collections NaN where it cannot be predicted, as are both ends of the time paused
 * @param notes what stands in place of a figure, or qualifies it; a sentence each
 */
public record HeapTrial(
        double heapBytes,
        double collectionsNow,
        double collections,
        double pausedSecondsNow,
        double leastPausedSeconds,
        double mostPausedSeconds,
        Optional<String> warning,
        List<String> notes) {
    /** The margins within which the cost fell in most trials. */
    private static final double LEAST_COST_FACTOR = 0.75;

    private static final double MOST_COST_FACTOR = 1.25;

    public static HeapTrial of(RunStatistics statistics, HeapNeed need, double heapBytes) {
        Evidence evidence = new Evidence(statistics);
        // It is the heap that the JVM took, not the one that it was allowed, that set the number of collections.
        double inUse = statistics.tally(HeapField.CAPACITY).mean();
        boolean fullyGrown = !(inUse < HeapShape.FULLY_GROWN_SHARE * need.heapBytes());
        double factor = heapBytes / (fullyGrown ? need.heapBytes() : inUse);
        double count = evidence.census.collections();
        double paused = statistics.figures().totalPauseSeconds();
        Optional<String> obstacle = obstacle(evidence, need, factor);
        if (obstacle.isPresent()) {
            return new HeapTrial(
                    heapBytes,
                    count,
                    Double.NaN,
                    paused,
                    Double.NaN,
                    Double.NaN,
                    warning(need, heapBytes),
                    List.of(obstacle.get()));
        }
        List<String> notes = new ArrayList<>();
        if (!fullyGrown) {
            notes.add("The JVM took only " + Units.bytes(inUse)
                    + " on average, so this holds only with -Xms as large as -Xmx.");
        }
        notes.add(
                "The count is often a fifth off, and does not fall if -Xmn fixes the young generation. Single pauses mostly grow with the heap.");
        double unchanged = evidence.census.rows(Trigger.REQUEST).length;
        return new HeapTrial(
                heapBytes,
                count,
                Math.ceil(unchanged + (count - unchanged) / factor),
                paused,
                LEAST_COST_FACTOR / factor * paused,
                MOST_COST_FACTOR * paused,
                warning(need, heapBytes),
                notes);
    }

    private static Optional<String> obstacle(Evidence evidence, HeapNeed need, double factor) {
        if (factor < 1) {
            return Optional.of("One run cannot predict a smaller heap: its cost can rise steeply. Try it under load.");
        } else if (!evidence.setup.hasYoungPauses()) {
            return Optional.of(
                    "This collector times its cycles by the allocation rate, so one run cannot predict their number. Its pauses do not depend on the heap.");
        } else if (evidence.setup.fixesYoungSize()) {
            return Optional.of("A flag fixes the young generation, so only old collections become rarer.");
        }
        return need.isCapped()
                ? Optional.of("The live data filled this run's heap, so its collections say nothing of a larger one.")
                : Optional.empty();
    }

    private static Optional<String> warning(HeapNeed need, double heapBytes) {
        String live = "The live data, " + (need.isUpperBound() ? "at most " : "") + Units.bytes(need.liveBytes()) + ", "
                + (need.isUpperBound() ? "might " : "would ");
        if (100 * need.liveBytes() > LiveReading.FULL_PERCENT * heapBytes) {
            return Optional.of(
                    live + (need.liveBytes() >= heapBytes ? "not fit." : "leave the collector next to no room."));
        } else if (need.growing()) {
            return Optional.of("The live data is growing, and will fill any heap if it goes on.");
        }
        return heapBytes < Math.min(need.leastBytes(), need.heapBytes())
                ? Optional.of("That is below the recommended range.")
                : Optional.empty();
    }
}
