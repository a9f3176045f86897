package dev.pauseline.app.window.tabs;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.Diagnostics;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A tab that shows one of the runs of a source: the latest, until the user chooses another. */
public abstract class SourceTab extends WorkTab {
    final Settings settings;
    final VBox bars = new VBox();
    final StatusBar status = new StatusBar();

    private final BorderPane frame = new BorderPane();
    private final ChoiceBox<String> chooser = new ChoiceBox<>();
    private final Label runCount = Controls.whole(Controls.label(""));
    private final HBox chooserBar = Controls.styled(Controls.row(runCount, chooser), "banner", "plain");
    private final Hyperlink warnings =
            Controls.link("", () -> run.get().drawer().show(Drawer.Page.PROBLEMS));
    private List<Timeline> runs = List.of();
    private @Nullable RunId shown;

    /** The run that was asked for. It outlasts a read that has not come to that run yet. */
    private @Nullable RunId wanted;
    /** What the chooser lists, which stays as it is while the chooser is open. */
    private List<Timeline> offered = List.of();

    private boolean refilling;

    SourceTab(String name, Settings settings) {
        super(name);
        this.settings = settings;
        chooser.setId("run-chooser");
        runCount.setLabelFor(chooser);
        chooser.getSelectionModel().selectedIndexProperty().addListener((observed, before, index) -> {
            if (!refilling && index.intValue() >= 0) {
                choose(Optional.of(offered.get(index.intValue()).id()));
            }
        });
        Controls.setShown(chooserBar, false);
        bars.getChildren().add(chooserBar);
        warnings.setId("warnings");
        warnings.setMaxWidth(560);
        Controls.setShown(warnings, false);
        status.getRightItems().add(warnings);
        status.setText("");
        frame.setTop(bars);
        frame.setBottom(status);
        setContent(frame);
    }

    @Override
    public List<Timeline> runs() {
        return runs;
    }

    /** The run on show. Empty for the overview, and while there is nothing to show. */
    public final Optional<RunId> shownRun() {
        return Optional.ofNullable(shown);
    }

    /** Shows a run, or if empty the overview. It can be called before the source is read, and a run that never comes is ignored. */
    public final void choose(Optional<RunId> choice) {
        wanted = choice.orElse(null);
        showRuns(runs);
    }

    /** Puts a banner above the charts. */
    public final void addBar(Node bar) {
        bars.getChildren().add(bar);
    }

    /** Shows a message in place of a run. */
    final void showMessage(Node... parts) {
        forgetRuns();
        frame.setCenter(message(parts));
    }

    /** Takes the runs as they now stand. The view of a run that has only grown stays as it is. */
    final void showRuns(List<Timeline> latest) {
        if (latest.isEmpty()) {
            return;
        }
        boolean onLatest = shownAmong(runs)
                .map(timeline -> runs.indexOf(timeline) == runs.size() - 1)
                .orElse(true);
        runs = latest;
        Timeline last = runs.get(runs.size() - 1);
        Optional<Timeline> asked = Optional.ofNullable(wanted).flatMap(id -> id.findIn(runs));
        showRun(asked.orElse(onLatest ? last : shownAmong(runs).orElse(last)));
        refillChooser();
    }

    private Optional<Timeline> shownAmong(List<Timeline> candidates) {
        return shown == null ? Optional.empty() : shown.findIn(candidates);
    }

    private void showRun(Timeline chosen) {
        Timeline timeline = chosen.id().findIn(runs).orElse(chosen);
        showWarnings(timeline);
        boolean same = shownAmong(runs).equals(Optional.of(timeline));
        shown = timeline.id();
        if (same) {
            run.get().update(timeline);
            return;
        }
        RunPane pane = new RunPane(timeline, settings, getTabPane().getScene().getWindow());
        frame.setCenter(pane);
        run.set(pane);
    }

    /** A line in the status bar is in sight at all times, and asks for no click. */
    private void showWarnings(Timeline timeline) {
        List<Diagnostics.Problem> all = timeline.diagnostics().warnings();
        long unknown = timeline.diagnostics().notUnderstood();
        Controls.setShown(warnings, !all.isEmpty() || unknown > 0);
        warnings.setGraphic(all.isEmpty() ? null : Controls.icon(Feather.ALERT_TRIANGLE, "warning"));
        warnings.setText(
                all.isEmpty()
                        ? Units.count(unknown, "line") + " not understood"
                        : Units.count(all.size(), "warning") + ": "
                                + LogText.oneLine(all.get(0).message()));
    }

    private void refillChooser() {
        Controls.setShown(chooserBar, runs.size() > 1);
        if (runs.size() > 1 && !chooser.isShowing()) {
            refilling = true;
            offered = runs;
            runCount.setText(Units.count(runs.size(), "JVM run") + ". Showing");
            chooser.getItems()
                    .setAll(IntStream.range(0, runs.size())
                            .mapToObj(i -> (i + 1) + ":  " + RunNames.describe(runs.get(i)))
                            .toList());
            chooser.getSelectionModel()
                    .select(shownAmong(runs).map(runs::indexOf).orElse(-1));
            refilling = false;
        }
    }

    final void forgetRuns() {
        runs = List.of();
        offered = List.of();
        shown = null;
        run.set(null);
        frame.setCenter(null);
        Controls.setShown(warnings, false);
        Controls.setShown(chooserBar, false);
    }

    @Override
    public void dispose() {
        forgetRuns();
        super.dispose();
    }
}
