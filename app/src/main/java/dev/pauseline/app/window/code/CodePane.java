package dev.pauseline.app.window.code;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.export.FlamePicture;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.CodeTable;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.app.window.assumptions.AssumptionsDialog;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.app.window.export.Exports;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.text.Units;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Which code is behind the visible range: a table beside the flame graph of all its rows, or of the one clicked. */
public final class CodePane extends BorderPane {
    /** Three frames. The graph follows the range sooner than the other pages, but not while it is being dragged. */
    private static final Duration REST = Duration.millis(50);

    private final RunView view;
    private final ObjectProperty<CodeTable> table = new SimpleObjectProperty<>(CodeTable.SITES);
    private final ObjectProperty<FlameGraph.Direction> direction =
            new SimpleObjectProperty<>(FlameGraph.Direction.CALLEES);
    private final Choices<CodeTable> tableChoices = new Choices<>(List.of(CodeTable.values()), CodeTable::label, table);
    private final CheckBox fold = Controls.whole(new CheckBox("Fold libraries"));
    private final Label ownCode = Controls.label("", "muted");
    private final TextField search = new TextField();
    private final Map<CodeTable, ReportTableView> tables = new EnumMap<>(CodeTable.class);
    private final BorderPane left = new BorderPane();
    private final FlameView flame;
    private final Label caption = Controls.label("", "muted");
    private final Label remark = Controls.paragraph("", "page-note");
    private final Hyperlink showAll = Controls.whole(Controls.link("Show all", this::showAll));
    private final HBox graphTools;
    private final SplitPane split;
    private final Latest<CodeQuery.Answer> latest = new Latest<>(this::show);
    private Optional<String> only = Optional.empty();
    private @Nullable CodeQuery asked;
    private CodeQuery.@Nullable Answer shown;

    public CodePane(RunView view, Exports exports) {
        this.view = view;
        flame = new FlameView(view.themeProperty());
        search.setId("flame-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search the flame graph");
        search.setPrefColumnCount(10);
        search.setMinWidth(60);
        caption.setId("code-caption");
        caption.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        caption.setMinWidth(0);
        caption.setPrefWidth(0);
        caption.setMaxWidth(Double.MAX_VALUE);
        MenuButton export = Controls.whole(
                Controls.styled(new MenuButton("", Controls.icon(Feather.DOWNLOAD)), Styles.FLAT, Tweaks.NO_ARROW));
        export.setAccessibleText("Export the flame graph");
        export.setTooltip(Controls.tooltip(export.getAccessibleText()));
        export.getItems()
                .setAll(exports.flameMenu(this::picture, () -> flame.flame().graph()));
        graphTools = Controls.row(
                new Choices<>(List.of(FlameGraph.Direction.values()), FlameGraph.Direction::label, direction),
                search,
                export);
        setTop(Controls.styled(Controls.row(tableChoices, Controls.spacer(), graphTools), "code-bar"));
        fold.setId("fold");
        fold.setTooltip(Controls.tooltip("Keep the frames of your own code, with one box for what each of them calls"));
        ownCode.setId("assumed-own-code");
        Hyperlink change = Controls.whole(
                Controls.link("Change…", () -> AssumptionsDialog.edit(getScene().getWindow(), view)));
        change.setId("change-own-code");
        left.setBottom(Controls.styled(Controls.row(ownCode, change), "flame-caption"));

        BorderPane right = new BorderPane(flame);
        right.setTop(Controls.styled(Controls.row(Controls.growing(caption), showAll, fold), "flame-caption"));
        split = new SplitPane(left, right);
        split.setDividerPosition(0, 0.38);
        setMinSize(0, 0);
        table.addListener((observed, before, after) -> choose(Optional.empty()));
        direction.addListener((observed, before, after) -> refresh());
        fold.selectedProperty().addListener((observed, before, after) -> refresh());
        PauseTransition rest = new PauseTransition(REST);
        rest.setOnFinished(event -> {
            if (getScene() != null) {
                refresh();
            }
        });
        view.rangeProperty().addListener((observed, before, after) -> rest.playFromStart());
        search.textProperty().addListener((observed, before, after) -> refresh());
        Controls.watch(this::showCaption, flame.pointedAtProperty(), flame.zoomedProperty());
        latest.onFailure(() -> showMessage("The stacks could not be added up.", Optional.empty()));
    }

