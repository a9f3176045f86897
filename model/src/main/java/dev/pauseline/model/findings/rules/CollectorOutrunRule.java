package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.findings.Episode;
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
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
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

    private static final double WINDOW_SECONDS = 60;

    private static final double CRITICAL_PERCENT = 10;

    /** Less than this in all is a moment of start-up, whatever its share of a short run. */
    private static final double LEAST_SECONDS = 0.25;

    private static final int LAST_JDK_THAT_PACES = 25;

    private CollectorOutrunRule() {}

    private static Verdict check(Evidence evidence) {
        if (evidence.uses(Collector.Z)) {
            return zgc(evidence);
        }
        return evidence.uses(Collector.SHENANDOAH) ? shenandoah(evidence) : Verdict.Clear.NOT_APPLICABLE;
    }

    private static Verdict shenandoah(Evidence evidence) {
        int[] fromPressure = evidence.fullCollections.fromPressure();
        Occurrences stops = new Occurrences(evidence);
        for (int row : evidence.rows(EventKind.DEGENERATED, EventKind.FULL)) {
            if (evidence.pauses.kind(row) == EventKind.DEGENERATED || Arrays.binarySearch(fromPressure, row) >= 0) {
                stops.addPause(row, evidence.pauses.duration(row));
            }
        }
        Occurrences paced = waits(evidence, Stalls.Kind.PACING);
        double worstPercent = worstPercent(evidence);
        boolean pacedMuch = worstPercent >= Stalls.HARMFUL_PERCENT && paced.totalScore() >= LEAST_SECONDS;
        String pacing = "Shenandoah slowed down the threads that allocate, for " + Units.duration(paced.totalScore())
                + " in all. " + share(evidence, worstPercent) + "Pause times leave this pacing out.";
        if (!stops.isEmpty()) {
            String stopped = "Memory ran out before Shenandoah had freed more, and "
                    + Wording.stopped(stops, "degenerated or full collection") + "." + (pacedMuch ? " " + pacing : "");
            Measurement count = counted("Degenerated and full collections", stops);
            if (pacedMuch && paced.totalScore() > stops.totalPause()) {
                return finding(
                                evidence,
                                Severity.CRITICAL,
                                stopped,
                                count,
                                stops.episode().joinedWith(paced.episode().range()))
                        .inLane("stalls")
                        .withGist(heldUp(evidence, worstPercent));
            }
            return finding(evidence, Severity.CRITICAL, stopped, count, stops.episode())
                    .withGist("Shenandoah ran out of free memory, and stopped the application for "
                            + Units.duration(stops.totalPause()));
        }
        if (pacedMuch) {
            return byShare(evidence, pacing, worstPercent, paced);
        }
        boolean mayPace = evidence.jvm.jdk().orElse(JdkRange.ANY).oldest() <= LAST_JDK_THAT_PACES;
        return mayPace && evidence.timeline.coverage().has(Coverage.Caveat.STALLS_OMITTED)
                ? new Verdict.Lacking("Shenandoah's pacing, which only a detailed text log has")
                : Verdict.Clear.PASSED;
    }

    private static Verdict zgc(Evidence evidence) {
        Occurrences stalls = waits(evidence, Stalls.Kind.ALLOCATION);
        Occurrences relocations = waits(evidence, Stalls.Kind.RELOCATION);
        double worstPercent = worstPercent(evidence);
        String moving = relocations.isEmpty()
                ? ""
                : "Threads waited " + times(relocations) + ", while ZGC had no room to move objects to. ";
        String closing = share(evidence, worstPercent) + "Pause times leave these stalls out.";
        if (!stalls.isEmpty()) {
            return finding(
                            evidence,
                            Severity.CRITICAL,
                            "Threads that wanted memory had to wait for ZGC " + times(stalls) + ". " + moving + closing,
                            counted("Allocation stalls", stalls),
                            stalls.episode())
                    .inLane("stalls")
                    .withGist(
                            "threads waited " + Units.duration(stalls.totalScore()) + " in all for ZGC to free memory");
        } else if (worstPercent >= Stalls.HARMFUL_PERCENT && relocations.totalScore() >= LEAST_SECONDS) {
            return byShare(evidence, moving + closing, worstPercent, relocations);
        } else if (relocations.worstScore() > evidence.goalSeconds()) {
            Measurement longest = new Measurement(
                    "Longest relocation stall", relocations.worstScore(), evidence.goalSeconds(), Quantity.SECONDS);
            return finding(evidence, Severity.WARNING, moving + closing, longest, relocations.episode())
                    .inLane("stalls")
                    .withGist("a thread waited " + Units.duration(relocations.worstScore())
                            + " for ZGC to move an object");
        }
        return stalledCycles(evidence);
    }

    private static Occurrences waits(Evidence evidence, Stalls.Kind kind) {
        Samples<StallField> samples = evidence.timeline.samples(StallField.class);
        Occurrences waits = new Occurrences(evidence);
        Rows rows = samples.within(evidence.statistics.reach());
        for (int row = rows.from(); row < rows.to(); row++) {
            double seconds = samples.get(kind.field(), row);
            if (!Double.isNaN(seconds)) {
                waits.add(row, samples.time(row) - (evidence.isTimed() ? seconds : 0), samples.time(row), -1, seconds);
            }
        }
        return waits;
    }

    private static double worstPercent(Evidence evidence) {
        return new Stalls(evidence.timeline).worstPercent(evidence.range, WINDOW_SECONDS);
    }

    private static String times(Occurrences waits) {
        return Units.count(waits.count(), "time") + ", "
                + Wording.lasting(waits.count(), waits.totalScore(), waits.worstScore());
    }

    /** A sentence, or nothing for a share too small to add anything. */
    private static String share(Evidence evidence, double worstPercent) {
        String of = evidence.range.length() > WINDOW_SECONDS ? " of the worst minute. " : " of the time. ";
        return worstPercent < Stalls.HARMFUL_PERCENT
                ? ""
                : "At least one was waiting for " + Units.percent(worstPercent) + of;
    }

    private static Finding byShare(Evidence evidence, String explanation, double worstPercent, Occurrences where) {
        return finding(
                        evidence,
                        worstPercent >= CRITICAL_PERCENT ? Severity.CRITICAL : Severity.WARNING,
                        explanation,
                        new Measurement("Time stalled", worstPercent, Stalls.HARMFUL_PERCENT, Quantity.PERCENT),
                        where.episode())
                .inLane("stalls")
                .withGist(heldUp(evidence, worstPercent));
    }

    private static String heldUp(Evidence evidence, double worstPercent) {
        return "the collector fell behind, and held threads up for " + Wording.share(worstPercent) + " of "
                + (evidence.range.length() > WINDOW_SECONDS ? "the worst minute" : "the time");
    }

    private static Measurement counted(String label, Occurrences where) {
        return new Measurement(label, (double) where.count(), 0, Quantity.COUNT);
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
                        Severity.CRITICAL,
                        Units.count(cycles.count(), "cycle") + " began only when a thread was already waiting for"
                                + " memory. Pause times leave these stalls out.",
                        counted("Cycles begun by a stall", cycles),
                        cycles.episode())
                .inLane("heap")
                .withGist("threads had to wait for ZGC to free memory");
    }

    private static Finding finding(
            Evidence evidence, Severity severity, String explanation, Measurement measurement, Episode where) {
        Advice advice = evidence.advice().moreHeap("Give the heap more room").moreConcurrentThreads();
        if (!LiveSet.isGenerational(evidence)) {
            advice.set("Collect young objects apart, which takes far less work", Flag.Z_GENERATIONAL, true);
        }
        advice.set("Start cycles earlier", Flag.Z_ALLOCATION_SPIKE_TOLERANCE, 5)
                .set("Start cycles earlier", Flag.SHENANDOAH_MIN_FREE_THRESHOLD, 25);
        OptionalDouble max = evidence.jvm.number(JvmFact.MAX_HEAP);
        if (max.isPresent()) {
            advice.set(
                    "Keep a fifth of the heap free for bursts",
                    Flag.SOFT_MAX_HEAP_SIZE,
                    Advice.size(0.8 * max.getAsDouble()));
        }
        return new Finding(RULE, severity, explanation, measurement, where, advice);
    }
}
