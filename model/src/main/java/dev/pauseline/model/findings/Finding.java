package dev.pauseline.model.findings;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.Collection;
import java.util.List;

/**
 * Something that is wrong with a run. All occurrences of one trouble fold into one finding.
 *
 * @param explanation what happened, in a sentence or three
 * @param gist what happened, as one clause of a story: "evacuation failed in 3 pauses"
 * @param outlook a sentence that the verdict ends with, such as the time that is left; mostly empty
 * @param laneId the lane that shows it
 * @param remedies what to try, the most promising first
 */
public record Finding(
        Trouble trouble,
        Variant variant,
        Severity severity,
        String explanation,
        String gist,
        String outlook,
        Measurement measurement,
        Episode episode,
        String laneId,
        List<Remedy> remedies) {

    public Finding withRemedies(List<Remedy> planned) {
        return new Finding(
                trouble,
                variant,
                severity,
                explanation,
                gist,
                outlook,
                measurement,
                episode,
                laneId,
                List.copyOf(planned));
    }

    public boolean isAnyOf(Collection<? extends FindingKind> kinds) {
        return kinds.contains(trouble) || kinds.contains(variant);
    }

    public String id() {
        return trouble.id();
    }

    public String title() {
        return trouble.title();
    }

    public TimeRange range() {
        return episode.range();
    }

    public boolean isHarmful() {
        return severity != Severity.NOTE;
    }
}
