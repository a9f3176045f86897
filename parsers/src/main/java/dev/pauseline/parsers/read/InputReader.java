package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.dumps.DumpPlaces;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.InputWalker;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.formats.hprof.HprofFormat;
import dev.pauseline.parsers.formats.jfr.JfrFormat;
import dev.pauseline.parsers.pieces.PiecePlan;
import dev.pauseline.parsers.repair.Repairs;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One read, from paths to timelines. */
public final class InputReader {
    private final RunList runs = new RunList();
    private final FileProblems problems = new FileProblems();
    private final LogFiles logs;
    private final List<Timeline> stored = new ArrayList<>();
    private final ReadProgress progress;
    private final RecordingFiles recordings;
    private final List<HeapDump> dumps = new ArrayList<>();
    private final boolean keepsRawLines;
    private final boolean readsDumps;

    private InputReader(ReadListener listener, boolean keepsRawLines, boolean readsDumps) {
        this(listener, keepsRawLines, readsDumps, PiecePlan::forOneOf);
    }

    InputReader(ReadListener listener, boolean keepsRawLines, boolean readsDumps, IntFunction<PiecePlan> planForOneOf) {
        this.readsDumps = readsDumps;
        this.progress = new ReadProgress(listener, this::soFar);
        this.recordings = new RecordingFiles(runs, problems, progress);
        this.logs = new LogFiles(runs, progress, keepsRawLines, planForOneOf);
        this.keepsRawLines = keepsRawLines;
    }

    /** One timeline for each JVM run, oldest first; never none. The path "-" is standard input. */
    public static List<Timeline> read(List<Path> paths, ReadListener listener) throws RefusedInputException {
        try (Spool spool = new Spool()) {
            return new InputReader(listener, false, false).run(paths, spool).runs();
        }
    }

    /**
     * The same, with packed and piped input kept in the spool. Its raw lines can be read until the caller closes that,
     * also those of a read that failed or was cancelled.
     */
    public static List<Timeline> read(List<Path> paths, ReadListener listener, Spool spool)
            throws RefusedInputException {
        return new InputReader(listener, true, false).run(paths, spool).runs();
    }

    /** Reads heap dumps too, so there may be no run. Without a spool, no raw lines of packed input are kept. */
    public static Input readWithDumps(List<Path> paths, ReadListener listener, @Nullable Spool spool)
            throws RefusedInputException {
        try (Spool own = new Spool()) {
            return new InputReader(listener, spool != null, true).run(paths, spool == null ? own : spool);
        }
    }

    /** The files at a path, by their first bytes: true for each heap dump, false for any other. Empty if the walk fails. */
    public static Optional<Set<Boolean>> whichAreDumps(Path path) {
        Set<Boolean> found = new HashSet<>();
        try (Spool spool = new Spool()) {
            ReadProgress unwatched = new ReadProgress(ReadListener.NONE, List::of);
            new InputWalker(
                            file -> found.add(
                                    HprofFormat.recognises(file.decoded().head())),
                            new FileProblems(),
                            unwatched,
                            spool)
                    .walk(List.of(path));
            return Optional.of(found);
        } catch (RefusedInputException e) {
            return Optional.empty();
        }
    }

    /** For messages: "gc.log", or "gc.log with the other inputs". */
    public static String nameOf(List<Path> paths) {
        Path first = paths.get(0);
        return (InputWalker.isStandardInput(first) ? FileName.STANDARD_INPUT.full() : first.toString())
                + (paths.size() > 1 ? " with the other inputs" : "");
    }

