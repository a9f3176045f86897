package dev.pauseline.app.report;

import static java.util.stream.Collectors.joining;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.diagnosis.GoalResult;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** The one sentence that heads the summary, the report and the window. */
public final class VerdictText {
    private static final int MOST_NAMED = 4;

    private VerdictText() {}

    /** The worst incident's title; or the doubt and what would settle it; or that all is well, and what was not seen. */
    public static String sentence(Diagnosis diagnosis) {
        return sentence(diagnosis, checks(diagnosis.findings()));
    }

    /** For a row among many, where the count of checks would be said again and again. */
    static String brief(Diagnosis diagnosis) {
        return sentence(diagnosis, "");
    }

    private static String sentence(Diagnosis diagnosis, String checks) {
        if (!diagnosis.incidents().isEmpty()) {
            return diagnosis.incidents().get(0).title();
        }
        String goal = diagnosis.goal().map(VerdictText::goal).orElse("");
        return diagnosis.doubt().map(doubt -> unknown(doubt) + goal).orElseGet(() -> healthy(diagnosis, goal + checks));
    }

    /** After a space. A goal that is missed makes an incident, whose title says so. */
    private static String goal(GoalResult result) {
        String goal = " Your goal of " + Units.duration(result.seconds());
        if (result.outcome() != GoalResult.Outcome.MET) {
            return goal + " cannot be judged.";
        }
        String when = result.pausesOverAtStartUp() > 0 ? " after start-up" : "";
        return goal + " was met" + when
                + (result.pausesOver() > 0 ? ", but for " + Units.count(result.pausesOver(), "pause") : "") + ".";
    }

    /** For a verdict on several runs. */
    static String heldAgainst(GoalResult result) {
        return "Pauses are held against your goal of " + Units.duration(result.seconds()) + ".";
    }

    private static String unknown(Doubt doubt) {
        String opening = switch (doubt.kind()) {
            case TOO_LITTLE -> "Too little to judge: ";
            case INCOMPLETE -> "No incident in what could be read, but ";
            case UNSETTLED -> "No incident yet, but ";
        };
        return opening + doubt.seen() + ". " + doubt.wouldTell();
    }

    /** After a space. */
    private static String checks(Findings findings) {
        String mild =
                findings.found().isEmpty() ? "" : ", and " + findings.found().size() + " found something mild";
        return " " + Units.count(findings.passed().size(), "check") + " passed" + mild + ".";
    }

    private static String healthy(Diagnosis diagnosis, String grounds) {
        Findings findings = diagnosis.findings();
        return allClear(findings)
                + grounds
                + (diagnosis.unseen().isEmpty() ? "" : " Not seen: " + Wording.list(diagnosis.unseen()) + ".")
                + notChecked(findings.unchecked());
    }

    /** A heap that rises is only a mild finding while it has room, and yet no check for leaks has passed. */
    private static String allClear(Findings findings) {
        if (findings.find(Trouble.LIVE_SET_GROWTH).isPresent()) {
            return "Nothing wrong so far, but the heap has risen, and a leak is not ruled out.";
        }
        return findings.isUnchecked(Trouble.NATIVE_MEMORY_GROWTH) ? "Nothing wrong with the heap." : "Nothing wrong.";
    }

    /** The troubles come in order of gravity, so the first few are those that matter. */
    private static String notChecked(List<Findings.Unchecked> unchecked) {
        List<String> names = new ArrayList<>(unchecked.stream()
                .limit(unchecked.size() > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED)
                .map(each -> each.trouble().topic())
                .toList());
        if (unchecked.size() > MOST_NAMED) {
            names.add(unchecked.size() - names.size() + " more");
        }
        return names.isEmpty() ? "" : " Not checked: " + Wording.list(names) + ".";
    }

    /** What passed, as a sentence; empty if nothing did. */
    public static String checked(Findings findings) {
        return findings.passed().isEmpty()
                ? ""
                : findings.passed().stream().map(Trouble::id).collect(joining(", ", "", "."));
    }

    /** For a picture of a range: the worst incident in it. The diagnosis may be of more than that range. */
    public static String caption(Diagnosis diagnosis, TimeRange shown) {
        return diagnosis.incidents().isEmpty()
                ? sentence(diagnosis)
                : diagnosis
                        .worstWithin(shown)
                        .map(Incident::title)
                        .orElse("The run's incidents lie outside this picture.");
    }
}
