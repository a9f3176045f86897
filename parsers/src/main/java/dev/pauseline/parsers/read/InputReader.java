package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.dumps.DumpPlaces;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.InputWalker;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.formats.hprof.HprofFormat;
import dev.pauseline.parsers.formats.jfr.JfrFormat;
import dev.pauseline.parsers.repair.JoinedParts;
import dev.pauseline.parsers.repair.Repairs;
import dev.pauseline.parsers.rotation.LogFileExtent;
import dev.pauseline.parsers.rotation.PartBoundary;
import dev.pauseline.parsers.rotation.PartOrder;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One read, from paths to timelines. */
public final class InputReader {
    private record SoleFile(InputFile file, Wrapping wrapping) {}

    /** For the groups that were read from one file each. Any thread may add to it. */
    private final Map<RunList.Group, SoleFile> soleFiles = new ConcurrentHashMap<>();

    private final RunList runs = new RunList();
    private final FileProblems problems = new FileProblems();
    private final List<LogFileExtent> logs = new ArrayList<>();
    private final List<FileName> otherTexts = new ArrayList<>();
    private final List<Timeline> stored = new ArrayList<>();
    private final ReadProgress progress;
    private final RecordingFiles recordings;
    private final List<HeapDump> dumps = new ArrayList<>();
    private final boolean keepsRawLines;
    private final boolean readsDumps;
    private @Nullable LineFeed feed;

    /** The runs of the first log, if it was read while it was unpacked. They stand only if it is the only log. */
    private RunList.@Nullable Group readEarly;

    private final AtomicLong bytesRead = new AtomicLong();

