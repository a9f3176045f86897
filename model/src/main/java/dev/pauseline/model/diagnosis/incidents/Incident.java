package dev.pauseline.model.diagnosis.incidents;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.remedies.Culprit;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;
import java.util.Optional;

/**
 * Findings that belong together in time and by a known mechanism.
 *
 * @param severity that of its worst finding
 * @param title one sentence, from the cause to its worst effect
 * @param range all of its evidence
 * @param findings from cause to effect
 * @param remedies aimed at the cause
 * @param culprit the code behind the cause, which the title then ends with
 */
public record Incident(
        Severity severity,
        String title,
        Story storyParts,
        TimeRange range,
        List<Finding> findings,
        List<Remedy> remedies,
        Optional<Culprit> culprit) {
    public String story() {
        return storyParts.text();
    }

    public Finding cause() {
        return findings.get(0);
    }
}
