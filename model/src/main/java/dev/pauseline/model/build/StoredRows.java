package dev.pauseline.model.build;

import dev.pauseline.model.EventTables;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import java.util.HashMap;
import java.util.Map;

/**
 * Takes a timeline apart into its rows, and puts those together again just as they were. Unlike a reader's events,
 * they are neither checked nor moved. Events are numbered as {@link EventTables#eventId} does, from the first row.
 */
public final class StoredRows {
    /** Takes all samples, and then all events. */
    public interface Sink<E extends Exception> {
        /** With the number of its event, or NaN. */
        void sample(double time, double event, Sample<?> sample) throws E;

        /** The time is a pause's start, or a concurrent event's end. */
        void event(double time, EventDraft event) throws E;
    }

    private final TimelineBuilder rows = new TimelineBuilder("", Format.LIVE);
    private final Map<Double, Double> heapIdOfEvent = new HashMap<>();

    public static <E extends Exception> void takeApart(Timeline run, Sink<E> sink) throws E {
        Concatenation.Piece piece = new Concatenation(new TimelineBuilder("", Format.LIVE)).piece(run, 0);
        for (Map.Entry<Class<?>, Table<String>> series : run.series().entrySet()) {
            for (int row = 0; row < series.getValue().size(); row++) {
                sink.sample(
                        series.getValue().get(Layout.Sample.TIME, row),
                        numberOf(run, piece.eventId(series.getKey(), row)),
                        piece.sample(series.getKey(), row));
            }
        }
        Events pauses = run.pauses();
        for (int row = 0; row < pauses.size(); row++) {
            sink.event(pauses.start(row), EventCopies.whole(pauses, row, 0));
        }
        Events concurrent = run.concurrent();
        for (int row = 0; row < concurrent.size(); row++) {
            sink.event(concurrent.end(row), EventCopies.whole(concurrent, row, 0));
        }
    }

    private static double numberOf(Timeline run, long eventId) {
        int pause = run.pauses().rowOf(eventId);
        int row = pause >= 0 ? pause : run.concurrent().rowOf(eventId);
        return row < 0 ? Double.NaN : (double) EventTables.eventId(row, pause < 0);
    }

    public void add(double time, double event, Sample<?> sample) {
        long id = rows.seriesOf(sample).add(time, event, sample);
        if (sample.fields == HeapField.class) {
            heapIdOfEvent.put(event, (double) id);
        }
    }

    public void add(double time, EventDraft event) {
        EventsBuilder events = rows.events(!event.kind.isPause());
        events.add(event, events.inOrder(time), heapIdOfEvent.getOrDefault((double) events.nextEventId(), Double.NaN));
    }

    public Timeline build(Timeline.Source source, Jvm jvm, TimeAxis axis, TimeRange span, Code code) {
        return new Timeline(
                source,
                jvm,
                axis,
                span,
                rows.events(false).build(axis.isTimed()),
                rows.events(true).build(axis.isTimed()),
                rows.build().series(),
                code);
    }
}
