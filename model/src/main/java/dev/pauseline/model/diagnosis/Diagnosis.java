package dev.pauseline.model.diagnosis;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.incidents.Incidents;
import dev.pauseline.model.diagnosis.remedies.RemedyPlanner;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.diagnosis.rules.Examination;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;

/**
 * All that is concluded from a range of a run.
 *
 * @param incidents worst first. The first is the verdict
 * @param sizing empty if no collection told what it left in the heap
 * @param remsets empty unless the range has the detailed phases or the summaries of G1
 * @param doubt why a lack of incidents would not show that all is well
 * @param damage the doubt that pauses are lost from time that counts as seen, even where another doubt is graver
 * @param unseen what is known to be lost of the run, as phrases
 * @param goal empty unless the user has set one
 */
public record Diagnosis(
        Findings findings,
        List<Incident> incidents,
        Optional<Sizing> sizing,
        Footprint footprint,
        Optional<RemsetAnswer> remsets,
        Optional<Doubt> doubt,
        Optional<Doubt> damage,
        List<String> unseen,
        Optional<GoalResult> goal) {
    public static Diagnosis of(Timeline timeline) {
        return of(new RunStatistics(timeline, timeline.span()));
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Diagnosis of(RunStatistics statistics) {
        Evidence evidence = new Evidence(statistics);
        Examination examination = new Examination(evidence);
        Incidents incidents = new Incidents(examination.found(), statistics);
        Optional<Doubt> doubt = Doubts.in(evidence, examination);
        Optional<Sizing> sizing = Sizing.of(
                evidence,
                incidents.causes(),
                doubt.filter(Doubt::isSignOfTrouble).isPresent());
        RemedyPlanner planner =
                new RemedyPlanner(evidence, sizing, !incidents.causes().isEmpty());
        Findings findings = examination.withRemedies(planner);
        return new Diagnosis(
                findings,
                incidents.tell(findings, planner::culpritOf, planner::holderOf),
                sizing,
                evidence.footprint(),
                RemsetAnswer.of(evidence, findings, planner),
                doubt,
                Doubts.damage(evidence),
                Doubts.unseen(evidence),
                evidence.cost
                        .ownGoal()
                        .map(own -> GoalResult.of(own, findings, Doubts.sawEnough(evidence, examination))));
    }

    /** For runs that are laid end to end, of which this is the worst. Its heap size and its count of pauses do not hold for them all. */
    public Diagnosis ofSeveralRuns(List<Incident> ofAll) {
        return new Diagnosis(
                findings,
                ofAll,
                Optional.empty(),
                footprint,
                Optional.empty(),
                doubt,
                damage,
                unseen,
                Optional.empty());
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

    public Health health() {
        if (incidents.isEmpty()) {
            return doubt.isPresent() ? Health.UNKNOWN : Health.HEALTHY;
        }
        return incidents.get(0).severity() == Severity.CRITICAL ? Health.CRITICAL : Health.WARNING;
    }
}
