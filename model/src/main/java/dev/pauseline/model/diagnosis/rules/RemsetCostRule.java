package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.evidence.RemsetCost;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** G1 spends its pauses on finding the references into the regions that it collects. */
final class RemsetCostRule extends Rule {

    /** Of a pause. From here on it is most of it. */
    private static final double WARNING_PERCENT = 60;

    /** One or two can follow a single bulk update. */
    private static final int FEWEST_PAUSES = 3;

    /** Pauses that are a smaller part of all time paused are not where to start. */
    private static final double LEAST_SHARE_OF_PAUSED_TIME = 0.1;

    private static final Need PLAIN_SCANNING = new Need(
            "a GC log, as JFR counts object copying into the scanning phases",
            evidence -> !evidence.timeline.coverage().has(Coverage.Caveat.SCANNING_INCLUDES_COPYING));

    RemsetCostRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToLook() {
        return List.of(
                PLAIN_SCANNING,
                new Need(
                        "the detailed phases of pauses",
                        any -> evidence.remsetCost().isLogged()));
    }

    @Override
    @Nullable
    Symptom find() {
        RemsetCost sets = evidence.remsetCost();
        Occurrences costly = occurrences();
        sets.costlyPauses().forEach(pause -> costly.addPause(pause.row(), pause.seconds()));
        if (costly.count() < FEWEST_PAUSES
                || costly.totalPause()
                        < LEAST_SHARE_OF_PAUSED_TIME * statistics.figures().totalPauseSeconds()) {
            return null;
        }
        double percent = 100 * costly.totalScore() / costly.totalPause();
        boolean dominates = percent > WARNING_PERCENT;

        String longest = Units.duration(costly.worstScore());
        String text = "In " + Units.count(costly.count(), "pause")
                + ", updating and scanning remembered sets took up to " + longest + "."
                + sets.causes().stream().limit(1).map(cause -> " " + cause).collect(Collectors.joining());
        Measurement share = new Measurement(
                "Share of those pauses",
                percent,
                dominates ? WARNING_PERCENT : RemsetCost.COSTLY_PERCENT,
                Quantity.PERCENT);
        return new Symptom(warningIf(dominates && cost.hurt(costly)), text, share, costly.episode())
                .withGist("remembered sets took up to " + longest + " of a pause")
                .advising(advice -> advise(advice, sets, costly));
    }

    /** Each flag helps with one source of cards, and does nothing for the others. */
    private void advise(Advice advice, RemsetCost sets, Occurrences costly) {
        Optional<RemsetCost.Source> source = sets.source();
        if (source.isEmpty() || source.get() == RemsetCost.Source.PENDING_CARDS) {
            refineMore(advice, sets.meanPendingSeconds());
            if (sets.requeuesHumongousCards()) {
                advice.regionsForHumongousObjects();
            }
            advice.say("Look for large, long-lived maps, arrays or graphs that are updated all the time");
            return;
        }
        if (sets.wasCoarsened()) {
            long entries = Math.max(4096, 2 * setup.whole(Flag.G1_RSET_REGION_ENTRIES, 0));
            advice.set("Let sets grow further before they are coarsened", Flag.G1_RSET_REGION_ENTRIES, entries);
        }
        if (source.get() == RemsetCost.Source.OLD_SETS) {
            // Spreading the work also frees the old regions later, which a heap that ran full cannot afford.
            if (!fellBackToFull()) {
                advice.moreMixedPauses();
            }
            advice.largerRegions("Larger regions have fewer references between them")
                    .say("Look for large, long-lived graphs whose objects point all over the heap");
            return;
        }
        if (cost.isPausedTooMuch() && 2 * costly.longestPause() < cost.goalSeconds()) {
            advice.largerYoungGeneration("A larger young generation has the same cards scanned less often", 2);
        }
        if (sets.isSparse()) {
            advice.set(
                    "Most cards hold a single such reference, so smaller ones leave less to scan",
                    Flag.GC_CARD_SIZE_IN_BYTES,
                    128);
        }
        advice.say("Look for large, long-lived maps, arrays or queues that keep being given new objects");
    }

    /** G1 leaves as many cards to the pause as fit this share of its own goal. The share advised halves their time. */
    private void refineMore(Advice advice, double pendingSeconds) {
        double goal = Double.isNaN(cost.statedGoalSeconds()) ? PauseCost.G1_GOAL_SECONDS : cost.statedGoalSeconds();
        double takenPercent = 100 * pendingSeconds / goal;
        long now = setup.whole(Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT, 10);
        long percent = Math.max(1, (long) (takenPercent < now ? takenPercent : now) / 2);
        if (percent < now && (Double.isNaN(takenPercent) || percent < takenPercent)) {
            advice.set(
                    "Refine more cards while the application runs, at the price of CPU time",
                    Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT,
                    percent);
        }
    }
}
