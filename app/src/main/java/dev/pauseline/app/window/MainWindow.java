package dev.pauseline.app.window;

import dev.pauseline.app.export.Fonts;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.PastedLogs;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.window.attach.Attacher;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.compare.Candidate;
import dev.pauseline.app.window.compare.CompareDialog;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.investigation.Reopener;
import dev.pauseline.app.window.investigation.Workspace;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.CompareTab;
import dev.pauseline.app.window.tabs.FileTab;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.app.window.tabs.LiveTab;
import dev.pauseline.app.window.tabs.RunLabels;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.app.window.watch.Watching;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window: a menu bar above a tab for each source, or above the start screen while there is none. */
public final class MainWindow implements Reopener.Host {
    private final Stage stage;
    private final Settings settings;
    private final TabPane tabs = Controls.styled(new TabPane(), "sources");
    private final ObservableValue<WorkTab> currentTab =
            tabs.getSelectionModel().selectedItemProperty().map(WorkTab.class::cast);
    private final ObservableValue<RunPane> currentRun = currentTab.flatMap(WorkTab::runProperty);
    private final BorderPane frame = Controls.styled(new BorderPane(), "frame");
    private final Drops drops = new Drops(this, frame);
    private final Attacher attacher;
    private final Watching watching;
    private final StartScreen start;
    private final Workspace workspace;
    private final Reopener reopener;
    private final BooleanProperty canReopen = new SimpleBooleanProperty();

