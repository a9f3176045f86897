package dev.pauseline.app.window.inspector;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.remedies.Culprit;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The story of the chosen incident with its remedies, and links to all else that was concluded. */
final class Conclusions extends VBox {
    private final RunFindings findings;
    private final Drawer drawer;

    Conclusions(RunFindings findings, Drawer drawer) {
        this.findings = findings;
        this.drawer = drawer;
        findings.watch(() -> findings.diagnosis().ifPresentOrElse(this::show, getChildren()::clear));
    }

    private void show(Diagnosis diagnosis) {
        List<Node> sections = new ArrayList<>();
        Optional<Incident> chosen = findings.chosenIncident();
        chosen.ifPresent(incident -> {
            Label story = Controls.paragraph(incident.story());
            story.setId("story");
            sections.add(new Section(
                    "What happened",
                    Stream.concat(Stream.of(story), incident.culprit().map(this::link).stream())
                            .toArray(Node[]::new)));
            addSection(sections, "What to try", Remedies.of(incident.remedies()));
            addSection(
                    sections,
                    "Evidence",
                    incident.findings().stream().map(this::entry).toList());
        });
        addSection(
                sections,
                "Other incidents",
                diagnosis.incidents().stream()
                        .filter(incident -> !chosen.equals(Optional.of(incident)))
                        .map(this::entry)
                        .toList());
        diagnosis.sizing().ifPresent(sizing -> sections.add(new Section("Heap size", entry(sizing))));
        List<Node> notes =
                new ArrayList<>(diagnosis.notes().stream().map(this::entry).toList());
        int unchecked = diagnosis.findings().unchecked().size();
        if (unchecked > 0) {
            notes.add(Controls.styled(
                    Controls.link(Units.count(unchecked, "check") + " lacked data", drawer::showOtherRules), "quiet"));
        }
        addSection(sections, "Notes", notes);
        getChildren().setAll(sections);
    }

    private Node link(Culprit culprit) {
        Hyperlink link = Controls.link(
                "Show " + LogText.oneLine(culprit.line().frame().brief()), () -> drawer.showCulprit(culprit));
        link.setId("culprit");
        link.setGraphic(Controls.icon(Feather.CODE, "accent"));
        return link;
    }

    private static void addSection(List<Node> sections, String title, List<Node> content) {
        if (!content.isEmpty()) {
            sections.add(new Section(title, content.toArray(Node[]::new)));
        }
    }

    private Node entry(Finding finding) {
        return entry(
                Severities.icon(finding.severity()),
                finding.title(),
                finding.gist().equalsIgnoreCase(finding.title())
                        ? finding.measurement().text()
                        : Wording.capitalised(finding.gist()) + ".",
                () -> {
                    drawer.showFinding(finding);
                    findings.goTo(finding);
                });
    }

    private Node entry(Incident incident) {
        return entry(
                Severities.icon(incident.severity()),
                incident.cause().title(),
                incident.title(),
                () -> findings.goTo(incident));
    }

    private Node entry(Sizing sizing) {
        RunDigest.Figure live = SizingText.figures(sizing).get(0);
        return entry(
                Controls.icon(Feather.DATABASE),
                SizingText.headline(sizing),
                live.label() + ": " + live.value(),
                drawer::showSizing);
    }

    private static Node entry(Node icon, String title, String caption, Runnable action) {
        Hyperlink link = Controls.link(title, action);
        link.setGraphic(icon);
        link.setWrapText(true);
        link.setMinHeight(USE_PREF_SIZE);
        return Controls.styled(new VBox(link, Controls.paragraph(caption, "caption")), "suggestion");
    }
}
