package dev.pauseline.model.build;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Makes one run of a log and a recording of the same JVM. The log is the better source of what both have, so the
 * recording adds only what the log lacks: the code, other series, and the time before and after the log.
 */
public final class Join {
    /** The two sources stamp the same moment up to this far apart. */
    static final double EDGE_SECONDS = 0.002;

    /** What one source's settings leave out is no loss where the other supplies the pauses. */
    private static final Set<ProblemKind> OF_SETTINGS = Set.of(ProblemKind.PAUSES_NOT_LOGGED, ProblemKind.NOT_LOGGED);

    /** Each source reads other fields of these, so the rows of both are kept. */
    private static final Set<Class<?>> OF_THE_PROCESS = Set.of(ProcessMemoryField.class, FatalErrorField.class);

    private final Timeline log;
    private final Timeline recording;
    private final double shift;
    private final JoinedEvents pauses;
    private final JoinedEvents concurrent;
    private final TimelineBuilder copies;
    private final Concatenation concatenation;
    private final Concatenation.Piece logPiece;
    private final Concatenation.Piece recordingPiece;

    private Join(Timeline log, Timeline recording, double shift) {
        this.log = log;
        this.recording = recording;
        this.shift = shift;
        pauses = new JoinedEvents(log.pauses(), recording.pauses(), shift, log.span(), false);
        concurrent = new JoinedEvents(log.concurrent(), recording.concurrent(), shift, log.span(), true);
        copies = new TimelineBuilder(log.name(), log.source().format());
        concatenation = new Concatenation(copies);
        logPiece = concatenation.piece(log, 0);
        recordingPiece = concatenation.piece(recording, shift);
    }

    /** With the log's name, identity and time axis. The shift comes from {@link SameJvm}. */
    public static Timeline of(Timeline log, Timeline recording, double shift) {
        return new Join(log, recording, shift).build();
    }

    private Timeline build() {
        logPiece.addSpan(log.span());
        pauses.addTo(logPiece, recordingPiece);
        concurrent.addTo(logPiece, recordingPiece);
        Set<Class<?>> series = new HashSet<>(log.series().keySet());
        series.addAll(recording.series().keySet());
        series.forEach(this::addSeries);
        concatenation.finish();
        Timeline copied = copies.build();
        // No collection is known to be missing between a log's last line and the JVM's death.
        boolean extendsLog = recording.coverage().hasEachPause()
                || !recording.samples(FatalErrorField.class).isEmpty();
        TimeRange span = extendsLog ? log.span().joinedWith(shifted(recording.span())) : log.span();
        Timeline.Source source = log.source();
        return new Timeline(
                new Timeline.Source(
                        source.id(),
                        source.name(),
                        source.format(),
                        coverage(copied.pauses(), span),
                        source.text(),
                        diagnostics(span)),
                jvm(),
                axis(),
                span,
                copied.pauses(),
                copied.concurrent(),
                copied.series(),
                recording.code().shifted(shift).orElse(log.code()));
    }

    private void addSeries(Class<?> series) {
        if (!log.series().containsKey(series)) {
            addRecorded(series, row -> true);
        } else if (OF_THE_PROCESS.contains(series)) {
            addMerged(series);
        } else if (series == SafepointField.class) {
            // Beside the log's safepoints, those of a recording, which leaves out the short ones, would mislead.
            addLogged(series, row -> true);
        } else if (series == HeapField.class
                && log.concurrent().isEmpty()
                && takesRecordedPauses()
                && recordingPiece.size(series) > 0) {
            // The cycles are the recording's, and the log has their readings once more.
            double from = recordingPiece.time(series, 0) - EDGE_SECONDS;
            double to = recordingPiece.time(series, recordingPiece.size(series) - 1) + EDGE_SECONDS;
            addLogged(series, row -> logPiece.time(series, row) < from);
            addRecorded(series, row -> true);
            addLogged(series, row -> logPiece.time(series, row) > to);
        } else {
            double first = logPiece.time(series, 0);
            addRecorded(series, row -> isOutsideLog(series, row) && recordingPiece.time(series, row) < first);
            addLogged(series, row -> true);
            addRecorded(series, row -> isOutsideLog(series, row) && recordingPiece.time(series, row) >= first);
        }
    }

    private void addMerged(Class<?> series) {
        int logged = 0;
        for (int row = 0; row <= recordingPiece.size(series); row++) {
            boolean past = row == recordingPiece.size(series);
            while (logged < logPiece.size(series)
                    && (past || logPiece.time(series, logged) <= recordingPiece.time(series, row))) {
                logPiece.addSample(logged, logPiece.sample(series, logged));
                logged++;
            }
            if (!past) {
                recordingPiece.addSample(row, recordingPiece.sample(series, row));
            }
        }
    }

    private void addLogged(Class<?> series, IntPredicate wanted) {
        boolean borrows = series == HeapField.class && pauses.borrowsDetails();
        for (int row = 0; row < logPiece.size(series); row++) {
            if (!wanted.test(row)) {
                continue;
            }
            Sample<?> sample = logPiece.sample(series, row);
            int twin = borrows ? recording.heapRow(pauses.twinOfLogged(logPiece.eventId(series, row))) : -1;
            if (twin >= 0) {
                recordingPiece.fill(sample, twin);
            }
            logPiece.addSample(row, sample);
        }
    }

    private void addRecorded(Class<?> series, IntPredicate wanted) {
        for (int row = 0; row < recordingPiece.size(series); row++) {
            if (wanted.test(row)) {
                recordingPiece.addSample(row, recordingPiece.sample(series, row));
            }
        }
    }

