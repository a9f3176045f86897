package dev.pauseline.model.findings;

import java.util.List;
import java.util.Optional;

/**
 * What came of looking for each trouble in a range of a run. One that the collector cannot have is in none of the lists.
 *
 * @param found worst first
 * @param unchecked those whose evidence the source lacks
 * @param passed those that would have shown, had they been there
 */
public record Findings(List<Finding> found, List<Unchecked> unchecked, List<Trouble> passed) {
    /** A trouble and what its rule lacks, as a phrase: "the CPU times of pauses". */
    public record Unchecked(Trouble trouble, String needs) {}

    public Optional<Finding> find(String id) {
        return found.stream().filter(finding -> finding.id().equals(id)).findFirst();
    }

    public Optional<Finding> find(FindingKind kind) {
        return found.stream().filter(kind::matches).findFirst();
    }

    public boolean isUnchecked(Trouble trouble) {
        return unchecked.stream().anyMatch(each -> each.trouble() == trouble);
    }
}
