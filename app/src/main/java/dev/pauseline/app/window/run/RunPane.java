package dev.pauseline.app.window.run;

import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.OverlayLane;
import dev.pauseline.app.window.assumptions.AssumptionsDialog;
import dev.pauseline.app.window.chart.ChartPane;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.details.RunFindings;
import dev.pauseline.app.window.export.Exports;
import dev.pauseline.app.window.inspector.Inspector;
import dev.pauseline.app.window.notes.NoteDialog;
import dev.pauseline.app.window.overlay.Overlays;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** One run: the header above the lane chooser, the charts, the drawer and the inspector. */
public final class RunPane extends BorderPane {
    /** In pixels. On a small window the plots keep 70% of the width. */
    private static final double NARROWEST_INSPECTOR = 296;

    private static final double WIDEST_INSPECTOR = 380;

    private final RunView view;
    private final BooleanProperty live = new SimpleBooleanProperty();
    private final BooleanProperty lanesShown;
    private final BooleanProperty inspectorShown = new SimpleBooleanProperty(true);
    private final ChartPane charts;
    private final Exports exports;
    private final NoteDialog notes;
    private final Drawer drawer;
    private final VerdictBar verdict;
    private final TimeControls time;
    private final Window window;
    private final ObjectProperty<List<Overlay>> laidOver = new SimpleObjectProperty<>(List.of());
    private final VBox overlayBars = new VBox();
    private @Nullable OffsetDateTime givenStart;

    public RunPane(Timeline timeline, Settings settings, Window window) {
        this.window = window;
        view = new RunView(timeline);
        view.themeProperty().bind(settings.themeProperty());
        view.timeModeProperty().set(settings.timeModeProperty().get());
        lanesShown = remembered(settings, "lanes", false);
        charts = new ChartPane(view);
        exports = new Exports(view, window);
        charts.setLaneMenu(exports::laneMenu);
        Lanes.byId("pauses").ifPresent(lane -> charts.addLaneAction(lane, AssumptionsDialog.goalButton(window, view)));
        notes = new NoteDialog(view, window);
        charts.setNoteActions(notes::addAt, notes::edit);
        RunFindings findings = new RunFindings(view);

        boolean totalsOnly = timeline.coverage().has(Coverage.Caveat.FINAL_TOTALS_ONLY);
        drawer = new Drawer(view, findings, exports);
        if (totalsOnly) {
            drawer.show(Drawer.Page.STATISTICS);
        }
        time = new TimeControls(view, settings, this::setStart);
        LaneChooser lanes = new LaneChooser(view, settings);
        Inspector inspector = new Inspector(view, findings, drawer, exports);

        BorderPane middle = new BorderPane(charts);
        Controls.watch(() -> middle.setLeft(lanesShown.get() ? lanes : null), lanesShown);
        SplitPane split = new SplitPane(middle);
        SplitPane.setResizableWithParent(inspector, false);
        Controls.watch(() -> placeInspector(split, inspector, window), inspectorShown);
        verdict = new VerdictBar(
                view,
                findings,
                () -> {
                    drawer.showCharts();
                    inspectorShown.set(true);
                },
                drawer);
        setTop(new VBox(new RunHeader(view), verdict, overlayBars));
        setCenter(drawer.below(split, new ViewBar(view, lanesShown, inspectorShown, live, time)));
        getStyleClass().add("run");
    }

    private static BooleanProperty remembered(Settings settings, String panel, boolean byDefault) {
        BooleanProperty shown = new SimpleBooleanProperty(settings.showsPanel(panel, byDefault));
        shown.addListener((observed, before, after) -> settings.setShowsPanel(panel, after));
        return shown;
    }

    private void placeInspector(SplitPane split, Inspector inspector, Window window) {
        split.getItems().remove(inspector);
        if (inspectorShown.get()) {
            split.getItems().add(inspector);
            double width = Math.max(NARROWEST_INSPECTOR, Math.min(WIDEST_INSPECTOR, 0.22 * window.getWidth()));
            split.setDividerPosition(0, 1 - width / window.getWidth());
        }
    }

    public RunView view() {
        return view;
    }

    public Exports exports() {
        return exports;
    }

    public Drawer drawer() {
        return drawer;
    }

    /** Takes a later snapshot of the run. */
    public void update(Timeline snapshot) {
        Timeline grown = snapshot.withOverlays(laidOver.get());
        OffsetDateTime start = givenStart;
        view.update(start == null ? grown : grown.withAxis(grown.axis().startingAt(start)));
    }

    /** Lays a tab's overlays over the run, now and as they change. */
    public void show(Overlays overlays) {
        overlayBars.getChildren().setAll(overlays.barsIn(window));
        laidOver.addListener((observed, before, after) -> update(view.timeline()));
        laidOver.bind(overlays.loadedProperty());
        Controls.watch(() -> overlays.check(view.timeline()), view.timelineProperty());
        charts.setLaneMenu(lane -> lane instanceof OverlayLane own
                ? Stream.concat(overlays.menu(own.overlayIn(view.timeline())).stream(), exports.laneMenu(lane).stream())
                        .toList()
                : exports.laneMenu(lane));
    }

    /** The moment that the user gave for uptime 0. */
    public Optional<OffsetDateTime> givenStart() {
        return Optional.ofNullable(givenStart);
    }

    public void setStart(OffsetDateTime start) {
        givenStart = start;
        update(view.timeline());
    }

    /** Says whether the run is still growing, so that there is a "now" to go back to. */
    public void setLive(boolean growing) {
        live.set(growing);
    }

    /** Puts a button beside the verdict for as long as the heap seems to leak and the button can act. */
    public void offerOnLeak(Node button, ObservableBooleanValue canAct) {
        verdict.offerOnLeak(button, canAct);
    }

    public void toggleLanes() {
        drawer.showCharts();
        lanesShown.set(!lanesShown.get());
    }

    public void toggleInspector() {
        drawer.showCharts();
        inspectorShown.set(!inspectorShown.get());
    }

    public void addNote() {
        notes.add(charts.pointedAt());
    }

    public void askForTime() {
        drawer.showCharts();
        time.askForTime();
    }

    public void focusCharts() {
        drawer.showCharts();
        charts.requestFocus();
    }
}
