package dev.pauseline.model;

import dev.pauseline.model.code.Code;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.Moment;
import dev.pauseline.model.source.RunName;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Everything known about one run of one JVM. Immutable, and safe to share between threads. */
public final class Timeline {
    private static final Table<String> NO_SAMPLES = new TableBuilder<String>(0).view();

    /** Where a run came from. */
    public record Source(
            RunId id,
            RunName name,
            Format format,
            Coverage coverage,
            Optional<SourceText> text,
            Diagnostics diagnostics) {}

    private final Source source;
    private final Jvm jvm;
    private final TimeAxis axis;
    private final TimeRange span;
    private final Events pauses;
    private final Events concurrent;
    private final Map<Class<?>, Table<String>> series;
    private final Code code;
    private final Heap heap;
    private final List<Overlay> overlays;
    private final Assumptions assumptions;
    private final List<Moment> moments;
    private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

    /** Internal: timelines come from a TimelineBuilder. */
    public Timeline(
            Source source,
            Jvm jvm,
            TimeAxis axis,
            TimeRange span,
            Events pauses,
            Events concurrent,
            Map<Class<?>, Table<String>> series,
            Code code) {
        this(source, jvm, axis, span, pauses, concurrent, series, code, List.of(), Assumptions.NONE, List.of());
    }

    private Timeline(
            Source source,
            Jvm jvm,
            TimeAxis axis,
            TimeRange span,
            Events pauses,
            Events concurrent,
            Map<Class<?>, Table<String>> series,
            Code code,
            List<Overlay> overlays,
            Assumptions assumptions,
            List<Moment> moments) {
        this.assumptions = assumptions;
        this.moments = List.copyOf(moments);
        this.overlays = List.copyOf(overlays);
        this.source = source;
        this.jvm = jvm;
        this.axis = axis;
        this.span = span;
        this.pauses = pauses;
        this.concurrent = concurrent;
        this.series = Map.copyOf(series);
        this.code = code;
        this.heap = new Heap(samples(HeapField.class), jvm);
    }

    public String name() {
        return source.name().text();
    }

    public RunId id() {
        return source.id();
    }

    public Coverage coverage() {
        return source.coverage();
    }

    public Source source() {
        return source;
    }

    public Diagnostics diagnostics() {
        return source.diagnostics();
    }

    /** The file and line behind a line number of an event or a problem. */
    public Optional<SourceText.Location> locate(long line) {
        return line == Diagnostics.Problem.NO_LINE
                ? Optional.empty()
                : source.text().map(text -> text.locate(line));
    }

    public Jvm jvm() {
        return jvm;
    }

    public TimeAxis axis() {
        return axis;
    }

    /** From the first time stamp to the last, or to the end of the last pause if that is later. */
    public TimeRange span() {
        return span;
    }

    /** Stop-the-world pauses. A collection nested in a pause is one of that pause's phases. */
    public Events pauses() {
        return pauses;
    }

    /** Concurrent cycles and their phases. */
    public Events concurrent() {
        return concurrent;
    }

    /** The pause or concurrent event with this id. */
    public Optional<Event> event(long id) {
        Events events = pauses.rowOf(id) >= 0 ? pauses : concurrent;
        int row = events.rowOf(id);
        return row < 0 ? Optional.empty() : Optional.of(events.get(row));
    }

    /** The row of an event's reading in {@link #heap()}, or -1. */
    public int heapRow(long eventId) {
        Events events = pauses.rowOf(eventId) >= 0 ? pauses : concurrent;
        int row = events.rowOf(eventId);
        return row < 0 ? -1 : events.heapRow(row, heap);
    }

    /** Empty for an event of which the source gives no sizes. */
    public Optional<HeapSizes> heapAround(Event event) {
        int row = heapRow(event.id());
        return row < 0 ? Optional.empty() : Optional.of(HeapSizes.of(heap, row));
    }

