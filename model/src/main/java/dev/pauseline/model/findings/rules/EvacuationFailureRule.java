package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** G1 found no free region to copy live objects into. */
final class EvacuationFailureRule {
    static final Rule RULE = new Rule(
            "evacuation-failure",
            "Evacuation failures",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            EvacuationFailureRule::check);

    private static final long DEFAULT_RESERVE_PERCENT = 10;
    private static final long LARGEST_RESERVE_PERCENT = 50;

    private EvacuationFailureRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.uses(Collector.G1)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Occurrences failed = Occurrences.of(evidence, evidence.rows(EventFlag.EVACUATION_FAILURE));
        if (failed.isEmpty()) {
            return pinned(evidence);
        }
        Advice advice = evidence.advice();
        long reserve = advice.current(Flag.G1_RESERVE_PERCENT, DEFAULT_RESERVE_PERCENT);
        return new Finding(
                        RULE,
                        evidence.harmToHeap(failed),
                        "In " + Units.count(failed.count(), "pause")
                                + " G1 ran out of free regions to copy live objects"
                                + " into. Such pauses are slow, here up to " + Units.duration(failed.longestPause())
                                + ", and often come just before a full collection.",
                        new Measurement("Evacuation failures", (double) failed.count(), 0, Quantity.COUNT),
                        failed.episode(),
                        advice.moreHeap("Give the heap more room")
                                .set(
                                        "Keep more of the heap free for copying",
                                        Flag.G1_RESERVE_PERCENT,
                                        Math.min(LARGEST_RESERVE_PERCENT, reserve + 10))
                                .earlierMarking())
                .withGist("evacuation failed " + Wording.times(failed.count()));
    }

    private static Verdict pinned(Evidence evidence) {
        Occurrences pinned = Occurrences.of(evidence, evidence.rows(EventFlag.PINNED));
        if (pinned.isEmpty()) {
            boolean unreported = evidence.timeline.coverage().has(Coverage.Caveat.FAILED_COPIES_UNMARKED);
            return unreported ? new Verdict.Lacking("the JVM's GC log, as JMX reports none") : Verdict.Clear.PASSED;
        }
        return new Finding(
                RULE,
                Severity.NOTE,
                "In " + Units.count(pinned.count(), "pause") + " G1 left regions in place because native code had"
                        + " pinned objects in them. This is no shortage of space.",
                new Measurement("Pauses with pinned regions", (double) pinned.count(), 0, Quantity.COUNT),
                pinned.episode(),
                evidence.advice().say("If it is frequent, keep JNI critical sections short"));
    }
}
