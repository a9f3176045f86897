package dev.pauseline.model.findings;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.List;

/**
 * Something that is wrong with a run. All occurrences of one rule fold into one finding.
 *
 * @param explanation what happened, in a sentence or three
 * @param remedies what to try, the most promising first
 * @param laneId the lane that shows it
 * @param gist what happened, as one clause of a story: "evacuation failed in 3 pauses"
 * @param variant which of its rule's forms this is, where they have different causes or effects; otherwise empty
 */
public record Finding(
        Rule rule,
        Severity severity,
        String explanation,
        Measurement measurement,
        Episode episode,
        List<Remedy> remedies,
        String laneId,
        String gist,
        String variant)
        implements Verdict {

    public Finding(
            Rule rule, Severity severity, String explanation, Measurement measurement, Episode episode, Advice advice) {
        this(
                rule,
                severity,
                explanation,
                measurement,
                episode,
                advice.remedies(),
                rule.laneId(),
                Wording.asClause(rule.title()),
                "");
    }

    public Finding inLane(String otherLaneId) {
        return new Finding(rule, severity, explanation, measurement, episode, remedies, otherLaneId, gist, variant);
    }

    /** In place of the rule's title, which has no figures. */
    public Finding withGist(String clause) {
        return new Finding(rule, severity, explanation, measurement, episode, remedies, laneId, clause, variant);
    }

    public Finding withRemedies(List<Remedy> others) {
        return new Finding(
                rule, severity, explanation, measurement, episode, List.copyOf(others), laneId, gist, variant);
    }

    public Finding asVariant(String name) {
        return new Finding(rule, severity, explanation, measurement, episode, remedies, laneId, gist, name);
    }

    public String id() {
        return rule.id();
    }

    public String title() {
        return rule.title();
    }

    public TimeRange range() {
        return episode.range();
    }

    public boolean isHarmful() {
        return severity != Severity.NOTE;
    }
}
