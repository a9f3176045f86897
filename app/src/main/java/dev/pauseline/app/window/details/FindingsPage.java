package dev.pauseline.app.window.details;

import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The findings, worst first, beside the evidence and remedies of the chosen one. */
final class FindingsPage implements DrawerPage {
    /** A line of the list: a finding, or the last line, which accounts for the other rules. */
    private record Entry(Optional<Finding> finding, Findings all) {
        Optional<Rule> rule() {
            return finding.map(Finding::rule);
        }
    }

    private final RunView view;
    private final RunFindings findings;
    private final ListView<Entry> list = new ListView<>();
    private final VBox detail = Controls.styled(Controls.column(), "finding");
    private final SplitPane content = new SplitPane(list, Controls.scrolling(detail));

    FindingsPage(RunView view, RunFindings findings) {
        this.view = view;
        this.findings = findings;
        content.setDividerPosition(0, 0.36);
        list.setId("findings");
        list.setAccessibleText("Findings. Enter goes to one.");
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setFixedCellSize(24);
        list.setPlaceholder(Controls.label("Checking the run…", "muted"));
        list.setCellFactory(unused -> new EntryCell());
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                chosen().flatMap(Entry::finding).ifPresent(findings::goTo);
            } else if (Copying.isCopyKey(key)) {
                copyAll();
            }
        });
        Controls.watch(this::showDetail, list.getSelectionModel().selectedItemProperty(), view.timeModeProperty());
        Controls.watch(this::refill, findings.findingsProperty());
        Node failure = Controls.styled(
                new VBox(
                        Controls.label("The findings could not be computed.", "muted"),
                        Controls.link("Try again", findings::compute)),
                "tab-message");
        list.placeholderProperty().bind(findings.failedProperty().map(failed -> failed ? failure : null));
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

    /** Chooses the finding of this rule, or else the first line. */
    void choose(Optional<Rule> rule) {
        List<Optional<Rule>> rules = list.getItems().stream().map(Entry::rule).toList();
        list.getSelectionModel().select(Math.max(0, rules.indexOf(rule)));
    }

    private Optional<Entry> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void refill() {
        if (findings.findingsProperty().get().isEmpty()) {
            list.getItems().clear();
        }
        findings.findingsProperty().get().ifPresent(all -> {
            Optional<Entry> before = chosen();
            List<Entry> entries = new ArrayList<>();
            all.found().forEach(finding -> entries.add(new Entry(Optional.of(finding), all)));
            entries.add(new Entry(Optional.empty(), all));
            list.getItems().setAll(entries);
            choose(before.filter(entry -> !entry.all.found().isEmpty())
                    .orElse(entries.get(0))
                    .rule());
        });
    }

    private void showDetail() {
        detail.getChildren().clear();
        chosen().ifPresent(entry -> entry.finding.ifPresentOrElse(this::showFinding, () -> showOtherRules(entry.all)));
    }

    private void showFinding(Finding finding) {
        detail.getChildren()
                .addAll(
                        Controls.row(
                                Controls.whole(Controls.label(
                                        finding.severity().label(),
                                        "badge",
                                        RunFindings.styleClass(finding.severity()))),
                                Controls.paragraph(finding.measurement().text(), "strong")),
                        Controls.paragraph(finding.explanation()),
                        Controls.link(
                                "Go to " + view.timeFormat().format(finding.range()), () -> findings.goTo(finding)));
        if (!finding.remedies().isEmpty()) {
            detail.getChildren().add(Controls.label("What to try", "section-title"));
            finding.remedies().forEach(remedy -> detail.getChildren().add(remedy(remedy)));
        }
    }

    private Node remedy(Remedy remedy) {
        VBox box = Controls.styled(new VBox(Controls.paragraph(remedy.advice())), "remedy");
        if (!remedy.flags().isEmpty()) {
            String flags = String.join(" ", remedy.flags());
            box.getChildren()
                    .add(Controls.row(
                            Controls.paragraph(flags, "mono", "flags"),
                            Controls.iconButton(
                                    "Copy " + flags, Feather.COPY, () -> Copying.copy(box, flags, "the flags"))));
        }
        return box;
    }

    private void showOtherRules(Findings all) {
        if (!all.unchecked().isEmpty()) {
            detail.getChildren()
                    .addAll(
                            Controls.label("Not checked, for lack of data", "section-title"),
                            Controls.paragraph(unchecked(all)));
        }
        if (!all.passed().isEmpty()) {
            detail.getChildren()
                    .addAll(
                            Controls.label("Looked for, and not found", "section-title"),
                            Controls.paragraph(
                                    all.passed().stream().map(Rule::title).collect(Collectors.joining("\n")), "muted"));
        }
    }

    private static String unchecked(Findings all) {
        return all.unchecked().stream()
                .map(rule -> rule.rule().title() + ": needs " + rule.needs())
                .collect(Collectors.joining("\n"));
    }

    private void copyAll() {
        findings.findingsProperty().get().ifPresent(all -> {
            StringBuilder text = new StringBuilder();
            for (Finding finding : all.found()) {
                text.append(String.join(
                        "\n",
                        finding.severity().label() + ": " + finding.title(),
                        view.timeFormat().format(finding.range()),
                        finding.measurement().text(),
                        finding.explanation()));
                finding.remedies().forEach(remedy -> text.append("\n- ").append(remedy.text()));
                text.append("\n\n");
            }
            if (!all.unchecked().isEmpty()) {
                text.append("Not checked:\n").append(unchecked(all)).append('\n');
            }
            Copying.copy(list, text.toString(), Units.count(all.found().size(), "finding"));
        });
    }

    private final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(click ->
                    Optional.ofNullable(getItem()).flatMap(Entry::finding).ifPresent(findings::goTo));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (empty || entry == null) {
                setText(null);
                setGraphic(null);
            } else if (entry.finding.isPresent()) {
                setText(entry.finding.get().title());
                setGraphic(RunFindings.icon(entry.finding.get().severity()));
            } else {
                int unchecked = entry.all.unchecked().size();
                setText(Units.count(entry.all.passed().size(), "check") + " passed"
                        + (unchecked == 0 ? "" : ", " + unchecked + " lacked data"));
                setGraphic(Controls.icon(unchecked == 0 ? Feather.CHECK : Feather.HELP_CIRCLE));
            }
        }
    }
}
