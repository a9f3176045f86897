package dev.pauseline.app.investigation;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One tab.
 *
 * @param sources read together
 * @param shown the run on show; empty for the overview, or for whatever the sources open on
 * @param runs those that the user has looked at or written about
 */
public record SavedTab(
        List<Source> sources,
        Optional<RunKey> shown,
        List<SavedRun> runs,
        List<SavedOverlay> overlays,
        Assumptions assumptions) {
    /** With no view, overlays or assumptions. */
    public static SavedTab of(List<Source> sources, List<SavedRun> runs) {
        return new SavedTab(sources, Optional.empty(), runs, List.of(), Assumptions.NONE);
    }

    /** "gc.log", or "gc.log and 3 more". */
    public String name() {
        return LogText.oneLine(sources.get(0).name())
                + (sources.size() > 1 ? " and " + (sources.size() - 1) + " more" : "");
    }

    public SavedTab withSources(List<Source> others) {
        return new SavedTab(others, shown, runs, overlays, assumptions);
    }

    public SavedTab withRuns(List<SavedRun> others) {
        return new SavedTab(sources, shown, others, overlays, assumptions);
    }

    /** Its sources, and the files of its overlays. */
    public List<Source> files() {
        return Stream.concat(sources.stream(), overlays.stream().map(SavedOverlay::file))
                .distinct()
                .toList();
    }

    /** Changes each of its {@link #files}. */
    public SavedTab withFiles(UnaryOperator<Source> change) {
        return new SavedTab(
                sources.stream().map(change).toList(),
                shown,
                runs,
                overlays.stream()
                        .map(overlay -> new SavedOverlay(change.apply(overlay.file()), overlay.how()))
                        .toList(),
                assumptions);
    }

    public int noteCount() {
        return runs.stream().mapToInt(run -> run.notes().size()).sum();
    }

    /** A run can have several entries, each with its own pauses to know it by. */
    public List<Note> notesOf(Timeline run) {
        return runs.stream()
                .filter(saved -> !saved.notes().isEmpty() && saved.key().isOf(run))
                .flatMap(saved -> saved.notes().stream())
                .toList();
    }

    public SavedTab withoutNote(String id) {
        return withRuns(runs.stream()
                .map(run -> run.withNotes(run.notes().stream()
                        .filter(note -> !note.id().equals(id))
                        .toList()))
                .filter(run -> !run.notes().isEmpty() || run.view().isPresent())
                .toList());
    }

    /** How this run was looked at. Of two copies of one log, it is that of its own. */
    public Optional<SavedView> viewOf(Timeline run, List<Timeline> all) {
        return runs.stream()
                .filter(saved -> saved.isViewOf(run, all))
                .findFirst()
                .flatMap(SavedRun::view);
    }

    /** The same tab, for logs whose paths begin differently. */
    public SavedTab moved(String from, String to) {
        return new SavedTab(
                sources,
                shown.map(key -> key.moved(from, to)),
                runs.stream()
                        .map(run -> new SavedRun(run.key().moved(from, to), run.clock(), run.view(), run.notes()))
                        .toList(),
                overlays,
                assumptions);
    }
}
