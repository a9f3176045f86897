package dev.pauseline.app.window.tabs;

import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.overlay.Overlays;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;

/** A tab of the window. */
public abstract class WorkTab extends Tab {
    final ObjectProperty<RunPane> run = new SimpleObjectProperty<>();
    final ObjectProperty<Exporter> exporter = new SimpleObjectProperty<>();
    final ObjectProperty<RunView> charts = new SimpleObjectProperty<>();
    final ObjectProperty<Runnable> wayUp = new SimpleObjectProperty<>();
    Consumer<WorkTab> opener = tab -> {};

    private final Overlays overlays = new Overlays(this::runs);
    final ObjectProperty<Assumptions> assumptions = new SimpleObjectProperty<>(Assumptions.NONE);
    final BooleanProperty busy = new SimpleBooleanProperty();

    boolean live;

    WorkTab(String name) {
        super(name);
        run.addListener((observed, before, pane) -> {
            exporter.set(pane == null ? null : pane.exports());
            charts.set(pane == null ? null : pane.view());
            if (pane != null) {
                pane.show(overlays);
                pane.view().assumptionsProperty().bindBidirectional(assumptions);
            }
        });
    }

    public final Overlays overlays() {
        return overlays;
    }

    /** What the user has told us about all of its runs. */
    public final ObjectProperty<Assumptions> assumptionsProperty() {
        return assumptions;
    }

    /** The run on show. Its value is null while there is none. */
    public final ReadOnlyObjectProperty<RunPane> runProperty() {
        return run;
    }

    /** Whether a read is under way, so that the runs are not whole yet. */
    public final ObservableBooleanValue busyProperty() {
        return busy;
    }

    /** Exports what is on show. Its value is null while there is nothing to export. */
    public final ReadOnlyObjectProperty<Exporter> exporterProperty() {
        return exporter;
    }

    /** The view of the charts on show, be they of one run or of several. Its value is null while there are none. */
    public final ReadOnlyObjectProperty<RunView> chartsProperty() {
        return charts;
    }

    /** Goes back to the overview that what is on show is part of. Its value is null if there is none. */
    public final ReadOnlyObjectProperty<Runnable> wayUpProperty() {
        return wayUp;
    }

    /** How it opens a tab beside itself. */
    public final void setOpener(Consumer<WorkTab> open) {
        opener = open;
    }

    /** Who watches its source if that is live, or becomes so. */
    public void setWatching(Watching watching) {}

    /** The runs that this tab offers for a comparison. */
    public List<Timeline> runs() {
        return List.of();
    }

    /** The heap dumps that it has, oldest first. For any thread. */
    public List<HeapDump> dumps() {
        return List.of();
    }

    /** What it shows, for a hand-over or a safety copy; empty while it shows no data. For any thread. */
    public Optional<Snapshot> snapshot() {
        List<Timeline> shown = runs();
        List<HeapDump> dumps = dumps();
        return shown.isEmpty() && dumps.isEmpty()
                ? Optional.empty()
                : Optional.of(new Snapshot.OfRuns(getText(), shown, dumps, true));
    }

    /** Whether more data may come by itself. */
    public final boolean isLive() {
        return live;
    }

    /** Whether it may show data that its file has since lost to a rotation or a restart. For any thread. */
    public boolean hasFollowedItsFile() {
        return false;
    }

    /** The files and folders that it reads. */
    public List<Path> paths() {
        return List.of();
    }

    public boolean canReload() {
        return false;
    }

    /** Reads the tab's files again, if it {@link #canReload()}. */
    public void reload() {}

    /** What closing it would lose. */
    public Optional<LiveData> unsaved() {
        return Optional.empty();
    }

    /** What stands in the middle of a tab that has no run to show. */
    static Node message(Node... parts) {
        return Controls.styled(new VBox(parts), "tab-message");
    }

    /** Why a read failed, in a sentence. */
    static String explain(Throwable failure) {
        if (failure instanceof IOException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof OutOfMemoryError
                ? "There is not enough memory to read it. Close other tabs, or restart Pauseline with more."
                : "Pauseline failed while reading.";
    }

    /** Lets go of the data. A live source goes on closing in the background. */
    public void dispose() {
        run.set(null);
        exporter.set(null);
        charts.set(null);
        overlays.dispose();
        setContent(null);
    }
}
