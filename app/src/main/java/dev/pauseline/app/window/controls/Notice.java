package dev.pauseline.app.window.controls;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;

/** A passing remark such as "Copied". It rises from any node to the window, which shows it for a moment. */
public final class Notice extends Event {
    public static final EventType<Notice> TYPE = new EventType<>(Event.ANY, "PAUSELINE_NOTICE");

    private final String text;

    private Notice(String text) {
        super(TYPE);
        this.text = text;
    }

    public static void show(Node from, String text) {
        from.fireEvent(new Notice(text));
    }

    public String text() {
        return text;
    }
}
