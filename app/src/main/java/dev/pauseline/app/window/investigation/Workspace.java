package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SafetyCopy;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.LiveTab;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.Assumptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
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
    private final SafetyCopies copies;
    private final Set<String> told = new HashSet<>();
    private final Map<Tab, KeptTab> kept = new HashMap<>();
    /** Opening someone else's file writes nothing, so it and its tabs are remembered only when the user quits. */
    private final Set<Tab> handedOver = new HashSet<>();

    private final List<Path> openedFiles = new ArrayList<>();

    public Workspace(Stage stage, TabPane tabs, Settings settings) {
        this.stage = stage;
        this.tabs = tabs;
        this.settings = settings;
        notebook = new Notebook(settings.folder(), problem -> tell("There is a problem with your notes", problem));
        copies = new SafetyCopies(settings, problem -> tell("Live data is not being kept", problem));
        session = new LastSession(
                settings.folder(),
                () -> describeSession(false),
                problem -> tell("There is a problem with your last tabs", problem));
        stage.focusedProperty().addListener((observed, before, focused) -> refreshNotes());
        tabs.getSelectionModel()
                .selectedItemProperty()
                .addListener((observed, before, tab) -> kept.values().forEach(each -> each.notes.refresh()));
    }

    /** Says each thing once. For any thread. */
    private void tell(String title, String problem) {
        Platform.runLater(() -> {
            if (stage.isShowing() && told.add(problem)) {
                Dialogs.tell(stage, title, problem);
            }
        });
    }

    private void refreshNotes() {
        notebook.refresh();
        kept.values().forEach(each -> each.notes.refresh());
    }

    /** Call it for every tab, before that is shown. */
    public void added(WorkTab tab) {
        if (!kept.containsKey(tab)) {
            Source unnamed = new Source(
                    Source.Kind.GONE, tab.getText(), UUID.randomUUID().toString(), -1, "");
            keep(tab, SavedTab.of(List.of(unnamed), List.of()), false);
            tab.assumptionsProperty().set(Assumptions.NONE.withGoal(settings.goalSeconds()));
        }
    }

    KeptTab keep(WorkTab tab, SavedTab origin, boolean someoneElses) {
        KeptTab entry = new KeptTab(tab, origin, notebook, locator);
        kept.put(tab, entry);
        if (tab instanceof SourceTab) {
            tab.assumptionsProperty().addListener((observed, before, after) -> rememberGoal(before, after));
        }
        if (someoneElses) {
            handedOver.add(tab);
        }
        return entry;
    }

    private void rememberGoal(Assumptions before, Assumptions after) {
        OptionalDouble goal = after.goalSeconds();
        if (!goal.equals(before.goalSeconds()) && !goal.equals(settings.goalSeconds())) {
            settings.setGoalSeconds(goal);
        }
    }

    void opened(Path investigation) {
        openedFiles.add(investigation);
    }

    public void closed(WorkTab tab) {
        Optional.ofNullable(kept.remove(tab)).ifPresent(copies::letGo);
        handedOver.remove(tab);
    }

    /** Stores the tabs for the last time, while they are still open. */
    public void quitting() {
        openedFiles.forEach(file -> settings.addRecent(List.of(file)));
        session.end(describeSession(true));
        copies.end();
    }

    /** What was open when Pauseline last ran. */
    public Investigation lastSession() {
        return session.previous();
    }

    Locator locator() {
        return locator;
    }

    /**
     * What a kill or a crash cut off; empty if nothing was. If the last session had such a tab, it comes back whole.
     * Call it once, at the start.
     */
    public Investigation recover() {
        List<Source> left = SafetyCopy.takeLeftBehind(settings.folder());
        Investigation last = lastSession();
        List<Source> known =
                last.tabs().stream().flatMap(tab -> tab.sources().stream()).toList();
        boolean wasCutOff = left.stream().anyMatch(known::contains);
        List<SavedTab> back = new ArrayList<>(wasCutOff ? last.tabs() : List.of());
        left.stream()
                .filter(copy -> !known.contains(copy))
                .forEach(copy -> back.add(SavedTab.of(List.of(copy), List.of())));
        inUse().ifPresent(wanted -> Background.cleanUp(() -> SafetyCopy.tidy(
                settings.folder(), Stream.concat(wanted.stream(), left.stream()).toList())));
        return new Investigation(back, wasCutOff ? last.current() : 0);
    }

    /** The sources that are open, or that notes or the last session refer to. Empty if there may be more. */
    public Optional<List<Source>> inUse() {
        if (notebook.isInDoubt() || session.isInDoubt()) {
            return Optional.empty();
        }
        return Optional.of(Stream.concat(
                        kept.values().stream().flatMap(open -> open.sources().stream()),
                        Stream.concat(notebook.tabs().stream(), lastSession().tabs().stream())
                                .flatMap(tab -> tab.sources().stream()))
                .toList());
    }

    private List<KeptTab> open() {
        return tabs.getTabs().stream()
                .flatMap(tab -> Stream.ofNullable(kept.get(tab)))
                .toList();
    }

    private Investigation describeSession(boolean quitting) {
        List<SavedTab> saved = new ArrayList<>();
        int current = 0;
        for (KeptTab each : open()) {
            // Before quitting, the user was asked whether to save an attached JVM's data.
            boolean declined = quitting && each.tab() instanceof LiveTab;
            if (declined) {
                copies.letGo(each);
            }
            Optional<SavedTab> description = quitting || !handedOver.contains(each.tab())
                    ? each.forSession(declined ? Optional.empty() : copies.update(each))
                    : Optional.empty();
            current = description.isPresent() && each.tab().isSelected() ? saved.size() : current;
            description.ifPresent(saved::add);
        }
        return new Investigation(saved, current);
    }

    public HandingOver handingOver() {
        return new HandingOver(stage, this::open, notebook, locator);
    }

    /** Lists the notebook, in which the notes of closed tabs and lost sources can still be read. */
    public void showAllNotes(Consumer<SavedTab> open) {
        NotebookDialog.show(stage, notebook, open, this::refreshNotes);
    }
}