    Input run(List<Path> paths, Spool spool) throws RefusedInputException {
        if (paths.isEmpty()) {
            throw new RefusedInputException("No file was given.");
        }
        String inputs = nameOf(paths);
        try {
            new InputWalker(this::take, problems, progress, spool).walk(paths);
            recordings.read();
            logs.finish(spool);
        } catch (UncheckedIOException e) {
            throw FileProblems.explain(inputs, FileProblems.unwrap(e));
        } catch (IOException e) {
            throw FileProblems.explain(inputs, e);
        }

        if (dumps.isEmpty()) {
            return Input.of(timelines(inputs));
        }
        dumps.sort(Comparator.comparing(dump -> dump.analysis().source().takenAt()));
        if (runs.isEmpty() && stored.isEmpty() && readsDumps) {
            return new Input(List.of(), List.copyOf(dumps), problems.clauses());
        }
        return new Input(DumpPlaces.mark(timelines(inputs), dumps), List.copyOf(dumps), List.of());
    }

    private List<Timeline> timelines(String inputs) throws RefusedInputException {
        if (runs.isEmpty() && !stored.isEmpty() && problems.isEmpty()) {
            return List.copyOf(stored);
        } else if (runs.isEmpty()) {
            throw problems.refusal(inputs);
        }
        runs.warnOf(problems);
        runs.warnOfDisorder();
        runs.warnOfGarbling();
        List<Timeline> all = new ArrayList<>(stored);
        all.addAll(runs.build());
        return all.size() == 1 ? List.copyOf(all) : Joins.of(all);
    }

    private List<Timeline> soFar() {
        logs.refresh();
        return Joins.whileReading(runs.build());
    }

    private void take(FoundFile file) throws IOException {
        if (file.name().simple().endsWith(".jfr") && file.decoded().head().isEmpty()) {
            // Unlike other empty files, it shows that there was a JVM.
            throw UnusableFileException.unreadable(
                    "is empty, as a JVM leaves its recording when it is killed. From JDK 14, open the repository folder that it was writing to");
        }
        if (HprofFormat.recognises(file.decoded().head())) {
            if (!readsDumps) {
                throw HprofFormat.noLog(file.decoded().head());
            }
            dumps.add(new HprofFormat(file.name(), progress).read(file));
            return;
        }
        Optional<DocumentFormat> format = FormatChoice.prepare(file.decoded());
        if (format.isPresent() && format.get() instanceof JfrFormat && !file.isSole()) {
            recordings.add(file.whole());
            return;
        } else if (format.isPresent()) {
            readDocument(forOneReading(file), format.get());
            return;
        }
        if (HprofFormat.recognises(file.decoded().head())) {
            throw UnusableFileException.unreadable(
                    "is a heap dump that was saved as text, as by > in PowerShell, which has ruined it. Copy it again as a file");
        }
        Repairs.Outcome repair = Repairs.mend(file, progress);
        if (!repair.mended().isEmpty()) {
            logs.collectMended(repair.mended());
        } else if (file.isSole()) {
            InputFile log = forOneReading(file);
            logs.readAlone(log, runs.group(log.name(), log.modifiedMillis()));
        } else if (file.decoded().looksBinary()) {
            throw UnusableFileException.unrelated("is not a GC log: it holds binary data");
        } else {
            logs.collect(file, repair.wrapping());
        }
    }

    private InputFile forOneReading(FoundFile file) throws IOException {
        if (file.isInPlace()) {
            return file.whole();
        }
        return file.isSole() && !keepsRawLines ? file.withoutCopy(FormatChoice::prepare) : file.copiedWhileRead();
    }

    private void readDocument(InputFile file, DocumentFormat format) throws IOException {
        RunList.Group group = runs.group(file.name(), file.modifiedMillis());
        try (FileDocument document = new FileDocument(file, progress)) {
            format.read(document, new Runs() {
                @Override
                public TimelineBuilder start() {
                    return group.start(format.format(), "", document.text());
                }

                @Override
                public void add(Timeline run) {
                    stored.add(run);
                }

                @Override
                public void add(HeapDump dump) {
                    dumps.add(dump);
                }
            });
        } catch (RefusedInputException e) {
            if (progress.hasRefused() || file.name().isGiven()) {
                throw e;
            }
            group.discard();
            problems.leftOut(file.name(), String.valueOf(e.getMessage()));
        }
        file.damageWarning().ifPresent(warning -> group.warn(ProblemKind.UNREADABLE, warning));
    }
}
