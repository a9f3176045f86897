package dev.pauseline.model.findings.rules;

import dev.pauseline.model.EventType;
import dev.pauseline.model.TimeRange;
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
import dev.pauseline.model.findings.advice.HeapLimits;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.Locale;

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
        Occurrences full = evidence.afterWarmUp(evidence.fullCollections.forMetaspace());
        Occurrences any = evidence.afterWarmUp(evidence.rows(Trigger.METASPACE));
        double percent = 100 * used.max() / limit;
        Occurrences lastResorts = Occurrences.of(
                evidence,
                Arrays.stream(evidence.fullCollections.forMetaspace())
                        .filter(row -> isLastResort(evidence.pauses.type(row)))
                        .toArray());
        if (!lastResorts.isEmpty()) {
            return exhausted(evidence, lastResorts, used.max());
        } else if (percent >= FULL_PERCENT) {
            double time = evidence.heap.timeAfter(used.maxRow());
            return new Finding(
                            RULE,
                            Severity.WARNING,
                            "Class metadata took " + Units.bytes(used.max()) + " of its limit of " + Units.bytes(limit)
                                    + " after a collection. At the limit the JVM throws OutOfMemoryError.",
                            new Measurement("Share of the limit", percent, FULL_PERCENT, Quantity.PERCENT),
                            Episode.ofPauses(new TimeRange(time, time), 1, evidence.rows(Trigger.METASPACE)),
                            atTheLimit(evidence))
                    .withGist("class metadata took " + Wording.share(percent) + " of its limit");
        } else if (!full.isEmpty()) {
            return collections(evidence, full, "full collection", 0, used.max());
        } else if (any.count() >= FEWEST_CONCURRENT) {
            return collections(evidence, any, "collection", FEWEST_CONCURRENT - 1, used.max());
        }
        return evidence.statesCauses() || used.count() > 0
                ? Verdict.Clear.PASSED
                : new Verdict.Lacking("the causes of collections");
    }

    /** The JVM runs this one only when it could neither free metadata nor take more memory for it. */
    private static boolean isLastResort(EventType type) {
        String cause = type.cause().toLowerCase(Locale.ROOT);
        return cause.contains("clear soft") || cause.contains("last ditch");
    }

    private static Finding exhausted(Evidence evidence, Occurrences lastResorts, double used) {
        String size = Double.isNaN(used) ? "" : ", with " + Units.bytes(used) + " in use";
        return new Finding(
                        RULE,
                        Severity.CRITICAL,
                        "The space for class metadata was at its limit" + size
                                + ". The JVM ran its collection of last resort " + Wording.times(lastResorts.count())
                                + ", and throws OutOfMemoryError when that frees too little.",
                        new Measurement("Collections of last resort", (double) lastResorts.count(), 0, Quantity.COUNT),
                        Occurrences.of(evidence, evidence.fullCollections.forMetaspace())
                                .episode(),
                        atTheLimit(evidence))
                .withGist("class metadata reached its limit");
    }

    /** MetaspaceSize only says when the first collection runs, so it is no help here. */
    static Advice atTheLimit(Evidence evidence) {
        Advice advice = evidence.advice();
        double limit = advice.currentBytes(Flag.MAX_METASPACE_SIZE, Flag.MAX_PERM_SIZE);
        // Small class loaders can waste a third of the space, so the limit lies well above what is in use.
        double larger = Double.isNaN(limit)
                ? 3 * evidence.statistics.tally(HeapField.METASPACE_AFTER).max()
                : 2 * limit;
        String size = Double.isNaN(larger) ? "<size>" : Advice.size(new HeapLimits(evidence.jvm).fit(larger));
        return leakAdvice(advice.set("Raise the limit", Flag.MAX_METASPACE_SIZE, size)
                .set("Raise the limit", Flag.MAX_PERM_SIZE, size));
    }

    private static Finding collections(Evidence evidence, Occurrences caused, String noun, int allowed, double used) {
        String size = Double.isNaN(used)
                ? "256m"
                : Advice.size(new HeapLimits(evidence.jvm).fit(Math.max(128 << 20, 2 * used)));
        return new Finding(
                        RULE,
                        evidence.harm(caused),
                        "The space for class metadata kept reaching its threshold, and " + Wording.stopped(caused, noun)
                                + ".",
                        new Measurement(
                                "Such " + noun + "s after warm-up", (double) caused.count(), allowed, Quantity.COUNT),
                        caused.episode(),
                        leakAdvice(evidence.advice()
                                .set("Start with a higher threshold", Flag.METASPACE_SIZE, size)
                                .set("Start with a larger permanent generation", Flag.PERM_SIZE, size)))
                .withGist("class metadata set off " + Wording.ofLength(caused, noun));
    }

    static Advice leakAdvice(Advice advice) {
        return advice.say("If it keeps growing, look for class loaders that leak or classes generated without end");
    }
}
