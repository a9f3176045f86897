package dev.pauseline.app.window.tabs;

import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.compare.Candidate;
import dev.pauseline.app.window.compare.ChoiceView;
import dev.pauseline.app.window.compare.ComparisonView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.StatusBar;
import org.kordamp.ikonli.feather.Feather;

/** A tab that compares two runs, or chooses among more. Closing it cancels the reading of any that were not open. */
public final class CompareTab extends WorkTab {
    private interface Inputs {
        /** The runs of each input, oldest first. */
        List<List<Timeline>> read(ReadListener listener) throws RefusedInputException;
    }

    private final Settings settings;
    private final BorderPane frame = new BorderPane();
    private volatile boolean closed;
    private volatile Optional<Snapshot> snapshot = Optional.empty();

    public CompareTab(List<Candidate> candidates, Settings settings) {
        this(settings, listener -> {
            List<List<Timeline>> inputs = new ArrayList<>();
            for (Candidate candidate : candidates) {
                inputs.add(candidate.loader().runs(listener));
            }
            return inputs;
        });
    }

    private CompareTab(Settings settings, Inputs inputs) {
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
        Background.run(() -> inputs.read(untilClosed), this::show, this::fail);
    }

    /** A comparison that was saved as a snapshot of its runs. */
    public static CompareTab ofSnapshot(List<Path> file, Settings settings) {
        return new CompareTab(settings, listener -> {
            List<Timeline> runs = HeapGuardedReader.read(file, listener, null);
            return runs.size() == 1
                    ? List.of(runs, runs)
                    : runs.stream().map(List::of).toList();
        });
    }

    @Override
    public Optional<Snapshot> snapshot() {
        return snapshot;
    }

    private void show(List<List<Timeline>> inputs) {
        if (closed) {
            return;
        }
        List<Timeline> runs = inputs.stream().map(this::latestOf).toList();
        assumptions.set(runs.stream().map(Timeline::assumptions).reduce(assumptions.get(), Assumptions::orElse));
        setText(runs.stream().map(Timeline::name).collect(Collectors.joining(" vs ")));
        snapshot = Optional.of(new Snapshot.OfRuns(getText(), runs, List.of(), false));
        busy.set(false);
        StatusBar status = new StatusBar();
        if (runs.size() == 2) {
            ComparisonView view = new ComparisonView(runs.get(0), runs.get(1), settings.themeProperty(), assumptions);
            frame.setCenter(view);
            exporter.set(view.exporter());
            charts.set(view.view());
            status.setText("The tables describe the visible range." + caveats("The base", inputs.get(0))
                    + caveats("The other", inputs.get(1)));
        } else {
            ChoiceView view = new ChoiceView(runs, settings.themeProperty(), assumptions);
            frame.setCenter(view);
            exporter.set(view.exporter());
            status.setText(IntStream.range(0, runs.size())
                    .mapToObj(i -> caveats(runs.get(i).name(), inputs.get(i)))
                    .collect(Collectors.joining("", "Warm-up is left out of each run.", "")));
        }
        frame.setBottom(status);
    }

    private Timeline latestOf(List<Timeline> runs) {
        Timeline latest = runs.get(runs.size() - 1);
        return latest.withAssumptions(latest.assumptions().orElse(assumptions.get()));
    }

    private static String caveats(String side, List<Timeline> runs) {
        int warnings = runs.get(runs.size() - 1).diagnostics().warnings().size();
        return (runs.size() > 1 ? " " + side + " is the latest of " + runs.size() + " runs." : "")
                + (warnings > 0 ? " " + side + " was read with " + Units.count(warnings, "warning") + "." : "");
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
