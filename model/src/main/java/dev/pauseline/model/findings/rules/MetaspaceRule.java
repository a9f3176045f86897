package dev.pauseline.model.findings.rules;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Episode;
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
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;

/** Class metadata sets off collections after start-up, or nears its limit. */
final class MetaspaceRule {
    static final Rule RULE = new Rule(
            "metaspace-pressure", "Metaspace pressure", "metaspace", Rule.Scope.JVM_COLLECTIONS, MetaspaceRule::check);

    private static final double FULL_PERCENT = 80;
    private static final int FEWEST_CONCURRENT = 5;

    private MetaspaceRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.isHotSpot()) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        double limit = evidence.advice().currentBytes(Flag.MAX_METASPACE_SIZE, Flag.MAX_PERM_SIZE);
        Tally used = evidence.statistics.tally(HeapField.METASPACE_AFTER);
        Occurrences full = afterWarmUp(evidence, evidence.fullCollections.forMetaspace());
        Occurrences any = afterWarmUp(evidence, evidence.rows(Trigger.METASPACE));
        double percent = 100 * used.max() / limit;
        if (percent >= FULL_PERCENT) {
            double time = evidence.heap.timeAfter(used.maxRow());
            return new Finding(
                    RULE,
                    Severity.WARNING,
                    "Class metadata took " + Units.bytes(used.max()) + " of its limit of " + Units.bytes(limit)
                            + " after a collection. At the limit the JVM throws OutOfMemoryError.",
                    new Measurement("Share of the limit", percent, FULL_PERCENT, Quantity.PERCENT),
                    Episode.of(new TimeRange(time, time), 1),
                    leakAdvice(evidence.advice()
                            .set("Raise the limit", Flag.MAX_METASPACE_SIZE, Advice.size(2 * limit))
                            .set("Raise the limit", Flag.MAX_PERM_SIZE, Advice.size(2 * limit))));
        } else if (!full.isEmpty()) {
            return collections(evidence, full, "full collection", 0, used.max());
        } else if (any.count() >= FEWEST_CONCURRENT) {
            return collections(evidence, any, "collection", FEWEST_CONCURRENT - 1, used.max());
        }
        return evidence.statesCauses() || used.count() > 0
                ? Verdict.Clear.PASSED
                : new Verdict.Lacking("the causes of collections");
    }

    private static Occurrences afterWarmUp(Evidence evidence, int[] rows) {
        Occurrences occurrences = new Occurrences(evidence);
        for (int row : rows) {
            if (!evidence.isWarmingUp(evidence.pauses.start(row))) {
                occurrences.addPause(row, evidence.pauses.duration(row));
            }
        }
        return occurrences;
    }

    private static Finding collections(Evidence evidence, Occurrences caused, String noun, int allowed, double used) {
        String size = Double.isNaN(used) ? "256m" : Advice.size(Math.max(128 << 20, 2 * used));
        return new Finding(
                RULE,
                evidence.harm(caused),
                "The space for class metadata kept reaching its threshold, and " + Wording.stopped(caused, noun) + ".",
                new Measurement("Such " + noun + "s after warm-up", (double) caused.count(), allowed, Quantity.COUNT),
                caused.episode(),
                leakAdvice(evidence.advice()
                        .set("Start with a higher threshold", Flag.METASPACE_SIZE, size)
                        .set("Start with a larger permanent generation", Flag.PERM_SIZE, size)));
    }

    private static Advice leakAdvice(Advice advice) {
        return advice.say("If it keeps growing, look for class loaders that leak or classes generated without end");
    }
}
