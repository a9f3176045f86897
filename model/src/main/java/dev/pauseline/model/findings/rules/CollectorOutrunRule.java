package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.Rows;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.LiveSet;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import java.util.Arrays;
import java.util.OptionalDouble;

/** ZGC or Shenandoah did not free memory as fast as the application took it. */
final class CollectorOutrunRule {
    static final Rule RULE = new Rule(
            "collector-outrun",
            "The application outran the collector",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            CollectorOutrunRule::check);

    private CollectorOutrunRule() {}

    private static Verdict check(Evidence evidence) {
        if (evidence.uses(Collector.Z)) {
            return stalls(evidence);
        } else if (!evidence.uses(Collector.SHENANDOAH)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        int[] fromPressure = evidence.fullCollections.fromPressure();
        Occurrences stops = new Occurrences(evidence);
        for (int row : evidence.rows(EventKind.DEGENERATED, EventKind.FULL)) {
            if (evidence.pauses.kind(row) == EventKind.DEGENERATED || Arrays.binarySearch(fromPressure, row) >= 0) {
                stops.addPause(row, evidence.pauses.duration(row));
            }
        }
        if (stops.isEmpty()) {
            return Verdict.Clear.PASSED;
        }
        return finding(
                evidence,
                "Memory ran out before Shenandoah had freed more, and "
                        + Wording.stopped(stops, "degenerated or full collection") + ".",
                "Degenerated and full collections",
                stops);
    }

    private static Verdict stalls(Evidence evidence) {
        Samples<StallField> samples = evidence.timeline.samples(StallField.class);
        Occurrences stalls = new Occurrences(evidence);
        Rows rows = samples.within(evidence.statistics.reach());
        for (int row = rows.from(); row < rows.to(); row++) {
            double seconds = samples.get(StallField.SECONDS, row);
            stalls.add(row, samples.time(row) - (evidence.isTimed() ? seconds : 0), samples.time(row), -1, seconds);
        }
        if (stalls.isEmpty()) {
            return stalledCycles(evidence);
        }
        return finding(
                        evidence,
                        "Threads that wanted memory had to wait for ZGC " + Units.count(stalls.count(), "time") + ", "
                                + Wording.lasting(stalls.count(), stalls.totalScore(), stalls.worstScore())
                                + ". Pause times leave these stalls out.",
                        "Allocation stalls",
                        stalls)
                .inLane("stalls");
    }

    /** A source that omits the stalls still names them as the cause of a cycle. */
    private static Verdict stalledCycles(Evidence evidence) {
        Events concurrent = evidence.timeline.concurrent();
        Occurrences cycles = new Occurrences(evidence);
        for (int row : evidence.cycles(Trigger.ALLOCATION)) {
            if (concurrent.type(row).cause().contains("Stall")) {
                cycles.add(
                        row, concurrent.start(row), concurrent.end(row), concurrent.id(row), concurrent.duration(row));
            }
        }
        if (cycles.isEmpty()) {
            return Verdict.Clear.PASSED;
        }
        return finding(
                        evidence,
                        Units.count(cycles.count(), "cycle") + " began only when a thread was already waiting for"
                                + " memory. Pause times leave these stalls out.",
                        "Cycles begun by a stall",
                        cycles)
                .inLane("heap");
    }

    private static Finding finding(Evidence evidence, String explanation, String counted, Occurrences where) {
        Advice advice = evidence.advice().moreHeap("Give the heap more room").moreConcurrentThreads();
        if (!LiveSet.isGenerational(evidence)) {
            advice.set("Collect young objects apart, which takes far less work", Flag.Z_GENERATIONAL, true);
        }
        advice.set("Start cycles earlier", Flag.Z_ALLOCATION_SPIKE_TOLERANCE, 5)
                .set("Start cycles earlier", Flag.SHENANDOAH_MIN_FREE_THRESHOLD, 25);
        OptionalDouble max = evidence.jvm.number(JvmFact.MAX_HEAP);
        if (max.isPresent()) {
            advice.set(
                    "Keep the rest of a larger heap for bursts",
                    Flag.SOFT_MAX_HEAP_SIZE,
                    Advice.size(max.getAsDouble()));
        }
        return new Finding(
                RULE,
                Severity.CRITICAL,
                explanation,
                new Measurement(counted, (double) where.count(), 0, Quantity.COUNT),
                where.episode(),
                advice);
    }
}
