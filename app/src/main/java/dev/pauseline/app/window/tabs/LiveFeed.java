package dev.pauseline.app.window.tabs;

import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.watch.Watcher;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.spi.LiveSource;
import java.util.List;
import java.util.Locale;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.beans.value.ChangeListener;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Polls a live source, keeps a tab's runs and status up with it, and has it watched. */
final class LiveFeed {
    private static final Duration PERIOD = Duration.millis(500);

    private final SourceTab tab;
    private final LiveSource source;
    private final Watcher watcher;
    private final ChangeListener<Assumptions> assuming;
    private final Animation timer = new javafx.animation.Timeline(new KeyFrame(PERIOD, event -> poll()));
    private List<Timeline> seen = List.of();
    private LiveSource.@Nullable Status status;

    LiveFeed(SourceTab tab, LiveSource source, Watching watching) {
        this.tab = tab;
        this.source = source;
        watcher = watching.watch(tab.getText(), source, tab.runs());
        watcher.assume(tab.assumptions.get());
        assuming = (observed, before, told) -> watcher.assume(told);
        tab.assumptions.addListener(assuming);
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    @SuppressWarnings("ReferenceEquality") // A source gives the same list until something changes.
    private void poll() {
        LiveSource.Status now = source.status();
        List<Timeline> runs = source.runs();
        if (runs != seen) {
            seen = runs;
            tab.showRuns(runs);
        }
        if (!now.equals(status)) {
            status = now;
            showStatus(now);
        }
        setLive(now.state() != LiveSource.State.ENDED);
    }

    private void showStatus(LiveSource.Status now) {
        String state = now.state().name().toLowerCase(Locale.ROOT);
        tab.status.setText(now.message() + (now.state() == LiveSource.State.RUNNING ? " Watching for incidents." : ""));
        tab.status.setGraphic(Controls.styled(new Region(), "state-dot", state));
        tab.setGraphic(Controls.styled(new Region(), "state-dot", state));
        if (tab.runs().isEmpty()) {
            boolean ended = now.state() == LiveSource.State.ENDED;
            tab.showMessage(
                    Controls.icon(ended ? Feather.ALERT_CIRCLE : Feather.ACTIVITY),
                    Controls.label(ended ? "Nothing was collected" : "Waiting for data", "heading"),
                    Controls.paragraph(now.message()));
        }
    }

    private void setLive(boolean live) {
        tab.live = live;
        RunPane pane = tab.run.get();
        if (pane != null) {
            pane.setLive(live);
        }
    }

    /** Stops polling at once, and closes the source in the background. The data so far stays in the tab. */
    void stop() {
        hold();
        tab.assumptions.removeListener(assuming);
        Background.cleanUp(this::close);
    }

    /** Stops, and gives up what the source keeps for its raw lines. */
    void discard() {
        hold();
        Background.cleanUp(() -> {
            close();
            source.discard();
        });
    }

    private void close() {
        source.close();
        watcher.finish();
    }

    /** Leaves the tab as it is, while the source and its watcher go on. */
    void hold() {
        timer.stop();
        status = null;
        setLive(false);
        tab.setGraphic(null);
        tab.status.setGraphic(null);
    }

    void resume() {
        timer.play();
    }
}
