package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Arrays;
import java.util.Optional;

/** What pauses cost the application: how long one may be, and how much of its worst minute they took. */
public final class PauseCost {
    /** Time paused in the worst minute, in percent, from which it counts as harm. G1 itself aims to stay below 8. */
    public static final double HARMFUL_PAUSED_PERCENT = 10;

    /** Long enough to hold many pauses, and short enough to be an outage for the application's users. */
    public static final double WINDOW_SECONDS = 60;

    /** The default of MaxGCPauseMillis. */
    public static final double G1_GOAL_SECONDS = 0.2;

    /** Three times what the first ZGC promised. Later ones stay below a millisecond. */
    private static final double Z_LIMIT_SECONDS = 0.03;

    /** Twice G1's goal, for collectors that were chosen for throughput. */
    private static final double USUAL_LIMIT_SECONDS = 0.4;

    /** A pause of this length times out many a client. Under a loose goal it takes twice that goal. */
    private static final double ANY_PAUSE_SECONDS = 1;

    static final double FAR_BEYOND_FACTOR = 2;

    /** Collectors without a goal print MaxGCPauseMillis as the largest number that they can hold. */
    private static final double LONGEST_REAL_GOAL_SECONDS = 3600;

    /** In less than a minute of log, a few pauses make a large share that means nothing. */
    private static final int FEWEST_PAUSES_IN_SHORT_RANGE = 10;

    /** With this share of the worst minute's time paused, some pauses are a main reason for it. */
    private static final double DOMINATING_SHARE = 1.0 / 3;

    /** With less, mending them would not be felt. */
    private static final double CONTRIBUTING_SHARE = 0.1;

    private final RunStatistics statistics;
    private final Setup setup;
    private final ExaminedTime time;
    private final Events pauses;
    private final double statedGoalSeconds;
    private final Optional<PausedTime.Window> worstMinute;
    private final Optional<OwnGoal> ownGoal;

    PauseCost(RunStatistics statistics, Setup setup, ExaminedTime time) {
        this.statistics = statistics;
        this.setup = setup;
        this.time = time;
        pauses = statistics.timeline().pauses();
        statedGoalSeconds = statedGoal();
        worstMinute = worstMinute(
                time.settled.from() > time.range.from()
                        ? new PausedTime(statistics.timeline(), time.settled)
                        : statistics.pausedTime(),
                time.settled);
        ownGoal = statistics.timeline().assumptions().goalSeconds().isPresent()
                ? Optional.of(new OwnGoal(statistics, time, goalSeconds(), singleLimitSeconds()))
                : Optional.empty();
    }

    private double statedGoal() {
        double flag = setup.whole(Flag.MAX_GC_PAUSE_MILLIS, 0) / 1000.0;
        double goal = statistics.timeline().jvm().number(JvmFact.PAUSE_GOAL).orElse(flag);
        boolean heeded = setup.uses(Collector.G1) || setup.uses(Collector.PARALLEL);
        return heeded && goal > 0 && goal < LONGEST_REAL_GOAL_SECONDS ? goal : Double.NaN;
    }

    /** The goal that the JVM was given, or NaN. */
    public double statedGoalSeconds() {
        return statedGoalSeconds;
    }

    /** Empty unless the user has set a goal. */
    public Optional<OwnGoal> ownGoal() {
        return ownGoal;
    }

    /** A pause longer than this is long: the user's goal, or else the collector's limit. */
    public double goalSeconds() {
        return statistics.timeline().assumptions().goalSeconds().orElse(collectorLimitSeconds());
    }

    /** The user's goal only where that is tighter than the collector's limit. */
    public double strictLimitSeconds() {
        return Math.min(goalSeconds(), collectorLimitSeconds());
    }

    /** The JVM's goal, or what is usual for its collector. */
    public double collectorLimitSeconds() {
        if (!Double.isNaN(statedGoalSeconds)) {
            return statedGoalSeconds;
        } else if (setup.uses(Collector.G1)) {
            return G1_GOAL_SECONDS;
        }
        return setup.uses(Collector.Z) ? Z_LIMIT_SECONDS : USUAL_LIMIT_SECONDS;
    }

