package dev.pauseline.app.window.details;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.format.EventText;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.TextFields;

/** The events of the visible range as a table, whose selection is the run's. */
final class EventsPage implements DrawerPage {
    private static final double CHARACTER_WIDTH = 7.2;

    /** The table's items: rows of the query's events. */
    private static final class Listing extends ObservableListBase<Integer> {
        final EventQuery query;
        final int[] rows;

        Listing(EventQuery query, int[] rows) {
            this.query = query;
            this.rows = rows;
        }

        @Override
        public Integer get(int index) {
            return rows[index];
        }

        @Override
        public int size() {
            return rows.length;
        }

        int positionOf(long eventId) {
            int row = query.events().rowOf(eventId);
            for (int i = 0; row >= 0 && i < rows.length; i++) {
                if (rows[i] == row) {
                    return i;
                }
            }
            return -1;
        }
    }

    private final RunView view;
    private final DataTable<Integer> table = new DataTable<>("Events", "No such events in the visible range.");
    private final TextField filter = TextFields.createClearableTextField();
    private final ObjectProperty<Boolean> concurrent = new SimpleObjectProperty<>(false);
    private final Node kinds =
            new Choices<>(List.of(false, true), chosen -> chosen ? "Concurrent" : "Pauses", concurrent);
    private final Label count = Controls.label("", "muted");
    private final Latest<Listing> listings = new Latest<>(this::show);
    private final Node content =
            new VBox(Controls.styled(Controls.row(filter, kinds, count), "page-tools"), Controls.growing(table));
    private Listing listing;
    private EventQuery asked;
    private boolean refilling;

    EventsPage(RunView view) {
        this.view = view;
        table.disableProperty().bind(listings.failedProperty());
        asked = query();
        listing = new Listing(asked, new int[0]);
        for (EventColumn column : EventColumn.values()) {
            add(column).setUserData(column);
        }
        TableColumn<Integer, ?> duration = table.getColumns().get(EventColumn.DURATION.ordinal());
        duration.setSortType(TableColumn.SortType.DESCENDING);
        table.getSortOrder().add(duration);
        asked = query();
        table.setId("events");
        table.getSelectionModel().setSelectionMode(SelectionMode.SINGLE);
        table.getSelectionModel().selectedItemProperty().addListener((observed, before, row) -> {
            if (row != null && !refilling) {
                view.select(events().id(row));
            }
        });
        table.setOnOpen(row -> view.select(events().id(row)));
        table.setSortPolicy(unused -> {
            if (!refilling) {
                refresh();
            }
            return true;
        });
        filter.setId("event-filter");
        filter.setPromptText("Filter: full, >100ms");
        filter.setAccessibleText("Filter the events");
        filter.setTooltip(
                Controls.tooltip("Words of the name or cause, -word to leave out, >100ms, <1s, or a GC number."));
        filter.setPrefWidth(170);
        filter.setOnAction(event -> table.requestFocus());
        Controls.watch(this::refresh, filter.textProperty(), concurrent);
        list(asked);
    }

    private TableColumn<Integer, Integer> add(EventColumn column) {
        ToDoubleFunction<Integer> value =
                row -> column.values(events(), listing.query.timeline().heap()).applyAsDouble(row);
        return switch (column) {
            case NAME ->
                table.text(
                        column.title,
                        column.width,
                        row -> EventText.name(events().type(row)),
                        row -> Controls.swatch(Colors.of(events().type(row))));
            case CAUSE -> table.text(column.title, column.width, row -> EventColumn.causeOf(events().type(row)));
            default -> table.number(column.title, value, row -> format(column, value.applyAsDouble(row)), column.width);
        };
    }

    private String format(EventColumn column, double value) {
        return switch (column) {
            case START -> view.timeFormat().format(value);
            case GC_ID -> Double.isNaN(value) ? Units.ABSENT : Long.toString((long) value);
            case DURATION -> Units.duration(value);
            default -> Units.bytes(value);
        };
    }

    private Events events() {
        return listing.query.events();
    }

    @Override
    public Node content() {
        return content;
    }

    void focusFilter() {
        filter.requestFocus();
    }

    @Override
    public void refresh() {
        Controls.setShown(kinds, !view.timeline().concurrent().isEmpty());
        // An uptime of days needs more room than a clock time.
        String latest = view.timeFormat().format(view.timeline().span().to());
        table.getColumns().get(0).setMinWidth(Math.max(64, CHARACTER_WIDTH * (latest.length() + 2)));
        // Under ZGC only cycles have figures of the heap.
        boolean hasHeap = concurrent.get() || !view.timeline().jvm().uses(Collector.Z);
        Set<EventColumn> ofHeap = Set.of(EventColumn.BEFORE, EventColumn.AFTER, EventColumn.CAPACITY);
        table.getColumns()
                .forEach(column -> column.setVisible(hasHeap || !ofHeap.contains((EventColumn) column.getUserData())));
        EventQuery query = query();
        if (query.equals(asked)) {
            table.refresh();
            markSelection(true);
        } else {
            list(query);
        }
    }

    private EventQuery query() {
        TableColumn<Integer, ?> sorted =
                table.getSortOrder().isEmpty() ? null : table.getSortOrder().get(0);
        return new EventQuery(
                view.timeline(),
                concurrent.get(),
                view.range(),
                filter.getText(),
                sorted == null ? EventColumn.START : (EventColumn) sorted.getUserData(),
                sorted != null && sorted.getSortType() == TableColumn.SortType.DESCENDING);
    }

    private void list(EventQuery query) {
        asked = query;
        listings.compute(() -> new Listing(query, query.rows()));
    }

    private void show(Listing fresh) {
        EventQuery old = listing.query;
        boolean resorted = old.sortedBy() != fresh.query.sortedBy() || old.descending() != fresh.query.descending();
        listing = fresh;
        refilling = true;
        // A table forgets its sort order when it is given other items.
        List<TableColumn<Integer, ?>> order = List.copyOf(table.getSortOrder());
        table.getSelectionModel().clearSelection();
        table.setItems(fresh);
        table.getSortOrder().setAll(order);
        refilling = false;
        count.setText(Units.count(fresh.size()));
        if (resorted) {
            table.scrollTo(0);
        }
        // A table that is being read must not jump with each live snapshot.
        markSelection(!resorted && old.timeline().equals(fresh.query.timeline()));
    }

    private void markSelection(boolean scroll) {
        int position = view.selectionProperty()
                .get()
                .map(Event::id)
                .map(listing::positionOf)
                .orElse(-1);
        if (position != table.getSelectionModel().getSelectedIndex()) {
            refilling = true;
            table.getSelectionModel().clearAndSelect(position);
            refilling = false;
            if (scroll && position >= 0) {
                table.scrollTo(Math.max(0, position - 2));
            }
        }
    }
}
