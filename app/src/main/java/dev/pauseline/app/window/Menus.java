package dev.pauseline.app.window;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.window.assumptions.AssumptionsDialog;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.WorkTab;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The menu bar, and the buttons beside it for the commonest commands. */
final class Menus {
    private final MainWindow window;
    private final Settings settings;
    private boolean openedByLetter;

    Menus(MainWindow window, Settings settings) {
        this.window = window;
        this.settings = settings;
    }

    /** The gap lies between the menus and the buttons. */
    HBox bar(Region gap) {
        MenuBar menus = new MenuBar(file(), view(), go(), notes(), help());
        menus.setUseSystemMenuBar(true);
        openByAltAndLetter(menus);
        Button theme = Controls.iconButton("Switch between light and dark", Feather.MOON, this::switchTheme);
        theme.setId("switch-theme");
        Controls.watch(
                () -> theme.setGraphic(Controls.icon(isDark() ? Feather.SUN : Feather.MOON)), settings.themeProperty());
        return Controls.styled(
                Controls.row(
                        menus,
                        gap,
                        tool("Open", Feather.FOLDER, window::chooseFiles),
                        tool("Attach", Feather.ACTIVITY, window.attacher()::ask),
                        tool("Compare", Feather.COLUMNS, window::compare),
                        exportButton(),
                        theme),
                "top-bar");
    }

    /** JavaFX misses the letter of a quick Alt+F, and takes the release of Alt for a press of Alt alone. */
    private void openByAltAndLetter(MenuBar menus) {
        window.stage().addEventFilter(KeyEvent.ANY, key -> {
            if (key.getCode() == KeyCode.ALT) {
                if (openedByLetter && key.getEventType() == KeyEvent.KEY_RELEASED) {
                    key.consume();
                }
                openedByLetter = false;
            } else if (key.getEventType() == KeyEvent.KEY_PRESSED
                    && key.isAltDown()
                    && !key.isShortcutDown()
                    && menus.getHeight() > 0) {
                menus.getMenus().stream()
                        .filter(menu ->
                                menu.getText().startsWith("_" + key.getCode().getName()))
                        .findFirst()
                        .ifPresent(menu -> {
                            openedByLetter = true;
                            key.consume();
                            menu.show();
                        });
            }
        });
    }

    private static Button tool(String text, Feather icon, Runnable action) {
        return Controls.styled(Controls.button(text, icon, action), Styles.FLAT);
    }

    private Menu file() {
        MenuItem reload = tabItem("Reload", "Shortcut+R", WorkTab::reload);
        reload.disableProperty()
                .bind(window.currentTab().map(tab -> !tab.canReload()).orElse(true));
        MenuItem reopen = item("Reopen the Last Tabs", "Shortcut+Shift+T", window::reopenLastTabs);
        reopen.disableProperty().bind(window.canReopen().map(can -> !can));
        return menu(
                "_File",
                item("Open…", "Shortcut+O", window::chooseFiles),
                item("Open Folder…", "Shortcut+Shift+O", window::chooseFolder),
                paste(),
                recent(),
                reopen,
                Controls.menuItem("Caught Incidents…", window.watching()::showAll),
                Controls.menuItem("Open the Sample", window::openSample),
                item("Attach to a JVM…", "Shortcut+Shift+A", window.attacher()::ask),
                runItem(
                        "Overlay Latencies or Metrics…",
                        "Shortcut+Shift+Y",
                        run -> window.currentTab().getValue().overlays().chooseFile()),
                runItem("Assumptions…", "Shortcut+K", run -> AssumptionsDialog.edit(window.stage(), run.view())),
                reload,
                new SeparatorMenuItem(),
                item("Compare Runs…", "Shortcut+D", window::compare),
                tabItem(
                        "Save Investigation…",
                        "Shortcut+S",
                        tab -> window.workspace().handingOver().save()),
                new Menu("Export", null, exportItems()),
                new SeparatorMenuItem(),
                tabItem("Close Tab", "Shortcut+W", window::close),
                item("Quit", "Shortcut+Q", window::quit));
    }

    private MenuItem paste() {
        return item("Paste a Log", "Shortcut+V", () -> {
            // On macOS the menu gets the key even if a text field has used it.
            if (!(window.stage().getScene().getFocusOwner() instanceof TextInputControl field && field.isEditable())) {
                window.paste();
            }
        });
    }

    private MenuItem[] exportItems() {
        ObservableValue<Exporter> exporter = window.currentTab().flatMap(WorkTab::exporterProperty);
        MenuItem csv = partItem("", "Shortcut+Shift+S", exporter, Exporter::saveCsv);
        csv.textProperty()
                .bind(exporter.map(shown -> shown.csvName().orElse("Events"))
                        .orElse("Events")
                        .map(name -> name + " as CSV…"));
        csv.disableProperty()
                .bind(exporter.map(shown -> shown.csvName().isEmpty()).orElse(true));
        return new MenuItem[] {
            partItem("Picture of the Charts…", "Shortcut+E", exporter, Exporter::savePicture),
            partItem("Copy the Charts", "Shortcut+Shift+C", exporter, Exporter::copyPicture),
            csv,
            partItem("Report as HTML…", "Shortcut+Shift+E", exporter, Exporter::saveReport)
        };
    }

