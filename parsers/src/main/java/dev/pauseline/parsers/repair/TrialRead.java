package dev.pauseline.parsers.repair;

import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How well a file's first lines read, as they are or mended in some way.
 *
 * @param details the causes, phases, CPU times and concurrent events that were found
 * @param flaws the warnings, the lines that were not understood, and the runs after the first
 * @param otherLines the lines that were taken for the application's
 */
record TrialRead(int pauses, int details, long flaws, long otherLines) {
    private static final int DETAILS_IN_A_PAUSE = 4;
    private static final int FAR_FEWER = 8;
    private static final Comparator<TrialRead> BEST_FIRST = Comparator.comparingLong(
                    (TrialRead trial) -> trial.flaws() - trial.found())
            .thenComparingLong(TrialRead::otherLines);

    private static final class InMemory implements Scratch {
        private final ByteArrayOutputStream all = new ByteArrayOutputStream();

        @Override
        public long add(byte[] bytes) {
            all.writeBytes(bytes);
            return all.size() - (long) bytes.length;
        }

        @Override
        public InputStream open(long offset) {
            return new ByteArrayInputStream(all.toByteArray(), (int) offset, all.size());
        }
    }

    /** The first of those that read best. */
    static Repair.Kind bestOf(List<Repair.Kind> kinds, FirstLines sample) throws IOException {
        List<TrialRead> trials = new ArrayList<>();
        for (Repair.Kind kind : kinds) {
            trials.add(of(kind, sample));
        }
        return kinds.get(trials.indexOf(Collections.min(trials, BEST_FIRST)));
    }

    static TrialRead of(FirstLines sample) throws IOException {
        MendedText text = new MendedText("", new InMemory());
        feed(sample, text::add);
        text.endPiece();
        return read(UnwrappedLines.of(text.open(0), sample.wrapping()));
    }

    static TrialRead of(Repair.Kind kind, FirstLines sample) throws IOException {
        Repair repair = kind.start(new InMemory());
        feed(sample, repair);
        return read(UnwrappedLines.of(repair.finish().get(0).open(0), null));
    }

    /** Joining lines makes fewer of the unknown ones in any log, so only far fewer prove something. */
    boolean isClearlyBetterThan(TrialRead other) {
        boolean noWorse = pauses >= other.pauses && found() >= other.found() && flaws <= other.flaws;
        return noWorse
                && (found() > other.found() || flaws + otherLines < (other.flaws + other.otherLines) / FAR_FEWER);
    }

    private long found() {
        return (long) DETAILS_IN_A_PAUSE * pauses + details;
    }

    private static void feed(FirstLines sample, LineSplitter.Receiver receiver) throws IOException {
        Line line = new Line();
        for (HeldLine held : sample.lines()) {
            held.copyTo(line);
            receiver.accept(line);
        }
    }

    private static TrialRead read(UnwrappedLines lines) throws IOException {
        List<TimelineBuilder> runs = new ArrayList<>();
        Map<String, LogReader> readers = new HashMap<>();
        while (lines.nextToEnd()) {
            LogFormat format = Objects.requireNonNull(lines.wrapping()).format();
            readers.computeIfAbsent(
                            lines.sender(),
                            sender -> format.newReader(() -> {
                                runs.add(new TimelineBuilder("", format.format()));
                                return runs.get(runs.size() - 1);
                            }))
                    .read(lines.line());
        }
        // The sample may end inside a pause, which is no flaw of the file.
        long otherLines = 0;
        long flaws = Math.max(0, runs.size() - readers.size());
        for (TimelineBuilder run : runs) {
            Diagnostics diagnostics = run.build().diagnostics();
            flaws += diagnostics.notUnderstood() + diagnostics.warnings().size();
            otherLines += diagnostics.application();
        }
        readers.values().forEach(LogReader::finish);
        int pauses = 0;
        int details = 0;
        for (TimelineBuilder run : runs) {
            Timeline timeline = run.build();
            pauses += timeline.pauses().size();
            details += timeline.concurrent().size();
            for (Event pause : timeline.pauses()) {
                details += pause.phases().size()
                        + (pause.cpu().isPresent() ? 1 : 0)
                        + (pause.type().cause().isEmpty() ? 0 : 1);
            }
        }
        return new TrialRead(pauses, details, flaws, otherLines);
    }
}
