package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.tabs.WorkTab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.TabPane;
import javafx.stage.Stage;

/** The open tabs, as an investigation. */
public final class Workspace {
    private final Notebook notebook;
    private final Map<WorkTab, TabNotes> notes = new HashMap<>();

    public Workspace(Stage stage, TabPane tabs, Settings settings) {
        notebook = new Notebook(settings.folder());
        stage.focusedProperty().addListener((observed, before, focused) -> {
            notebook.refresh();
            notes.values().forEach(TabNotes::refresh);
        });
        tabs.getSelectionModel()
                .selectedItemProperty()
                .addListener((observed, before, tab) -> notes.values().forEach(TabNotes::refresh));
    }

    public void added(WorkTab tab) {
        notes.put(
                tab,
                new TabNotes(
                        tab,
                        notebook,
                        () -> sourcesOf(tab),
                        new SavedTab(sourcesOf(tab), Optional.empty(), List.of())));
    }

    public void closed(WorkTab tab) {
        notes.remove(tab);
    }

    private static List<Source> sourcesOf(WorkTab tab) {
        return tab.canReload()
                ? tab.paths().stream().map(Source::of).toList()
                : List.of(Source.of(Source.Kind.GONE, tab.getText()));
    }

    /** The sources on which the user has notes. */
    public List<Source> noted() {
        return notebook.tabs().stream().flatMap(tab -> tab.sources().stream()).toList();
    }
}
