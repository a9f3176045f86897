package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Samples;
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
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.stats.Safepoints;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;

/** The application was stopped for something else than a collection, or was slow to stop. */
final class NonGcStopsRule {
    static final Rule RULE = new Rule(
            "non-gc-stops", "Stops that are not collections", "safepoints", Rule.Scope.JVM, NonGcStopsRule::check);

    private static final double LEAST_GC_PERCENT = 80;
    private static final double SLOW_REACH_SECONDS = 0.01;
    private static final double LONG_STOP_SECONDS = 0.4;
    private static final int FEWEST_STOPS = 10;

    /** In an idle JVM most safepoints are no collections, and they cost nothing. */
    private static final double LEAST_COST_PERCENT = 0.5;

    private final Evidence evidence;
    private final Samples<SafepointField> samples;
    private final Safepoints safepoints;

    private NonGcStopsRule(Evidence evidence) {
        this.evidence = evidence;
        this.samples = evidence.timeline.samples(SafepointField.class);
        this.safepoints = evidence.statistics.safepoints();
    }

    private static Verdict check(Evidence evidence) {
        if (!evidence.isHotSpot()) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        return evidence.timeline.samples(SafepointField.class).isEmpty()
                ? new Verdict.Lacking("safepoint logging")
                : new NonGcStopsRule(evidence).verdict();
    }

    private Verdict verdict() {
        Occurrences longStops = new Occurrences(evidence);
        Occurrences slowToReach = new Occurrences(evidence);
        Rows rows = samples.within(evidence.statistics.reach());
        for (int row = rows.from(); row < rows.to(); row++) {
            double toReach = samples.get(SafepointField.SECONDS_TO_REACH, row);
            double operating = safepoints.secondsOutsidePauses(row) - (Double.isNaN(toReach) ? 0 : toReach);
            // The first one in a rotated log can be that of a pause whose own lines are in the file before.
            boolean orphan = row == 0 && samples.label(row).isEmpty() && !RunStart.isIncluded(evidence.timeline);
            if (!safepoints.isGc(row) && !orphan && operating > LONG_STOP_SECONDS) {
                add(longStops, row, operating);
            }
            if (toReach > SLOW_REACH_SECONDS) {
                add(slowToReach, row, toReach);
            }
        }
        if (!longStops.isEmpty() && !(slowToReach.worstScore() > longStops.worstScore())) {
            return longStop(longStops);
        }
        Safepoints.Table table = evidence.statistics.safepointTable();
        double other = table.outsidePauses().total();
        double gcPercent = 100 * (1 - other / table.all().total());
        double costPercent = evidence.percentOfTime(other, evidence.range);

        boolean many = table.outsidePauses().count() >= FEWEST_STOPS
                && !evidence.timeline.coverage().has(Coverage.Caveat.SHORT_SAFEPOINTS_OMITTED)
                && !(slowToReach.totalScore() > other / 2);
        if (many && gcPercent < LEAST_GC_PERCENT && costPercent >= LEAST_COST_PERCENT) {
            return manyStops(table, gcPercent, costPercent);
        }
        return slowToReach.isEmpty() ? Verdict.Clear.PASSED : slowToReach(slowToReach);
    }

    private void add(Occurrences occurrences, int row, double score) {
        double end = evidence.timeline.axis().end(samples.time(row), samples.get(SafepointField.SECONDS, row));
        occurrences.add(row, samples.time(row), end, -1, score);
    }

    private Finding longStop(Occurrences stops) {
        String operation = samples.label(stops.worstRow());
        return new Finding(
                        RULE,
                        Severity.WARNING,
                        Units.count(stops.count(), "long safepoint")
                                + " that did no collecting stopped the application "
                                + Wording.lasting(stops.count(), stops.totalScore(), stops.worstScore()) + "."
                                + (operation.isEmpty() ? "" : " The longest was for " + operation + "."),
                        new Measurement("Longest such stop", stops.worstScore(), LONG_STOP_SECONDS, Quantity.SECONDS),
                        stops.episode(),
                        advice(operation))
                .withGist((operation.isEmpty() ? "something other than GC" : operation + ", not GC,")
                        + " stopped the application for " + Units.duration(stops.worstScore()));
    }

    private Finding manyStops(Safepoints.Table table, double gcPercent, double costPercent) {
        String operation = "";
        for (Safepoints.Operation candidate : table.operations()) {
            if (!candidate.gc()) {
                operation = samples.label(candidate.seconds().maxRow());
                break;
            }
        }
        Tally other = table.outsidePauses();
        return new Finding(
                        RULE,
                        costPercent >= Evidence.HARMFUL_PAUSED_PERCENT ? Severity.WARNING : Severity.NOTE,
                        Units.count(other.count(), "safepoint") + " that did no collecting stopped the application "
                                + Wording.lasting(other.count(), other.total(), other.max()) + "."
                                + (operation.isEmpty() ? "" : " " + operation + " took the most."),
                        new Measurement("GC's share of stopped time", gcPercent, LEAST_GC_PERCENT, Quantity.PERCENT),
                        Episode.of(evidence.range, other.count()),
                        advice(operation))
                .withGist("stops that were not GC took " + Units.percent(costPercent) + " of the time");
    }

    private Advice advice(String operation) {
        Advice advice = evidence.advice();
        if (operation.isEmpty()) {
            advice.say("The log does not name the operation. Look for thread dumps, profilers and a blocked log disk")
                    .set("Have the JVM name it", Flag.PRINT_SAFEPOINT_STATISTICS, true);
        } else {
            advice.say("Find what asks for " + operation + ": often a monitoring agent, a profiler or a tool");
        }
        return operation.isEmpty() || operation.contains("Bias")
                ? advice.set("Revoking biased locks is a common cause", Flag.USE_BIASED_LOCKING, false)
                : advice;
    }

    private Finding slowToReach(Occurrences slow) {
        boolean harmful = slow.worstScore() > Math.max(0.1, evidence.goalSeconds())
                || (evidence.isTimed()
                        && evidence.percentOfTime(slow.totalScore(), evidence.range)
                                >= Evidence.HARMFUL_PAUSED_PERCENT);
        return new Finding(
                        RULE,
                        harmful ? Severity.WARNING : Severity.NOTE,
                        "At " + Units.count(slow.count(), "safepoint")
                                + " the application's threads waited for the last of"
                                + " them to stop, "
                                + Wording.lasting(slow.count(), slow.totalScore(), slow.worstScore())
                                + ". GC pause times leave this out.",
                        new Measurement(
                                "Longest time to stop", slow.worstScore(), SLOW_REACH_SECONDS, Quantity.SECONDS),
                        slow.episode(),
                        evidence.advice()
                                .set("Have the JVM name the slow thread", Flag.SAFEPOINT_TIMEOUT, true)
                                .with(Flag.SAFEPOINT_TIMEOUT_DELAY, Math.max(10, Math.round(slow.worstScore() * 500)))
                                .set("Let long compiled loops stop", Flag.USE_COUNTED_LOOP_SAFEPOINTS, true)
                                .say("Check for a busy CPU, swapping and memory-mapped files"))
                .withGist("threads waited up to " + Units.duration(slow.worstScore())
                        + " for one of them to reach a safepoint");
    }
}
