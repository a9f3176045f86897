package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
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
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;

/** Collections that something other than the heap set off. Full ones stop the application; the rest only cost CPU. */
final class SideTriggers {
    static final Rule CODE_CACHE = new Rule(
            "code-cache",
            "The code cache sets off collections",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            SideTriggers::codeCache);
    static final Rule PERIODIC = new Rule(
            "periodic-gc",
            "A timer sets off collections",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            SideTriggers::periodic);

    private static final int FIRST_CODE_CACHE_JDK = 20;
    private static final double USUAL_CODE_CACHE_BYTES = 240 << 20;
    private static final double LARGEST_CODE_CACHE_BYTES = 2047 << 20;

    private static final int FEWEST_CONCURRENT = 5;
    private static final double CONCURRENT_PERCENT = 25;

    private SideTriggers() {}

    private static Verdict codeCache(Evidence evidence) {
        if (!evidence.isHotSpot() || Advice.possibleJdks(evidence.timeline).newest() < FIRST_CODE_CACHE_JDK) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Advice advice = evidence.advice();
        double given = advice.currentBytes(Flag.RESERVED_CODE_CACHE_SIZE);
        double larger = given < USUAL_CODE_CACHE_BYTES
                ? USUAL_CODE_CACHE_BYTES
                : Math.min(LARGEST_CODE_CACHE_BYTES, 2 * (Double.isNaN(given) ? USUAL_CODE_CACHE_BYTES : given));
        advice.set(
                        "Give compiled code more room, so that it is unloaded less often",
                        Flag.RESERVED_CODE_CACHE_SIZE,
                        Advice.size(larger))
                .changeToG1("Or change to G1, which unloads it while the application runs")
                .say("Find what keeps loading new code: scripts, proxies or generated classes");
        return check(
                evidence,
                CODE_CACHE,
                Trigger.CODE_CACHE,
                "the code cache",
                "The code cache set them off, not the heap: the JVM unloads compiled code only in a collection.",
                advice);
    }

    private static Verdict periodic(Evidence evidence) {
        if (!evidence.uses(Collector.G1) && !evidence.uses(Collector.OPENJ9)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Advice advice = evidence.advice();
        if (evidence.fullCollections.by(Trigger.PERIODIC).length > 0) {
            advice.set("Let the timer start a concurrent cycle instead", Flag.G1_PERIODIC_GC_INVOKES_CONCURRENT, true);
        }
        advice.set("If memory need not go back to the system, turn the timer off", Flag.G1_PERIODIC_GC_INTERVAL, 0);
        if (evidence.uses(Collector.OPENJ9)) {
            advice.option(
                    "If memory need not go back to the system, do not collect when idle", "-XX:-IdleTuningGcOnIdle");
        }
        return check(
                evidence,
                PERIODIC,
                Trigger.PERIODIC,
                "a periodic timer",
                "They were periodic: a timer set them off to give memory back to the system, not a lack of it.",
                advice);
    }

    private static Verdict check(
            Evidence evidence, Rule rule, Trigger trigger, String source, String why, Advice advice) {
        Occurrences full = evidence.afterWarmUp(evidence.fullCollections.by(trigger));
        if (!full.isEmpty()) {
            return new Finding(
                            rule,
                            evidence.harm(full),
                            Wording.stopped(full, "full collection") + ". " + why,
                            new Measurement(
                                    "Such full collections after warm-up", (double) full.count(), 0, Quantity.COUNT),
                            full.episode(),
                            advice)
                    .withGist(source + " set off " + Wording.ofLength(full, "full collection"));
        }
        int count = evidence.collections(trigger);
        double percent = 100.0 * count / evidence.collections();
        if (count < FEWEST_CONCURRENT || percent < CONCURRENT_PERCENT || !evidence.usesConcurrentCollector()) {
            return evidence.statesCauses() ? Verdict.Clear.PASSED : new Verdict.Lacking("the causes of collections");
        }
        return new Finding(
                rule,
                Severity.NOTE,
                Units.count(count, "concurrent cycle") + " ran, which cost CPU rather than long pauses. " + why,
                new Measurement("Share of collections", percent, CONCURRENT_PERCENT, Quantity.PERCENT),
                Episode.of(evidence.range, count),
                advice);
    }
}
