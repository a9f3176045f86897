package dev.pauseline.app.window.inspector;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.format.EventText;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** Where to start, while nothing is selected: the conclusions, and the longest pauses in view. */
final class Suggestions extends VBox {
    private static final int PAUSES_LISTED = 5;

    private final RunView view;

    private final VBox longest = new VBox(5);
    private final Latest<List<Event>> pauses = new Latest<>(this::showPauses);

    Suggestions(RunView view, RunFindings findings, Drawer drawer) {
        this.view = view;

        Node aboutPauses = new VBox(
                new Section("Longest pauses in view", longest),
                Controls.paragraph(
                        "Click a pause to see its phases and log lines. Drag across a chart to zoom, and"
                                + " double-click to see the whole run.",
                        "muted",
                        "inspector-note"));
        getChildren().addAll(new Conclusions(view, findings, drawer), aboutPauses);
        Controls.watch(
                () -> Controls.setShown(aboutPauses, !view.timeline().pauses().isEmpty()), view.timelineProperty());
        Controls.watch(
                this::findPauses,
                view.timelineProperty(),
                view.restingRangeProperty(),
                view.timeModeProperty(),
                sceneProperty());
    }

    private void findPauses() {
        if (getScene() != null) {
            Events events = view.timeline().pauses();
            TimeRange range = view.range();
            pauses.compute(() -> longest(events, events.overlapping(range)));
        }
    }

    private static List<Event> longest(Events events, Rows rows) {
        Comparator<Integer> shortestFirst = Comparator.comparingDouble(events::duration);
        PriorityQueue<Integer> kept = new PriorityQueue<>(shortestFirst);
        double toBeat = -1;
        for (int row = rows.from(); row < rows.to(); row++) {
            if (events.duration(row) > toBeat) {
                kept.add(row);
                if (kept.size() > PAUSES_LISTED) {
                    kept.remove();
                    toBeat = events.duration(kept.element());
                }
            }
        }
        return kept.stream().sorted(shortestFirst.reversed()).map(events::get).toList();
    }

    private void showPauses(List<Event> events) {
        List<Object> shown = List.of(events, view.timeFormat());
        // Links that were replaced with each live snapshot would swallow clicks.
        if (shown.equals(longest.getUserData())) {
            return;
        }
        longest.setUserData(shown);
        longest.getChildren().setAll(events.stream().map(this::entry).toList());
        if (events.isEmpty()) {
            longest.getChildren().add(Controls.label("There are none.", "muted"));
        }
    }

    private Node entry(Event pause) {
        Hyperlink duration = Controls.link(Units.duration(pause.durationSeconds()), () -> view.select(pause.id()));
        duration.setMinWidth(58);
        duration.setAccessibleText(EventText.title(pause) + ", " + duration.getText());
        return Controls.row(
                Controls.swatch(Colors.of(pause.type())),
                duration,
                Controls.label(pause.type().label()),
                Controls.spacer(),
                Controls.whole(Controls.label(view.timeFormat().format(pause.start()), "muted")));
    }
}
