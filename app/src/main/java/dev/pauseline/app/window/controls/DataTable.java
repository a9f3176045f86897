package dev.pauseline.app.window.controls;

import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.format.LogText;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A dense, read-only table whose columns are functions of a row. It sorts by value, and copies as text. */
public final class DataTable<T> extends TableView<T> {
    private static final int MOST_ROWS_COPIED = 20_000;
    private static final double ROW_HEIGHT = 22;
    private static final double HEADER_HEIGHT = 36;
    private static final double NUMBER_WIDTH = 92;

    private final Map<TableColumn<T, ?>, Function<T, String>> texts = new HashMap<>();
    private UnaryOperator<T> beforeCopy = row -> row;
    private Consumer<T> open = row -> {};

    /** The name is what a screen reader says. */
    public DataTable(String name, String whenEmpty) {
        setAccessibleText(name);
        setPlaceholder(Controls.paragraph(whenEmpty, "muted"));
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setFixedCellSize(ROW_HEIGHT);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setContextMenu(new ContextMenu(
                Controls.menuItem("Copy", this::copySelection),
                Controls.menuItem("Copy table", () -> copy(getItems()))));
        setRowFactory(table -> newRow());
        addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    public TableColumn<T, T> text(String title, double width, Function<T, String> text) {
        return text(title, width, text, row -> null);
    }

    public TableColumn<T, T> text(
            String title, double width, Function<T, String> text, Function<T, @Nullable Node> graphic) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setMinWidth(Math.min(width, 64));
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                setText(empty || row == null ? null : LogText.oneLine(text.apply(row)));
                setGraphic(empty || row == null ? null : graphic.apply(row));
            }

            @Override
            protected boolean isItemChanged(T before, T after) {
                // A row can be an index, which stands for another event once the table is refilled.
                return true;
            }
        });
        column.setComparator(Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
        texts.put(column, text);
        getColumns().add(column);
        return column;
    }

    public TableColumn<T, T> number(String title, ToDoubleFunction<T> value, DoubleFunction<String> format) {
        return number(title, value, (T row) -> format.apply(value.applyAsDouble(row)), NUMBER_WIDTH);
    }

    /** For a column whose unit depends on the row. */
    public TableColumn<T, T> number(String title, ToDoubleFunction<T> value, Function<T, String> text, double width) {
        return number(text(title, width, text), value);
    }

    /** Makes a column of text one of numbers. */
    TableColumn<T, T> number(TableColumn<T, T> column, ToDoubleFunction<T> value) {
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        column.setComparator(Comparator.comparingDouble(row -> {
            double number = value.applyAsDouble(row);
            return Double.isNaN(number) ? Double.NEGATIVE_INFINITY : number;
        }));
        return column;
    }

    /** Replaces the rows, and keeps the order that the user chose. */
    public void setRows(List<T> rows) {
        if (!rows.equals(getItems())) {
            getItems().setAll(rows);
            sort();
        }
    }

    /** For a table among others in a scrolling page. */
    public void fitHeightTo(int rows) {
        setPrefHeight(HEADER_HEIGHT + ROW_HEIGHT * rows);
        setMinHeight(USE_PREF_SIZE);
    }

    /** What a click on a row, or Enter, does. */
    public void setOnOpen(Consumer<T> action) {
        open = action;
    }

    /** Changes each row on its way to the clipboard. */
    public void setBeforeCopy(UnaryOperator<T> change) {
        beforeCopy = change;
    }

    private TableRow<T> newRow() {
        TableRow<T> row = new TableRow<>();
        row.setOnMouseClicked(click -> {
            if (!row.isEmpty() && click.getButton() == MouseButton.PRIMARY && !extendsSelection(click)) {
                open.accept(row.getItem());
            }
        });
        return row;
    }

    /** A click that only selects. */
    public static boolean extendsSelection(MouseEvent click) {
        return click.isShortcutDown() || click.isShiftDown();
    }

    private void keyPressed(KeyEvent key) {
        if (Copying.isCopyKey(key)) {
            copySelection();
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER && !getSelectionModel().isEmpty()) {
            open.accept(getSelectionModel().getSelectedItem());
            key.consume();
        }
    }

    private void copySelection() {
        copy(getSelectionModel().isEmpty() ? getItems() : getSelectionModel().getSelectedItems());
    }

    private void copy(List<T> rows) {
        List<String> lines = new ArrayList<>();
        lines.add(Copying.tabSeparated(
                getVisibleLeafColumns().stream().map(TableColumn::getText).toList()));
        int count = Math.min(rows.size(), MOST_ROWS_COPIED);
        for (int i = 0; i < count; i++) {
            T row = beforeCopy.apply(rows.get(i));
            lines.add(Copying.tabSeparated(getVisibleLeafColumns().stream()
                    .map(column -> Objects.requireNonNull(texts.get(column)).apply(row))
                    .toList()));
        }
        String what = count < rows.size()
                ? "the first " + Units.count(count, "row") + " of " + Units.count(rows.size())
                        + ". Export as CSV to get them all."
                : Units.count(count, "row");
        Copying.copy(this, String.join("\n", lines) + "\n", what);
    }
}
