package dev.pauseline.app.window.compare;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Units;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Comparison.FindingChange;
import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.compare.SettingDifference;
import dev.pauseline.model.findings.Finding;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What differs between two runs: figures, phases, settings and findings. */
final class DifferenceTables extends TabPane {
    private final DataTable<Difference> figures = differences("Figure", "The runs have no figure in common.");
    private final DataTable<Difference> phases = differences("Phase, mean time", "Neither run logs phases.");
    private final DataTable<SettingDifference> settings =
            new DataTable<>("Settings that differ", "No known setting differs.");
    private final DataTable<FindingChange> findings = new DataTable<>("Findings", "Neither run has a finding.");
    private final Node flagsUnknown = Controls.paragraph(
            "A run does not give its JVM flags, so more may differ than is listed.", "muted", "page-note");

    DifferenceTables() {
        getStyleClass().add("pages");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        figures.setId("compared-figures");
        settings.text("Setting", 240, SettingDifference::name);
        settings.text("Base", 200, setting -> setting.base().orElse("not given"));
        settings.text("Other", 200, setting -> setting.other().orElse("not given"));
        findings.text("Finding", 250, change -> change.rule().title());
        findings.text("Change", 110, change -> change.status().label(), change -> switch (change.status()) {
            case NEW -> icon(Difference.Outcome.WORSE);
            case GONE -> icon(Difference.Outcome.BETTER);
            default -> null;
        });
        findings.text("Base", 140, change -> measured(change.base()));
        findings.text("Other", 140, change -> measured(change.other()));
        getTabs()
                .addAll(
                        new Tab("Figures", figures),
                        new Tab("Phases", phases),
                        new Tab("Settings", new VBox(flagsUnknown, Controls.growing(settings))),
                        new Tab("Findings", findings));
    }

    void show(Comparison comparison) {
        figures.setRows(comparison.figures());
        phases.setRows(comparison.phases());
        settings.setRows(comparison.settings());
        findings.setRows(comparison.findings());
        Controls.setShown(flagsUnknown, !comparison.flagsCompared());
    }

    private static DataTable<Difference> differences(String heading, String whenEmpty) {
        DataTable<Difference> table = new DataTable<>(heading, whenEmpty);
        table.text(heading, 280, Difference::label);
        table.number("Base", Difference::base, row -> row.quantity().format(row.base()), 100);
        table.number("Other", Difference::other, row -> row.quantity().format(row.other()), 100);
        table.number("Change", Difference::changePercent, Difference::changeText, 110);
        table.text(
                "Verdict",
                100,
                row -> switch (row.outcome()) {
                    case BETTER -> "Better";
                    case WORSE -> "Worse";
                    case NEUTRAL -> "";
                },
                row -> icon(row.outcome()));
        return table;
    }

    private static @Nullable Node icon(Difference.Outcome outcome) {
        return switch (outcome) {
            case BETTER -> Controls.icon(Feather.CHECK_CIRCLE, "success");
            case WORSE -> Controls.icon(Feather.ALERT_TRIANGLE, "danger");
            case NEUTRAL -> null;
        };
    }

    private static String measured(Optional<Finding> finding) {
        return finding.map(found -> found.severity().label() + ": "
                        + found.measurement()
                                .quantity()
                                .format(found.measurement().value()))
                .orElse(Units.ABSENT);
    }
}
