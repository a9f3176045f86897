package dev.pauseline.app.window.investigation;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.investigation.EventTime;
import dev.pauseline.app.investigation.RunKey;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.SavedView;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.tabs.CompareTab;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.RunId;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers how each run of a tab was looked at, and shows it that way when it comes up again. */
final class TabViews {
    private final WorkTab tab;
    /** Of the runs that are not on show. */
    private final List<SavedRun> others = new ArrayList<>();
    /** The run that was on show when the tab was stored, until the tab has been read. */
    private Optional<RunKey> wanted;
    /** The pane that has been given its view. One that shows part of a read has not. */
    private @Nullable RunPane restored;

    private Optional<SavedView> applied = Optional.empty();
    private int overlaysAwaited;

    TabViews(WorkTab tab, SavedTab saved) {
        this.tab = tab;
        wanted = saved.shown();
        saved.runs().stream()
                .filter(run -> run.view().isPresent())
                .forEach(run -> others.add(run.withNotes(List.of())));
        Controls.watch(this::follow, tab.runProperty(), tab.busyProperty());
        Controls.watch(this::restoreComparison, tab.chartsProperty());
    }

    private Optional<RunView> comparison() {
        return Optional.ofNullable(
                tab instanceof CompareTab ? tab.chartsProperty().get() : null);
    }

    private void restoreComparison() {
        comparison()
                .ifPresent(charts ->
                        others.stream().findFirst().flatMap(SavedRun::view).ifPresent(view -> restore(charts, view)));
    }

    private void follow() {
        RunPane pane = tab.runProperty().get();
        if (restored != null && !restored.equals(pane)) {
            others.add(0, describe(restored));
            restored = null;
        }
        if (tab.busyProperty().get() || tab.runs().isEmpty()) {
            return;
        }
        Optional<RunId> choice = wanted.flatMap(key -> key.findIn(tab.runs())).map(Timeline::id);
        wanted = Optional.empty();
        if (choice.isPresent() && tab instanceof SourceTab source) {
            source.choose(choice);
            follow();
        } else if (pane != null && restored == null) {
            restored = pane;
            Timeline run = pane.view().timeline();
            List<SavedRun> own = others.stream()
                    .filter(saved -> saved.isViewOf(run, tab.runs()))
                    .toList();
            others.removeAll(own);
            applied = own.stream().findFirst().flatMap(SavedRun::view);
            applied.ifPresent(view -> restore(pane, view));
        }
    }

    /** Overlays are read after the run, and each brings up its lane, also one that the user had hidden. */
    void awaitOverlays(int count) {
        overlaysAwaited = count;
        tab.overlays().loadedProperty().addListener((observed, before, after) -> {
            RunPane pane = restored;
            if (overlaysAwaited-- > 0 && pane != null) {
                applied.ifPresent(saved ->
                        pane.view().restoreLanes(saved.lanesFor(pane.view().timeline())));
            }
        });
    }

    Optional<RunKey> shown() {
        return restored == null ? wanted : Optional.of(keyOf(restored.view()));
    }

    /** Views of runs that the tab no longer has are let go. */
    List<SavedRun> all() {
        if (comparison().isPresent()) {
            return List.of(describe(comparison().get(), Optional.empty()));
        }
        List<SavedRun> all = new ArrayList<>(others);
        if (!tab.busyProperty().get() && !tab.runs().isEmpty()) {
            all.removeIf(saved -> saved.key().findIn(tab.runs()).isEmpty());
        }
        if (restored != null) {
            all.add(0, describe(restored));
        }
        return all;
    }

    private static RunKey keyOf(RunView view) {
        return RunKey.of(view.timeline(), view.range().middle());
    }

    private static SavedRun describe(RunPane pane) {
        return describe(pane.view(), pane.givenStart());
    }

    private static SavedRun describe(RunView view, Optional<OffsetDateTime> start) {
        TimeRange span = view.timeline().span();
        return new SavedRun(
                keyOf(view),
                view.timeline().axis(),
                Optional.of(new SavedView(
                        Optional.of(view.range())
                                .filter(range -> !range.contains(span.from()) || !range.contains(span.to())),
                        view.lanesProperty().get().stream().map(Lane::id).toList(),
                        view.settingsProperty().get(),
                        view.selectionProperty().get().map(EventTime::of),
                        view.timeModeProperty().get(),
                        start)),
                List.of());
    }

    private static void restore(RunPane pane, SavedView saved) {
        saved.startFor(pane.view().timeline()).ifPresent(pane::setStart);
        restore(pane.view(), saved);
    }

    private static void restore(RunView view, SavedView saved) {
        view.timeModeProperty().set(saved.time());
        view.settingsProperty().set(saved.switches());
        view.restoreLanes(saved.lanesFor(view.timeline()));
        saved.selection().flatMap(event -> event.findIn(view.timeline())).ifPresent(event -> view.select(event.id()));
        saved.zoom().ifPresentOrElse(view::zoomTo, view::fitAll);
    }
}
