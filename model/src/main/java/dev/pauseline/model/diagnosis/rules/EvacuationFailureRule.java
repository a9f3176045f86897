package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** G1 found no free region to copy live objects into. */
final class EvacuationFailureRule extends Rule {
    private static final long DEFAULT_RESERVE_PERCENT = 10;

    /** The JVM refuses more. */
    private static final long LARGEST_RESERVE_PERCENT = 50;

    private static final Need FAILED_COPIES = new Need(
            "the JVM's GC log, as JMX reports none",
            evidence -> !evidence.timeline.coverage().has(Coverage.Caveat.FAILED_COPIES_UNMARKED));

    EvacuationFailureRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(FAILED_COPIES);
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences failed = occurrences(census.rows(EventFlag.EVACUATION_FAILURE));
        if (failed.isEmpty()) {
            return pinned();
        }
        String text = "In " + Units.count(failed.count(), "pause") + " G1 ran out of free regions to copy live objects"
                + " into. Such pauses are slow, here up to " + Units.duration(failed.longestPause())
                + ", and often come just before a full collection.";
        Severity severity = warningIf(fellBackToFull() || cost.hurtUnderAnyGoal(failed));
        return new Symptom(severity, text, failed.counted("Evacuation failures"), failed.episode())
                .withGist("evacuation failed " + Wording.times(failed.count()))
                .advising(this::advise);
    }

    private void advise(Advice advice) {
        long reserve = setup.whole(Flag.G1_RESERVE_PERCENT, DEFAULT_RESERVE_PERCENT) + DEFAULT_RESERVE_PERCENT;
        advice.moreHeap("Give the heap more room")
                .set(
                        "Keep more of the heap free for copying",
                        Flag.G1_RESERVE_PERCENT,
                        Math.min(LARGEST_RESERVE_PERCENT, reserve))
                .earlierMarking();
    }

    private @Nullable Symptom pinned() {
        Occurrences pinned = occurrences(census.rows(EventFlag.PINNED));
        if (pinned.isEmpty()) {
            return null;
        }
        String text = "In " + Units.count(pinned.count(), "pause") + " G1 left regions in place because native code had"
                + " pinned objects in them. This is no shortage of space.";
        return new Symptom(Severity.NOTE, text, pinned.counted("Pauses with pinned regions"), pinned.episode())
                .advising(advice -> advice.say("If it is frequent, keep JNI critical sections short"));
    }
}
