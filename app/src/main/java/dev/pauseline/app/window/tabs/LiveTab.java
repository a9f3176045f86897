package dev.pauseline.app.window.tabs;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.parsers.spi.LiveSource;
import java.util.Optional;
import javafx.scene.Node;

/** A tab on a source that grows, such as an attached JVM. */
public final class LiveTab extends SourceTab {
    private static final double SECONDS_IN_VIEW = 300;

    private final LiveFeed feed;
    private final LiveData data;
    private final Optional<LiveDumps> liveDumps;

    public LiveTab(
            String name, LiveSource source, Optional<Node> bar, LiveData data, Settings settings, Watching watching) {
        super(name, settings);

        this.data = data;
        bar.ifPresent(bars.getChildren()::add);
        showMessage(Controls.label("Waiting for data", "heading"));
        run.addListener((observed, before, pane) -> {
            if (pane != null) {
                pane.view().followLast(SECONDS_IN_VIEW);
            }
        });
        liveDumps = data.dumpTaker().map(taker -> new LiveDumps(this, taker));
        feed = new LiveFeed(this, source, watching);
    }

    public LiveData data() {
        return data;
    }

    @Override
    public Optional<LiveData> unsaved() {
        return Optional.of(data).filter(LiveData::isUnsaved);
    }

    @Override
    public void dispose() {
        liveDumps.ifPresent(LiveDumps::dispose);
        feed.discard();
        super.dispose();
    }
}
