package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.investigation.StoredInvestigation;
import dev.pauseline.app.window.background.Background;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.util.Duration;

/** Stores the open tabs within a moment of each change, so that they outlast a kill. */
final class LastSession {
    private static final Duration EVERY = Duration.seconds(2);

    private final StoredInvestigation file;
    private final Investigation previous;
    private final Animation timer;
    /** A window that opens no tab leaves the file alone. */
    private volatile Investigation latest = Investigation.EMPTY;

    LastSession(Path folder, Supplier<Investigation> open, Consumer<String> trouble) {
        file = new StoredInvestigation(folder.resolve("last-session.json"), trouble);
        previous = file.read();
        timer = new javafx.animation.Timeline(new KeyFrame(EVERY, event -> store(open.get())));
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    Investigation previous() {
        return previous;
    }

    boolean isInDoubt() {
        return file.isInDoubt();
    }

    void end(Investigation open) {
        timer.stop();
        store(open);
    }

    private void store(Investigation open) {
        if (!open.equals(latest)) {
            latest = open;
            Background.cleanUp(this::write);
        }
    }

    /** Whichever write comes last takes the latest. */
    private synchronized void write() {
        Investigation measured = latest.withTabs(tab -> tab.withFiles(Source::measured));
        try {
            file.change(before -> measured);
        } catch (IOException readOnlyHome) {
            // As with the settings, that is no reason to interrupt an investigation.
        }
    }
}
