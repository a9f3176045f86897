package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Samples;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;

/** Collections had to wait for native code to leave JNI critical sections. */
final class GcLockerRule {
    static final Rule RULE = new Rule(
            "gc-locker", "Native code holds up collections", "pauses", Rule.Scope.JVM_COLLECTIONS, GcLockerRule::check);

    private static final double CAUSES_PERCENT = 10;
    private static final int FEWEST = 3;
    private static final int GONE_IN_JDK = 25;

    private GcLockerRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.hasYoungPauses()
                || !evidence.isHotSpot()
                || Advice.possibleJdks(evidence.timeline).oldest() >= GONE_IN_JDK) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Advice advice = evidence.advice()
                .say("Keep JNI critical sections short: compression and encryption of large arrays are the usual ones");
        Samples<GcLockerField> retries = evidence.timeline.samples(GcLockerField.class);
        Occurrences failed = new Occurrences(evidence);
        Rows rows = retries.within(evidence.statistics.reach());
        for (int row = rows.from(); row < rows.to(); row++) {
            failed.add(row, retries.time(row), retries.time(row), -1, 0);
        }
        if (!failed.isEmpty()) {
            return new Finding(
                            RULE,
                            Severity.WARNING,
                            Units.count(failed.count(), "allocation") + " gave up waiting for native code to allow a"
                                    + " collection. That can throw OutOfMemoryError while the heap has room.",
                            new Measurement("Allocations that gave up", (double) failed.count(), 0, Quantity.COUNT),
                            failed.episode(),
                            advice.set(
                                    "Let an allocation retry for longer", Flag.GC_LOCKER_RETRY_ALLOCATION_COUNT, 100))
                    .withGist("native code held up collections until " + Units.count(failed.count(), "allocation")
                            + " gave up");
        }
        Occurrences delayed = Occurrences.of(evidence, evidence.rows(Trigger.GC_LOCKER));
        double percent = 100.0 * delayed.count() / evidence.collectionCount();
        if (delayed.count() < FEWEST || percent < CAUSES_PERCENT) {
            return evidence.statesCauses() ? Verdict.Clear.PASSED : new Verdict.Lacking("the causes of collections");
        }
        return new Finding(
                RULE,
                Severity.NOTE,
                Units.count(delayed.count(), "collection") + " had to wait for native code that held an array."
                        + " Threads that need memory wait too, and pause times leave that out.",
                new Measurement("Share of collections", percent, CAUSES_PERCENT, Quantity.PERCENT),
                delayed.episode(),
                advice);
    }
}
