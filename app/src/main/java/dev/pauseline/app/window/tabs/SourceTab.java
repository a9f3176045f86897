package dev.pauseline.app.window.tabs;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.compare.Candidate;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.HistogramDialog;
import dev.pauseline.app.window.fleet.FleetActions;
import dev.pauseline.app.window.fleet.FleetView;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.dumps.DumpPlaces;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.series.ClassHistogramField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A tab that shows the overview of a source's runs, or one of them. */
public abstract class SourceTab extends WorkTab {
    final Settings settings;
    final VBox bars = new VBox();
    final StatusBar status = new StatusBar();
    final TabDumps heapDumps = new TabDumps(this);

    private final BorderPane frame = new BorderPane();
    private final ComboBox<String> chooser = new ComboBox<>();
    private final Button up = Controls.styled(
            Controls.button("Overview", Feather.ARROW_LEFT, () -> choose(Optional.empty())), Styles.FLAT);
    private final Label runCount = Controls.whole(Controls.label(""));
    private final HBox chooserBar = Controls.styled(Controls.row(up, runCount, chooser), "banner", "plain");
    private final Hyperlink warnings = Controls.link("", this::showProblems);
    private final Hyperlink histogram = Controls.link("Class histogram", this::showHistogram);

    /** Made when it is first shown, and kept with its order and scrolling while a run is on show. */
    private @Nullable FleetView overview;

