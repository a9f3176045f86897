package dev.pauseline.app.window.run;

import dev.pauseline.app.report.VerdictText;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.text.Units;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The verdict on the whole run, in one line. A click shows its evidence. */
final class VerdictBar extends HBox {
    private static final Set<Trouble> LEAKS = Set.of(Trouble.LIVE_SET_GROWTH, Trouble.OUT_OF_MEMORY);

    private final RunView view;
    private final RunFindings findings;
    private final Label when = Controls.whole(Controls.label("", "muted"));
    private final Hyperlink verdict;
    private final Hyperlink more;

    VerdictBar(RunView view, RunFindings findings, Runnable showStory, Drawer drawer) {
        this.view = view;
        this.findings = findings;
        verdict = Controls.link(
                "Checking the run…",
                () -> worst().ifPresentOrElse(
                                incident -> {
                                    findings.goTo(incident);
                                    showStory.run();
                                },
                                drawer::showOtherRules));
        verdict.setId("verdict");
        verdict.setWrapText(true);
        verdict.setMinHeight(USE_PREF_SIZE);
        more = Controls.whole(Controls.styled(Controls.link("", () -> drawer.show(Drawer.Page.FINDINGS)), "quiet"));
        getChildren().addAll(verdict, Controls.spacer(), when, more);
        getStyleClass().setAll("row", "verdict-bar");
        findings.watch(() -> findings.diagnosis().ifPresentOrElse(this::show, this::showNone));
    }

    void offerOnLeak(Node button, ObservableBooleanValue canAct) {
        // At the end, where a verdict that changes does not move it from under the pointer.
        getChildren().add(button);
        Runnable update = () -> Controls.setShown(
                button,
                canAct.get()
                        && findings.diagnosis().stream()
                                .flatMap(diagnosis -> diagnosis.findings().found().stream())
                                .anyMatch(finding -> finding.isAnyOf(LEAKS)));
        findings.watch(update);
        Controls.watch(update, canAct);
    }

    private void showNone() {
        getStyleClass().setAll("row", "verdict-bar");
        verdict.setText(findings.failedProperty().get() ? "The run could not be checked." : "Checking the run…");
        verdict.setGraphic(null);
        when.setText("");
        when.setGraphic(null);
        Controls.setShown(more, false);
    }

    private Optional<Incident> worst() {
        return findings.diagnosis()
                .flatMap(diagnosis -> diagnosis.incidents().stream().findFirst());
    }

    private void show(Diagnosis diagnosis) {
        Optional<Incident> worst = worst();
        getStyleClass()
                .setAll(
                        "row",
                        "verdict-bar",
                        worst.map(incident -> Severities.styleClass(incident.severity()))
                                .orElse(diagnosis.health() == Health.UNKNOWN ? "doubt" : "neutral"));
        verdict.setText(VerdictText.sentence(diagnosis));
        verdict.setGraphic(worst.map(incident -> Severities.icon(incident.severity()))
                .orElseGet(() -> Controls.icon(
                        diagnosis.health() == Health.HEALTHY ? Feather.CHECK_CIRCLE : Feather.HELP_CIRCLE)));
        when.setText(worst.map(incident -> "Incident from "
                        + view.timeFormat().format(incident.range().from()))
                .orElse(""));
        when.setGraphic(worst.isPresent() ? Controls.styled(new Region(), "incident-key") : null);
        int others = diagnosis.incidents().size() - 1;
        more.setText(Units.count(others, "more incident"));
        Controls.setShown(more, others > 0);
    }
}
