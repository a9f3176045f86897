package dev.pauseline.parsers.read;

import dev.pauseline.model.Diagnostics;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.rotation.LogFileExtent;
import dev.pauseline.parsers.rotation.PartBoundary;
import dev.pauseline.parsers.rotation.PartOrder;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One read, from paths to timelines. */
public final class InputReader {
    private final RunList runs = new RunList();
    private final FileProblems problems = new FileProblems();
    private final List<LogFileExtent> logs = new ArrayList<>();
    private final List<FileName> otherTexts = new ArrayList<>();
    private final ReadProgress watch;
    private @Nullable LineFeed feed;
    private long bytesRead;

    private InputReader(String inputs, ReadListener listener) {
        watch = new ReadProgress(inputs, listener, this::soFar);
    }

    /** One timeline for each JVM run, oldest first; never none. The path "-" is standard input. */
    public static List<Timeline> read(List<Path> paths, ReadListener listener) throws RefusedInputException {
        if (paths.isEmpty()) {
            throw new RefusedInputException("No file was given.");
        }
        Path first = paths.get(0);
        String inputs = (InputWalker.isStandardInput(first) ? FileName.STANDARD_INPUT.full() : first.toString())
                + (paths.size() > 1 ? " with the other inputs" : "");
        Spool spool = new Spool();
        boolean keepSpool = false;
        try {
            List<Timeline> timelines =
                    new InputReader(inputs, listener).run(paths, inputs, spool, listener.wantsRawLines());
            keepSpool = listener.wantsRawLines();
            return timelines;
        } catch (UncheckedIOException e) {
            throw FileProblems.explain(inputs, FileProblems.unwrap(e));
        } catch (OutOfMemoryError e) {
            // All that the read held is garbage by now.
            throw ReadProgress.tooLarge(inputs);
        } finally {
            if (!keepSpool) {
                spool.discard();
            }
        }
    }

    private List<Timeline> run(List<Path> paths, String inputs, Spool spool, boolean keepsRawLines)
            throws RefusedInputException {
        new InputWalker(new Files(), problems, watch, spool, keepsRawLines).walk(paths);
        if (!logs.isEmpty()) {
            readLogs(inputs);
        }
        if (runs.isEmpty()) {
            throw problems.refusal(inputs);
        }
        for (String warning : problems.warnings()) {
            for (TimelineBuilder run : runs.builders()) {
                run.diagnostics().warn(Diagnostics.Problem.NO_LINE, warning);
            }
        }
        runs.warnOfDisorder();
        runs.warnOfGarbling();
        return runs.build();
    }

    private List<Timeline> soFar() {
        if (feed != null) {
            feed.refresh();
        }
        return runs.build();
    }

    private final class Files implements InputWalker.Receiver {
        @Override
        public void document(InputFile part, DocumentFormat format) throws IOException {
            RunList.Group group = runs.group(part.name(), part.modifiedMillis());
            try (FileDocument document = new FileDocument(part, watch)) {
                format.read(document, () -> group.start(format.format(), "", document.text()));
            } catch (RefusedInputException e) {
                if (watch.hasRefused() || part.name().isGiven()) {
                    throw e;
                }
                group.discard();
                problems.leftOut(String.valueOf(e.getMessage()));
            }
            String damage = part.damage().get();
            if (damage != null) {
                group.warn(damageWarning(part, damage));
            }
        }

        @Override
        public void soleLog(InputFile part) throws IOException {
            if (part.size() > 0) {
                watch.measureBy(() -> (double) bytesRead / (double) part.size());
            }
            RunList.Group group = runs.group(part.name(), part.modifiedMillis());
            LineFeed sole = new LineFeed(group, part.searchBytes());
            try {
                readPart(sole, part, 1, Long.MAX_VALUE, false);
                sole.finish();
            } catch (UnusableFileException e) {
                group.discard();
                throw part.looksBinary() ? part.notALog() : e;
            }
            if (!sole.isGcLog()) {
                throw part.notALog();
            }
        }

        @Override
        public void log(InputFile part) throws IOException {
            try {
                logs.add(LogFileExtent.of(part, watch));
            } catch (UnusableFileException e) {
                otherTexts.add(part.name());
                throw e;
            }
            if (logs.size() > Limits.LOG_FILES) {
                throw new RefusedInputException("There are more than " + Limits.LOG_FILES + " GC logs in the input, at "
                        + part.name().full() + ". Open fewer at once.");
            }
        }
    }

    private void readLogs(String inputs) throws RefusedInputException {
        try {
            List<PartOrder.Chain> chains = PartOrder.chains(logs, watch);
            long total = logs.stream().mapToLong(log -> log.part().size()).sum();
            watch.measureBy(() -> (double) bytesRead / (double) total);
            for (PartOrder.Chain chain : chains) {
                readChain(chain);
            }
        } catch (IOException e) {
            throw FileProblems.explain(inputs, e);
        }
    }

    private void readChain(PartOrder.Chain chain) throws IOException {
        RunList.Group group = runs.group(chain.name(), chain.first().part().modifiedMillis());
        LineFeed chained = new LineFeed(group, Limits.TEXT_SEARCH_BYTES);
        LogFileExtent file = chain.first();
        long startLine = 1;
        for (PartBoundary seam : chain.seams()) {
            chained.use(file.wrapping());
            readPart(chained, file.part(), startLine, seam.endLine(), seam.splitsLine());
            if (seam.gap() != null) {
                chained.warnAtEnd(seam.gap());
                chained.breakOff();
            }
            file = seam.later();
            startLine = seam.startLine();
        }
        chained.use(file.wrapping());
        readPart(chained, file.part(), startLine, Long.MAX_VALUE, false);
        chained.finish();
        FileName family = chain.name().withoutRotation();
        for (FileName other : otherTexts) {
            if (!other.isGiven() && other.withoutRotation().equals(family)) {
                group.warn("the file " + other.brief()
                        + " is named as a part of this log, but has no GC line to place it by");
            }
        }
    }

    private void readPart(LineFeed into, InputFile part, long fromLine, long beforeLine, boolean endsInsideLine)
            throws IOException {
        feed = into;
        try (InputStream in = watch.working(new CountedStream(part.open(), bytes -> bytesRead += bytes))) {
            into.open(in, part.name(), part.content());
            into.read(fromLine, beforeLine);
            if (!endsInsideLine) {
                into.endLine();
                into.read(fromLine, beforeLine);
            }
        }
        String damage = part.damage().get();
        if (damage != null) {
            into.warnAtEnd(damageWarning(part, damage));
        }
    }

    private static String damageWarning(InputFile part, String damage) {
        return "the file " + part.name().brief() + " " + damage + ", so it was read only this far";
    }
}
