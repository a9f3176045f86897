package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A concurrent collector should never need a full collection; the others should not need them in quick succession. */
final class FullGcRule extends Rule {
    /** An old generation that fills again within this time has too little room, or is given too much. */
    static final double SHORTEST_INTERVAL_SECONDS = 60;

    /** A heap that grows takes a few in a row. */
    private static final int FEWEST_IN_PLACE_OF_YOUNG = 5;

    /** Beyond this share they outnumber the young collections. */
    private static final double MOST_PERCENT = 50;

    private final int[] rows = fullCollections.fromPressure();

    FullGcRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    List<Need> needsToLook() {
        return rows.length > 1 && !shouldNeedNone() && !areMostCollections() ? List.of(Need.TIME_STAMPS) : List.of();
    }

    private boolean shouldNeedNone() {
        return setup.usesConcurrentCollector()
                || timeline.jvm().text(JvmFact.MODE).orElse("").equals("metronome");
    }

    @Override
    @Nullable
    Symptom find() {
        if (rows.length == 0) {
            return null;
        }
        Occurrences all = occurrences(rows);
        Symptom symptom =
                shouldNeedNone() ? fallback(all) : areMostCollections() ? inPlaceOfYoung(all) : inQuickSuccession(all);
        return symptom == null ? null : symptom.advising(FullGcRule::advise);
    }

    /** The JVM leaves out a young collection only if the old generation could not take what that would promote. */
    private boolean areMostCollections() {
        int settled = time.afterWarmUp(rows).length;
        return settled >= FEWEST_IN_PLACE_OF_YOUNG && settled > time.afterWarmUp(census.rows(EventKind.YOUNG)).length;
    }

    private Symptom inPlaceOfYoung(Occurrences all) {
        String text = Units.count(all.count()) + " of " + Units.count(census.collections(), "collection")
                + " were full ones, since the old"
                + " generation had no room for what a young one would promote. They stopped the application "
                + Wording.lasting(all.count(), all.totalPause(), all.longestPause()) + ".";
        Measurement share = new Measurement(
                "Share of collections", 100.0 * all.count() / census.collections(), MOST_PERCENT, Quantity.PERCENT);
        return new Symptom(Severity.WARNING, text, share, all.episode())
                .withGist(Units.count(all.count()) + " of " + Units.count(census.collections(), "collection")
                        + " were full ones");
    }

    private @Nullable Symptom inQuickSuccession(Occurrences all) {
        Occurrences close = occurrences();
        Tally intervals = new Tally();
        for (int i = 1; i < rows.length; i++) {
            double interval = pauses.start(rows[i]) - pauses.start(rows[i - 1]);
            if (interval < SHORTEST_INTERVAL_SECONDS && !time.isWarmingUp(pauses.start(rows[i]))) {
                close.addPause(rows[i], pauses.duration(rows[i]));
                intervals.add(interval);
            }
        }
        if (close.isEmpty()) {
            return null;
        }
        String text = "The heap filled up, and " + all.stopped("full collection") + ". " + Units.count(close.count())
                + " of them came within a minute of the one before.";
        Measurement shortest = new Measurement(
                "Shortest time between two", intervals.min(), SHORTEST_INTERVAL_SECONDS, Quantity.SECONDS);
        return new Symptom(warningIf(cost.hurtUnderAnyGoal(close)), text, shortest, close.episode())
                .withGist(all.took("full collection"))
                .withOutlook(smallStart());
    }

    private Symptom fallback(Occurrences all) {
        String why = fullCollections.isFromFragmentation(all.worstRow())
                ? " had to compact its old generation, and "
                : " could not free memory in time, and ";
        String text = timeline.jvm().collector().orElseThrow().label() + why + all.stopped("full collection") + "."
                + outcome(all);
        return new Symptom(Severity.CRITICAL, text, all.counted("Full collections"), all.episode())
                .withGist(all.took("full collection"));
    }

    private String outcome(Occurrences all) {
        int reading = pauses.heapRow(all.worstRow(), heap);
        if (reading < 0 || Double.isNaN(heap.usedAfter(reading))) {
            return "";
        }
        return (all.count() == 1 ? " It" : " The longest") + " took the heap from "
                + Units.bytes(heap.usedBefore(reading)) + " to " + Units.bytes(heap.usedAfter(reading)) + ".";
    }

    private static void advise(Advice advice) {
        advice.say("See how much each one frees. If it is little, live data fills the heap")
                .moreHeap("Give the heap more room")
                .earlierMarking();
    }
}
