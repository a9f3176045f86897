package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.OpenTab;
import dev.pauseline.app.investigation.SavedOverlay;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Snapshot;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.window.tabs.CompareTab;
import dev.pauseline.app.window.tabs.MessageTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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

    /** What it shows, if its sources could not give that again. For any thread. */
    Optional<Snapshot> dataInNoFile() {
        return (origin.sources().get(0).kind() == Source.Kind.GONE && !tab.canReload()) || tab.hasFollowedItsFile()
                ? tab.snapshot()
                : Optional.empty();
    }

    /**
     * For tomorrow. The user's own notes are in the notebook. Empty if there is nothing to come back to.
     *
     * @param copy of its data, which takes the place of its sources
     */
    Optional<SavedTab> forSession(Optional<Source> copy) {
        SavedTab saved = with(notes.brought());
        if (copy.isPresent()) {
            return Optional.of(saved.withSources(List.of(copy.get())).withOriginals(saved.rawSources()));
        }
        boolean gone = sources().get(0).kind() == Source.Kind.GONE;
        if (gone && notes.all().isEmpty() && notes.withoutRun().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(tab.canReload() ? locator.asStored(saved, tab.paths().get(0)) : saved);
    }

    /** For a colleague. A source that is not open is only pointed to. */
    OpenTab forHandOver() {
        boolean open = !(tab instanceof MessageTab);
        SavedTab saved = with(open ? notes.all() : notes.withoutRun())
                .withFiles(file -> file.kind() == Source.Kind.FILE
                                && (!open
                                        || unloaded.stream()
                                                .anyMatch(overlay ->
                                                        overlay.file().equals(file)))
                        ? file.as(Source.Kind.UNCONFIRMED)
                        : file);
        Map<SavedOverlay, Overlay> loaded = new HashMap<>();
        tab.overlays().loadedProperty().get().forEach(overlay -> loaded.put(saved(overlay.source()), overlay));
        return new OpenTab(saved, tab.snapshot(), tab.runs(), loaded);
    }

    /** The place of the one on show, or 0. */
    static int current(List<KeptTab> tabs) {
        return Math.max(
                0, tabs.stream().map(kept -> kept.tab.isSelected()).toList().indexOf(true));
    }

    private SavedTab with(List<SavedRun> noted) {
        return new SavedTab(
                sources(),
                views.shown(),
                Stream.concat(views.all().stream(), noted.stream()).toList(),
                Stream.concat(tab.overlays().sources().stream().map(this::saved), unloaded.stream())
                        .toList(),
                tab.assumptionsProperty().get(),
                origin.originals(),
                tab instanceof CompareTab || origin.isComparison());
    }

    private SavedOverlay saved(OverlaySource how) {
        return new SavedOverlay(locator.sourceOf(Path.of(how.file())), how);
    }
}
