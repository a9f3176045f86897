package dev.pauseline.app.report;

import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.compare.SettingDifference;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Optional;

/** What differs between two runs. */
public final class ComparisonTables {
    /** The phases that changed most. The rest are minor. */
    private static final int MAJOR_PHASES = 8;

    private static final String NOT_SET = "not set";

    private ComparisonTables() {}

    public static ReportTable figures(Comparison comparison) {
        return differences("Figure", comparison.figures()).make();
    }

    public static ReportTable remsets(Comparison comparison) {
        return differences("Remembered sets, mean", comparison.remsets()).make();
    }

    public static ReportTable phases(Comparison comparison) {
        return differences("Phase, mean time", comparison.phases())
                .minorIf(phase -> comparison.phases().indexOf(phase) >= MAJOR_PHASES)
                .make();
    }

    private static TableMaker<Difference> differences(String heading, List<Difference> differences) {
        return new TableMaker<>(differences)
                .text(heading, Difference::label)
                .figure("Base", Difference::quantity, Difference::base)
                .figure("Other", Difference::quantity, Difference::other)
                .number("Change", Difference::changeText, Difference::changePercent)
                .judged(
                        "Verdict",
                        ComparisonTables::word,
                        difference -> difference.withinNoise() ? Difference.Outcome.NEUTRAL : difference.outcome());
    }

    private static String word(Difference difference) {
        String hedge = difference.withinNoise() ? "maybe " : "";
        return switch (difference.outcome()) {
            case BETTER -> hedge + "better";
            case WORSE -> hedge + "worse";
            case NEUTRAL -> difference.whyNotJudged();
        };
    }

    public static ReportTable settings(Comparison comparison) {
        return new TableMaker<>(comparison.settings())
                .text("Setting", SettingDifference::name)
                .text("Base", setting -> setting.base().orElse(NOT_SET))
                .text("Other", setting -> setting.other().orElse(NOT_SET))
                .make();
    }

    /** What the table of settings does not show. */
    public static Optional<String> settingsNote(Comparison comparison) {
        if (!comparison.flagsCompared()) {
            return Optional.of("The JVM flags were not compared, as they are not in both inputs.");
        }
        return comparison.settings().isEmpty() ? Optional.of("The JVM flags are the same.") : Optional.empty();
    }

    public static ReportTable findings(Comparison comparison) {
        return new TableMaker<>(comparison.findings())
                .text(
                        "Finding",
                        change -> change.trouble().title() + " ["
                                + change.trouble().id() + "]")
                .text("Base", change -> measured(change, change.base()))
                .text("Other", change -> measured(change, change.other()))
                .judged("Change", change -> change.status().label(), change -> switch (change.status()) {
                    case NEW -> Difference.Outcome.WORSE;
                    case GONE -> Difference.Outcome.BETTER;
                    default -> Difference.Outcome.NEUTRAL;
                })
                .make();
    }

    private static String measured(Comparison.FindingChange change, Optional<Finding> finding) {
        return finding.map(found -> Wording.asClause(found.severity().label()) + ": "
                        + found.measurement()
                                .quantity()
                                .format(found.measurement().value()))
                .orElse(change.status() == Comparison.Status.UNKNOWN ? "not checked" : Units.ABSENT);
    }
}