    private volatile List<Timeline> runs = List.of();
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
        up.setId("to-overview");
        runCount.setLabelFor(chooser);
        chooser.getSelectionModel().selectedIndexProperty().addListener((observed, before, index) -> {
            if (!refilling && index.intValue() >= 0) {
                choose(Optional.of(offered.get(index.intValue()).id()));
            }
        });
        Controls.setShown(chooserBar, false);
        bars.getChildren().addAll(chooserBar, heapDumps.banner);
        warnings.setId("warnings");
        warnings.setMaxWidth(560);
        Controls.setShown(warnings, false);
        Controls.watch(() -> Controls.setShown(histogram, false), run);
        status.getRightItems().addAll(warnings, histogram);
        status.getRightItems().add(heapDumps.link);
        status.setText("");
        frame.setTop(bars);
        frame.setBottom(status);
        setContent(frame);
        assumptions.addListener((observed, before, after) -> show(runs, shownAmong(runs)));
    }

    @Override
    public List<Timeline> runs() {
        return runs;
    }

    @Override
    public List<HeapDump> dumps() {
        return heapDumps.all();
    }

    /** Takes these in place of the dumps that it had, and marks them on their runs. */
    final void setDumps(List<HeapDump> dumps) {
        heapDumps.set(dumps);
        show(runs, shownAmong(runs));
        heapDumps.leave();
    }

    /** With a heap dump if the user is looking at one, and else with the run or the overview. */
    final void fillMiddle() {
        RunPane pane = run.get();
        if (heapDumps.shown().isPresent()) {
            frame.setCenter(heapDumps.shown().get());
            exporter.set(heapDumps.shown().get().exporter());
            charts.set(null);
            wayUp.set(runs.isEmpty() ? null : heapDumps::leave);
        } else if (pane != null) {
            frame.setCenter(pane);
            exporter.set(pane.exports());
            charts.set(pane.view());
            wayUp.set(runs.size() > 1 ? up::fire : null);
        } else if (overview != null) {
            frame.setCenter(overview);
            followOverview();
        }
    }

    /** Shows a run, or if empty the overview. It can be called before the source is read, and a run that never comes is ignored. */
    public final void choose(Optional<RunId> choice) {
        wanted = choice.orElse(null);
        showRead(runs);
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

    /** Takes the runs of a read. Several open on their overview, unless one has been asked for. */
    final void showRead(List<Timeline> read) {
        Optional<Timeline> asked = Optional.ofNullable(wanted).flatMap(id -> id.findIn(read));
        show(read, read.size() == 1 ? Optional.of(read.get(0)) : asked);
    }

    /** Takes the runs of a source that grows. The view stays as it is, but moves on from the latest run to a later one. */
    final void showRuns(List<Timeline> latest) {
        boolean onOverview = shown == null && runs.size() > 1 && latest.size() > 1;
        boolean onLatest = shownAmong(runs)
                .map(timeline -> runs.indexOf(timeline) == runs.size() - 1)
                .orElse(true);
        Optional<Timeline> last = latest.stream().reduce((earlier, later) -> later);
        show(
                latest,
                onOverview
                        ? Optional.empty()
                        : onLatest ? last : shownAmong(latest).or(() -> last));
    }

    private void show(List<Timeline> latest, Optional<Timeline> one) {
        if (!latest.isEmpty()) {
            runs = DumpPlaces.mark(latest, dumps()).stream()
                    .map(read -> read.withAssumptions(assumptions.get()))
                    .toList();
            one.ifPresentOrElse(this::showRun, this::showOverview);
            refillChooser();
            fillMiddle();
        }
    }

    private void showOverview() {
        if (overview == null) {
            overview = new FleetView(this::getText, settings, new FleetActions() {
                @Override
                public void open(Timeline chosen, Consumer<RunView> moveTo) {
                    choose(Optional.of(chosen.id()));
                    Optional.ofNullable(run.get()).map(RunPane::view).ifPresent(moveTo);
                }

                @Override
                public void compare(List<Timeline> chosen) {
                    opener.accept(new CompareTab(
                            chosen.stream()
                                    .map(each -> Candidate.ofRun(each.name(), each))
                                    .toList(),
                            settings));
                }
            });
            overview.pageProperty().addListener((observed, before, page) -> followOverview());
        }
        shown = null;
        run.set(null);
        overview.show(runs);
        long warned = runs.stream().filter(SourceTab::hasWarnings).count();
        Controls.setShown(warnings, warned > 0);
        warnings.setGraphic(Controls.icon(Feather.ALERT_TRIANGLE, "warning"));
        warnings.setText(Units.count(warned, "run") + " read with warnings");
    }

    private void followOverview() {
        if (overview != null && shown == null && heapDumps.shown().isEmpty()) {
            Optional<FleetView.Page> page = overview.pageProperty().get();
            exporter.set(page.map(FleetView.Page::exporter).orElse(null));
            charts.set(page.flatMap(FleetView.Page::charts).orElse(null));
            wayUp.set(page.flatMap(FleetView.Page::wayUp).orElse(null));
        }
    }

    private static boolean hasWarnings(Timeline timeline) {
        return !timeline.diagnostics().warnings().isEmpty();
    }

    private void showProblems() {
        if (shown == null) {
            choose(runs.stream().filter(SourceTab::hasWarnings).findFirst().map(Timeline::id));
        }
        run.get().drawer().show(Drawer.Page.PROBLEMS);
    }

    /** The latest, with the growth since the one before. */
    private void showHistogram() {
        List<ClassHistogram> all = ClassHistogram.allOf(run.get().view().timeline());
        Optional<ClassHistogram> before = all.size() > 1 ? Optional.of(all.get(all.size() - 2)) : Optional.empty();
        HistogramDialog.show(frame.getScene().getWindow(), getText(), all.get(all.size() - 1), before);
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
        } else {
            RunPane pane =
                    new RunPane(timeline, settings, getTabPane().getScene().getWindow());
            frame.setCenter(pane);
            run.set(pane);
        }
        Controls.setShown(
                histogram, !timeline.samples(ClassHistogramField.class).isEmpty());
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
        Controls.setShown(chooserBar, runs.size() > 1 && shown != null);
        if (chooserBar.isVisible() && !chooser.isShowing()) {
            refilling = true;
            if (!offered.equals(runs)) {
                offered = runs;
                runCount.setText(Units.count(runs.size(), "JVM run") + ". Showing");
                chooser.getItems()
                        .setAll(IntStream.range(0, runs.size())
                                .mapToObj(i -> (i + 1) + ":  " + RunLabels.describe(runs.get(i)))
                                .toList());
            }
            chooser.getSelectionModel()
                    .select(shownAmong(runs).map(runs::indexOf).orElse(-1));
            refilling = false;
        }
    }

    final void forgetRuns() {
        runs = List.of();
        offered = List.of();
        shown = null;
        overview = null;
        run.set(null);
        exporter.set(null);
        charts.set(null);
        wayUp.set(null);
        frame.setCenter(null);
        Controls.setShown(warnings, false);
        Controls.setShown(chooserBar, false);
        heapDumps.set(List.of());
    }

    @Override
    public void dispose() {
        forgetRuns();
        super.dispose();
    }
}