    public MainWindow(Stage stage, Settings settings) {
        this.stage = stage;
        this.settings = settings;
        loadChartFonts();
        workspace = new Workspace(stage, tabs, settings);
        reopener = new Reopener(this, workspace, settings);
        canReopen.set(!workspace.lastSession().tabs().isEmpty());
        attacher = new Attacher(stage, this::openLive);
        watching = new Watching(stage, settings.folder(), this::openCaught);
        start = new StartScreen(this, settings);
        BorderPane content = new BorderPane();
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.setTabDragPolicy(TabPane.TabDragPolicy.REORDER);
        tabs.setTabMaxWidth(240);
        tabs.setAccessibleText("Open sources");
        tabs.getTabs()
                .addListener(
                        (Observable changed) -> content.setCenter(tabs.getTabs().isEmpty() ? start : tabs));
        content.setCenter(start);
        Region gap = Controls.spacer();
        frame.setCenter(TopRow.over(content, tabs, new Menus(this, settings).bar(gap), gap));
        frame.setBottom(watching.banner());
        drops.accept();
        // A filter, since tables and scroll panes would take these keys for their own.
        frame.addEventFilter(KeyEvent.KEY_PRESSED, this::stepTabByKey);

        Appearance.setUp(stage, Notice.shownOver(frame), settings);
        stage.titleProperty()
                .bind(tabs.getSelectionModel()
                        .selectedItemProperty()
                        .flatMap(Tab::textProperty)
                        .map(name -> name + " – Pauseline")
                        .orElse("Pauseline"));
        currentRun.addListener((observed, before, run) -> Platform.runLater(this::focusCharts));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            workspace.quitting();
            tabs().forEach(this::discard);
        });
    }

    /** JavaFX loads its fonts on this thread. Loading Java 2D's here too means that the two never overlap. */
    private static void loadChartFonts() {
        try {
            Fonts.require();
        } catch (IOException noFonts) {
            // The first chart meets the same trouble, and reports it.
        }
    }

    /** So that the keys work at once, unless they are stepping through the tabs or the runs. */
    private void focusCharts() {
        RunPane run = currentRun.getValue();
        if (run != null && !tabs.isFocusVisible() && !(stage.getScene().getFocusOwner() instanceof ComboBox)) {
            frame.applyCss();
            run.focusCharts();
        }
    }

    /** The owner for dialogs. */
    @Override
    public Stage stage() {
        return stage;
    }

    /** Reads files, archives and folders, taken together, into a new tab. An investigation opens tabs of its own. */
    public void open(List<Path> paths) {
        paths.stream().filter(InvestigationFile::isOne).forEach(reopener::open);
        List<Path> logs = logsAmong(paths);
        if (!logs.isEmpty()) {
            add(FileTab.reading(logs, settings));
        }
    }

    /** A run is known by its path, so that must not depend on where Pauseline was started. */
    static List<Path> logsAmong(List<Path> paths) {
        return paths.stream()
                .filter(path -> !InvestigationFile.isOne(path))
                .map(path -> path.toString().equals("-") ? path : path.toAbsolutePath())
                .toList();
    }

    Workspace workspace() {
        return workspace;
    }

    /** Whether the last session had tabs, and they have not been reopened yet. */
    ObservableBooleanValue canReopen() {
        return canReopen;
    }

    void reopenLastTabs() {
        canReopen.set(false);
        reopener.open(workspace.lastSession());
    }

    /** Brings back the tabs that a kill or a crash cut off, and only then does something else. */
    void recover(Runnable then) {
        Investigation cutOff = workspace.recover();
        if (cutOff.tabs().isEmpty()) {
            then.run();
            return;
        }
        canReopen.set(canReopen.get()
                && !cutOff.tabs().containsAll(workspace.lastSession().tabs()));
        reopener.whenOpen(tab -> Platform.runLater(then));
        reopener.open(cutOff);
    }

    void showAllNotes() {
        workspace.showAllNotes(tab -> reopener.open(new Investigation(List.of(tab), 0)));
    }

    @Override
    public List<Path> choose(boolean folder) {
        return folder ? OpenDialogs.folder(stage, settings) : OpenDialogs.files(stage, settings);
    }

    /**
     * Shows a source that grows in a new tab, which closes the source when it is closed.
     *
     * @param bar shown above the charts
     *
     */
    public void openLive(String name, LiveSource source, Optional<Node> bar, LiveData data) {
        add(new LiveTab(name, source, bar, data, settings, watching));
    }

    Drops drops() {
        return drops;
    }

    Attacher attacher() {
        return attacher;
    }

    Watching watching() {
        return watching;
    }

    /** The goal under which it was found is no new choice of the user's. */
    private void openCaught(CaughtIncident incident) {
        OptionalDouble remembered = settings.goalSeconds();
        open(incident.snapshot().stream().toList());
        assume(incident.assumptions());
        settings.setGoalSeconds(remembered);
    }

    public void openSample() {
        try {
            FileTab tab = FileTab.unlisted(List.of(BundledSample.path()), settings);
            add(tab);
            tab.overlays().add(BundledSample.latencies());
        } catch (IOException e) {
            Dialogs.tell(stage, "The sample cannot be opened", "It could not be unpacked: " + e.getMessage());
        }
    }

    void chooseFiles() {
        open(OpenDialogs.files(stage, settings));
    }

    void chooseFolder() {
        open(OpenDialogs.folder(stage, settings));
    }

    /** Opens the log text or the files on the clipboard. */
    void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            open(clipboard.getFiles().stream().map(File::toPath).toList());
            return;
        }
        String text = Objects.toString(clipboard.getString(), "");
        PastedLogs pasted = new PastedLogs(settings.folder());
        Optional<List<Source>> inUse = workspace.inUse();
        Background.run(
                () -> {
                    inUse.ifPresent(pasted::tidy);
                    return pasted.keep(text);
                },
                log -> log.ifPresentOrElse(
                        file -> open(List.of(file)),
                        () -> Notice.show(
                                frame,
                                text.isBlank()
                                        ? "There is no text on the clipboard."
                                        : "The text on the clipboard has no line of a GC log.")),
                failure -> Dialogs.notWritten(stage, "The text was not pasted", failure));
    }

    void compare() {
        List<Candidate> open = tabs().stream()
                .flatMap(tab -> tab.runs().stream())
                .map(run -> Candidate.ofRun(RunLabels.describe(run), run))
                .toList();
        CompareDialog.ask(
                        stage,
                        open,
                        owner -> Optional.of(OpenDialogs.files(owner, settings))
                                .filter(paths -> !paths.isEmpty())
                                .map(paths -> Candidate.ofFiles(PathNames.of(paths), paths)))
                .ifPresent(runs -> add(new CompareTab(runs, settings)));
    }

    @Override
    public void replace(WorkTab old, WorkTab tab) {
        int place = tabs.getTabs().indexOf(old);
        add(place < 0 ? tabs.getTabs().size() : place, tab);
        discard(old);
    }

    @Override
    public void add(WorkTab tab) {
        add(tabs.getTabs().size(), tab);
    }

    private void add(int place, WorkTab tab) {
        tab.setOpener(this::add);
        tab.setWatching(watching);
        tab.setOnCloseRequest(request -> {
            request.consume();
            close(tab);
        });
        workspace.added(tab);
        tabs.getTabs().add(place, tab);
        tabs.getSelectionModel().select(tab);
    }

    List<WorkTab> tabs() {
        return tabs.getTabs().stream().map(WorkTab.class::cast).toList();
    }

    /** Its value is null on the start screen. */
    ObservableValue<WorkTab> currentTab() {
        return currentTab;
    }

    /** Its value is null unless the current tab shows a run. */
    ObservableValue<RunPane> currentRun() {
        return currentRun;
    }

    /** Goes to the next tab for +1, the one before for -1. */
    void stepTab(int direction) {
        tabs.getSelectionModel()
                .select(Math.floorMod(
                        tabs.getSelectionModel().getSelectedIndex() + direction,
                        tabs.getTabs().size()));
    }

    private void stepTabByKey(KeyEvent key) {
        boolean tabKey = key.isControlDown() && key.getCode() == KeyCode.TAB;
        boolean pageKey =
                key.isShortcutDown() && (key.getCode() == KeyCode.PAGE_UP || key.getCode() == KeyCode.PAGE_DOWN);
        if ((tabKey || pageKey) && !tabs.getTabs().isEmpty()) {
            stepTab(key.getCode() == KeyCode.PAGE_UP || key.isShiftDown() ? -1 : 1);
            key.consume();
        }
    }

    void close(WorkTab tab) {
        UnsavedTabs.offerToSave(stage, List.of(tab), "Close without saving", () -> discard(tab));
    }

    void quit() {
        UnsavedTabs.offerToSave(stage, tabs(), "Quit without saving", stage::hide);
    }

    private void discard(WorkTab tab) {
        workspace.closed(tab);
        tabs.getTabs().remove(tab);
        tab.dispose();
    }

    /** Lays a file over the runs of the current tab, which need not be read yet. */
    public void overlay(OverlaySource source) {
        withCurrentTab(tab -> tab.overlays().add(source));
    }

    /** Tells the current tab about its runs, over what an investigation has stored. */
    public void assume(Assumptions given) {
        withCurrentTab(tab -> tab.assumptionsProperty()
                .set(given.orElse(tab.assumptionsProperty().get())));
    }

    /** For the tabs that are opened from now on, also in later launches. */
    public void rememberGoal(double seconds) {
        settings.setGoalSeconds(OptionalDouble.of(seconds));
    }

    private void withCurrentTab(Consumer<WorkTab> action) {
        if (currentTab.getValue() != null) {
            action.accept(currentTab.getValue());
        } else {
            reopener.whenOpen(action);
        }
    }
}
