package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lanes of a run on one time axis, over the overview of the whole run. */
public final class ChartPane extends VBox {
    private final RunView view;
    private final LaneStack lanes = new LaneStack();
    private final TipBox tip = new TipBox();
    private final Map<Lane, LaneCard> cards = new HashMap<>();
    private final NoteStrip notes;
    private final ChartOverlay overlay;
    private final ChartGestures gestures;
    private Function<Lane, List<MenuItem>> laneMenu = lane -> List.of();
    private @Nullable DoubleConsumer addNote;

    public ChartPane(RunView view) {
        this.view = view;
        getStylesheets().add(LaneCard.STYLE_SHEET);
        getStyleClass().add("chart-pane");
        setMinWidth(0);
        setFocusTraversable(true);
        setAccessibleText("Charts. Left and right step from pause to pause, up and down zoom, Home fits all.");
        setVgrow(lanes, Priority.ALWAYS);
        lanes.setMinWidth(0);

        Pane badges = new Pane();
        StackPane ruler = new StackPane(new TimeRuler(view, lanes.widthProperty()), badges, moreLanes());
        ruler.setAlignment(Pos.CENTER_LEFT);
        VBox axis = new VBox(ruler, new Overview(view, lanes.widthProperty()));
        axis.visibleProperty()
                .bind(view.timelineProperty()
                        .map(run -> run.span().length() > 0 || !run.pauses().isEmpty()));
        notes = new NoteStrip(view, lanes.widthProperty());
        getChildren().addAll(notes, lanes, axis, tip);
        overlay = new ChartOverlay(view, lanes.widthProperty(), badges);
        gestures = new ChartGestures(view, overlay, this);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!isFocused() || event.isShortcutDown()) {
                return;
            }
            switch (event.getCode()) {
                case PAGE_UP -> lanes.scrollBy(-1);
                case PAGE_DOWN -> lanes.scrollBy(1);
                default -> gestures.press(event);
            }
        });

        view.lanesProperty().addListener((property, before, after) -> showLanes());
        view.broughtUpProperty()
                .addListener(
                        (property, before, after) -> after.ifPresent(lane -> Platform.runLater(() -> scrollTo(lane))));
        showLanes();
    }

    /** The items that each lane's menu has above "Hide". */
    public void setLaneMenu(Function<Lane, List<MenuItem>> items) {
        laneMenu = items;
    }

    /** Puts a control in a lane's header, before its menu. */
    public void addLaneAction(Lane lane, Node action) {
        card(lane).addAction(action);
    }

    /** What a lane's menu does with the time that was clicked, and what a click on a note's label does. */
    public void setNoteActions(DoubleConsumer add, Consumer<Note> edit) {
        addNote = add;
        notes.setOnClick(edit);
    }

    /** The time at the crosshair, while that shows. */
    public OptionalDouble pointedAt() {
        return overlay.pointedAt();
    }

    /** Keeps the lanes of two panes level with each other, on the same y axes. */
    void alignWith(ChartPane other) {
        lanes.scrollWith(other.lanes);
        Runnable pair =
                () -> view.lanesProperty().get().forEach(lane -> card(lane).pairWith(other.card(lane)));
        view.lanesProperty().addListener((property, before, after) -> pair.run());
        pair.run();
    }

    private LaneCard card(Lane lane) {
        return cards.computeIfAbsent(lane, this::newCard);
    }

    private void showLanes() {
        List<LaneCard> shown =
                view.lanesProperty().get().stream().map(this::card).toList();
        lanes.setLanes(
                shown.isEmpty()
                        ? List.of(new StackPane(Controls.label("Choose a lane to show.", "chart-muted")))
                        : shown);
    }

    /** No lane is cut off at the edge, so something else has to say that there are more. */
    private Node moreLanes() {
        Hyperlink more = Controls.styled(Controls.link("", lanes::turnPage), "more-lanes");
        more.setTooltip(Controls.tooltip("Show the other lanes"));
        more.setFocusTraversable(false);
        more.textProperty().bind(lanes.hiddenProperty().map(count -> "+" + Units.count(count.longValue(), "lane")));
        more.visibleProperty().bind(lanes.hiddenProperty().greaterThan(0));
        return more;
    }

    private LaneCard newCard(Lane lane) {
        LaneCard card = new LaneCard(view, lane, tip, !lane.isLinked());

        card.setMenu(() -> {
            List<MenuItem> items = new ArrayList<>(laneMenu.apply(lane));
            DoubleConsumer add = addNote;
            if (add != null) {
                pointedAt()
                        .ifPresent(time -> items.add(0, Controls.menuItem("Add a Note Here…", () -> add.accept(time))));
            }
            items.add(Controls.menuItem("Hide This Lane", () -> view.setShown(lane, false)));
            return items;
        });
        if (lane.isLinked()) {
            overlay.cover(card.plot());
            gestures.listenTo(card.plot());
        }
        return card;
    }

    private void scrollTo(Lane lane) {
        applyCss();
        layout();
        lanes.scrollTo(card(lane));
    }
}
