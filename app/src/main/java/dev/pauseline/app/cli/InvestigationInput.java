package dev.pauseline.app.cli;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.investigation.Investigation;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.RunKey;
import dev.pauseline.app.investigation.SavedOverlay;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.SavedView;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.read.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The inputs of a command among which is an investigation. Logs that are named beside it stand in for sources to which
 * it only points: to name a file is to agree that it is read.
 */
final class InvestigationInput {
    private final List<Path> logs = new ArrayList<>();
    private final List<SavedTab> tabs = new ArrayList<>();
    private final Locator locator = new Locator();
    private final List<Timeline> runs = new ArrayList<>();
    private final List<Timeline> compared = new ArrayList<>();
    private Optional<RunKey> shown = Optional.empty();
    private final List<HeapDump> dumps = new ArrayList<>();
    private boolean readsDumps;
    private int current;
    private boolean incomplete;

    InvestigationInput(List<Path> paths) throws IOException {
        for (Path path : paths) {
            if (InvestigationFile.isOne(path)) {
                Investigation investigation = InvestigationFile.read(path);
                current = tabs.size() + investigation.current();
                tabs.addAll(investigation.tabs());
            } else {
                logs.add(path);
            }
        }
    }

    /** Not a stream: the summary of a plain log passes here, and lambdas are slow to start. */
    static boolean isAmong(List<Path> paths) {
        for (Path path : paths) {
            if (InvestigationFile.isOne(path)) {
                return true;
            }
        }
        return false;
    }

    /** The files outside it that it has Pauseline read. */
    List<Path> pointedTo() {
        return tabs.stream()
                .flatMap(tab -> tab.files().stream())
                .filter(file -> file.kind() == Source.Kind.FILE)
                .map(file -> Path.of(file.path()))
                .toList();
    }

    Input readWithDumps(Terminal terminal) throws IOException {
        readsDumps = true;
        return new Input(read(terminal), dumps, List.of());
    }

    private List<Timeline> runsIn(List<Path> paths) throws IOException {
        if (!readsDumps) {
            return HeapGuardedReader.read(paths);
        }
        Input input = HeapGuardedReader.readWithDumps(paths, ReadListener.NONE, null);
        dumps.addAll(input.dumps());
        return input.runs();
    }

    /** The runs of each tab in turn, with their start times, overlays and assumptions; never none. */
    List<Timeline> read(Terminal terminal) throws IOException {
        List<Timeline> named = logs.isEmpty() ? List.of() : runsIn(logs);
        for (int i = 0; i < tabs.size(); i++) {
            tabs.set(i, readTab(tabs.get(i), named, terminal));
        }
        Set<RunId> seen = new HashSet<>();
        runs.addAll(compared);
        runs.addAll(named);
        runs.removeIf(run -> !seen.add(run.id()));
        if (runs.isEmpty() && dumps.isEmpty()) {
            throw new CommandException("The investigation holds no log. Name your copy of its sources after it.");
        }
        shown = tabs.get(current).shown();
        return runs;
    }

    private SavedTab readTab(SavedTab stored, List<Timeline> named, Terminal terminal) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (Source source : stored.sources()) {
            locator.find(source).ifPresentOrElse(paths::add, () -> {
                if (named.isEmpty()) {
                    incomplete = true;
                    terminal.note("warning: " + whyNot(source));
                }
            });
        }
        SavedTab tab = paths.isEmpty() ? stored : locator.asRead(stored, paths.get(0));
        List<Timeline> own = new ArrayList<>(paths.isEmpty() ? List.of() : runsIn(paths));
        if (paths.size() < stored.sources().size()) {
            named.stream()
                    .filter(run ->
                            tab.runs().stream().anyMatch(saved -> saved.key().isOf(run)))
                    .forEach(own::add);
        }
        List<Timeline> timed = own.stream()
                .map(run -> tab.viewOf(run, own)
                        .flatMap(view -> view.startFor(run))
                        .map(start -> run.withAxis(run.axis().startingAt(start)))
                        .orElse(run))
                .toList();
        List<Overlay> overlays = timed.isEmpty() ? List.of() : overlays(tab, timed, terminal);
        // A comparison can hold an earlier state of a run that has a tab of its own.
        timed.forEach(run -> (tab.isComparison() ? compared : runs)
                .add(run.withOverlays(overlays).withAssumptions(tab.assumptions())));
        int lost = tab.withRuns(tab.runs().stream()
                        .filter(saved -> saved.key().findIn(own).isEmpty())
                        .toList())
                .noteCount();
        if (lost > 0) {
            terminal.note("warning: " + tab.name() + ": left out " + Units.count(lost, "note")
                    + " on runs that were not read.");
        }
        return tab;
    }

    private List<Overlay> overlays(SavedTab tab, List<Timeline> under, Terminal terminal) throws IOException {
        List<Overlay> overlays = new ArrayList<>();
        for (SavedOverlay overlay : tab.overlays()) {
            Optional<Path> file = locator.find(overlay.file());
            if (file.isPresent()) {
                overlays.add(OverlayOptions.read(overlay.at(file.get()), under, terminal));
            } else {
                terminal.note("warning: " + whyNot(overlay.file()) + " Name your copy with --overlay.");
            }
        }
        return overlays;
    }

    private static String whyNot(Source source) {
        return LogText.oneLine(
                source.kind() == Source.Kind.UNCONFIRMED
                        ? source.path() + " is only pointed to, and no copy was found that is the same as the author's."
                        : source.name() + " is not in the investigation.");
    }

    List<Note> notesOf(Timeline run) {
        Map<String, Note> byId = new LinkedHashMap<>();
        tabs.forEach(tab -> tab.notesOf(run).forEach(note -> byId.put(note.id(), note)));
        return List.copyOf(byId.values());
    }

    Optional<SavedView> viewOf(Timeline run) {
        return Stream.concat(Stream.of(tabs.get(current)), tabs.stream())
                .flatMap(tab -> tab.viewOf(run, runs).stream())
                .findFirst();
    }

    /** Whether a source could not be read, and no log was named in its place. */
    boolean isIncomplete() {
        return incomplete;
    }

    /** The run that was on show. */
    Optional<Timeline> shown() {
        return shown.flatMap(key -> key.findIn(runs));
    }
}
