package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;

/**
 * All that is concluded from a range of a run.
 *
 * @param incidents worst first. The first is the verdict
 * @param sizing empty if no collection told what it left in the heap
 * @param missingPercent how much of the range lies in gaps
 * @param garbled whether so many lines were not understood that pauses may be missing
 */
public record Diagnosis(
        Findings findings, List<Incident> incidents, Optional<Sizing> sizing, double missingPercent, boolean garbled) {
    public static Diagnosis of(Timeline timeline) {
        return of(new RunStatistics(timeline, timeline.span()));
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Diagnosis of(RunStatistics statistics) {
        Evidence evidence = new Evidence(statistics);
        Culprits culprits = new Culprits(evidence);
        Findings findings = culprits.name(Findings.of(Rules.ALL, evidence));
        List<Incident> incidents = Incidents.of(findings.found(), statistics, culprits);
        return new Diagnosis(
                findings,
                incidents,
                evidence.heapNeed().map(need -> Sizing.of(evidence, need, incidents)),
                evidence.timeline.coverage().missingPercent(evidence.range),
                evidence.timeline.diagnostics().isGarbled());
    }

    /** The findings that are part of no incident, all of which are notes. */
    public List<Finding> notes() {
        return findings.found().stream()
                .filter(finding -> incidents.stream()
                        .noneMatch(incident -> incident.findings().contains(finding)))
                .toList();
    }

    public Optional<Incident> worstWithin(TimeRange range) {
        return incidents.stream()
                .filter(incident -> incident.range().isNear(range, 0))
                .findFirst();
    }

    /** Whether enough was seen for a lack of incidents to mean that all is well. */
    public boolean isConclusive() {
        return hasJudgedPauses() && missingPercent <= Coverage.MOST_MISSING_PERCENT && !garbled;
    }

    /** False if the source hides its pauses, so that a lack of incidents means nothing. */
    public boolean hasJudgedPauses() {
        return findings.passed().stream().anyMatch(rule -> rule.scope() != Rule.Scope.JVM);
    }
}