    /** The minute after warm-up with the most time paused, or all of a shorter range. */
    public Optional<PausedTime.Window> worstMinute() {
        return worstMinute;
    }

    public Optional<PausedTime.Window> worstMinuteWithWarmUp() {
        return worstMinute(statistics.pausedTime(), statistics.range());
    }

    private Optional<PausedTime.Window> worstMinute(PausedTime paused, TimeRange stretch) {
        double length = Math.min(WINDOW_SECONDS, stretch.length());
        double longestSeen = statistics.timeline().coverage().longestSeenSeconds(stretch);
        if (longestSeen < length) {
            // Every minute holds a gap, which would count as time without pauses.
            Optional<PausedTime.Window> seen =
                    paused.worst(longestSeen).filter(window -> hasEnoughPauses(window.range()));
            if (seen.isPresent()) {
                return seen;
            }
        }
        return length < WINDOW_SECONDS && !hasEnoughPauses(stretch) ? Optional.empty() : paused.worst(length);
    }

    private boolean hasEnoughPauses(TimeRange stretch) {
        return pauses.overlapping(stretch).count() >= FEWEST_PAUSES_IN_SHORT_RANGE;
    }

    public boolean isPausedTooMuch() {
        return worstMinute.isPresent() && worstMinute.get().pausedPercent() >= HARMFUL_PAUSED_PERCENT;
    }

    /** Whether the run was paused too much, with the pauses in these rows as a main reason. */
    public boolean dominateWorstMinute(int[] rows) {
        if (!isPausedTooMuch()) {
            return false;
        }
        PausedTime.Window worst = worstMinute.orElseThrow();
        double seconds = Arrays.stream(rows)
                .mapToDouble(row -> worst.range().overlap(pauses.start(row), pauses.end(row)))
                .sum();
        return seconds >= DOMINATING_SHARE * worst.pausedSeconds();
    }

    /** Whether one of these pauses was long, or they took a real part in a run that was paused too much. */
    public boolean hurt(Occurrences occurrences) {
        boolean tookPart = isPausedTooMuch()
                && occurrences.totalPause()
                        >= CONTRIBUTING_SHARE * worstMinute.orElseThrow().pausedSeconds();
        return tookPart
                || ownGoal.map(goal -> goal.isMissedWith(occurrences))
                        .orElseGet(() -> exceedCollectorLimit(occurrences));
    }

    /** The same for the signs of a heap or a machine that is giving out, which a loose goal must not hide. */
    public boolean hurtUnderAnyGoal(Occurrences occurrences) {
        return hurt(occurrences) || exceedCollectorLimit(occurrences);
    }

    private boolean exceedCollectorLimit(Occurrences occurrences) {
        return occurrences.longestPause() > collectorLimitSeconds() && !belongToStartUp(occurrences);
    }

    /** A single pause that is longer than this does harm, however rare it is and whenever it comes. */
    public double singleLimitSeconds() {
        return singleLimit(goalSeconds());
    }

    private static double singleLimit(double limitSeconds) {
        return Math.max(ANY_PAUSE_SECONDS, FAR_BEYOND_FACTOR * limitSeconds);
    }

    /** What an application loads at its start all survives, which makes its first pauses its longest. */
    public boolean belongToStartUp(Occurrences occurrences) {
        return time.isWarmingUp(occurrences.end())
                && occurrences.longestPause() <= singleLimit(collectorLimitSeconds());
    }

    /** How long a stop that is no pause may be at this time. The user's goal can tighten it only after warm-up. */
    public double stopLimitSeconds(double at, double usualSeconds) {
        if (ownGoal.isEmpty()) {
            return usualSeconds;
        }
        return ownGoal.get().excusesStartUp(at) ? Math.max(usualSeconds, goalSeconds()) : goalSeconds();
    }
}
