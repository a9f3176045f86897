package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.controls.Controls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lanes of a run on one time axis, over the overview of the whole run. */
public final class ChartPane extends VBox {
    private final RunView view;
    private final VBox lanes = new VBox();
    private final ScrollPane scroller = new ScrollPane(lanes);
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
        setMinSize(0, 0);
        setFocusTraversable(true);
        setAccessibleText("Charts. Left and right step from pause to pause, up and down zoom, Home fits all.");
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroller, Priority.ALWAYS);
        lanes.setMinWidth(0);

        Pane badges = new Pane();
        StackPane ruler = new StackPane(new TimeRuler(view, lanes.widthProperty()), badges);
        VBox axis = new VBox(ruler, new Overview(view, lanes.widthProperty()));
        axis.visibleProperty()
                .bind(view.timelineProperty()
                        .map(run -> run.span().length() > 0 || !run.pauses().isEmpty()));
        notes = new NoteStrip(view, lanes.widthProperty());
        getChildren().addAll(notes, scroller, axis, tip);
        overlay = new ChartOverlay(view, lanes.widthProperty(), badges);
        gestures = new ChartGestures(view, overlay, this);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (isFocused() || scroller.isFocused()) {
                gestures.press(event);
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
        scroller.vvalueProperty().bindBidirectional(other.scroller.vvalueProperty());
        Runnable pair =
                () -> view.lanesProperty().get().forEach(lane -> card(lane).pairWith(other.card(lane)));
        view.lanesProperty().addListener((property, before, after) -> pair.run());
        pair.run();
    }

    private LaneCard card(Lane lane) {
        return cards.computeIfAbsent(lane, this::newCard);
    }

    private void showLanes() {
        lanes.getChildren()
                .setAll(view.lanesProperty().get().stream().map(this::card).toList());
        if (lanes.getChildren().isEmpty()) {
            Label empty = Controls.label("Choose a lane to show.", "chart-muted");
            StackPane centred = new StackPane(empty);
            setVgrow(centred, Priority.ALWAYS);
            lanes.getChildren().add(centred);
        }
    }

    private LaneCard newCard(Lane lane) {
        LaneCard card = new LaneCard(view, lane, tip, !lane.isLinked());
        setVgrow(card, Priority.ALWAYS);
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
        double hidden = lanes.getHeight() - scroller.getViewportBounds().getHeight();
        if (hidden > 0) {
            double below = card(lane).getLayoutY()
                    + card(lane).getHeight()
                    - scroller.getViewportBounds().getHeight();
            double offset = Math.min(
                    Math.max(scroller.getVvalue() * hidden, below), card(lane).getLayoutY());
            scroller.setVvalue(offset / hidden);
        }
    }
}
