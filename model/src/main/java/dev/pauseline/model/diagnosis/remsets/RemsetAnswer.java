package dev.pauseline.model.diagnosis.remsets;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.RemsetCost;
import dev.pauseline.model.diagnosis.remedies.RemedyPlanner;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.RemsetWork.Pause;
import dev.pauseline.model.stats.Remsets;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The answer to "why are my remembered sets dear?".
 *
 * @param dominantType whose sets hold most of the occupied cards
 * @param costliestPhase empty without detailed phases
 * @param headline what they cost and which regions hold the cards, short enough for one line
 * @param reasons what the time goes to, and what changed in the longest pauses
 * @param remedies those of the finding, so there are none where the sets are cheap
 */
public record RemsetAnswer(
        Optional<RegionType> dominantType,
        Optional<Work> costliestPhase,
        String headline,
        List<String> reasons,
        List<Remedy> remedies) {
    public enum Work {
        MERGE,
        SCAN
    }

    /** Of the time paused, and of the goal in any one pause. It is the share that G1 itself allows for updating them. */
    private static final double CHEAP_PERCENT = 10;

    /** Empty if the range has neither detailed phases nor a summary. */
    public static Optional<RemsetAnswer> of(Evidence evidence, Findings findings, RemedyPlanner planner) {
        Remsets remsets = evidence.statistics.remsets();
        if (!remsets.pauses().isEmpty()) {
            return Optional.of(fromPhases(
                    evidence,
                    findings.found().stream()
                            .filter(finding -> finding.trouble() == Trouble.REMSET_COST)
                            .findFirst()));
        }
        return evidence.remsetCost().holder().map(holder -> fromSummaries(evidence, holder, planner));
    }

    private static RemsetAnswer fromSummaries(Evidence evidence, RemsetCost.Holder holder, RemedyPlanner planner) {
        boolean unlogged = !evidence.remsetCost().isLogged();
        return new RemsetAnswer(
                Optional.of(holder.type()),
                Optional.empty(),
                Wording.capitalised(holds(holder))
                        + (unlogged ? "; the log does not tell what they cost the pauses." : "."),
                LongestPauses.againstSummaries(evidence).stream().toList(),
                unlogged ? planner.plan(advice -> advice.detailedPhases("Log the phases of pauses")) : List.of());
    }

    private static RemsetAnswer fromPhases(Evidence evidence, Optional<Finding> finding) {
        RemsetCost cost = evidence.remsetCost();
        KeyFigures figures = evidence.statistics.figures();
        // The figures of a finding are those of its pauses, so that the two agree.
        List<Pause> pauses = finding.isPresent()
                ? cost.costlyPauses()
                : evidence.statistics.remsets().pauses();
        double paused =
                Math.max(sum(pauses, Pause::pauseSeconds), finding.isPresent() ? 0 : figures.totalPauseSeconds());
        double most = pauses.stream().mapToDouble(Pause::seconds).max().orElse(0);
        double percent = most == 0 ? 0 : 100 * sum(pauses, Pause::seconds) / paused;
        boolean merging = sum(pauses, Pause::mergeSeconds) > sum(pauses, Pause::scanSeconds);
        Optional<LongestPauses> longest = LongestPauses.of(evidence);
        boolean small = Math.max(percent, 100 * most / evidence.cost.goalSeconds()) < CHEAP_PERCENT
                && longest.filter(LongestPauses::grewInRemsets).isEmpty();
        boolean cheap = finding.isEmpty() && (small || most < RemsetCost.LEAST_SECONDS);

        String share = percent > 0 && percent < 1 ? "under 1%" : Wording.share(percent);
        String headline = finding.isPresent() && pauses.size() < figures.pauseCount()
                ? "In " + Units.count(pauses.size()) + " of " + Units.count(figures.pauseCount(), "pause")
                        + ", remembered sets take " + share + " of the time"
                : "Remembered sets " + (cheap ? "are cheap: " : "take ") + share + " of the pause time";
        headline += most == 0 ? "" : " (up to " + Units.duration(most) + "), mostly for " + cost.nameOf(merging);
        headline += cost.holder().map(holder -> "; " + holds(holder)).orElse("") + ".";

        List<String> reasons = new ArrayList<>(cheap ? List.of() : cost.causes());
        longest.map(LongestPauses::sentence).ifPresent(reasons::add);
        if (finding.isEmpty() && !cheap) {
            reasons.add(
                    cost.costlyPauses().isEmpty() && percent < RemsetCost.COSTLY_PERCENT
                            ? "Most of each pause goes to other work, so start there."
                            : "The sets are costly in too few pauses to tune for.");
        }
        return new RemsetAnswer(
                cost.holder().map(RemsetCost.Holder::type),
                most == 0 ? Optional.empty() : Optional.of(merging ? Work.MERGE : Work.SCAN),
                headline,
                List.copyOf(reasons),
                finding.map(Finding::remedies).orElse(List.of()));
    }

    private static String holds(RemsetCost.Holder holder) {
        return holder.type().label().toLowerCase(Locale.ROOT) + " regions hold " + Wording.share(holder.percent())
                + " of " + Units.count(Math.max(1, Math.round(holder.allCards())), "card");
    }

    private static double sum(List<Pause> pauses, ToDoubleFunction<Pause> figure) {
        return pauses.stream().mapToDouble(figure).filter(Double::isFinite).sum();
    }

    /** The headline, the reasons and the first thing to try. */
    public String sentence() {
        List<String> parts = new ArrayList<>(List.of(headline));
        parts.addAll(reasons);
        remedies.stream().findFirst().map(Remedy::text).ifPresent(parts::add);
        return String.join(" ", parts);
    }
}