    private Node exportButton() {
        MenuButton button = new MenuButton("Export", Controls.icon(Feather.DOWNLOAD), exportItems());
        // The menu bar's items own the shortcuts.
        button.getItems().forEach(item -> item.setAccelerator(null));
        button.disableProperty()
                .bind(window.currentTab()
                        .flatMap(WorkTab::exporterProperty)
                        .map(exporter -> false)
                        .orElse(true));
        return Controls.styled(button, Styles.FLAT, Tweaks.NO_ARROW);
    }

    private Menu recent() {
        Menu menu = new Menu("Open Recent");
        settings.recent().addListener((Observable changed) -> fillRecent(menu));
        fillRecent(menu);
        return menu;
    }

    private void fillRecent(Menu menu) {
        menu.getItems().clear();
        for (List<Path> paths : settings.recent()) {
            String text = PathNames.of(paths) + "  –  " + paths.get(0).getParent();
            menu.getItems().add(Controls.menuItem(text, () -> window.open(paths)));
        }
        menu.getItems().addAll(new SeparatorMenuItem(), Controls.menuItem("Clear", settings::clearRecent));
        menu.setDisable(settings.recent().isEmpty());
    }

    private Menu view() {
        ObservableValue<RunView> charts = window.currentTab().flatMap(WorkTab::chartsProperty);
        Menu menu = menu(
                "_View",
                partItem("Zoom In", "Shortcut+Equals", charts, view -> view.zoom(0.5)),
                partItem("Zoom Out", "Shortcut+Minus", charts, view -> view.zoom(2)),
                partItem("Whole Run", "Shortcut+0", charts, RunView::fitAll),
                new SeparatorMenuItem(),
                runItem("Lanes", "Shortcut+L", RunPane::toggleLanes),
                runItem("Inspector", "Shortcut+I", RunPane::toggleInspector),
                runItem("Drawer", "Shortcut+J", run -> run.drawer().toggle()),
                runItem(
                        "Drawer Fills the Window",
                        "Shortcut+Shift+J",
                        run -> run.drawer().toggleFilling()),
                new SeparatorMenuItem());
        for (Drawer.Page page : Drawer.Page.values()) {
            menu.getItems()
                    .add(runItem(
                            page.title(),
                            "Shortcut+" + (page.ordinal() + 1),
                            run -> run.drawer().focus(page)));
        }
        menu.getItems().addAll(new SeparatorMenuItem(), item("Light or Dark", "Shortcut+Shift+D", this::switchTheme));
        return menu;
    }

    private Menu go() {
        return menu(
                "_Go",
                runItem("To a Time…", "Shortcut+G", RunPane::askForTime),
                runItem("Longest Pause", "Shortcut+Shift+L", run -> run.view().selectLongest()),
                runItem("Next Pause", "Shortcut+Period", run -> run.view().step(1)),
                runItem("Previous Pause", "Shortcut+Comma", run -> run.view().step(-1)),
                runItem("Filter Events", "Shortcut+F", run -> run.drawer().focusFilter()),
                runItem("Charts", "F6", RunPane::focusCharts),
                partItem(
                        "Overview of the Runs",
                        "Shortcut+U",
                        window.currentTab().flatMap(WorkTab::wayUpProperty),
                        Runnable::run),
                new SeparatorMenuItem(),
                tabItem("Next Tab", "Shortcut+Page Down", tab -> window.stepTab(1)),
                tabItem("Previous Tab", "Shortcut+Page Up", tab -> window.stepTab(-1)));
    }

    private Menu notes() {
        return menu(
                "_Notes",
                runItem("Add a Note…", "Shortcut+N", RunPane::addNote),
                Controls.menuItem("All Notes…", window::showAllNotes));
    }

    private Menu help() {
        return menu(
                "_Help",
                item("Mouse and Keys", "F1", () -> Shortcuts.show(window.stage())),
                Controls.menuItem("About Pauseline", () -> About.show(window.stage())));
    }

    private boolean isDark() {
        return settings.themeProperty().get() == Theme.DARK;
    }

    private void switchTheme() {
        settings.themeProperty().set(isDark() ? Theme.LIGHT : Theme.DARK);
    }

    private static Menu menu(String title, MenuItem... items) {
        return new Menu(title, null, items);
    }

    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Controls.menuItem(text, action);
        item.setAccelerator(KeyCombination.keyCombination(keys));
        return item;
    }

    private MenuItem tabItem(String text, String keys, Consumer<WorkTab> action) {
        return partItem(text, keys, window.currentTab(), action);
    }

    private MenuItem runItem(String text, String keys, Consumer<RunPane> action) {
        return partItem(text, keys, window.currentRun(), action);
    }

    /** Disabled while the window has no such part. */
    private static <T> MenuItem partItem(String text, String keys, ObservableValue<T> part, Consumer<T> action) {
        MenuItem item = item(text, keys, () -> action.accept(part.getValue()));
        item.disableProperty().bind(part.map(present -> false).orElse(true));
        return item;
    }
}