    private InputReader(ReadListener listener, boolean keepsRawLines, boolean readsDumps) {
        this.readsDumps = readsDumps;
        this.progress = new ReadProgress(listener, this::soFar);
        this.recordings = new RecordingFiles(runs, problems, progress);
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

    private Input run(List<Path> paths, Spool spool) throws RefusedInputException {
        if (paths.isEmpty()) {
            throw new RefusedInputException("No file was given.");
        }
        String inputs = nameOf(paths);
        try {
            new InputWalker(this::take, problems, progress, spool).walk(paths);
            recordings.read();
            readLogs();
            putJoinedPartsInOrder(spool);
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
        if (feed != null) {
            feed.refresh();
        }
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
            collectMended(repair.mended());
        } else if (file.isSole()) {
            InputFile log = forOneReading(file);
            readAlone(log, runs.group(log.name(), log.modifiedMillis()));
        } else if (file.decoded().looksBinary()) {
            throw UnusableFileException.unrelated("is not a GC log: it holds binary data");
        } else {
            collect(file, repair.wrapping());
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

    private void readAlone(InputFile file, RunList.Group group) throws IOException {
        try {
            // A stream cannot be begun again.
            readAlone(file, group, file.opened() != null);
        } catch (RisingLines.RepeatSuspected e) {
            group.discard();
            bytesRead.set(0);
            readAlone(file, group, true);
        }
    }

    private void readAlone(InputFile file, RunList.Group group, boolean expectsRepeats) throws IOException {
        if (file.size() > 0) {
            progress.measureBy(() -> Math.min(1, (double) bytesRead.get() / (double) file.size()));
        }
        LineFeed sole = new LineFeed(group, file.searchBytes(), expectsRepeats);
        feed = sole;
        try {
            readPart(sole, file, 1, Long.MAX_VALUE, false, progress::worked);
            sole.finish();
        } catch (UnusableFileException e) {
            group.discard();
            throw file.looksBinary() ? file.notALog() : e;
        }
        if (!sole.isGcLog()) {
            throw file.notALog();
        }
        soleFiles.put(group, new SoleFile(file, Objects.requireNonNull(sole.wrapping())));
    }

    /** Notes a log that may be one part of several. The parts are put in order and read when all are known. */
    private void collect(FoundFile file, @Nullable Wrapping wrapping) throws IOException {
        try {
            if (keepsRawLines && logs.isEmpty() && !file.isInPlace()) {
                // Many archives hold one log, whose charts need not wait for the end of the archive.
                InputFile log = file.copiedWhileRead();
                readEarly = runs.group(log.name(), log.modifiedMillis());
                readAlone(log, readEarly);
            }
            logs.add(LogFileExtent.of(file.whole(), wrapping, progress));
        } catch (UnusableFileException e) {
            if (logs.isEmpty()) {
                discardEarlyRuns();
            }
            otherTexts.add(file.name());
            throw e;
        }
        checkLogCount(file.name());
    }

    /** The output of grep may hold other files beside the logs. */
    private void collectMended(List<InputFile> files) throws IOException {
        int before = logs.size();
        for (InputFile file : files) {
            try {
                logs.add(LogFileExtent.of(file, null, progress));
            } catch (UnusableFileException e) {
                otherTexts.add(file.name());
            }
            checkLogCount(file.name());
        }
        if (logs.size() == before) {
            throw files.get(0).notALog();
        }
    }

    private void checkLogCount(FileName latest) throws RefusedInputException {
        if (logs.size() > Limits.LOG_FILES) {
            throw new RefusedInputException("There are more than " + Limits.LOG_FILES + " GC logs in the input, at "
                    + latest.full() + ". Open fewer at once.");
        }
    }

    private void discardEarlyRuns() {
        if (readEarly != null) {
            readEarly.discard();
            readEarly = null;
        }
    }

    private void readLogs() throws IOException {
        if (readEarly != null && logs.size() == 1) {
            warnOfUnplacedParts(readEarly, logs.get(0).file().name());
        } else if (!logs.isEmpty()) {
            List<PartOrder.Chain> chains = PartOrder.chains(logs, progress);
            discardEarlyRuns();
            long total = logs.stream().mapToLong(log -> log.file().size()).sum();
            bytesRead.set(0);
            progress.measureBy(() -> Math.min(1, (double) bytesRead.get() / (double) total));
            readChains(chains);
        }
    }

    private void putJoinedPartsInOrder(Spool spool) throws IOException {
        for (RunList.Group group : runs.disordered()) {
            SoleFile read = soleFiles.get(group);
            if (read == null) {
                continue;
            }
            InputFile file = read.file();
            Optional<InputFile> mended;
            try {
                mended = JoinedParts.inOrder(file, read.wrapping(), spool.scratch(file.name()), progress);
            } catch (UnusableFileException e) {
                // It came through a pipe and could not be kept, so its runs stand, with their warning.
                continue;
            }
            if (mended.isPresent()) {
                runs.remove(group);
                LogFileExtent whole = LogFileExtent.of(mended.get(), read.wrapping(), progress);
                readChain(new PartOrder.Chain(whole, List.of()), runs, shown -> feed = shown, progress::worked);
            }
        }
    }

    private void readChains(List<PartOrder.Chain> chains) throws IOException {
        try (BackgroundChains others = new BackgroundChains(
                chains, (chain, into, observer) -> readChain(chain, into, shown -> {}, observer))) {
            for (PartOrder.Chain chain = chains.get(0); chain != null; chain = others.next()) {
                readChain(chain, runs, shown -> feed = shown, progress::worked);
            }
            others.await(progress::report).forEach(runs::addAll);
        }
    }

    /** For any thread. */
    private void readChain(
            PartOrder.Chain chain, RunList into, Consumer<LineFeed> started, CountedStream.Observer observer)
            throws IOException {
        RunList.Group group = into.group(chain.name(), chain.first().file().modifiedMillis());
        try {
            readChain(chain, group, false, started, observer);
        } catch (RisingLines.RepeatSuspected e) {
            group.discard();
            readChain(chain, group, true, started, observer);
        }
    }

    private void readChain(
            PartOrder.Chain chain,
            RunList.Group group,
            boolean expectsRepeats,
            Consumer<LineFeed> started,
            CountedStream.Observer observer)
            throws IOException {
        LineFeed chained = new LineFeed(group, Limits.TEXT_SEARCH_BYTES, expectsRepeats);
        started.accept(chained);
        LogFileExtent extent = chain.first();
        long startLine = 1;
        for (PartBoundary boundary : chain.boundaries()) {
            chained.use(extent.wrapping());
            readPart(chained, extent.file(), startLine, boundary.endLine(), boundary.splitsLine(), observer);
            if (boundary.gap() != null) {
                chained.warnAtEnd(
                        boundary.losesLines() ? ProblemKind.MISSING : ProblemKind.PERHAPS_MISSING, boundary.gap());
                chained.breakOff();
            }
            if (boundary.losesLines()) {
                chained.linesLost();
            }
            extent = boundary.later();
            startLine = boundary.startLine();
        }
        chained.use(extent.wrapping());
        readPart(chained, extent.file(), startLine, Long.MAX_VALUE, false, observer);
        chained.finish();
        if (chain.boundaries().isEmpty()) {
            soleFiles.put(group, new SoleFile(extent.file(), extent.wrapping()));
        }
        chain.parts().stream()
                .flatMap(part -> part.file().notes().stream())
                .distinct()
                .forEach(note -> group.warn(note.kind(), note.message()));
        warnOfUnplacedParts(group, chain.name());
    }

    private void warnOfUnplacedParts(RunList.Group group, FileName log) {
        FileName family = log.withoutRotation();
        for (FileName other : otherTexts) {
            if (!other.isGiven() && other.withoutRotation().equals(family)) {
                group.warn(
                        ProblemKind.UNREADABLE,
                        "the file " + other.brief()
                                + " is named as a part of this log, but has no GC line to place it by");
            }
        }
    }

    private void readPart(
            LineFeed into,
            InputFile file,
            long fromLine,
            long beforeLine,
            boolean endsInsideLine,
            CountedStream.Observer observer)
            throws IOException {
        try (InputStream in = new CountedStream(file.open(), bytes -> {
            bytesRead.addAndGet(bytes);
            observer.passed(bytes);
        })) {
            into.open(in, file.name(), file.content());
            into.read(fromLine, beforeLine);
            if (!endsInsideLine) {
                into.endLine();
                into.read(fromLine, beforeLine);
            }
        }
        file.damageWarning().ifPresent(warning -> into.warnAtEnd(ProblemKind.UNREADABLE, warning));
    }
}
