package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SavedOverlay;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.tabs.MessageTab;
import dev.pauseline.app.window.tabs.WorkTab;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One open tab, with what is remembered of it. */
final class KeptTab {
    private final WorkTab tab;
    private final Locator locator;
    /** What the tab was made from; the sources count only while it reads none of its own. */
    private final SavedTab origin;

    final TabNotes notes;
    private final TabViews views;
    /** The overlays that could not be loaded, and that the user has not given up. */
    private final List<SavedOverlay> unloaded;

    KeptTab(WorkTab tab, SavedTab origin, Notebook notebook, Locator locator) {
        this.tab = tab;
        this.origin = origin;
        this.locator = locator;
        notes = new TabNotes(tab, notebook, this::sources, origin);
        views = new TabViews(tab, origin);
        unloaded = new ArrayList<>(origin.overlays());
        tab.assumptionsProperty().set(origin.assumptions());
    }

    WorkTab tab() {
        return tab;
    }

    /** Loads the overlays whose files were found, and returns the others. */
    List<SavedOverlay> layOver(Map<Source, Path> found) {
        views.awaitOverlays((int) unloaded.stream()
                .filter(overlay -> found.containsKey(overlay.file()))
                .count());
        for (SavedOverlay overlay : origin.overlays()) {
            Optional.ofNullable(found.get(overlay.file())).ifPresent(file -> layOver(overlay, file));
        }
        return List.copyOf(unloaded);
    }

    void layOver(SavedOverlay overlay, Path file) {
        giveUp(overlay);
        tab.overlays().add(overlay.at(file));
    }

    void giveUp(SavedOverlay overlay) {
        unloaded.remove(overlay);
    }

    List<Source> sources() {
        return tab.canReload() ? tab.paths().stream().map(locator::sourceOf).toList() : origin.sources();
    }

    /** For tomorrow. The user's own notes are in the notebook. Empty if there is nothing to come back to. */
    Optional<SavedTab> forSession() {
        boolean gone = sources().get(0).kind() == Source.Kind.GONE;
        if (gone && notes.all().isEmpty() && notes.withoutRun().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(with(notes.brought()));
    }

    /** For a colleague. A source that is not open is only pointed to. */
    SavedTab forHandOver() {
        boolean open = !(tab instanceof MessageTab);
        return with(open ? notes.all() : notes.withoutRun())
                .withFiles(file -> file.kind() == Source.Kind.FILE
                                && (!open
                                        || unloaded.stream()
                                                .anyMatch(overlay ->
                                                        overlay.file().equals(file)))
                        ? file.as(Source.Kind.UNCONFIRMED)
                        : file);
    }

    private SavedTab with(List<SavedRun> noted) {
        Stream<SavedOverlay> loaded = tab.overlays().sources().stream()
                .map(how -> new SavedOverlay(locator.sourceOf(Path.of(how.file())), how));
        SavedTab saved = new SavedTab(
                sources(),
                views.shown(),
                Stream.concat(views.all().stream(), noted.stream()).toList(),
                Stream.concat(loaded, unloaded.stream()).toList(),
                tab.assumptionsProperty().get());
        return tab.canReload() ? locator.asStored(saved, tab.paths().get(0)) : saved;
    }
}
