package dev.pauseline.model.watch;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one diagnosis shows of an incident, without its words.
 *
 * @param signs of its harmful findings, from cause to effect
 */
record Sighting(List<Sign> signs) {
    record Sign(Trouble trouble, Severity severity, TimeRange range) {}

    /** Of a few minutes, all occurrences count. */
    static Sighting ofRecent(Incident incident) {
        return new Sighting(incident.findings().stream()
                .filter(Finding::isHarmful)
                .map(finding -> new Sign(
                        finding.trouble(),
                        finding.severity(),
                        finding.episode().stretches().stream().reduce(finding.range(), TimeRange::joinedWith)))
                .toList());
    }

    /** Over a whole run a finding has the severity of its worst stretch, so it counts only if that reaches this far. */
    static Sighting ofWholeRun(Incident incident, double since) {
        return new Sighting(incident.findings().stream()
                .filter(finding -> finding.isHarmful() && finding.range().to() >= since)
                .map(finding -> new Sign(finding.trouble(), finding.severity(), finding.range()))
                .toList());
    }

    /** The worst incident of another diagnosis that shares a harmful trouble with this one. */
    static Optional<Incident> sameIn(Diagnosis other, Incident incident) {
        return other.incidents().stream()
                .filter(candidate -> !Collections.disjoint(harmOf(candidate), harmOf(incident)))
                .findFirst();
    }

    private static List<Trouble> harmOf(Incident incident) {
        return incident.findings().stream()
                .filter(Finding::isHarmful)
                .map(Finding::trouble)
                .toList();
    }

    Severity severity() {
        return signs.stream().map(Sign::severity).min(Comparator.naturalOrder()).orElse(Severity.NOTE);
    }

    boolean goesOnAfter(double time) {
        return signs.stream().anyMatch(sign -> sign.range.to() > time);
    }
}
