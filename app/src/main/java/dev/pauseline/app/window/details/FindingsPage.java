package dev.pauseline.app.window.details;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.report.VerdictText;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The incidents with their findings, the mild findings and the heap size, beside the details of the chosen one. */
final class FindingsPage implements DrawerPage {
    static final String SIZING = "sizing";
    static final String OTHER_RULES = "other rules";

    private static final int INDENT = 18;

    /**
     * A line of the list.
     *
     * @param key finds it again in a new diagnosis
     * @param go what a click does, besides choosing it
     */
    private record Entry(
            String key, String text, Supplier<Node> icon, boolean indented, Supplier<List<Node>> detail, Runnable go) {}

    private final RunView view;
    private final RunFindings findings;
    private final SizingView sizing;
    private final ListView<Entry> list = new ListView<>();
    private final VBox detail = Controls.styled(Controls.column(), "finding");
    private final SplitPane content = new SplitPane(list, Controls.scrolling(detail));

    FindingsPage(RunView view, RunFindings findings) {
        this.view = view;
        this.findings = findings;
        this.sizing = new SizingView(view);
        content.setDividerPosition(0, 0.36);
        list.setId("findings");
        list.setAccessibleText("Findings. Enter goes to one.");
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setFixedCellSize(24);

        list.setCellFactory(unused -> new EntryCell());
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                chosen().ifPresent(entry -> entry.go.run());
            } else if (Copying.isCopyKey(key)) {
                copyAll();
            }
        });
        Controls.watch(this::showDetail, list.getSelectionModel().selectedItemProperty(), view.timeModeProperty());
        Controls.watch(
                () -> findings.diagnosis().ifPresentOrElse(this::refill, list.getItems()::clear),
                view.diagnosisProperty());
        Node failure = Controls.styled(
                new VBox(
                        Controls.label("The findings could not be computed.", "muted"),
                        Controls.link("Try again", findings::compute)),
                "tab-message");
        Node waiting = Controls.label("Checking the run…", "muted");
        list.placeholderProperty().bind(findings.failedProperty().map(failed -> failed ? failure : waiting));
    }

    @Override
    public Node content() {
        return content;
    }

    @Override
    public List<Node> tools() {
        return List.of(
                Controls.label("For the whole run", "muted"),
                Controls.iconButton("Copy the findings", Feather.COPY, this::copyAll));
    }

    @Override
    public void refresh() {}

    @Override
    public void focus() {
        list.requestFocus();
    }

    /** Chooses the line with this key, which for a finding is its id, or else the first line. */
    void choose(String key) {
        int index =
                Math.max(0, list.getItems().stream().map(Entry::key).toList().indexOf(key));
        list.getSelectionModel().select(index);
    }

    private Optional<Entry> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void refill(Diagnosis diagnosis) {
        String before = chosen().map(Entry::key).orElse("");
        List<Entry> entries = new ArrayList<>();
        for (Incident incident : diagnosis.incidents()) {
            for (Finding finding : incident.findings()) {
                entries.add(
                        finding.equals(incident.cause())
                                ? entry(finding, incident.remedies(), Optional.empty())
                                : entry(finding, List.of(), Optional.of(incident)));
            }
        }
        diagnosis.notes().forEach(note -> entries.add(entry(note, note.remedies(), Optional.empty())));
        diagnosis
                .sizing()
                .ifPresent(size -> entries.add(new Entry(
                        SIZING,
                        SizingText.headline(size),
                        () -> Controls.icon(Feather.DATABASE),
                        false,
                        () -> List.of(sizing),
                        () -> {})));
        Findings all = diagnosis.findings();
        int unchecked = all.unchecked().size();
        entries.add(new Entry(
                OTHER_RULES,
                Units.count(all.passed().size(), "check") + " passed"
                        + (unchecked == 0 ? "" : ", " + unchecked + " lacked data"),
                () -> Controls.icon(unchecked == 0 ? Feather.CHECK : Feather.HELP_CIRCLE),
                false,
                () -> otherRules(all),
                () -> {}));
        list.getItems().setAll(entries);
        choose(before);
    }

    private Entry entry(Finding finding, List<Remedy> remedies, Optional<Incident> partOf) {
        return new Entry(
                finding.id(),
                finding.title(),
                () -> Severities.icon(finding.severity()),
                partOf.isPresent(),
                () -> detailOf(finding, remedies, partOf),
                () -> findings.goTo(finding));
    }

    /** The field of the heap size must stay in the scene while a run grows, or it would lose the keyboard. */
    private void showDetail() {
        List<Node> nodes = chosen().map(entry -> entry.detail.get()).orElse(List.of());
        if (!nodes.equals(detail.getChildren())) {
            detail.getChildren().setAll(nodes);
        }
    }

    private List<Node> detailOf(Finding finding, List<Remedy> remedies, Optional<Incident> partOf) {
        List<Node> nodes = new ArrayList<>(List.of(
                Controls.row(
                        Controls.whole(Controls.label(
                                finding.severity().label(), "badge", Severities.styleClass(finding.severity()))),
                        Controls.paragraph(finding.measurement().text(), "strong")),
                Controls.paragraph(finding.explanation()),
                Controls.link("Go to " + view.timeFormat().format(finding.range()), () -> findings.goTo(finding))));
        partOf.ifPresent(incident -> nodes.add(Controls.link(
                "What to do is under its cause: " + incident.cause().title(),
                () -> choose(incident.cause().id()))));
        if (!remedies.isEmpty()) {
            nodes.add(Controls.label("What to do", "section-title"));
            nodes.addAll(Remedies.of(remedies));
        }
        return nodes;
    }

    private static List<Node> otherRules(Findings all) {
        List<Node> nodes = new ArrayList<>();
        if (!all.unchecked().isEmpty()) {
            nodes.add(Controls.label("Not checked, for lack of data", "section-title"));
            nodes.add(Controls.paragraph(unchecked(all)));
        }
        if (!all.passed().isEmpty()) {
            nodes.add(Controls.label("Looked for, and not found", "section-title"));
            nodes.add(
                    Controls.paragraph(all.passed().stream().map(Trouble::title).collect(joining("\n")), "muted"));
        }
        return nodes;
    }

    private static String unchecked(Findings all) {
        return all.unchecked().stream()
                .map(rule -> rule.trouble().title() + ": needs " + rule.needs())
                .collect(joining("\n"));
    }

    private void copyAll() {
        findings.diagnosis().ifPresent(diagnosis -> {
            List<String> paragraphs = new ArrayList<>();
            if (diagnosis.incidents().isEmpty()) {
                paragraphs.add(VerdictText.sentence(diagnosis));
            }
            diagnosis
                    .incidents()
                    .forEach(incident -> paragraphs.add(asText(
                            incident.severity(),
                            incident.title(),
                            incident.range(),
                            incident.story() + "\n" + incident.cause().explanation(),
                            incident.remedies())));
            diagnosis
                    .notes()
                    .forEach(note -> paragraphs.add(
                            asText(note.severity(), note.title(), note.range(), note.explanation(), note.remedies())));
            if (!diagnosis.findings().unchecked().isEmpty()) {
                paragraphs.add("Not checked:\n" + unchecked(diagnosis.findings()));
            }
            Copying.copy(list, String.join("\n\n", paragraphs) + "\n", "the findings");
        });
    }

    private String asText(Severity severity, String title, TimeRange range, String text, List<Remedy> remedies) {
        return String.join(
                        "\n", severity.label() + ": " + title, view.timeFormat().format(range), text)
                + remedies.stream().map(remedy -> "\n- " + remedy.text()).collect(joining());
    }

    private static final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> Optional.ofNullable(getItem()).ifPresent(entry -> entry.go.run()));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (empty || entry == null) {
                setText(null);
                setGraphic(null);
            } else {
                HBox icon = Controls.row(entry.icon.get());
                icon.setPadding(new Insets(0, 0, 0, entry.indented ? INDENT : 0));
                setText(entry.text);
                setGraphic(icon);
            }
        }
    }
}