    /** Shows the stacks of one method. */
    public void show(Subject subject, String method) {
        table.set(CodeTable.of(subject));
        choose(Optional.of(method));
    }

    public void focusTables() {
        tableChoices.getToggleGroup().getToggles().stream()
                .filter(Toggle::isSelected)
                .forEach(chosen -> ((Node) chosen).requestFocus());
    }

    /** Catches up with the run and the visible range. */
    public void refresh() {
        CodeQuery query = new CodeQuery(
                view.timeline(), view.range(), table.get(), only, direction.get(), fold.isSelected(), search.getText());
        if (!query.equals(asked)) {
            asked = query;
            latest.compute(query::answer);
        }
    }

    private void showAll() {
        flame.zoomTo(List.of());
        choose(Optional.empty());
    }

    private void choose(Optional<String> name) {
        only = name;
        refresh();
    }

    private void show(CodeQuery.Answer answer) {
        CodeQuery query = answer.query();
        boolean same = shown != null && shown.flame().isPresent() && query.drawsTheSameAs(shown.query());
        shown = answer;
        if (answer.flame().isEmpty()) {
            showMessage(answer.remark(), answer.recipe());
            return;
        }
        ReportTableView rows = tables.computeIfAbsent(query.table(), this::newTable);
        rows.show(answer.rows());
        rows.control().getSelectionModel().clearSelection();
        rows.control().getItems().stream()
                .filter(row -> query.only().equals(Optional.of(CodeQuery.nameOf(row))))
                .findFirst()
                .ifPresent(rows.control().getSelectionModel()::select);
        left.setCenter(rows.control());
        ownCode.setText(answer.ownCode());
        remark.setText(answer.remark());
        remark.setGraphic(query.table() == CodeTable.LEAKS ? null : Controls.icon(Feather.ALERT_TRIANGLE, "warning"));
        setBottom(answer.remark().isEmpty() ? null : remark);
        flame.show(answer.flame().get(), same);

        Controls.setShown(graphTools, true);
        showCaption();
        setCenter(split);
    }

    private ReportTableView newTable(CodeTable kind) {
        ReportTableView rows = new ReportTableView(kind.label() + ". Enter shows the stacks of one row.", "");
        rows.control().setId("code-table");
        rows.control().setMinHeight(0);
        rows.control()
                .setOnOpen(row ->
                        choose(Optional.of(CodeQuery.nameOf(row)).filter(name -> !only.equals(Optional.of(name)))));
        return rows;
    }

    private void showMessage(String message, Optional<Remedy> recipe) {
        VBox box = Controls.styled(Controls.column(Controls.paragraph(message)), "finding");
        box.getChildren().addAll(Remedies.of(recipe.stream().toList()));
        Controls.setShown(graphTools, false);
        setCenter(Controls.scrolling(box));
        setBottom(null);
    }

    private void showCaption() {
        Controls.setShown(
                showAll,
                flame.zoomedProperty().get()
                        || (shown != null && shown.query().only().isPresent()));
        if (shown == null || !flame.pointedAtProperty().get().isEmpty()) {
            caption.setText(flame.pointedAtProperty().get());
        } else if (Double.isFinite(shown.matchingPercent())) {
            caption.setText("The search matches " + Units.percent(shown.matchingPercent()));
        } else {
            CodeQuery.Answer answer = shown;
            caption.setText(part(answer.query())
                    .orElseGet(() -> CodeText.amount(answer.query().table().subject(), answer.profile())));
        }
    }

    /** Which stacks are drawn, unless they are all. */
    private static Optional<String> part(CodeQuery query) {
        return query.only()
                .map(name -> "Only " + LogText.oneLine(name))
                .or(() -> query.table() == CodeTable.GREW ? Optional.of("Only the sites that grew") : Optional.empty());
    }

    private Paintable picture() {
        CodeQuery.Answer answer = Objects.requireNonNull(shown);
        CodeQuery query = answer.query();
        String description = FlamePicture.describe(query.table().subject(), answer.profile(), query.direction())
                + part(query).map(text -> "  ·  " + text).orElse("");
        return new FlamePicture(view.viewpoint().over(query.range()), flame.flame(), description, Picture.USUAL_WIDTH);
    }
}
