package dev.pauseline.app.window.investigation;

import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.app.window.export.Saving;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.LiveTab;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.app.window.tabs.WorkTab;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Stage;

/** The open tabs as an investigation: it keeps their notes and views, stores them for tomorrow, and hands them over. */
public final class Workspace {
    private final Stage stage;
    private final TabPane tabs;
    private final Settings settings;
    private final Notebook notebook;
    private final Locator locator = new Locator();
    private final LastSession session;
    private final Map<Tab, KeptTab> kept = new HashMap<>();
    /** Opening someone else's file writes nothing, so it and its tabs are remembered only when the user quits. */
    private final Set<Tab> handedOver = new HashSet<>();

    private final List<Path> openedFiles = new ArrayList<>();

    public Workspace(Stage stage, TabPane tabs, Settings settings) {
        this.stage = stage;
        this.tabs = tabs;
        this.settings = settings;
        notebook = new Notebook(settings.folder());
        session = new LastSession(settings.folder(), () -> describeSession(false));
        stage.focusedProperty().addListener((observed, before, focused) -> refreshNotes());
        tabs.getSelectionModel()
                .selectedItemProperty()
                .addListener((observed, before, tab) -> kept.values().forEach(each -> each.notes.refresh()));
    }

    private void refreshNotes() {
        notebook.refresh();
        kept.values().forEach(each -> each.notes.refresh());
    }

    /** Call it for every tab, before that is shown. */
    public void added(WorkTab tab) {
        if (tab instanceof SourceTab && !kept.containsKey(tab)) {
            Source unnamed = new Source(
                    Source.Kind.GONE, tab.getText(), UUID.randomUUID().toString(), -1, "");
            keep(tab, SavedTab.of(List.of(unnamed), List.of()), false);
        }
    }

    KeptTab keep(WorkTab tab, SavedTab origin, boolean someoneElses) {
        KeptTab entry = new KeptTab(tab, origin, notebook, locator);
        kept.put(tab, entry);
        if (someoneElses) {
            handedOver.add(tab);
        }
        return entry;
    }

    void opened(Path investigation) {
        openedFiles.add(investigation);
    }

    public void closed(WorkTab tab) {
        kept.remove(tab);
        handedOver.remove(tab);
    }

    /** Stores the tabs for the last time, while they are still open. */
    public void quitting() {
        openedFiles.forEach(file -> settings.addRecent(List.of(file)));
        session.end(describeSession(true));
    }

    /** What was open when Pauseline last ran. */
    public Investigation lastSession() {
        return session.previous();
    }

    Locator locator() {
        return locator;
    }

    /** The sources that are open, or that notes or the last session refer to. */
    public List<Source> inUse() {
        return Stream.concat(
                        kept.values().stream().flatMap(open -> open.sources().stream()),
                        Stream.concat(notebook.tabs().stream(), lastSession().tabs().stream())
                                .flatMap(tab -> tab.sources().stream()))
                .toList();
    }

    private Investigation describeSession(boolean all) {
        return describe(each -> all || !handedOver.contains(each.tab()) ? each.forSession() : Optional.empty());
    }

    private Investigation describe(Function<KeptTab, Optional<SavedTab>> describer) {
        List<SavedTab> saved = new ArrayList<>();
        int current = 0;
        for (Tab tab : tabs.getTabs()) {
            Optional<SavedTab> description = Optional.ofNullable(kept.get(tab)).flatMap(describer);
            current = description.isPresent() && tab.isSelected() ? saved.size() : current;
            description.ifPresent(saved::add);
        }
        return new Investigation(saved, current);
    }

    /** Asks how and where, and writes the file. */
    public void save() {
        Investigation investigation = describe(each -> Optional.of(each.forHandOver()));
        if (investigation.tabs().isEmpty()) {
            Notice.show(stage.getScene().getRoot(), "Open a log first. Comparisons are not saved.");
            return;
        }
        Set<Source> live = captures().keySet();
        HandOverDialog.ask(
                        stage,
                        investigation,
                        live,
                        tabs.getTabs().size() - investigation.tabs().size())
                .ifPresent(withSources -> {
                    String name = investigation
                            .tabs()
                            .get(investigation.current())
                            .sources()
                            .get(0)
                            .name();
                    Saving.ask(
                                    stage,
                                    name.replaceFirst("\\..*", "").replaceAll("[^\\p{L}\\d_-]+", "-") + "-"
                                            + LocalDate.now(ZoneId.systemDefault()),
                                    InvestigationFile.SUFFIX)
                            .ifPresent(saving -> saving.write(asFile(withSources)));
                });
    }

    /** The tabs as they are now, to be written on any thread. */
    public OutputFile.Content asFile(boolean withSources) {
        Investigation investigation = describe(each -> Optional.of(each.forHandOver()));
        HandOver handOver = new HandOver(locator, captures());
        return out -> handOver.write(investigation, withSources, out);
    }

    private Map<Source, OutputFile.Content> captures() {
        Map<Source, OutputFile.Content> captures = new HashMap<>();
        for (KeptTab each : kept.values()) {
            if (each.tab() instanceof LiveTab live) {
                captures.put(each.sources().get(0), live.data()::writeTo);
            }
        }
        return captures;
    }

    /** Lists the notebook, in which the notes of closed tabs and lost sources can still be read. */
    public void showAllNotes(Consumer<SavedTab> open) {
        NotebookDialog.show(stage, notebook, open, this::refreshNotes);
    }
}
