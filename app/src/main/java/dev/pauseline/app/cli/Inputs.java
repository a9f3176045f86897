package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.investigation.SavedView;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.read.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** {@code PATH... [--sample] [--run N] [--from TIME] [--to TIME]}, for a command to mix in. */
final class Inputs {
    @Mixin
    final Sources sources = new Sources();

    @Mixin
    final RangeOptions narrowing = new RangeOptions();

    private @Nullable InvestigationInput investigation;
    private @Nullable Input withDumps;

    /** For a command that takes heap dumps, which must ask for them first. Then there may be no run. */
    List<DumpReport> dumps(Terminal terminal) throws IOException {
        List<Path> paths = paths();
        withDumps = investigation == null
                ? HeapGuardedReader.readWithDumps(paths, ReadListener.NONE, null)
                : investigation.readWithDumps(terminal);
        withDumps.warnings().forEach(warning -> terminal.note("warning: " + warning));
        if (!hasRuns() && (narrowing.run != null || narrowing.from != null || narrowing.to != null)) {
            throw new CommandException(
                    "--run, --from and --to are for a log or a recording. A heap dump is one moment.");
        }
        return DumpReport.of(withDumps.dumps());
    }

    /** Another input, with the same {@code --from} and {@code --to}. */
    Inputs sameRangeOf(String name) {
        Inputs other = new Inputs();
        other.sources.names.add(name);
        other.narrowing.from = narrowing.from;
        other.narrowing.to = narrowing.to;
        return other;
    }

    boolean hasRuns() {
        return withDumps == null || !withDumps.runs().isEmpty();
    }

    /** Every run that the options leave, oldest first. */
    List<RunPart> every(Terminal terminal) throws IOException {
        List<RunPart> parts = hasRuns() ? narrowing.every(read(terminal)) : List.of();
        return investigation == null ? parts : parts.stream().map(this::noted).toList();
    }

    /** The run that {@code --run} picks, or else the latest, with a note if there was a choice. An investigation gives the run and range that were on show. */
    RunPart latest(Terminal terminal) throws IOException {
        List<Timeline> runs = read(terminal);
        Optional<Timeline> shown = Optional.ofNullable(investigation).flatMap(InvestigationInput::shown);
        RangeOptions picking = narrowing.run == null && shown.isPresent()
                ? narrowing.withRun(runs.indexOf(shown.get()) + 1)
                : narrowing;
        RunPart part = noted(picking.latest(runs, terminal));
        Optional<TimeRange> zoom = viewOf(part)
                .flatMap(SavedView::zoom)
                .map(range -> range.clippedTo(part.range()))
                .filter(range -> narrowing.from == null && narrowing.to == null && range.length() > 0);
        zoom.ifPresent(range -> terminal.note(part.timeline().name() + ": taking the saved zoom, "
                + TimeFormat.of(part.timeline()).format(range) + ". Use --from 0 for the whole run."));
        return zoom.map(part::over).orElse(part);
    }

    private RunPart noted(RunPart part) {
        return investigation == null ? part : part.noted(investigation.notesOf(part.timeline()));
    }

    /** How an investigation among the inputs looks at a run. */
    Optional<SavedView> viewOf(RunPart part) {
        return investigation == null ? Optional.empty() : investigation.viewOf(part.timeline());
    }

    /** Whether what was read lacks a source of an investigation. */
    boolean lacksSource() {
        return investigation != null && investigation.isIncomplete();
    }

    /** All that is read, which no output may replace. */
    List<Path> files() throws IOException {
        List<Path> files = sources.paths();
        if (investigation == null && InvestigationInput.isAmong(files)) {
            investigation = new InvestigationInput(files);
        }
        if (investigation != null) {
            files.addAll(investigation.pointedTo());
        }
        return files;
    }

    private List<Path> paths() throws IOException {
        List<Path> paths = files();
        if (paths.isEmpty()) {
            throw new CommandException("Name a GC log, an archive or a folder, - for standard input, or --sample.");
        }
        return paths;
    }

    private List<Timeline> read(Terminal terminal) throws IOException {
        if (withDumps != null) {
            return withDumps.runs();
        }
        List<Path> paths = paths();
        return investigation == null ? HeapGuardedReader.read(paths) : investigation.read(terminal);
    }
}
