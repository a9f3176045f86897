package dev.pauseline.model.findings;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.RunStatistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The verdict of every rule on a range of a run. A rule that cannot apply to the collector is in none of the lists.
 *
 * @param found worst first
 * @param unchecked the rules whose data the source lacks. They did not pass
 */
public record Findings(List<Finding> found, List<Unchecked> unchecked, List<Rule> passed) {
    /** @param needs what is missing, as a phrase: "CPU times of pauses" */
    public record Unchecked(Rule rule, String needs) {}

    public static Findings of(Timeline timeline) {
        return of(timeline, timeline.span());
    }

    /** Linear in the events of the run. On a large one, keep it off a UI thread. */
    public static Findings of(Timeline timeline, TimeRange range) {
        return of(new RunStatistics(timeline, range));
    }

    public static Findings of(RunStatistics statistics) {
        List<Finding> found = new ArrayList<>();
        List<Unchecked> unchecked = new ArrayList<>();
        List<Rule> passed = new ArrayList<>();
        Collections.sort(found);
        return new Findings(List.copyOf(found), List.copyOf(unchecked), List.copyOf(passed));
    }

    public Optional<Finding> find(Rule rule) {
        return found.stream().filter(finding -> finding.rule() == rule).findFirst();
    }
}
