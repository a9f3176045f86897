package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Phases;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;

/** G1 spends its pauses on finding the references into the regions that it collects. */
final class RemsetCostRule {
    static final Rule RULE = new Rule(
            "remset-cost",
            "Costly remembered-set work",
            "remset-work",
            Rule.Scope.JVM_COLLECTIONS,
            RemsetCostRule::check);

    private static final double NOTE_PERCENT = 30;
    private static final double WARNING_PERCENT = 60;

    /** Less than this is not worth anyone's time, whatever share of a pause it is. */
    private static final double LEAST_SECONDS = 0.002;

    private static final int FEWEST_PAUSES = 3;
    private static final double LEAST_SHARE_OF_PAUSED_TIME = 0.1;

    private RemsetCostRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.uses(Collector.G1)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        if (evidence.timeline.coverage().has(Coverage.Caveat.SCANNING_INCLUDES_COPYING)) {
            return new Verdict.Lacking("a GC log, as JFR counts object copying into the scanning phases");
        }
        PhaseBreakdown breakdown = new PhaseBreakdown(evidence.timeline);
        boolean[] isRemsetWork = new boolean[evidence.pauses.phaseTypes().size()];
        boolean hasScan = false;
        for (PhaseType type : evidence.pauses.phaseTypes()) {
            int segment = breakdown.categoryOf(type);
            hasScan |= segment == PhaseCategory.REMSET_SCAN.ordinal();
            isRemsetWork[type.index()] =
                    segment == PhaseCategory.REMSET_SCAN.ordinal() || segment == PhaseCategory.REMSET_UPDATE.ordinal();
        }
        if (!hasScan) {
            return new Verdict.Lacking("the detailed phases of pauses");
        }
        Occurrences costly = costly(evidence, isRemsetWork);
        if (costly.count() < FEWEST_PAUSES
                || costly.totalPause()
                        < LEAST_SHARE_OF_PAUSED_TIME
                                * evidence.statistics.figures().totalPauseSeconds()) {
            return Verdict.Clear.PASSED;
        }
        double percent = 100 * costly.totalScore() / costly.totalPause();
        boolean dominates = percent > WARNING_PERCENT;
        boolean coarsened = evidence.statistics.tally(RemsetField.COARSENINGS).max() > 0;
        return new Finding(
                        RULE,
                        dominates ? evidence.harm(costly) : Severity.NOTE,
                        "In " + Units.count(costly.count(), "pause")
                                + ", updating and scanning remembered sets took up to "
                                + Units.duration(costly.worstScore())
                                + ". That work grows when the application keeps storing"
                                + " references in old objects."
                                + (coarsened
                                        ? " Some sets overflowed and were coarsened, which makes scanning slower."
                                        : ""),
                        new Measurement(
                                "Share of those pauses",
                                percent,
                                dominates ? WARNING_PERCENT : NOTE_PERCENT,
                                Quantity.PERCENT),
                        costly.episode(),
                        advice(evidence, coarsened))
                .withGist("remembered sets took up to " + Units.duration(costly.worstScore()) + " of a pause");
    }

    private static Occurrences costly(Evidence evidence, boolean[] isRemsetWork) {
        Occurrences costly = new Occurrences(evidence);
        Phases phases = evidence.pauses.phases();
        for (int row : evidence.rows(EventKind.YOUNG, EventKind.MIXED)) {
            double duration = evidence.pauses.duration(row);
            Rows tree = evidence.pauses.phaseRows(row);
            double seconds = 0;
            for (int phase = tree.from(); phase < tree.to() && duration >= LEAST_SECONDS; phase++) {
                seconds += isRemsetWork[phases.type(phase).index()] ? phases.value(phase) : 0;
            }
            if (seconds >= LEAST_SECONDS && 100 * seconds >= NOTE_PERCENT * duration) {
                costly.addPause(row, Math.min(seconds, duration));
            }
        }
        return costly;
    }

    private static Advice advice(Evidence evidence, boolean coarsened) {
        Advice advice = evidence.advice()
                .say("Look for large, long-lived maps, arrays or graphs that are updated all the time")
                .largerRegions("Larger regions have fewer references between them");
        if (coarsened) {
            advice.set(
                    "Let sets grow further before they are coarsened",
                    Flag.G1_RSET_REGION_ENTRIES,
                    Math.max(4096, 2 * advice.current(Flag.G1_RSET_REGION_ENTRIES, 0)));
        }
        return advice.set(
                        "Move more of the updating out of the pause",
                        Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT,
                        advice.current(Flag.G1_RSET_UPDATING_PAUSE_TIME_PERCENT, 10) / 2)
                .set("Smaller cards leave less to scan", Flag.GC_CARD_SIZE_IN_BYTES, 128);
    }
}
