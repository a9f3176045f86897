package dev.pauseline.app.window.fleet;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.lanes.Strip;
import dev.pauseline.app.chart.paint.StripPainter;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.FleetClock;
import dev.pauseline.model.fleet.FleetRun;
import dev.pauseline.model.fleet.Member;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The table of a fleet, with a small chart in each row. */
final class FleetPage extends VBox {
    private static final int ROW_HEIGHT = 54;
    private static final int STRIP_HEIGHT = 40;

    /** The name and the state share a cell. */
    private static final int FIRST_FIGURE = 2;

    private static final double NARROWEST_NAME = 140;
    private static final double WIDEST_NAME = 250;
    private static final double NARROWEST_FIGURE = 64;

    /** The rank is its place among the rows, worst first. */
    private record Row(int rank, Member member, Severity concern, boolean notable, ReportTable.Row cells, Strip strip) {
        ReportTable.Cell cell(int column) {
            return cells.cells().get(column);
        }
    }

    private final Settings settings;
    private final FleetActions actions;
    private final Consumer<Member> inspect;
    private final DataTable<Row> table = new DataTable<>("The JVMs, worst first", "");
    private final PageHeader header;
    private final StripCanvas axis;
    private final Label legend = Controls.label("", "caption", "page-note");

    /** Bound rather than listened to, so that the settings do not keep a closed tab alive. */
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>();

    private List<ReportTable.Column> columns = List.of();
    private @Nullable Fleet fleet;

    /** {@code inspect} shows a member's runs end to end. */
    FleetPage(Settings settings, FleetActions actions, Consumer<Member> inspect) {
        this.settings = settings;
        this.actions = actions;
        this.inspect = inspect;
        axis = new StripCanvas(settings.themeProperty(), StripPainter.AXIS_HEIGHT);
        table.setId("fleet-table");
        table.setFixedCellSize(ROW_HEIGHT);
        table.setOnOpen(this::open);
        header = new PageHeader(
                List.of(),
                List.of(new CompareButton<>(
                        table,
                        row -> row.member().worstRun().timeline(),
                        Comparator.comparingInt(row -> -row.rank()),
                        actions)));
        getChildren().addAll(header, Controls.growing(table), legend);

        theme.bind(settings.themeProperty());
        theme.addListener((observed, before, after) -> {
            table.refresh();
            paintAxis();
        });
        sceneProperty().addListener((observed, before, scene) -> Platform.runLater(table::requestFocus));
    }

    void show(Fleet judged, ReportTable report, List<Strip> strips) {
        fleet = judged;
        header.show(FleetText.headline(judged), FleetText.verdict(judged), judged.concern());
        if (!report.columns().equals(columns)) {
            columns = report.columns();
            makeColumns(judged.members().stream()
                    .mapToInt(member -> member.name().length())
                    .max()
                    .orElse(0));
        }
        Set<String> selected = table.getSelectionModel().getSelectedItems().stream()
                .map(row -> row.member().name())
                .collect(Collectors.toSet());
        table.setRows(IntStream.range(0, strips.size())
                .mapToObj(i -> {
                    Member member = judged.members().get(i);
                    return new Row(
                            i,
                            member,
                            judged.concern(member),
                            FleetTable.isNotable(judged, member),
                            report.rows().get(i),
                            strips.get(i));
                })
                .toList());
        table.getItems().stream()
                .filter(row -> selected.contains(row.member().name()))
                .forEach(table.getSelectionModel()::select);
        paintAxis();
    }

    private void paintAxis() {
        if (fleet != null) {
            TimeFormat time = new TimeFormat(
                    fleet.clock().axis(),
                    settings.timeModeProperty().get() == TimeFormat.Mode.UTC
                            ? TimeFormat.Mode.UTC
                            : TimeFormat.Mode.CLOCK);
            TimeRange range = Strip.rangeOf(fleet);
            axis.show(painter -> painter.paintAxis(range, time));
            legend.setText(time.title() + ". " + Strip.MEANING);
        }
    }