    private boolean isOutsideLog(Class<?> series, int recordedRow) {
        long event = recordingPiece.eventId(series, recordedRow);
        double time = recordingPiece.time(series, recordedRow);
        return event < 0
                ? !log.span().isNear(new TimeRange(time, time), EDGE_SECONDS)
                : pauses.isOnlyRecorded(event) || concurrent.isOnlyRecorded(event);
    }

    private TimeRange shifted(TimeRange range) {
        return new TimeRange(range.from() + shift, range.to() + shift);
    }

    private TimeAxis axis() {
        TimeAxis axis = log.axis();
        return axis.origin().isPresent()
                ? axis
                : new TimeAxis(axis.kind(), recording.axis().instantAt(-shift), Optional.empty());
    }

    private Coverage coverage(Events allPauses, TimeRange span) {
        Coverage logged = log.coverage();
        Coverage recorded = recording.coverage();
        Set<Coverage.Caveat> caveats = new HashSet<>(logged.caveats());
        if (!log.series().containsKey(SafepointField.class)
                && recording.series().containsKey(SafepointField.class)) {
            caveats.add(Coverage.Caveat.SHORT_SAFEPOINTS_OMITTED);
        }
        if (pauses.borrowsDetails() || pauses.fromRecording() > log.pauses().size()) {
            caveats.add(Coverage.Caveat.SCANNING_INCLUDES_COPYING);
        }
        if (recording.series().containsKey(StallField.class)) {
            caveats.remove(Coverage.Caveat.STALLS_OMITTED);
        }
        List<TimeRange> unseen = new ArrayList<>(logged.gaps());
        if (takesRecordedPauses()) {
            recorded.gaps().forEach(gap -> unseen.add(shifted(gap)));
            unseen.addAll(unrecordedCollections());
        } else if (recorded.hasEachPause()) {
            for (TimeRange gap : recorded.gaps()) {
                unseen.add(shifted(gap)
                        .clippedTo(new TimeRange(
                                Double.NEGATIVE_INFINITY, log.span().from())));
                unseen.add(shifted(gap).clippedTo(new TimeRange(log.span().to(), Double.POSITIVE_INFINITY)));
            }
        }

        GapsBuilder gaps = new GapsBuilder();
        unseen.forEach(gap -> gaps.add(gap.from(), gap.to()));
        return new Coverage(
                logged.runtime(),
                takesRecordedPauses() ? recorded.pauses() : logged.pauses(),
                Set.copyOf(caveats),
                gaps.build(allPauses, span),
                logged.farewell() == Coverage.Farewell.UNKNOWN ? recorded.farewell() : logged.farewell());
    }

    private boolean takesRecordedPauses() {
        return !log.coverage().hasEachPause()
                && recording.coverage().hasEachPause()
                && recordsMostCycles(log, recording, shift);
    }

    /** For a log without pauses. What is not recorded becomes a gap, so a short recording would cost most of the log. */
    static boolean recordsMostCycles(Timeline log, Timeline recording, double shift) {
        Samples<HeapField> cycles = log.samples(HeapField.class);
        Rows recorded = cycles.within(
                new TimeRange(recording.span().from() + shift, recording.span().to() + shift));
        return 2 * (recorded.to() - recorded.from()) > cycles.size();
    }

    /** The log's time before the recording and after it, where the log has a collection. */
    private List<TimeRange> unrecordedCollections() {
        TimeRange recorded = shifted(recording.span());
        return Stream.of(
                        new TimeRange(Double.NEGATIVE_INFINITY, recorded.from()),
                        new TimeRange(recorded.to(), Double.POSITIVE_INFINITY))
                .map(log.span()::clippedTo)
                .filter(part -> !log.samples(HeapField.class).within(part).isEmpty())
                .toList();
    }

    private Jvm jvm() {
        JvmBuilder joined = new JvmBuilder();
        joined.copy(recording.jvm());
        joined.copy(log.jvm());
        JvmFact kind = recording.source().format().isReport() ? JvmFact.REPORT : JvmFact.RECORDING;
        joined.set(kind, log.jvm().text(kind).map(earlier -> earlier + ", ").orElse("") + recording.name());
        return joined.build();
    }

    private Diagnostics diagnostics(TimeRange span) {
        Diagnostics lines = log.diagnostics();
        List<Diagnostics.Problem> warnings = new ArrayList<>(lines.warnings());
        if (takesRecordedPauses()) {
            warnings.removeIf(warning -> warning.kind() == ProblemKind.PAUSES_NOT_LOGGED);
        }
        for (Diagnostics.Problem problem : recording.diagnostics().warnings()) {
            if (!lines.warnings().contains(problem)
                    && (pauses.fromRecording() > 0 || !OF_SETTINGS.contains(problem.kind()))) {
                warnings.add(
                        new Diagnostics.Problem(problem.kind(), "in " + recording.name() + ", " + problem.message()));
            }
        }
        TimeRange recorded = shifted(recording.span());
        double unseen = recorded.length() - span.overlap(recorded.from(), recorded.to());
        if (unseen > recorded.length() / 10) {
            warnings.add(new Diagnostics.Problem(
                    ProblemKind.NOT_KEPT,
                    Units.duration(unseen) + " of " + recording.name()
                            + " lie outside the log; open it alone to see them"));
        }

        return new Diagnostics(
                lines.understood(),
                lines.passedOver(),
                lines.application(),
                lines.notUnderstood(),
                List.copyOf(warnings),
                lines.unknownLines());
    }
}
