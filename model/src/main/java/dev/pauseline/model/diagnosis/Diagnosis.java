package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.incidents.Incidents;
import dev.pauseline.model.diagnosis.remedies.RemedyPlanner;
import dev.pauseline.model.diagnosis.rules.Examination;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;

/**
 * All that is concluded from a range of a run.
 *
 * @param incidents worst first. The first is the verdict
 * @param sizing empty if no collection told what it left in the heap
 * @param hasJudgedPauses false if the source hides its pauses, so that a lack of incidents means nothing
 * @param missingPercent how much of the range lies in gaps
 * @param garbled whether so many lines were not understood that pauses may be missing
 */
public record Diagnosis(
        Findings findings,
        List<Incident> incidents,
        Optional<Sizing> sizing,
        boolean hasJudgedPauses,
        double missingPercent,
        boolean garbled) {
    public static Diagnosis of(Timeline timeline) {
        return of(new RunStatistics(timeline, timeline.span()));
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Diagnosis of(RunStatistics statistics) {
        Evidence evidence = new Evidence(statistics);
        Examination examination = new Examination(evidence);
        Incidents incidents = new Incidents(examination.found(), statistics);
        Optional<Sizing> sizing = Sizing.of(evidence, incidents.causes());
        RemedyPlanner planner = new RemedyPlanner(evidence, sizing);
        Findings findings = examination.withRemedies(planner);
        return new Diagnosis(
                findings,
                incidents.tell(findings, planner::culpritOf),
                sizing,
                examination.hasJudgedPauses(),
                evidence.timeline.coverage().missingPercent(statistics.range()),
                evidence.timeline.diagnostics().isGarbled());
    }

    /** For runs that are laid end to end, of which this is the worst. No one heap size holds for them all. */
    public Diagnosis ofSeveralRuns(List<Incident> ofAll) {
        return new Diagnosis(findings, ofAll, Optional.empty(), hasJudgedPauses, missingPercent, garbled);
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
        return hasJudgedPauses && missingPercent <= Coverage.MOST_MISSING_PERCENT && !garbled;
    }
}
