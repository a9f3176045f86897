package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.OwnGoal;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** ZGC or Shenandoah did not free memory as fast as the application took it. */
final class CollectorOutrunRule extends Rule {
    /** Stalls of this share of a minute hurt as much as pauses of it would. */
    private static final double CRITICAL_PERCENT = PauseCost.HARMFUL_PAUSED_PERCENT;

    /** Less than this in all is a moment of start-up, whatever its share of a short run. */
    private static final double LEAST_SECONDS = 0.25;

    /** The collector then aims below its maximum, and has the rest for a burst. */
    private static final double SOFT_MAX_SHARE = 0.8;

    private static final Need PACING =
            new Need("Shenandoah's pacing, which only a detailed text log has", evidence -> !evidence.hidesPacing());

    private final Samples<StallField> samples = timeline.samples(StallField.class);
    private final Stalls stalls = new Stalls(timeline);

    CollectorOutrunRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.Z) || setup.uses(Collector.SHENANDOAH);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(PACING);
    }

    @Override
    @Nullable
    Symptom find() {
        double worstPercent = stalls.worstPercent(time.range, PauseCost.WINDOW_SECONDS);
        Symptom symptom = setup.uses(Collector.Z) ? zgc(worstPercent) : shenandoah(worstPercent);
        if (cost.ownGoal().isPresent()) {
            symptom = against(cost.ownGoal().get(), symptom);
        }
        return symptom == null ? null : symptom.advising(this::advise);
    }

    /** To the thread that waits, a stall is a pause. */
    private @Nullable Symptom against(OwnGoal goal, @Nullable Symptom underAnyGoal) {
        Occurrences over = waits(
                row -> goal.isExceededBy(stalls.seconds(row)) && goal.counts(samples.time(row), stalls.seconds(row)));
        boolean missed = goal.isMissedBy(over.count(), over.worstScore());
        if (underAnyGoal != null || over.isEmpty()) {
            return underAnyGoal != null && missed ? underAnyGoal.asVariant(Variant.GOAL_MISSED) : underAnyGoal;
        }
        String heldUp = setup.uses(Collector.Z)
                ? "a thread waited " + Units.duration(over.worstScore()) + " for ZGC to move an object"
                : "Shenandoah slowed a thread down by " + Units.duration(over.worstScore()) + " in one cycle";
        String text = "Threads were held up for longer than " + goal.phrase() + " " + Wording.times(over.count())
                + ". At worst, " + heldUp + ". Pause times leave this out.";
        Measurement longest = new Measurement("Longest wait", over.worstScore(), goal.seconds(), Quantity.SECONDS);
        return new Symptom(warningIf(missed), text, longest, over.episode())
                .asVariant(missed ? Variant.GOAL_MISSED : Variant.PLAIN)
                .inLane("stalls")
                .withGist(heldUp + ", which misses " + goal.phrase());
    }

    private @Nullable Symptom shenandoah(double worstPercent) {
        Occurrences stops = occurrences(Arrays.stream(census.rows(EventKind.DEGENERATED, EventKind.FULL))
                .filter(row -> pauses.kind(row) == EventKind.DEGENERATED || fullCollections.isFromPressure(row))
                .toArray());
        Occurrences paced = waits(Stalls.Kind.PACING);
        boolean pacedMuch = isHarmful(paced, worstPercent);
        String pacing = "Shenandoah slowed down the threads that allocate, for " + Units.duration(paced.totalScore())
                + " in all. " + share(worstPercent) + "Pause times leave this pacing out.";
        if (stops.isEmpty()) {
            return pacedMuch ? byShare(pacing, worstPercent, paced) : null;
        }
        String stopped = "Memory ran out before Shenandoah had freed more, and "
                + stops.stopped("degenerated or full collection") + "." + (pacedMuch ? " " + pacing : "");
        Measurement count = stops.counted("Degenerated and full collections");
        if (pacedMuch && paced.totalScore() > stops.totalPause()) {
            return new Symptom(
                            Severity.CRITICAL,
                            stopped,
                            count,
                            stops.episode().joinedWith(paced.episode().range()))
                    .inLane("stalls")
                    .withGist(heldUp(worstPercent));
        }
        return new Symptom(Severity.CRITICAL, stopped, count, stops.episode())
                .withGist("Shenandoah ran out of free memory, and stopped the application for "
                        + Units.duration(stops.totalPause()));
    }

    private @Nullable Symptom zgc(double worstPercent) {
        Occurrences allocations = waits(Stalls.Kind.ALLOCATION);
        Occurrences relocations = waits(Stalls.Kind.RELOCATION);
        String moving = relocations.isEmpty()
                ? ""
                : "Threads waited " + times(relocations) + ", while ZGC had no room to move objects to. ";
        String closing = moving + share(worstPercent) + "Pause times leave these stalls out.";
        if (!allocations.isEmpty()) {
            String text = "Threads that wanted memory had to wait for ZGC " + times(allocations) + ". " + closing;
            return new Symptom(Severity.CRITICAL, text, allocations.counted("Allocation stalls"), allocations.episode())
                    .inLane("stalls")
                    .withGist("threads waited " + Units.duration(allocations.totalScore())
                            + " in all for ZGC to free memory");
        } else if (isHarmful(relocations, worstPercent)) {
            return byShare(closing, worstPercent, relocations);
        } else if (relocations.worstScore() > cost.collectorLimitSeconds()) {
            Measurement longest = new Measurement(
                    "Longest relocation stall",
                    relocations.worstScore(),
                    cost.collectorLimitSeconds(),
                    Quantity.SECONDS);
            return new Symptom(Severity.WARNING, closing, longest, relocations.episode())
                    .inLane("stalls")
                    .withGist("a thread waited " + Units.duration(relocations.worstScore())
                            + " for ZGC to move an object");
        }
        return stalledCycles();
    }

    private static boolean isHarmful(Occurrences waits, double worstPercent) {
        return worstPercent >= Stalls.HARMFUL_PERCENT && waits.totalScore() >= LEAST_SECONDS;
    }

    private Occurrences waits(Stalls.Kind kind) {
        return waits(row -> stalls.kind(row) == kind);
    }

    private Occurrences waits(IntPredicate wanted) {
        Occurrences waits = occurrences();
        Rows rows = samples.within(statistics.sampledRange());
        for (int row = rows.from(); row < rows.to(); row++) {
            if (wanted.test(row)) {
                double seconds = stalls.seconds(row);
                waits.add(row, samples.time(row) - (time.isTimed() ? seconds : 0), samples.time(row), -1, seconds);
            }
        }
        return waits;
    }

    private static String times(Occurrences waits) {
        return Units.count(waits.count(), "time") + ", " + waits.lasting();
    }

    /** A sentence, or nothing for a share too small to add anything. */
    private String share(double worstPercent) {
        return worstPercent < Stalls.HARMFUL_PERCENT
                ? ""
                : "At least one was waiting for " + Units.percent(worstPercent) + " of " + window() + ". ";
    }

    private String window() {
        return time.range.length() > PauseCost.WINDOW_SECONDS ? "the worst minute" : "the time";
    }

    private Symptom byShare(String explanation, double worstPercent, Occurrences where) {
        Severity severity = worstPercent >= CRITICAL_PERCENT ? Severity.CRITICAL : Severity.WARNING;
        Measurement share = new Measurement("Time stalled", worstPercent, Stalls.HARMFUL_PERCENT, Quantity.PERCENT);
        return new Symptom(severity, explanation, share, where.episode())
                .inLane("stalls")
                .withGist(heldUp(worstPercent));
    }

    private String heldUp(double worstPercent) {
        return "the collector fell behind, and held threads up for " + Wording.share(worstPercent) + " of " + window();
    }

    /** A source that omits the stalls still names them as the cause of a cycle. */
    private @Nullable Symptom stalledCycles() {
        Occurrences cycles = occurrences();
        for (int row : census.cycles(Trigger.ALLOCATION)) {
            if (timeline.concurrent().type(row).cause().contains("Stall")) {
                cycles.addEvent(timeline.concurrent(), row);
            }
        }
        if (cycles.isEmpty()) {
            return null;
        }
        String text = Units.count(cycles.count(), "cycle")
                + " began only when a thread was already waiting for memory. Pause times leave these stalls out.";
        return new Symptom(Severity.CRITICAL, text, cycles.counted("Cycles begun by a stall"), cycles.episode())
                .inLane("heap")
                .withGist("threads had to wait for ZGC to free memory");
    }

    private void advise(Advice advice) {
        advice.explainedBy(Subject.ALLOCATIONS)
                .moreHeap("Give the heap more room")
                .moreConcurrentThreads();
        if (!setup.hasYoungCycles()) {
            advice.set("Collect young objects apart, which takes far less work", Flag.Z_GENERATIONAL, true);
        }
        advice.set("Start cycles earlier", Flag.Z_ALLOCATION_SPIKE_TOLERANCE, 5)
                .set("Start cycles earlier", Flag.SHENANDOAH_MIN_FREE_THRESHOLD, 25);
        double max = setup.number(JvmFact.MAX_HEAP);
        if (!Double.isNaN(max)) {
            advice.set(
                    "Keep a fifth of the heap free for bursts",
                    Flag.SOFT_MAX_HEAP_SIZE,
                    Advice.size(SOFT_MAX_SHARE * max));
        }
    }
}
