package dev.pauseline.app.window.investigation;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.SavedOverlay;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Banner;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.CompareTab;
import dev.pauseline.app.window.tabs.FileTab;
import dev.pauseline.app.window.tabs.MessageTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;

/** Opens the tabs of an investigation, and says what has become of a source that is not as it was. */
public final class Reopener {
    /** What it needs of the window. */
    public interface Host {
        Stage stage();

        void add(WorkTab tab);

        /** The new tab takes the place of the old, which is closed. */
        void replace(WorkTab old, WorkTab tab);

        /** Empty if the user cancels. */
        List<Path> choose(boolean folder);
    }

    /** A stored tab, and where those of its sources are that can be read. */
    private record Located(SavedTab saved, Map<Source, Path> found, List<Source> resized) {
        List<Source> missing() {
            return saved.sources().stream()
                    .filter(source -> !found.containsKey(source))
                    .toList();
        }
    }

    private final Host host;
    private final Workspace workspace;
    private final Settings settings;
    private final List<Consumer<WorkTab>> whenOpen = new ArrayList<>();

    public Reopener(Host host, Workspace workspace, Settings settings) {
        this.host = host;
        this.workspace = workspace;
        this.settings = settings;
    }

    /** Opens a file that was handed over. */
    public void open(Path file) {
        Background.run(
                () -> InvestigationFile.read(file),
                investigation -> {
                    workspace.opened(file);
                    open(investigation, true);
                },
                this::failed);
    }

    /** Does something with the current tab of the investigation that is being opened. */
    public void whenOpen(Consumer<WorkTab> action) {
        whenOpen.add(action);
    }

    /** Opens tabs of the user's own. */
    public void open(Investigation investigation) {
        open(investigation, false);
    }

    private void open(Investigation investigation, boolean someoneElses) {
        Background.run(
                () -> {
                    List<Located> all = new ArrayList<>();
                    for (SavedTab tab : investigation.tabs()) {
                        try {
                            all.add(locate(tab));
                        } catch (IOException damaged) {
                            if (someoneElses) {
                                throw damaged;
                            }
                            all.add(new Located(tab, Map.of(), List.of()));
                        }
                    }
                    return all;
                },
                all -> {
                    List<WorkTab> tabs = all.stream()
                            .map(located -> tabFor(located, someoneElses))
                            .toList();
                    tabs.forEach(host::add);
                    WorkTab current = tabs.get(investigation.current());
                    current.getTabPane().getSelectionModel().select(current);
                    whenOpen.forEach(action -> action.accept(current));
                    whenOpen.clear();
                },
                this::failed);
    }

    private void failed(Throwable failure) {
        whenOpen.clear();
        Dialogs.notWritten(host.stage(), "The investigation cannot be opened", failure);
    }

    private Located locate(SavedTab tab) throws IOException {
        Map<Source, Path> found = new LinkedHashMap<>();
        for (Source source : tab.files()) {
            workspace.locator().find(source).ifPresent(path -> found.put(source, path));
        }
        return new Located(
                tab,
                found,
                tab.sources().stream()
                        .filter(found::containsKey)
                        .filter(source ->
                                source.bytes() >= 0 && source.measured().bytes() != source.bytes())
                        .toList());
    }

