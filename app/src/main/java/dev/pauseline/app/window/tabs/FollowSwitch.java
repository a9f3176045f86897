package dev.pauseline.app.window.tabs;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.RotatedNames;
import dev.pauseline.parsers.follow.FollowedLog;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/**
 * Turns a tab on a log file into a live one, and back. Switching off only holds the tab still. The log is read and watched until
 * the tab is closed or reloaded, since what rotates away cannot be read again.
 */
final class FollowSwitch extends CheckBox {
    private final SourceTab tab;
    private @Nullable LiveFeed feed;

    /** The window sets it before the tab is shown. */
    @Nullable
    Watching watching;

    /** Whether the tab shows runs that came by following. */
    volatile boolean hasFollowed;

    FollowSwitch(SourceTab tab) {
        super("Follow the file as it grows");
        this.tab = tab;
        setId("follow");
        setTooltip(Controls.tooltip("Also notifies you of each new incident, and keeps its minutes."));
        Controls.setShown(this, false);
    }

    /** Whether a JVM could be appending to this file. A packed one under another name is refused when tried. */
    static boolean suits(Path path, Format format) {
        return (format == Format.UNIFIED_LOG || format == Format.LEGACY_LOG)
                && Files.isRegularFile(path)
                && !RotatedNames.hasPackedSuffix(path);
    }

    /** Shows the switch. {@code stopped} runs when the user turns it off. */
    void offer(Path log, Runnable stopped) {
        Controls.setShown(this, true);
        setOnAction(event -> {
            if (feed == null) {
                start(log);
            } else if (isSelected()) {
                feed.resume();
            } else {
                feed.hold();
                stopped.run();
            }
        });
    }

    private void start(Path log) {
        try {
            feed = new LiveFeed(tab, FollowedLog.start(log), Objects.requireNonNull(watching));
            hasFollowed = true;
        } catch (RefusedInputException refused) {
            setSelected(false);
            Notice.show(this, String.valueOf(refused.getMessage()));
        }
    }

    void withdraw() {
        Controls.setShown(this, false);
        setSelected(false);
        if (feed != null) {
            feed.stop();
            feed = null;
        }
    }
}
