package dev.pauseline.parsers.read;

import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.pieces.PiecePlan;
import dev.pauseline.parsers.repair.JoinedParts;
import dev.pauseline.parsers.rotation.LogFileExtent;
import dev.pauseline.parsers.rotation.PartBoundary;
import dev.pauseline.parsers.rotation.PartOrder;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The files of a read that are logs of lines. It puts their parts in order, and feeds them to the readers. */
final class LogFiles {
    private record SoleFile(InputFile file, Wrapping wrapping) {}

    /** For the groups that were read from one file each. Any thread may add to it. */
    private final Map<RunList.Group, SoleFile> soleFiles = new ConcurrentHashMap<>();

    private final RunList runs;
    private final ReadProgress progress;
    private final boolean keepsRawLines;
    private final IntFunction<PiecePlan> planForOneOf;
    private final List<LogFileExtent> logs = new ArrayList<>();
    private final List<FileName> otherTexts = new ArrayList<>();
    private final AtomicLong bytesRead = new AtomicLong();
    private @Nullable LineFeed feed;
    private int chainCount = 1;

    /** The runs of the first log, if it was read while it was unpacked. They stand only if it is the only log. */
    private RunList.@Nullable Group readEarly;

    LogFiles(RunList runs, ReadProgress progress, boolean keepsRawLines, IntFunction<PiecePlan> planForOneOf) {
        this.runs = runs;
        this.progress = progress;
        this.keepsRawLines = keepsRawLines;
        this.planForOneOf = planForOneOf;
    }

    /** Brings the runs that are being read up to date for a look at them. */
    void refresh() {
        if (feed != null) {
            feed.refresh();
        }
    }

    /** Reads the logs that were collected. */
    void finish(Spool spool) throws IOException {
        readLogs();
        putJoinedPartsInOrder(spool);
    }

    void readAlone(InputFile file, RunList.Group group) throws IOException {

        if (file.size() > 0) {
            progress.measureBy(() -> Math.min(1, (double) bytesRead.get() / (double) file.size()));
        }
        LineFeed sole = new LineFeed(group, file.searchBytes(), planForOneOf.apply(1));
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
    void collect(FoundFile file, @Nullable Wrapping wrapping) throws IOException {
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
    void collectMended(List<InputFile> files) throws IOException {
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
            chainCount = chains.size();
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

        LineFeed chained = new LineFeed(group, Limits.TEXT_SEARCH_BYTES, planForOneOf.apply(chainCount));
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
