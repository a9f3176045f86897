package dev.pauseline.model.build;

import dev.pauseline.model.EventTables;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.store.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * Copies events and samples from timelines into a builder, and keeps each sample tied to its event under the new ids.
 * {@link #append} copies all that there is. To copy a choice, add the events of each {@link Piece}, then the samples,
 * both in order of time, and then {@link #finish}. What is said of a run as a whole, such as its JVM, its coverage
 * and its code, is left to the caller.
 */
public final class Concatenation {
    /** An event holds the id of its heap reading, so events wait until the samples are in. */
    private record Waiting(boolean concurrent, Rows rows, IntFunction<EventDraft> draft) {}

    private final TimelineBuilder into;
    private final List<Waiting> waiting = new ArrayList<>();
    private final Map<Double, Double> heapIdOfEvent = new HashMap<>();

    public Concatenation(TimelineBuilder into) {
        this.into = into;
    }

    /** Adds all the rows of the next piece of a run, a column at a time. Only the ids that tie them together change. */
    static void append(RunRows into, RunRows later) {
        long pauses = into.pauses.count();
        long concurrent = into.concurrent.count();
        SeriesBuilder heap = into.series.get(HeapField.class);
        double heapIds = heap == null ? 0 : (double) heap.nextId();
        later.series.forEach((fields, samples) -> into.seriesOf(fields)
                .append(samples, id -> id + (double) EventTables.eventId(id % 2 == 0 ? pauses : concurrent, false)));
        into.pauses.append(later.pauses, heapIds);
        into.concurrent.append(later.concurrent, heapIds);
        into.gaps.append(later.gaps);
    }

    /** A timed run to copy from, whose times are moved so many seconds later. */
    public Piece piece(Timeline run, double shift) {
        return new Piece(run, shift);
    }

    public void finish() {
        for (Waiting events : waiting) {
            EventsBuilder builder = into.events(events.concurrent);
            for (int row = events.rows.from(); row < events.rows.to(); row++) {
                EventDraft event = events.draft.apply(row);
                double time = builder.inOrder(events.concurrent ? event.start + event.duration : event.start);
                builder.add(event, time, heapIdOfEvent.getOrDefault((double) builder.nextEventId(), Double.NaN));
                into.extendTo(events.concurrent ? time : time + event.duration);
            }
        }
        waiting.clear();
        heapIdOfEvent.clear();
    }

    private long nextRow(boolean concurrent) {
        return into.events(concurrent).count()
                + waiting.stream()
                        .filter(events -> events.concurrent == concurrent)
                        .mapToLong(events -> events.rows.count())
                        .sum();
    }

    private static double[] noIds(Events events) {
        double[] ids = new double[events.size()];
        Arrays.fill(ids, Double.NaN);
        return ids;
    }

    /** One of the timelines that are copied from. */
    public final class Piece {
        private final Timeline run;
        private final double shift;

        /** The new id for each row; NaN for an event that is not copied. */
        private final double[] pauseIds;

        private final double[] concurrentIds;

        private Piece(Timeline run, double shift) {
            this.run = run;
            this.shift = shift;
            pauseIds = noIds(run.pauses());
            concurrentIds = noIds(run.concurrent());
        }

        /** Adds this much of the run's time, with the gaps in it. */
        public void addSpan(TimeRange range) {
            into.stamp(range.from() + shift);
            for (TimeRange gap : run.coverage().gapsWithin(range)) {
                into.gap(gap.from() + shift, gap.to() + shift);
            }
            into.stamp(range.to() + shift);
        }

        /** Adds pauses without their phases, CPU times and lines. */
        public void addPauseOutlines(Rows rows) {
            addEvents(run.pauses(), rows, row -> EventCopies.outline(run.pauses(), row, shift));
        }

        /** Adds only these fields of some rows of a series. */
        public <F extends Enum<F>> void addSamples(Class<F> series, Rows rows, List<F> fields) {
            for (int row = rows.from(); row < rows.to(); row++) {
                Sample<F> sample =
                        new Sample<>(series).label(run.samples(series).label(row));
                for (F field : fields) {
                    sample.set(field, table(series).get(Layout.Sample.FIRST_FIELD + field.ordinal(), row));
                }
                addSample(row, sample);
            }
        }

        /** The events are the run's pauses or its concurrent ones. */
        void addEvents(Events events, Rows rows) {
            addEvents(events, rows, row -> EventCopies.whole(events, row, shift));
        }

        void addEvents(Events events, Rows rows, IntFunction<EventDraft> draft) {
            boolean concurrent = events.equals(run.concurrent());
            double[] ids = concurrent ? concurrentIds : pauseIds;
            long next = nextRow(concurrent);
            for (int row = rows.from(); row < rows.to(); row++) {
                ids[row] = (double) EventTables.eventId(next++, concurrent);
            }
            waiting.add(new Waiting(concurrent, rows, draft));
        }

        /** Gives the samples of a pause that is not copied to the same pause as another piece added it. */
        void samePause(int row, Piece other, int otherRow) {
            pauseIds[row] = other.pauseIds[otherRow];
        }

        /** A copy of a row of any series. */
        @SuppressWarnings({"unchecked", "rawtypes"}) // Each series is keyed by its enum.
        Sample<?> sample(Class<?> series, int row) {
            Sample<?> sample = new Sample(series)
                    .label(Objects.requireNonNullElse(table(series).label(row), ""));
            fill(sample, row);
            return sample;
        }

        /** Gives the sample the values that it lacks from a row of its series. */
        void fill(Sample<?> sample, int row) {
            Table<String> table = table(sample.fields);
            for (int field = 0; field < sample.values.length; field++) {
                if (Double.isNaN(sample.values[field])) {
                    sample.values[field] = table.get(Layout.Sample.FIRST_FIELD + field, row);
                }
            }
        }

        /** Adds the sample at the time, and to the event, of a row of its series. */
        void addSample(int row, Sample<?> sample) {
            double eventId = newId(eventId(sample.fields, row));
            long id = into.seriesOf(sample).add(time(sample.fields, row), eventId, sample);
            if (sample.fields == HeapField.class) {
                heapIdOfEvent.put(eventId, (double) id);
            }
        }

        /** A sample's time on the new axis. */
        double time(Class<?> series, int row) {
            return table(series).get(Layout.Sample.TIME, row) + shift;
        }

        /** The old id of a sample's event, or -1. */
        long eventId(Class<?> series, int row) {
            double id = table(series).get(Layout.Sample.EVENT, row);
            return Double.isNaN(id) ? -1 : (long) id;
        }

        int size(Class<?> series) {
            return run.series().containsKey(series) ? table(series).size() : 0;
        }

        private Table<String> table(Class<?> series) {
            return Objects.requireNonNull(run.series().get(series));
        }

        private double newId(long oldId) {
            int pause = run.pauses().rowOf(oldId);
            int concurrent = run.concurrent().rowOf(oldId);
            return pause >= 0 ? pauseIds[pause] : concurrent >= 0 ? concurrentIds[concurrent] : Double.NaN;
        }
    }
}
