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
 */
public record Finding(
        Rule rule,
        Severity severity,
        String explanation,
        Measurement measurement,
        Episode episode,
        List<Remedy> remedies,
        String laneId)
        implements Verdict {

    public Finding(
            Rule rule, Severity severity, String explanation, Measurement measurement, Episode episode, Advice advice) {
        this(rule, severity, explanation, measurement, episode, advice.remedies(), rule.laneId());
    }

    public Finding inLane(String otherLaneId) {
        return new Finding(rule, severity, explanation, measurement, episode, remedies, otherLaneId);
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
}
