package dev.pauseline.app.report;

import static java.util.stream.Collectors.joining;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** The one sentence that heads the summary, the report and the window. */
public final class VerdictText {
    private VerdictText() {}

    /** The worst incident's title, or that there is none. */
    public static String sentence(Diagnosis diagnosis) {
        if (!diagnosis.incidents().isEmpty()) {
            return diagnosis.incidents().get(0).title();
        }
        Findings findings = diagnosis.findings();
        if (!diagnosis.hasJudgedPauses()) {
            return diagnosis.missingPercent() > Coverage.MOST_MISSING_PERCENT
                            && findings.passed().isEmpty()
                    ? "Too little to judge: the source lacks this stretch of time."
                    : "Too little to judge: this source does not show single pauses.";
        }
        boolean growing = diagnosis
                .sizing()
                .filter(sizing -> sizing.fit() == Sizing.Fit.GROWING)
                .isPresent();
        List<String> counts =
                new ArrayList<>(List.of(Units.count(findings.passed().size(), "check") + " passed"));
        if (!findings.found().isEmpty()) {
            counts.add(findings.found().size() + " left a note");
        }
        if (!findings.unchecked().isEmpty()) {
            counts.add(findings.unchecked().size() + " lacked data");
        }
        return (growing ? "Nothing wrong yet, but the live data is growing. " : allClear(diagnosis))
                + Wording.list(counts) + ".";
    }

    private static String allClear(Diagnosis diagnosis) {
        if (diagnosis.isConclusive()) {
            return "Nothing wrong. ";
        }
        return "No incident in what could be read, but "
                + (diagnosis.garbled()
                        ? "many lines were not understood. "
                        : Wording.share(diagnosis.missingPercent()) + " of the time is missing. ");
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
