package dev.pauseline.model.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The verdict of every rule on a range of a run. A rule that cannot apply to the collector is in none of the lists.
 *
 * @param found worst first
 * @param unchecked the rules whose data the source lacks. They did not pass
 */
public record Findings(List<Finding> found, List<Unchecked> unchecked, List<Rule> passed) {
    /** A rule and what it lacks, as a phrase: "the CPU times of pauses". */
    public record Unchecked(Rule rule, String needs) {}

    public static Findings of(List<Rule> rules, Evidence evidence) {
        List<Finding> found = new ArrayList<>();
        List<Unchecked> unchecked = new ArrayList<>();
        List<Rule> passed = new ArrayList<>();
        for (Rule rule : rules) {
            Verdict verdict = rule.apply(evidence);
            if (verdict instanceof Finding finding) {
                found.add(finding);
            } else if (verdict instanceof Verdict.Lacking lacking) {
                unchecked.add(new Unchecked(rule, lacking.needs()));
            } else if (verdict == Verdict.Clear.PASSED) {
                passed.add(rule);
            }
        }
        found.sort(Comparator.comparing(Finding::severity));
        return new Findings(List.copyOf(found), List.copyOf(unchecked), List.copyOf(passed));
    }

    public Optional<Finding> find(String ruleId) {
        return found.stream().filter(finding -> finding.id().equals(ruleId)).findFirst();
    }
}
