package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Events;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Units;

/** A concurrent collector should never need a full collection; the others should not need them in quick succession. */
final class FullGcRule {
    static final Rule RULE = new Rule(
            "full-gc", "Full collections from heap pressure", "pauses", Rule.Scope.JVM_COLLECTIONS, FullGcRule::check);

    static final double SHORTEST_INTERVAL_SECONDS = 60;

    private FullGcRule() {}

    private static Verdict check(Evidence evidence) {
        int[] rows = evidence.fullCollections.fromPressure();
        if (evidence.usesConcurrentCollector()
                || evidence.jvm.text(JvmFact.MODE).orElse("").equals("metronome")) {
            return rows.length == 0 ? Verdict.Clear.PASSED : fallback(evidence, rows);
        } else if (rows.length > 1 && !evidence.isTimed()) {
            return new Verdict.Lacking("time stamps");
        }
        Events pauses = evidence.pauses;
        Occurrences close = new Occurrences(evidence);
        Tally intervals = new Tally();
        for (int i = 1; i < rows.length; i++) {
            double interval = pauses.start(rows[i]) - pauses.start(rows[i - 1]);
            if (interval < SHORTEST_INTERVAL_SECONDS && !evidence.isWarmingUp(pauses.start(rows[i]))) {
                close.addPause(rows[i], pauses.duration(rows[i]));
                intervals.add(interval);
            }
        }
        if (close.isEmpty()) {
            return Verdict.Clear.PASSED;
        }
        return new Finding(
                        RULE,
                        evidence.harm(close),
                        "The heap filled up, and " + Wording.stopped(Occurrences.of(evidence, rows), "full collection")
                                + ". " + Units.count(close.count())
                                + " of them came within a minute of the one before.",
                        new Measurement(
                                "Shortest time between two",
                                intervals.min(),
                                SHORTEST_INTERVAL_SECONDS,
                                Quantity.SECONDS),
                        close.episode(),
                        advice(evidence))
                .withGist(Wording.took(Occurrences.of(evidence, rows), "full collection"));
    }

    private static Finding fallback(Evidence evidence, int[] rows) {
        Occurrences all = Occurrences.of(evidence, rows);
        return new Finding(
                        RULE,
                        Severity.CRITICAL,
                        evidence.jvm.collector().orElseThrow().label()
                                + (evidence.fullCollections.isFromFragmentation(all.worstRow())
                                        ? " had to compact its old generation, and "
                                        : " could not free memory in time, and ")
                                + Wording.stopped(all, "full collection") + "." + outcome(evidence, all),
                        new Measurement("Full collections", rows.length, 0, Quantity.COUNT),
                        all.episode(),
                        advice(evidence))
                .withGist(Wording.took(all, "full collection"));
    }

    private static String outcome(Evidence evidence, Occurrences all) {
        int reading = evidence.pauses.heapRow(all.worstRow(), evidence.heap);
        if (reading < 0 || Double.isNaN(evidence.heap.usedAfter(reading))) {
            return "";
        }
        return (all.count() == 1 ? " It" : " The longest") + " took the heap from "
                + Units.bytes(evidence.heap.usedBefore(reading)) + " to "
                + Units.bytes(evidence.heap.usedAfter(reading)) + ".";
    }

    private static Advice advice(Evidence evidence) {
        return evidence.advice()
                .say("See how much each one frees. If it is little, live data fills the heap")
                .moreHeap("Give the heap more room")
                .earlierMarking();
    }
}
