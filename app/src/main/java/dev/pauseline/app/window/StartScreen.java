package dev.pauseline.app.window;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.Observable;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows when no tab is open: the ways to get a run into it. */
final class StartScreen extends ScrollPane {
    private static final int RECENT_SHOWN = 7;
    private static final double USUAL_HEIGHT = 700;
    private static final double WIDTH = 820;

    private final MainWindow window;
    private final HBox sections = Controls.styled(new HBox(), "start-sections");
    private final VBox recent = Controls.column();

    StartScreen(MainWindow window, Settings settings) {
        this.window = window;
        Node title = Controls.row(
                Appearance.logo(64),
                new VBox(Controls.label("Pauseline", "start-title"), Controls.label(About.PURPOSE, "muted")));
        VBox page = Controls.styled(new VBox(title, lastTabs(), dropZone(), sections), "start-page");
        page.setMaxSize(WIDTH, USE_PREF_SIZE);
        StackPane centred = new StackPane(page);
        centred.setAlignment(Pos.TOP_LEFT);
        // By the window's size alone, so that nothing moves when a list grows or a scroll bar comes.
        Controls.watch(
                () -> centred.setPadding(
                        new Insets(margin(window.stage().getHeight(), USUAL_HEIGHT), 0, 0, margin(getWidth(), WIDTH))),
                widthProperty(),
                window.stage().heightProperty());
        setContent(centred);
        setFitToWidth(true);
        setFitToHeight(true);
        setId("start-screen");
        recent.setId("recent");
        addSection("Recent", window.watching().link(), recent);
        addSection(
                "Running JVMs",
                window.attacher().remoteLink(),
                window.attacher().localJvms());
        settings.recent().addListener((Observable changed) -> showRecent(settings.recent()));
        showRecent(settings.recent());
    }

    private static double margin(double room, double size) {
        return room > size ? Math.floor((room - size) / 2) : 0;
    }

    /** Adds a column below the drop zone. All have the same width. The link is in its heading, where no list moves it. */
    private void addSection(String title, Node link, Node content) {
        Node heading = Controls.row(Controls.label(title, "section-title"), Controls.spacer(), link);
        VBox section = Controls.growing(Controls.column(heading, content));
        section.setPrefWidth(1);
        section.setMinWidth(0);
        sections.getChildren().add(section);
    }

    private Node lastTabs() {
        List<SavedTab> tabs = window.workspace().lastSession().tabs();
        Button reopen = Controls.button(
                tabs.size() == 1 ? "Reopen the last tab" : "Reopen the last " + tabs.size() + " tabs",
                Feather.ROTATE_CCW,
                window::reopenLastTabs);
        reopen.setId("reopen");
        Node row = Controls.styled(
                Controls.row(
                        reopen,
                        Controls.label(
                                String.join(
                                        ",  ", tabs.stream().map(SavedTab::name).toList()),
                                "muted")),
                "last-tabs");
        Controls.watch(() -> Controls.setShown(row, window.canReopen().get()), window.canReopen());
        return row;
    }

    private Node dropZone() {
        Button open = Controls.styled(Controls.button("Open…", Feather.FILE_TEXT, window::chooseFiles), Styles.ACCENT);
        Button folder = Controls.button("Open folder…", Feather.FOLDER, window::chooseFolder);
        Button sample = Controls.button("Try the sample", Feather.PLAY, window::openSample);
        sample.setId("open-sample");
        return Controls.styled(
                new VBox(
                        Controls.label("Drop or paste a GC log here", "heading"),
                        Controls.label(
                                "Any collector, JDK 6 to 25. Also JFR recordings, heap dumps, archives and rotated logs.",
                                "muted"),
                        Controls.row(open, folder, sample)),
                "drop-zone");
    }

    private void showRecent(List<List<Path>> entries) {
        recent.getChildren()
                .setAll(entries.stream()
                        .limit(RECENT_SHOWN)
                        .map(this::recentEntry)
                        .toList());
        if (entries.isEmpty()) {
            recent.getChildren().add(Controls.label("The logs you open will be listed here.", "muted"));
        }
    }

    private Node recentEntry(List<Path> paths) {
        Hyperlink name = Controls.link(PathNames.of(paths), () -> window.open(paths));
        name.setTooltip(Controls.tooltip(paths.get(0).toString()));
        Label folder =
                Controls.growing(Controls.label(Objects.toString(paths.get(0).getParent(), ""), "muted"));
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.setPrefWidth(0);
        folder.setMaxWidth(Double.MAX_VALUE);
        return Controls.row(name, folder);
    }
}
