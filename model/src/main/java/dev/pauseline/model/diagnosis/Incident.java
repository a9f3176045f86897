package dev.pauseline.model.diagnosis;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;

/**
 * Findings that belong together in time and by a known mechanism.
 *
 * @param severity that of its worst finding
 * @param title one sentence, from the cause to its worst effect
 * @param story a short paragraph with the figures
 * @param range all of its evidence
 * @param findings from cause to effect
 * @param remedies aimed at the cause
 */
public record Incident(
        Severity severity, String title, String story, TimeRange range, List<Finding> findings, List<Remedy> remedies) {
    public Finding cause() {
        return findings.get(0);
    }
}
