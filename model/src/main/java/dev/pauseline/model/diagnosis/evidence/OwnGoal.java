package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Events;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The pauses of a range, held against the limit that the user set for one. */
public final class OwnGoal {
    /** One pause in so many may run over a little, as the odd one does on any shared machine. */
    private static final int ONE_IN = 100;

    private final double seconds;
    private final double startUpLimitSeconds;
    private final ExaminedTime time;
    private final Events pauses;
    private final int[] judged;
    private final int[] over;
    private final int[] overAtStartUp;

    /** @param startUpLimitSeconds a pause during warm-up is judged only if it is longer than this */
    OwnGoal(RunStatistics statistics, ExaminedTime time, double seconds, double startUpLimitSeconds) {
        this.seconds = seconds;
        this.startUpLimitSeconds = startUpLimitSeconds;
        this.time = time;
        pauses = statistics.timeline().pauses();
        Rows rows = pauses.overlapping(statistics.sampledRange());
        judged = IntStream.range(rows.from(), rows.to())
                .filter(row -> counts(pauses.start(row), pauses.duration(row)))
                .toArray();
        over = Arrays.stream(judged).filter(this::isOver).toArray();
        overAtStartUp = IntStream.range(rows.from(), rows.to())
                .filter(row -> isOver(row) && Arrays.binarySearch(over, row) < 0)
                .toArray();
    }

    /** Whether a pause or a stall of this length at this time is held against the goal. */
    public boolean counts(double at, double waitSeconds) {
        return !excusesStartUp(at) || waitSeconds > startUpLimitSeconds;
    }

    /** Whoever picks a range within warm-up asks about that. */
    boolean excusesStartUp(double at) {
        return time.isWarmingUp(at) && time.settled.length() > 0;
    }

    private boolean isOver(int row) {
        return isExceededBy(pauses.duration(row));
    }

    /** "5ms" and a logged 5.000 ms can differ in their last binary digit. */
    public boolean isExceededBy(double waitSeconds) {
        return waitSeconds > seconds + 1e-12;
    }

    public double seconds() {
        return seconds;
    }

    /** "your goal of 5 ms". */
    public String phrase() {
        return "your goal of " + Units.duration(seconds);
    }

    /** The rows of the pauses that count: all but those of start-up. */
    public int[] judged() {
        return judged.clone();
    }

    /** Those of them that were longer than the goal. */
    public int[] over() {
        return over.clone();
    }

    /** The rows of the longer pauses that do not count. */
    public int[] overAtStartUp() {
        return overAtStartUp.clone();
    }

    public boolean isMissed() {
        return isMissedBy(over);
    }

    /** Whether these pauses over the goal would miss it by themselves. */
    public boolean isMissedBy(int[] rows) {
        return isMissedBy(
                rows.length,
                Arrays.stream(rows).mapToDouble(pauses::duration).max().orElse(0));
    }

    /** The same for waits of any kind, each of which was longer than the goal. */
    public boolean isMissedBy(long count, double longestSeconds) {
        return count > judged.length / ONE_IN || longestSeconds > PauseCost.FAR_BEYOND_FACTOR * seconds;
    }

    /** Whether it is missed, with one of these pauses among the reasons. */
    boolean isMissedWith(Occurrences occurrences) {
        return isMissed() && Arrays.stream(over).anyMatch(occurrences::hasPause);
    }

    /** What must come down to the goal for it to be met, among the pauses in these rows of those that count. */
    public double decidingSeconds(int[] rows) {
        double[] sorted =
                Arrays.stream(rows).mapToDouble(pauses::duration).sorted().toArray();
        int last = sorted.length - 1;
        return last < 0
                ? 0
                : Math.max(
                        sorted[Math.max(0, last - judged.length / ONE_IN)], sorted[last] / PauseCost.FAR_BEYOND_FACTOR);
    }
}
