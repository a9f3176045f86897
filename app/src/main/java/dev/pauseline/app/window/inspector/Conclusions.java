package dev.pauseline.app.window.inspector;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.model.Events;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.remedies.Culprit;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The story of the chosen incident with its remedies, and links to all else that was concluded. */
final class Conclusions extends VBox {
    private static final Set<String> LANES_OF_PAUSES = Set.of("pauses", "phases");

    private final RunView view;
    private final RunFindings findings;
    private final Drawer drawer;

    Conclusions(RunView view, RunFindings findings, Drawer drawer) {
        this.view = view;
        this.findings = findings;
        this.drawer = drawer;
        findings.watch(() -> findings.diagnosis().ifPresentOrElse(this::show, getChildren()::clear));
    }

    private void show(Diagnosis diagnosis) {
        List<Node> sections = new ArrayList<>();
        Optional<Incident> chosen = findings.chosenIncident();
        chosen.ifPresent(incident -> {
            picture(incident).ifPresent(sections::add);
            Label happened = Controls.paragraph(incident.storyParts().happened());
            happened.setId("story");
            sections.addAll(Section.blocks(List.of(happened), why(incident), Remedies.of(incident.remedies())));
            addSection(
                    sections,
                    "Evidence",
                    incident.findings().stream()
                            .map(finding -> entry(finding, ""))
                            .toList());
        });
        addSection(
                sections,
                "Other incidents",
                diagnosis.incidents().stream()
                        .filter(incident -> !chosen.equals(Optional.of(incident)))
                        .map(this::entry)
                        .toList());
        diagnosis.sizing().ifPresent(sizing -> sections.add(new Section("Heap size", entry(sizing))));
        addSection(
                sections,
                "Mild findings",
                diagnosis.notes().stream()
                        .map(finding -> entry(finding, gist(finding)))
                        .toList());
        int unchecked = diagnosis.findings().unchecked().size();
        if (unchecked > 0) {
            Node link = Controls.link(Units.count(unchecked, "check") + " lacked data", drawer::showOtherRules);
            sections.add(Controls.styled(new VBox(Controls.styled(link, "quiet")), "section"));
        }
        getChildren().setAll(sections);
    }

    /** The longest pause among the worst of its findings about pauses. */
    private Optional<Node> picture(Incident incident) {
        Events pauses = view.timeline().pauses();
        return incident.findings().stream()
                .filter(finding -> finding.isHarmful() && LANES_OF_PAUSES.contains(finding.laneId()))
                .flatMap(finding -> finding.episode().worstEventId().stream().mapToObj(pauses::rowOf))
                .filter(row -> row >= 0)
                .max(Comparator.comparingDouble(pauses::duration))
                .flatMap(row -> PausePicture.of(view.timeline(), row)
                        .map(picture -> new Section("Worst pause", picture)
                                .withTools(Controls.link(
                                        pauses.type(row).label() + ", " + Units.duration(pauses.duration(row)),
                                        () -> view.select(pauses.id(row))))));
    }

    private List<Node> why(Incident incident) {
        String why = incident.storyParts().why();
        return Stream.concat(
                        Stream.<Node>of(Controls.paragraph(
                                why.isEmpty() ? incident.cause().explanation() : why)),
                        incident.culprit().map(this::link).stream())
                .toList();
    }

    private Node link(Culprit culprit) {
        Hyperlink link = Controls.link(
                "Show " + LogText.oneLine(culprit.line().frame().brief()), () -> drawer.showCulprit(culprit));
        link.setId("culprit");
        link.setGraphic(Controls.icon(Feather.CODE, "accent"));
        return link;
    }

    private static void addSection(List<Node> sections, String title, List<Node> content) {
        Section.unlessEmpty(title, content).ifPresent(sections::add);
    }

    private static String gist(Finding finding) {
        return finding.gist().equalsIgnoreCase(finding.title())
                ? finding.measurement().text()
                : Wording.capitalised(finding.gist()) + ".";
    }

    private Node entry(Finding finding, String caption) {
        return entry(Severities.icon(finding.severity()), finding.title(), caption, () -> {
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
        return Controls.styled(
                caption.isEmpty() ? new VBox(link) : new VBox(link, Controls.paragraph(caption, "caption")),
                "suggestion");
    }
}
