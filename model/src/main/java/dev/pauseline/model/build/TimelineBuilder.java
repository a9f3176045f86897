package dev.pauseline.model.build;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.RunId;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RunName;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Table;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the timeline of one run. Add pauses in order of their start, concurrent events in order of their end, and
 * samples in order of time. {@link #build} copies no data, so a live source can call it as often as it likes. For one
 * thread at a time.
 */
public final class TimelineBuilder {
    /** Takes what a reader finds in the builder's place, as a recorder does that stores it for later. */
    public interface Diversion {
        void add(EventDraft event);

        void add(double time, Sample<?> sample);

        void gap(double from, double to);
    }

    private final Format format;
    private final JvmBuilder jvm = new JvmBuilder();
    private final DiagnosticsBuilder diagnostics = new DiagnosticsBuilder();
    private final CoverageBuilder coverage = new CoverageBuilder();

    private final PauseOrder order = new PauseOrder(diagnostics);
    private final CodeBuilder code = new CodeBuilder();
    private transient RunRows rows = new RunRows(new EventsBuilder(false), new EventsBuilder(true));
    private transient RunName name;
    private transient String log;
    private transient String sender = "";
    private transient int start = 1;
    private transient @Nullable SourceText text;
    private TimeAxis.Kind axis = TimeAxis.Kind.UPTIME;
    private transient @Nullable Instant origin;
    private transient @Nullable ZoneOffset zone;
    private double firstTime = Double.POSITIVE_INFINITY;
    private double lastTime = Double.NEGATIVE_INFINITY;
    private boolean linesLost;
    private @Nullable Diversion diversion;

    public TimelineBuilder(String name, Format format) {
        this.name = RunName.of(name);
        this.log = name;
        this.format = format;
    }

    public void divertTo(Diversion other) {
        diversion = other;
    }

    public void name(RunName runName) {
        name = runName;
    }

    /** The parts of the run's {@link RunId} that its lines do not tell. */
    public void identify(String logName, String senderName, int startNumber) {
        log = logName;
        sender = senderName;
        start = startNumber;
    }

    public CoverageBuilder coverage() {
        return coverage;
    }

    public void text(SourceText sourceText) {
        text = sourceText;
    }

    public JvmBuilder jvm() {
        return jvm;
    }

    public CodeBuilder code() {
        return code;
    }

    public DiagnosticsBuilder diagnostics() {
        return diagnostics;
    }

    /** Says that times count from the first time stamp rather than from the JVM's start. */
    public void withoutUptime() {
        axis = TimeAxis.Kind.ELAPSED;
    }

    /** The clock time at 0, and the zone in which the source writes clock times if it names one. */
    public void origin(Instant instant, @Nullable ZoneOffset sourceZone) {
        origin = instant;
        zone = sourceZone;
    }

    public boolean hasOrigin() {
        return origin != null;
    }

    /** Widens the span to a time stamp. A run that is given none is drawn by pause number. */
    public void stamp(double time) {
        if (time < firstTime) {
            firstTime = time;
        }
        if (time > lastTime) {
            if (linesLost) {
                linesLost = false;
                rows.gaps.addBreak(lastTime, time);
            }
            lastTime = time;
        }
    }

    /** The end of the span so far; NaN before the first time stamp. */
    public double latestTime() {
        return isTimed() ? lastTime : Double.NaN;
    }

    /** Says that there were collections between two times which the source lacks. Does nothing if either is NaN. */
    public void gap(double from, double to) {
        if (diversion == null) {
            rows.gaps.add(from, to);
        } else {
            diversion.gap(from, to);
        }
    }

    /** Says that lines were lost here. The time up to the next stamp is a gap, unless the GC ids run on across it. */
    public void linesLost() {
        linesLost = isTimed();
    }

    public long pauseCount() {
        return rows.pauses.count();
    }

    /** Adds an event that has a duration, with its samples. One without a start is put at the latest time stamp. */
    public void add(EventDraft event) {
        if (!(event.duration >= 0)) {
            throw new IllegalArgumentException("An event needs a duration: " + event.name);
        }
        if (diversion != null) {
            diversion.add(event);
            return;
        }
        boolean pause = event.kind.isPause();
        if (pause && !order.admits(event)) {
            return;
        }
        if (!isTimed()) {
            stamp(event.start);
        }
        EventsBuilder events = events(!pause);
        double length = isTimed() ? event.duration : 0;
        double given = pause && !isTimed() ? (double) rows.pauses.count() : orNow(event.start);
        double time = events.inOrder(pause ? given : given + length);
        double start = pause ? time : time - length;
        double end = pause ? time + length : time;
        extendTo(end);
        double id = (double) events.nextEventId();
        addAll(event.samplesAtStart, start, id);
        double heapId = Double.NaN;
        for (int i = 0; i < event.samplesAtEnd.size(); i++) {
            Sample<?> sample = event.samplesAtEnd.get(i);
            if (sample.fields == HeapField.class) {
                sample.values[HeapField.LENGTH.ordinal()] = length;
                heapId = (double) seriesOf(sample).add(end, id, sample);
            } else {
                seriesOf(sample).add(end, id, sample);
            }
        }
        events.add(event, time, heapId);
    }

    /** Keeps the whole samples of an event that never got a duration. Its heap reading may be partial, so is dropped. */
    public void salvage(EventDraft event) {
        if (event.kind.isPause()) {
            coverage.lostPause();
        }
        if (event.kind == EventKind.FULL) {
            coverage.caveat(Coverage.Caveat.FULL_COLLECTION_LOST, true);
        }
        event.samplesAtEnd.removeIf(sample -> sample.fields == HeapField.class);
        addAll(event.samplesAtStart, orNow(event.start), Double.NaN);
        addAll(event.samplesAtEnd, orNow(event.start), Double.NaN);
    }

    /** Adds a sample that belongs to no event; at the latest time stamp if the time is NaN. */
    public void add(double time, Sample<?> sample) {
        if (diversion == null) {
            seriesOf(sample).add(orNow(time), Double.NaN, sample);
        } else {
            diversion.add(time, sample);
        }
    }

    /** Notes an OutOfMemoryError; at the latest time stamp if the time is NaN. */
    public void outOfMemory(double time, OutOfMemoryField what) {
        add(time, new Sample<>(OutOfMemoryField.class).set(what, 1));
    }

    private void addAll(List<Sample<?>> samples, double time, double eventId) {
        for (int i = 0; i < samples.size(); i++) {
            seriesOf(samples.get(i)).add(time, eventId, samples.get(i));
        }
    }

    EventsBuilder events(boolean areConcurrent) {
        return areConcurrent ? rows.concurrent : rows.pauses;
    }

    /** Widens the span to the end of an event. */
    void extendTo(double end) {
        if (isTimed() && end > lastTime) {
            lastTime = end;
        }
    }

    SeriesBuilder seriesOf(Sample<?> sample) {
        return rows.seriesOf(sample.fields);
    }

    private boolean isTimed() {
        return firstTime <= lastTime;
    }

    private double orNow(double time) {
        if (!isTimed()) {
            return (double) Math.max(0, rows.pauses.count() - 1);
        }
        return Double.isNaN(time) ? lastTime : time;
    }

    /** A builder for a later piece of this run, which another thread reads. It knows the JVM, and has no rows. */
    public TimelineBuilder newPiece() {
        TimelineBuilder piece = new TimelineBuilder(log, format);
        piece.jvm.copy(jvm.build());
        return piece;
    }

    /** Forgets the rows and the account of the lines so far. A piece begins here. */
    public void cut() {
        rows = new RunRows(rows.pauses.cut(), rows.concurrent.cut());
        diagnostics.clear();
        order.cut();
        coverage.forgetLostPauses();
    }

    /**
     * Puts all that the run's builder has before what this piece has gained since its cut, and takes its place. At the
     * cut, the two must have been alike in every field that is not transient.
     *
     * @return false, with nothing changed, if the piece would have come out otherwise had it followed those rows
     */
    public boolean takeOver(TimelineBuilder run) {
        if (!run.isTimed()
                || order.hasLookedBack()
                || !run.rows.pauses.endsBefore(rows.pauses)
                || !run.rows.concurrent.endsBefore(rows.concurrent)) {
            return false;
        }
        Concatenation.append(run.rows, rows);
        rows = run.rows;
        Diagnostics own = diagnostics.build();
        diagnostics.clear();
        diagnostics.add(run.diagnostics.build());
        diagnostics.add(own);
        order.takeOver(run.order);
        coverage.addLostPauses(run.coverage);
        name = run.name;
        identify(run.log, run.sender, run.start);
        text = run.text;
        if (origin == null) {
            origin = run.origin;
            zone = run.zone;
        }
        return true;
    }

    /** Forgets everything before this time, which bounds the memory of a live source. */
    public void dropBefore(double time) {
        rows.pauses.dropBefore(time);
        rows.concurrent.dropBefore(time);
        rows.gaps.dropBefore(time);
        code.dropBefore(time);
        rows.series.values().forEach(builder -> builder.dropBefore(time));
        if (isTimed()) {
            firstTime = Math.min(Math.max(firstTime, time), lastTime);
        }
    }

    /** ZGC's cycles come without their pauses under the tag "gc" alone, and through JMX before JDK 17. */
    private boolean showsCollections() {
        boolean onlySafepoints = jvm.collector() == null && rows.series.containsKey(SafepointField.class);
        return rows.concurrent.count() > 0
                || rows.series.containsKey(HeapField.class)
                || rows.series.containsKey(StallField.class)
                || rows.series.containsKey(GcLockerField.class)
                || onlySafepoints;
    }

    public Timeline build() {
        Map<Class<?>, Table<String>> tables = new HashMap<>();
        for (Map.Entry<Class<?>, SeriesBuilder> entry : rows.series.entrySet()) {
            tables.put(entry.getKey(), entry.getValue().view());
        }
        boolean timed = isTimed();
        Diagnostics lines = diagnostics.build();
        RunId id = new RunId(log, sender, start, Optional.ofNullable(timed ? origin : null));
        TimeRange span = timed ? new TimeRange(firstTime, lastTime) : new TimeRange(0, orNow(Double.NaN));
        Events allPauses = rows.pauses.build(timed);
        Jvm described = jvm.build();
        coverage.jvm(described, allPauses);
        Coverage known = coverage.build(
                rows.pauses.count() > 0, lines.isGarbled() || showsCollections(), rows.gaps.build(allPauses, span));

        return new Timeline(
                new Timeline.Source(id, name, format, known, Optional.ofNullable(text), lines),
                described,
                timed
                        ? new TimeAxis(axis, Optional.ofNullable(origin), Optional.ofNullable(zone))
                        : new TimeAxis(TimeAxis.Kind.SEQUENCE, Optional.empty(), Optional.empty()),
                span,
                allPauses,
                rows.concurrent.build(timed),
                tables,
                code.build());
    }
}
