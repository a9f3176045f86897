package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.code.CodeLine;
import dev.pauseline.model.profile.Subject;

/**
 * The line of code behind a finding.
 *
 * @param range whose samples show it
 * @param deed what the line did, as a clause that follows its name: "made 92% of the humongous objects"
 * @param advice in place of the rule's general advice
 */
public record Culprit(Subject subject, CodeLine line, TimeRange range, String deed, String advice) {
    /** "Shop.export:41 made the humongous objects." */
    public String sentence() {
        return line.briefInClause() + " " + deed + ".";
    }
}
