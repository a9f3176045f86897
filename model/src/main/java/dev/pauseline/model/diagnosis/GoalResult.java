package dev.pauseline.model.diagnosis;

import dev.pauseline.model.diagnosis.evidence.OwnGoal;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Variant;

/**
 * Whether a run met the user's own goal. Stalls and other stops of the application can miss it, as pauses can.
 *
 * @param pausesOver the pauses that were longer, without those of start-up
 * @param pausesOverAtStartUp the longer ones that do not count
 */
public record GoalResult(double seconds, Outcome outcome, int pausesOver, int pausesOverAtStartUp) {
    public enum Outcome {
        MET,
        MISSED,
        /** Nothing that was seen missed it, but too little was seen. */
        UNKNOWN
    }

    static GoalResult of(OwnGoal goal, Findings findings, boolean sawEnough) {
        boolean missed = findings.found().stream().anyMatch(Variant.GOAL_MISSED::matches);
        Outcome unlessMissed = sawEnough ? Outcome.MET : Outcome.UNKNOWN;
        return new GoalResult(
                goal.seconds(),
                missed ? Outcome.MISSED : unlessMissed,
                goal.over().length,
                goal.overAtStartUp().length);
    }
}
