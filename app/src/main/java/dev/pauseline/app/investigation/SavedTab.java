package dev.pauseline.app.investigation;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.formats.capture.SnapshotFormat;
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
 * @param originals the raw files that a snapshot among the sources was made of; read only if the user asks
 * @param isComparison whether its runs are compared
 */
public record SavedTab(
        List<Source> sources,
        Optional<RunKey> shown,
        List<SavedRun> runs,
        List<SavedOverlay> overlays,
        Assumptions assumptions,
        List<Source> originals,
        boolean isComparison) {
    /** With no view, overlays or assumptions. */
    public static SavedTab of(List<Source> sources, List<SavedRun> runs) {
        return new SavedTab(sources, Optional.empty(), runs, List.of(), Assumptions.NONE, List.of(), false);
    }

    /** "gc.log", or "gc.log and 3 more". */
    public String name() {
        return LogText.oneLine(SnapshotFormat.withoutSuffix(sources.get(0).name()))
                + (sources.size() > 1 ? " and " + (sources.size() - 1) + " more" : "");
    }

    public SavedTab withSources(List<Source> others) {
        return new SavedTab(others, shown, runs, overlays, assumptions, originals, isComparison);
    }

    public SavedTab withRuns(List<SavedRun> others) {
        return new SavedTab(sources, shown, others, overlays, assumptions, originals, isComparison);
    }

    public SavedTab withShown(Optional<RunKey> other) {
        return new SavedTab(sources, other, runs, overlays, assumptions, originals, isComparison);
    }

    public SavedTab withOverlays(List<SavedOverlay> others) {
        return new SavedTab(sources, shown, runs, others, assumptions, originals, isComparison);
    }

    public SavedTab withOriginals(List<Source> others) {
        return new SavedTab(sources, shown, runs, overlays, assumptions, others, isComparison);
    }

    /** The files behind it that are as their JVMs wrote them. */
    public List<Source> rawSources() {
        return Stream.concat(sources.stream(), originals.stream())
                .filter(source -> source.kind() != Source.Kind.GONE && !source.isSnapshot())
                .toList();
    }

    /** Its sources, and the files of its overlays. */
    public List<Source> files() {
        return Stream.concat(sources.stream(), overlays.stream().map(SavedOverlay::file))
                .distinct()
                .toList();
    }

    /** Changes each of its {@link #files} and originals. */
    public SavedTab withFiles(UnaryOperator<Source> change) {
        return new SavedTab(
                sources.stream().map(change).toList(),
                shown,
                runs,
                overlays.stream()
                        .map(overlay -> new SavedOverlay(change.apply(overlay.file()), overlay.how()))
                        .toList(),
                assumptions,
                originals.stream().map(change).toList(),
                isComparison);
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
                assumptions,
                originals,
                isComparison);
    }
}
