package dev.pauseline.app.window.tabs;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.compare.Candidate;
import dev.pauseline.app.window.compare.CompareDialog;
import dev.pauseline.app.window.compare.ComparisonView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.ReadListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;

/** A tab that compares two runs. Closing it cancels the reading of any that were not open. */
public final class CompareTab extends WorkTab {
    private final Settings settings;
    private final BorderPane frame = new BorderPane();
    private volatile boolean closed;
    private volatile Optional<Snapshot> snapshot = Optional.empty();

    public CompareTab(CompareDialog.Pair pair, Settings settings) {
        super("Comparison");
        this.settings = settings;
        setGraphic(Controls.icon(Feather.COLUMNS));
        frame.setCenter(message(Controls.label("Reading the runs", "heading"), new ProgressBar()));
        setContent(frame);
        busy.set(true);
        ReadListener untilClosed = new ReadListener() {
            @Override
            public boolean isCancelled() {
                return closed;
            }
        };
        Background.run(
                () -> List.of(
                        pair.base().loader().runs(untilClosed),
                        pair.other().loader().runs(untilClosed)),
                both -> show(both.get(0), both.get(1)),
                this::fail);
    }

    /** A comparison that was saved as a snapshot of its two runs. */
    public static CompareTab ofSnapshot(List<Path> file, Settings settings) {
        List<Timeline> both = new ArrayList<>();
        Candidate base = new Candidate("", listener -> {
            both.addAll(HeapGuardedReader.read(file, listener, null));
            return both.subList(0, 1);
        });
        Candidate other = new Candidate("", listener -> both.subList(both.size() - 1, both.size()));
        return new CompareTab(new CompareDialog.Pair(base, other), settings);
    }

    @Override
    public Optional<Snapshot> snapshot() {
        return snapshot;
    }

    private void show(List<Timeline> baseRuns, List<Timeline> otherRuns) {
        if (closed) {
            return;
        }
        Timeline base = latestOf(baseRuns);
        Timeline other = latestOf(otherRuns);
        assumptions.set(base.assumptions().orElse(other.assumptions()));
        setText(base.name() + " vs " + other.name());
        snapshot = Optional.of(new Snapshot.OfRuns(getText(), List.of(base, other), List.of(), false));
        busy.set(false);
        StatusBar status = new StatusBar();
        status.setText(
                "The tables describe the visible range." + caveats("base", baseRuns) + caveats("other", otherRuns));
        ComparisonView view = new ComparisonView(base, other, settings.themeProperty());
        frame.setCenter(view);
        exporter.set(view.exporter());
        charts.set(view.view());
        frame.setBottom(status);
    }

    private Timeline latestOf(List<Timeline> runs) {
        Timeline latest = runs.get(runs.size() - 1);
        return latest.withAssumptions(latest.assumptions().orElse(assumptions.get()));
    }

    private static String caveats(String side, List<Timeline> runs) {
        int warnings = runs.get(runs.size() - 1).diagnostics().warnings().size();
        return (runs.size() > 1 ? " The " + side + " is the latest of " + runs.size() + " runs." : "")
                + (warnings > 0 ? " The " + side + " was read with " + Units.count(warnings, "warning") + "." : "");
    }

    private void fail(Throwable failure) {
        busy.set(false);
        frame.setCenter(message(
                Controls.icon(Feather.ALERT_CIRCLE),
                Controls.label("The runs cannot be compared", "heading"),
                Controls.paragraph(explain(failure))));
        if (!closed && !(failure instanceof IOException)) {
            Background.unexpected(failure);
        }
    }

    @Override
    public void dispose() {
        closed = true;
        frame.setCenter(null);
        super.dispose();
    }
}