    public Heap heap() {
        return heap;
    }

    /** Which code allocated; empty unless the source has stack samples. */
    public Code code() {
        return code;
    }

    /** The series whose columns this enum names; empty if the source has none of it. */
    public <F extends Enum<F>> Samples<F> samples(Class<F> fields) {
        return new Samples<>(series.getOrDefault(fields, NO_SAMPLES));
    }

    /** Internal: every series, by the enum that names its columns. */
    public Map<Class<?>, Table<String>> series() {
        return series;
    }

    /** Internal: something computed from the whole run, made at the first call and kept as long as the timeline. */
    public <T> T derived(Class<T> type, Function<Timeline, T> compute) {
        Object known = derived.get(type);
        if (known == null) {
            known = compute.apply(this);
            derived.put(type, known);
        }
        return type.cast(known);
    }

    /** The same run on another axis, for a log with only uptime whose start time the user knows. */
    public Timeline withAxis(TimeAxis other) {
        return new Timeline(source, jvm, other, span, pauses, concurrent, series, code, overlays, assumptions, moments);
    }

    /** Internal: the run as if its source held only this part of it. It copies no data, and events keep their ids. */
    public Timeline during(TimeRange range) {
        TimeRange part = range.clippedTo(span);
        if (part.equals(span)) {
            return this;
        }
        Coverage whole = source.coverage;
        Coverage covered = new Coverage(
                whole.runtime(),
                whole.pauses(),
                whole.caveats(),
                whole.gapsWithin(part),
                part.to() < span.to() ? Coverage.Farewell.UNKNOWN : whole.farewell());
        Map<Class<?>, Table<String>> samples = new HashMap<>();
        series.forEach(
                (fields, table) -> samples.put(fields, table.slice(Layout.Sample.TIME, range.from(), range.to())));
        return new Timeline(
                new Source(source.id, source.name, source.format, covered, source.text, source.diagnostics),
                jvm,
                axis,
                part,
                pauses.during(range),
                concurrent.during(range),
                samples,
                code.during(range.from(), range.to()),
                overlays,
                assumptions,
                moments);
    }

    /** Internal: the same run under another name. */
    public Timeline withName(RunName name) {
        Source named = new Source(source.id, name, source.format, source.coverage, source.text, source.diagnostics);
        return new Timeline(named, jvm, axis, span, pauses, concurrent, series, code, overlays, assumptions, moments);
    }

    /** Internal: the same run with one more warning, before the others. */
    public Timeline withWarning(Diagnostics.Problem warning) {
        Source warned = new Source(
                source.id, source.name, source.format, source.coverage, source.text, source.diagnostics.with(warning));
        return new Timeline(warned, jvm, axis, span, pauses, concurrent, series, code, overlays, assumptions, moments);
    }

    /** The user's own timed values that are laid over this run. */
    public List<Overlay> overlays() {
        return overlays;
    }

    /** The same run with these overlays in place of its own. */
    public Timeline withOverlays(List<Overlay> others) {
        return others.equals(overlays)
                ? this
                : new Timeline(source, jvm, axis, span, pauses, concurrent, series, code, others, assumptions, moments);
    }

    /** What the user has told us about this run. */
    public Assumptions assumptions() {
        return assumptions;
    }

    /** The same run with these assumptions in place of its own. */
    public Timeline withAssumptions(Assumptions others) {
        return others.equals(assumptions)
                ? this
                : new Timeline(source, jvm, axis, span, pauses, concurrent, series, code, overlays, others, moments);
    }

    /** Internal: what has been placed on its axis, oldest first. */
    public List<Moment> moments() {
        return moments;
    }

    /** Internal: the same run with these in place of its own. */
    public Timeline withMoments(List<Moment> others) {
        return others.equals(moments)
                ? this
                : new Timeline(
                        source, jvm, axis, span, pauses, concurrent, series, code, overlays, assumptions, others);
    }
}