    private void makeColumns(int longestName) {
        // Otherwise the first column to be added takes all the room.
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.getColumns().clear();
        int verdictColumn = columns.size() - FleetTable.SENTENCE_COLUMNS;
        table.text(
                        columns.get(0).heading(),
                        Math.max(NARROWEST_NAME, Math.min(WIDEST_NAME, widthOf(longestName))),
                        row -> row.cell(0).text())
                .setCellFactory(column -> new NameCell());
        TableColumn<Row, Row> verdict = table.text(
                columns.get(verdictColumn).heading(), 400, row -> String.join(" ", FleetTable.sentences(row.cells())));
        verdict.setCellFactory(column -> new VerdictCell());
        verdict.setComparator(Comparator.comparingInt(Row::rank));
        for (int i = FIRST_FIGURE; i < verdictColumn; i++) {
            int index = i;
            String heading = columns.get(i).heading();
            double width = Math.max(NARROWEST_FIGURE, widthOf(heading.length()));
            TableColumn<Row, Row> figure = table.number(
                    heading,
                    row -> row.cell(index).value(),
                    row -> row.cell(index).text(),
                    width);
            figure.setMinWidth(width);
            figure.setMaxWidth(width);
        }
        TableColumn<Row, Row> chart = table.text("", 340, row -> "");
        chart.setCellFactory(column -> new StripCell());
        chart.setSortable(false);
        chart.setGraphic(axis);
        chart.getStyleClass().add("strip");
        axis.prefWidthProperty().bind(chart.widthProperty().subtract(2 * StripCell.MARGIN));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    }

    /** Of bold text, with room for padding and the arrow of a sorted column. */
    private static double widthOf(int characters) {
        return 7.2 * characters + 26;
    }

    private void open(Row row) {
        if (FleetClock.timedRuns(row.member()).count() > 1) {
            inspect.accept(row.member());
        } else {
            FleetRun run = row.member().worstRun();
            actions.open(run.timeline(), view -> {});
        }
    }

    /** The share is that of the small chart's width. */
    private void openAt(Row row, double share) {
        Fleet shown = Objects.requireNonNull(fleet);
        TimeRange whole = Strip.rangeOf(shown);
        double time = whole.from() + share * whole.length();
        shown.clock()
                .runNear(row.member(), time)
                .ifPresentOrElse(
                        run -> {
                            double own = time - shown.clock().offset(run);
                            actions.open(
                                    run.timeline(),
                                    view -> view.goTo(new TimeRange(own, own)
                                            .clippedTo(run.range())
                                            .from()));
                        },
                        () -> open(row));
    }

    private abstract static class RowCell extends TableCell<Row, Row> {
        abstract Node show(Row row);

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(empty || row == null ? null : show(row));
        }

        /** The lines, one over the other, within the cell's width. */
        final VBox stack(Label... lines) {
            VBox box = Controls.styled(new VBox(lines), "cell-lines");
            box.setMinWidth(0);
            box.setPrefHeight(ROW_HEIGHT - 2);
            return box;
        }
    }

    private static final class NameCell extends RowCell {
        private final Label name = Controls.label("", "strong");
        private final Label state = Controls.label("", "muted");
        private final VBox lines = stack(name, state);
        private final Tooltip tip = Controls.tooltip("");

        NameCell() {
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            name.setTooltip(tip);
        }

        @Override
        Node show(Row row) {
            name.setText(LogText.oneLine(row.cell(0).text()));
            tip.setText(name.getText());
            state.setText(row.cell(1).text());
            state.setGraphic(row.concern() == Severity.NOTE ? null : Severities.icon(row.concern()));
            return lines;
        }
    }

    private static final class VerdictCell extends RowCell {
        private final Label verdict = Controls.label("");
        private final Label outlier = Controls.label("", "outlier");
        private final VBox lines = stack(verdict, outlier);
        private final Tooltip tip = Controls.tooltip("");

        VerdictCell() {
            verdict.setWrapText(true);
            outlier.setMinHeight(USE_PREF_SIZE);
            Tooltip.install(lines, tip);
        }

        @Override
        Node show(Row row) {
            List<String> sentences = FleetTable.sentences(row.cells()).stream()
                    .map(LogText::oneLine)
                    .toList();
            verdict.setText(sentences.get(0));
            verdict.getStyleClass().setAll(row.notable() ? List.of("label") : List.of("label", "muted"));
            outlier.setText(sentences.get(sentences.size() - 1));
            Controls.setShown(outlier, sentences.size() > 1);
            tip.setText(String.join("\n", sentences));
            return lines;
        }
    }

    private final class StripCell extends RowCell {
        static final int MARGIN = 10;

        private final StripCanvas canvas = new StripCanvas(settings.themeProperty(), STRIP_HEIGHT);

        StripCell() {
            canvas.getStyleClass().add("strip-chart");
            canvas.setAccessibleText("Heap and pauses over time");
            canvas.prefWidthProperty().bind(axis.prefWidthProperty());
            canvas.setOnMouseClicked(click -> {
                if (click.getButton() == MouseButton.PRIMARY && !DataTable.extendsSelection(click)) {
                    click.consume();
                    openAt(getItem(), click.getX() / canvas.getWidth());
                }
            });
        }

        @Override
        Node show(Row row) {
            canvas.show(painter -> painter.paint(row.strip(), STRIP_HEIGHT));
            return canvas;
        }
    }
}
