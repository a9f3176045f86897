package dev.pauseline.app.window.controls;

import javafx.animation.PauseTransition;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** A passing remark such as "Copied". It rises from any node to the window, which shows it for a moment. */
public final class Notice extends Event {
    private static final EventType<Notice> TYPE = new EventType<>(Event.ANY, "PAUSELINE_NOTICE");

    private final String text;

    private Notice(String text) {
        super(TYPE);
        this.text = text;
    }

    public static void show(Node from, String text) {
        from.fireEvent(new Notice(text));
    }

    /** Wraps a window's content in the pane that shows its notices. */
    public static NotificationPane shownOver(Node content) {
        NotificationPane pane = new NotificationPane(content);
        pane.setShowFromTop(false);
        pane.setCloseButtonVisible(false);
        PauseTransition shown = new PauseTransition(Duration.seconds(3));
        shown.setOnFinished(event -> pane.hide());
        pane.addEventHandler(TYPE, notice -> {
            pane.setText(notice.text);
            pane.show();
            shown.playFromStart();
        });
        return pane;
    }
}
