package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.io.IOException;
import java.util.List;

/** A file can be read in more than one way. The message says what is open; read again with the answer. */
public final class OverlayQuestion extends IOException {
    private final Setting setting;
    private final transient List<String> choices;

    OverlayQuestion(String message, Setting setting, List<String> choices) {
        super(message);
        this.setting = setting;
        this.choices = List.copyOf(choices);
    }

    public Setting setting() {
        return setting;
    }

    /** Possible answers, the likeliest first. */
    public List<String> choices() {
        return choices;
    }
}