    private WorkTab tabFor(Located located, boolean someoneElses) {
        SavedTab saved = located.saved();
        List<Path> paths = saved.sources().stream()
                .flatMap(source -> Stream.ofNullable(located.found().get(source)))
                .toList();
        if (paths.isEmpty() || saved.sources().stream().anyMatch(source -> source.kind() == Source.Kind.UNCONFIRMED)) {
            return placeholder(located, someoneElses);
        }
        if (saved.isComparison()) {
            return workspace
                    .keep(CompareTab.ofSnapshot(paths, settings), saved, someoneElses)
                    .tab();
        }

        boolean listed =
                !someoneElses && saved.sources().stream().allMatch(source -> source.kind() == Source.Kind.FILE);
        FileTab tab = listed ? FileTab.reading(paths, settings) : FileTab.unlisted(paths, settings);
        SavedTab asRead = workspace.locator().asRead(saved, paths.get(0));
        KeptTab kept = workspace.keep(tab, asRead, someoneElses);
        Banner banner = new Banner(Feather.ALERT_TRIANGLE, "warning");
        tab.addBar(banner);
        if (!saved.originals().isEmpty() || (listed && saved.sources().get(0).isSnapshot())) {
            tab.addBar(explainSnapshot(saved, someoneElses));
        }
        kept.layOver(located.found()).forEach(overlay -> tab.addBar(askFor(overlay, kept)));
        tab.busyProperty().addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Boolean> busy, Boolean before, Boolean after) {
                busy.removeListener(this);
                boolean lostRun = !tab.runs().isEmpty()
                        && asRead.shown()
                                .filter(key -> key.findIn(tab.runs()).isEmpty())
                                .isPresent();
                tellOfChange(located, lostRun, kept, banner, someoneElses);
            }
        });
        return tab;
    }

    /** A tab that was live must not be taken to be live still. */
    private Banner explainSnapshot(SavedTab saved, boolean someoneElses) {
        boolean held = saved.sources().get(0).kind() == Source.Kind.HELD;
        SavedTab raw = saved.withSources(saved.originals()).withOriginals(List.of());
        Hyperlink link = Controls.whole(Controls.link(
                held ? "Open the raw sources" : "Open the file as it is now",
                () -> open(new Investigation(List.of(raw), 0), someoneElses)));
        Controls.setShown(link, !saved.originals().isEmpty());
        Banner banner = new Banner(Feather.CAMERA, "accent");
        banner.show(
                held
                        ? "This is what was on screen when the investigation was saved."
                        : "This is what the tab showed when Pauseline last ran. It is no longer live.",
                link);
        return banner;
    }

    private Banner askFor(SavedOverlay overlay, KeptTab kept) {
        Source file = overlay.file();
        Banner banner = new Banner(Feather.ALERT_TRIANGLE, "warning");
        Consumer<Path> load = found -> {
            banner.hide();
            kept.layOver(overlay, found);
        };
        Hyperlink find = Controls.link(
                "Find it…", () -> host.choose(false).stream().findFirst().ifPresent(load));
        Hyperlink agree = Controls.link(
                "Open from there",
                () -> Background.run(
                        () -> workspace.locator().find(file.as(Source.Kind.FILE)),
                        found -> found.ifPresentOrElse(load, () -> Notice.show(banner, "There is no such file.")),
                        this::failed));
        boolean unconfirmed = file.kind() == Source.Kind.UNCONFIRMED;
        Controls.setShown(agree, unconfirmed && !file.isOnNetwork());
        banner.show(
                LogText.oneLine(
                        unconfirmed
                                ? "An overlay is only pointed to, and was not opened: " + file.path()
                                : "The overlay " + file.name() + " is not where it was."),
                Controls.whole(find),
                Controls.whole(agree));
        banner.managedProperty().addListener((observed, before, shown) -> kept.giveUp(overlay));
        return banner;
    }

    private void tellOfChange(Located located, boolean lostRun, KeptTab kept, Banner banner, boolean someoneElses) {
        List<SavedRun> notes = kept.notes.withoutRun();
        List<Source> concerned = !located.missing().isEmpty()
                ? located.missing()
                : !located.resized().isEmpty()
                        ? located.resized()
                        : located.saved().sources();
        String name = located.saved().withSources(concerned).name();
        String sentence;
        if (!located.missing().isEmpty()) {
            sentence = name + " can no longer be found, so this tab shows only the rest.";
        } else if (lostRun) {
            sentence = name + " has changed, and no longer holds the run that was on show.";
        } else if (!located.resized().isEmpty()) {
            sentence = name + " has changed since it was last open. This is what it holds now.";
        } else {
            return;
        }
        Hyperlink show = Controls.whole(Controls.link("Show notes", () -> NotebookDialog.show(host.stage(), notes)));
        Controls.setShown(show, !notes.isEmpty());
        Hyperlink find = Controls.whole(Controls.link(
                located.missing().isEmpty() ? "Find the earlier file…" : "Find it…",
                () -> find(kept.tab(), located.saved(), concerned, false, someoneElses)));
        banner.show(
                sentence + (notes.isEmpty() ? "" : " Kept: " + Units.count(notes.size(), "note") + " on what is gone."),
                show,
                find);
    }

    private WorkTab placeholder(Located located, boolean someoneElses) {
        SavedTab saved = located.saved();
        List<Source> missing = located.missing();
        MessageTab tab = new MessageTab(saved.name());
        List<SavedRun> notes = workspace.keep(tab, saved, someoneElses).notes.withoutRun();
        Source.Kind kind = missing.stream()
                .map(Source::kind)
                .filter(Source.Kind.UNCONFIRMED::equals)
                .findAny()
                .orElse(missing.get(0).kind());
        boolean onNetwork = missing.stream().anyMatch(Source::isOnNetwork);
        HBox buttons = Controls.row(
                Controls.button("Find it…", Feather.FILE_TEXT, () -> find(tab, saved, missing, false, someoneElses)));
        if (kind == Source.Kind.FILE || kind == Source.Kind.UNCONFIRMED) {
            buttons.getChildren()
                    .add(Controls.button(
                            "Find a folder…", Feather.FOLDER, () -> find(tab, saved, missing, true, someoneElses)));
        }
        if (kind == Source.Kind.UNCONFIRMED && !onNetwork) {
            SavedTab agreed = saved.withSources(saved.sources().stream()
                    .map(source -> source.kind() == kind ? source.as(Source.Kind.FILE) : source)
                    .toList());
            buttons.getChildren()
                    .add(Controls.button("Open from there", Feather.UNLOCK, () -> reopen(tab, agreed, someoneElses)));
        }
        String paths = String.join(
                "\n",
                missing.stream()
                        .map(source -> LogText.oneLine(source.path()))
                        .distinct()
                        .toList());
        Node listing = NotebookDialog.listing(notes);
        Controls.setShown(listing, !notes.isEmpty());
        tab.show(
                Controls.paragraph(
                        kind == Source.Kind.UNCONFIRMED
                                ? "This investigation only points to its source"
                                : saved.withSources(missing).name()
                                        + (kind == Source.Kind.GONE ? " cannot be read again" : " is not where it was"),
                        "heading"),
                Controls.paragraph(kind == Source.Kind.GONE ? "" : paths, "path"),
                Controls.paragraph(explain(kind, onNetwork)),
                buttons,
                Controls.label(notes.isEmpty() ? "" : "Its notes are kept", "section-title"),
                listing);
        return tab;
    }

    private static String explain(Source.Kind kind, boolean onNetwork) {
        return switch (kind) {
            case UNCONFIRMED ->
                onNetwork
                        ? "That is on a network, and Pauseline connects to nothing that a file names. Find a copy of it yourself."
                        : "Pauseline has found no copy that is the same as the author's, and shows none of your files unasked. Find your copy, or open what is at that place.";
            case GONE ->
                "Its data was not kept, and Pauseline attaches to nothing by itself. If you have a capture or a log of that run, find it to see the notes on its charts.";
            case FILE, HELD, SAMPLE ->
                "It was moved or deleted, or its disk is not mounted. Find it, and the view comes back as it was.";
        };
    }

    /** Puts what the user chooses in the place of these sources. */
    private void find(WorkTab old, SavedTab saved, List<Source> replaced, boolean folder, boolean someoneElses) {
        List<Path> chosen = host.choose(folder);
        if (chosen.isEmpty()) {
            return;
        } else if (InvestigationFile.isOne(chosen.get(0))) {
            String holder = chosen.get(0).toString();
            reopen(
                    old,
                    saved.withFiles(file -> file.kind() == Source.Kind.HELD ? Source.held(holder, file.entry()) : file),
                    someoneElses);
            return;
        }
        List<Source> sources = new ArrayList<>(saved.sources());
        sources.removeAll(replaced);
        Source first = Source.of(chosen.get(0));
        SavedTab moved = sources.isEmpty() && replaced.get(0).kind() != Source.Kind.GONE
                ? saved.moved(replaced.get(0).folder(), first.folder())
                : saved;
        chosen.forEach(path -> sources.add(Source.of(path)));
        reopen(old, moved.withSources(sources), someoneElses);
    }

    private void reopen(WorkTab old, SavedTab saved, boolean someoneElses) {
        Background.run(() -> locate(saved), located -> host.replace(old, tabFor(located, someoneElses)), this::failed);
    }
}
