package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Samples;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.stats.Safepoints;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The application was stopped for something else than a collection, or was slow to stop. */
final class NonGcStopsRule extends Rule {
    /** Of all stopped time. Below it, tuning the collector alone leaves much of the problem. */
    private static final double LEAST_GC_PERCENT = 80;

    /** Threads usually stop within a tenth of a millisecond. */
    private static final double SLOW_TO_STOP_SECONDS = 0.01;

    /** A wait to stop does harm from here on, also under a shorter pause goal. */
    private static final double HARMFUL_TO_STOP_SECONDS = 0.1;

    /** What would be a long pause under any collector. */
    private static final double LONG_STOP_SECONDS = 0.4;

    /** Fewer are no habit of the application or of a tool. */
    private static final int FEWEST_STOPS = 10;

    /** In an idle JVM most safepoints are no collections, and they cost nothing. */
    private static final double LEAST_COST_PERCENT = 0.5;

    /** If threads wait to stop for more of those stops than this, the operations are not what costs the time. */
    private static final double MOST_WAITING_SHARE = 0.5;

    private final Samples<SafepointField> samples = timeline.samples(SafepointField.class);

    NonGcStopsRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    @Override
    boolean applies() {
        return setup.isHotSpot();
    }

    @Override
    List<Need> needsToLook() {
        return List.of(new Need("safepoint logging", any -> !samples.isEmpty()));
    }

    @Override
    @Nullable
    Symptom find() {
        Safepoints safepoints = statistics.safepoints();
        Occurrences longStops = occurrences();
        Occurrences slowToStop = occurrences();
        Occurrences tooSlow = occurrences();
        Rows rows = samples.within(statistics.sampledRange());
        for (int row = rows.from(); row < rows.to(); row++) {
            double toStop = samples.get(SafepointField.SECONDS_TO_REACH, row);
            double operating = safepoints.secondsOutsidePauses(row) - (Double.isNaN(toStop) ? 0 : toStop);
            // The first one in a rotated log can be that of a pause whose own lines are in the file before.
            boolean orphan = row == 0 && samples.label(row).isEmpty() && !RunStart.isIncluded(timeline);
            if (!safepoints.isGc(row)
                    && !orphan
                    && operating > cost.stopLimitSeconds(samples.time(row), LONG_STOP_SECONDS)) {
                add(longStops, row, operating);
            }
            if (toStop > slowLimitAt(row)) {
                add(slowToStop, row, toStop);
            }
            if (toStop
                    > cost.stopLimitSeconds(
                            samples.time(row), Math.max(HARMFUL_TO_STOP_SECONDS, cost.collectorLimitSeconds()))) {
                add(tooSlow, row, toStop);
            }
        }
        if (hurt(longStops) && !(hurt(tooSlow) && tooSlow.worstScore() > longStops.worstScore())) {
            return againstGoal(longStop(longStops, true));
        } else if (hurt(tooSlow) && cost.ownGoal().isPresent()) {
            return againstGoal(slowToStop(tooSlow, true));
        }
        Symptom many = manyStops(slowToStop);
        if (many != null) {
            return many;
        } else if (!slowToStop.isEmpty()) {
            double percent = time.percentOf(time.range, slowToStop.totalScore());
            return slowToStop(slowToStop, hurt(tooSlow) || percent >= PauseCost.HARMFUL_PAUSED_PERCENT);
        }
        return longStops.isEmpty() ? null : longStop(longStops, false);
    }

    /** Each of them is over its limit. The user's goal bears with the odd one, as it does with a pause. */
    private boolean hurt(Occurrences stops) {
        return cost.ownGoal()
                .map(goal -> goal.isMissedBy(stops.count(), stops.worstScore()))
                .orElse(!stops.isEmpty());
    }

    private Symptom againstGoal(Symptom harmful) {
        return cost.ownGoal()
                .map(goal -> harmful.asVariant(Variant.GOAL_MISSED).withOutlook("That misses " + goal.phrase() + "."))
                .orElse(harmful);
    }

    private double slowLimitAt(int row) {
        return Math.min(SLOW_TO_STOP_SECONDS, cost.stopLimitSeconds(samples.time(row), SLOW_TO_STOP_SECONDS));
    }

    private void add(Occurrences occurrences, int row, double score) {
        double end = timeline.axis().end(samples.time(row), samples.get(SafepointField.SECONDS, row));
        occurrences.add(row, samples.time(row), end, -1, score);
    }

    private Symptom longStop(Occurrences stops, boolean harmful) {
        String operation = samples.label(stops.worstRow());
        String text = Units.count(stops.count(), "long safepoint") + " that did no collecting stopped the application "
                + stops.lasting() + "." + (operation.isEmpty() ? "" : " The longest was for " + operation + ".");
        Measurement longest = new Measurement(
                "Longest such stop",
                stops.worstScore(),
                cost.stopLimitSeconds(samples.time(stops.worstRow()), LONG_STOP_SECONDS),
                Quantity.SECONDS);
        return new Symptom(warningIf(harmful), text, longest, stops.episode())
                .withGist((operation.isEmpty() ? "something other than GC" : operation + ", not GC,")
                        + " stopped the application for " + Units.duration(stops.worstScore()))
                .advising(advice -> advise(advice, operation));
    }

    private @Nullable Symptom manyStops(Occurrences slowToStop) {
        Safepoints.Table table = statistics.safepointTable();
        Tally other = table.outsidePauses();
        double gcPercent = 100 * (1 - other.total() / table.all().total());
        double costPercent = time.percentOf(time.range, other.total());
        boolean many = other.count() >= FEWEST_STOPS
                && !timeline.coverage().has(Coverage.Caveat.SHORT_SAFEPOINTS_OMITTED)
                && !(slowToStop.totalScore() > MOST_WAITING_SHARE * other.total());
        if (!(many && gcPercent < LEAST_GC_PERCENT && costPercent >= LEAST_COST_PERCENT)) {
            return null;
        }
        String operation = table.operations().stream()
                .filter(each -> !each.gc())
                .findFirst()
                .map(costliest -> samples.label(costliest.seconds().maxRow()))
                .orElse("");
        String text = Units.count(other.count(), "safepoint") + " that did no collecting stopped the application "
                + Wording.lasting(other.count(), other.total(), other.max()) + "."
                + (operation.isEmpty() ? "" : " " + operation + " took the most.");
        Measurement share =
                new Measurement("GC's share of stopped time", gcPercent, LEAST_GC_PERCENT, Quantity.PERCENT);
        return new Symptom(
                        warningIf(costPercent >= PauseCost.HARMFUL_PAUSED_PERCENT),
                        text,
                        share,
                        Episode.of(time.range, other.count()))
                .withGist("stops that were not GC took " + Units.percent(costPercent) + " of the time")
                .advising(advice -> advise(advice, operation));
    }

    private static void advise(Advice advice, String operation) {
        if (operation.isEmpty()) {
            advice.say("The log does not name the operation. Look for thread dumps, profilers and a blocked log disk")
                    .set("Have the JVM name it", Flag.PRINT_SAFEPOINT_STATISTICS, true);
        } else {
            advice.say("Find what asks for " + operation + ": often a monitoring agent, a profiler or a tool");
        }
        if (operation.isEmpty() || operation.contains("Bias")) {
            advice.set("Revoking biased locks is a common cause", Flag.USE_BIASED_LOCKING, false);
        }
    }

    private Symptom slowToStop(Occurrences slow, boolean harmful) {
        String text =
                "At " + Units.count(slow.count(), "safepoint") + " the application's threads waited for the last of"
                        + " them to stop, " + slow.lasting() + ". GC pause times leave this out.";
        Measurement longest = new Measurement(
                "Longest time to stop", slow.worstScore(), slowLimitAt(slow.worstRow()), Quantity.SECONDS);
        long timeoutMillis = Math.max(1, Math.round(1000 * Math.max(longest.threshold(), slow.worstScore() / 2)));
        return new Symptom(warningIf(harmful), text, longest, slow.episode())
                .withGist("threads waited up to " + Units.duration(slow.worstScore())
                        + " for one of them to reach a safepoint")
                .advising(advice -> advice.set("Have the JVM name the slow thread", Flag.SAFEPOINT_TIMEOUT, true)
                        .with(Flag.SAFEPOINT_TIMEOUT_DELAY, timeoutMillis)
                        .set("Let long compiled loops stop", Flag.USE_COUNTED_LOOP_SAFEPOINTS, true)
                        .say("Check for a busy CPU, swapping and memory-mapped files"));
    }
}
