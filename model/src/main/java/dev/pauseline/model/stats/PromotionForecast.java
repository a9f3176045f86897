package dev.pauseline.model.stats;

import dev.pauseline.model.Allocation;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * What each collection promoted, and the forecast that Serial, Parallel and CMS hold against free old space to
 * decide on a full collection. There is a row for each young, mixed and full pause, with the state after it. Sizes
 * are bytes, and NaN where unknown: other collectors have no forecast, and a pause that also collects old objects
 * hides what it promoted.
 */
public final class PromotionForecast {
    private final Timeline timeline;
    private final int[] pauseRows;
    private final double[] promoted;
    private final double[] average;
    private final double[] padded;
    private final double[] freeOld;
    private final boolean[] averageLogged;
    private final boolean[] paddedLogged;
    private int size;
    private boolean anyPromoted;
    private boolean anyLogged;
    private boolean anyComputed;

    /** The JVM's own values where it logged them, and the replayed recurrence elsewhere. Made once for a timeline. */
    public static PromotionForecast of(Timeline timeline) {
        return timeline.derived(PromotionForecast.class, run -> new PromotionForecast(run, true));
    }

    /** The replayed recurrence alone, whatever averages the JVM logged. */
    public static PromotionForecast replayed(Timeline timeline) {
        return new PromotionForecast(timeline, false);
    }

    private PromotionForecast(Timeline timeline, boolean preferLogged) {
        this.timeline = timeline;
        Events pauses = timeline.pauses();
        int capacity = pauses.size();
        int forecasts = forecasts(timeline.jvm()) ? capacity : 0;
        pauseRows = new int[capacity];
        promoted = new double[capacity];
        average = new double[forecasts];
        padded = new double[forecasts];
        freeOld = new double[forecasts];
        averageLogged = new boolean[forecasts];
        paddedLogged = new boolean[forecasts];
        for (int pause = 0; pause < capacity; pause++) {
            addRow(pauses, pause);
        }
        takeLoggedPromotion();
        if (forecasts > 0) {
            boolean[] tested = replay();
            if (preferLogged) {
                takeLoggedForecast(tested);
            }
            for (int row = 0; row < size && !anyComputed; row++) {
                anyComputed = isComputed(row);
            }
        }
    }

    /** Whether {@link #hasPromoted} would hold. It stops at the first pause that tells, so a UI thread can ask. */
    public static boolean knowsPromotion(Timeline timeline) {
        boolean known = timeline.samples(PromotionField.class).has(PromotionField.PROMOTED);
        for (int pause = 0; !known && pause < timeline.pauses().size(); pause++) {
            known = !Double.isNaN(growthOfOld(timeline, pause));
        }
        return known;
    }

    /** NaN unless it is a young pause with the old generation's size before and after. */
    private static double growthOfOld(Timeline timeline, int pause) {
        Heap heap = timeline.heap();
        int reading = timeline.pauses().kind(pause) == EventKind.YOUNG
                ? timeline.pauses().heapRow(pause, heap)
                : -1;
        return reading < 0 ? Double.NaN : Math.max(0, heap.after(Space.OLD, reading) - heap.before(Space.OLD, reading));
    }

    /** Whether the collector makes such a forecast. */
    public static boolean forecasts(Jvm jvm) {
        return jvm.uses(Collector.SERIAL) || jvm.uses(Collector.PARALLEL) || jvm.uses(Collector.CMS);
    }

    private void addRow(Events pauses, int pause) {
        EventKind kind = pauses.kind(pause);
        if (kind != EventKind.YOUNG && kind != EventKind.MIXED && kind != EventKind.FULL) {
            return;
        }
        pauseRows[size] = pause;
        promoted[size] = growthOfOld(timeline, pause);
        anyPromoted |= !Double.isNaN(promoted[size]);
        if (freeOld.length > 0) {
            Heap heap = timeline.heap();
            int reading = pauses.heapRow(pause, heap);
            freeOld[size] =
                    reading < 0 ? Double.NaN : Math.max(0, oldCapacity(heap, reading) - heap.after(Space.OLD, reading));
        }
        size++;
    }

    /** A young pause of JDK 8 prints the young generation and the whole heap, but not the old generation. */
    public static double oldCapacity(Heap heap, int reading) {
        double logged = heap.capacity(Space.OLD, reading);
        return Double.isNaN(logged) ? heap.capacity(reading) - heap.capacity(Space.YOUNG, reading) : logged;
    }

    private void takeLoggedPromotion() {
        Samples<PromotionField> logged = timeline.samples(PromotionField.class);
        for (int sample = 0; sample < logged.size(); sample++) {
            anyPromoted |= take(logged.get(PromotionField.PROMOTED, sample), promoted, rowOf(logged, sample));
        }
    }

    /** Gives the rows whose pause began with a test of the forecast. */
    private boolean[] replay() {
        ForecastSamples samples = new ForecastSamples(timeline);
        PaddedAverage forecast = new PaddedAverage(samples.weightPercent());
        boolean[] tested = new boolean[size];
        for (int row = 0; row < size; row++) {
            tested[row] = samples.testsForecast(pauseRows[row], row == 0 ? -1 : pauseRows[row - 1], forecast.padded());
            double sample = samples.sample(pauseRows[row], promoted[row], tested[row]);
            if (anyPromoted && !Double.isNaN(sample)) {
                forecast.add(sample);
            }
            average[row] = forecast.average();
            padded[row] = forecast.padded();
        }
        return tested;
    }

    private void takeLoggedForecast(boolean[] tested) {
        Samples<PromotionField> logged = timeline.samples(PromotionField.class);
        for (int sample = 0; sample < logged.size(); sample++) {
            int row = rowOf(logged, sample);
            // Figures printed at the start of a pause are those that the pause before left.
            if (row >= 0 && tested[row]) {
                row--;
            }
            if (take(logged.get(PromotionField.AVERAGE, sample), average, row)) {
                carry(average, averageLogged, row);
            }
            if (take(logged.get(PromotionField.PADDED_AVERAGE, sample), padded, row)) {
                carry(padded, paddedLogged, row);
                anyLogged = true;
            }
            take(logged.get(PromotionField.OLD_AVAILABLE, sample), freeOld, row);
        }
    }

    /** Parallel's full collections leave the forecast as it was, so the logged value holds through them. */
    private void carry(double[] values, boolean[] logged, int row) {
        logged[row] = true;
        boolean parallel = timeline.jvm().uses(Collector.PARALLEL);
        for (int next = row + 1; parallel && next < size && Double.isNaN(promoted[next]); next++) {
            if (timeline.pauses().kind(pauseRows[next]) != EventKind.FULL) {
                return;
            }
            values[next] = values[row];
            logged[next] = true;
        }
    }

    private int rowOf(Samples<PromotionField> logged, int sample) {
        return rowOfPause(timeline.pauses().rowOf(logged.eventId(sample)));
    }

    private static boolean take(double value, double[] values, int row) {
        if (row < 0 || Double.isNaN(value)) {
            return false;
        }
        values[row] = value;
        return true;
    }

    public int size() {
        return size;
    }

    /** The row for a row of {@link Timeline#pauses()}, or -1. */
    public int rowOfPause(int pauseRow) {
        return Math.max(-1, Arrays.binarySearch(pauseRows, 0, size, pauseRow));
    }

    /** The row in {@link Timeline#pauses()}. */
    public int pauseRow(int row) {
        return pauseRows[row];
    }

    /** The rows whose pause touches the range. */
    public Rows within(TimeRange range) {
        Rows pauses = timeline.pauses().overlapping(range);
        return new Rows(firstFrom(pauses.from()), firstFrom(pauses.to()));
    }

    private int firstFrom(int pauseRow) {
        int found = Arrays.binarySearch(pauseRows, 0, size, pauseRow);
        return found < 0 ? -found - 1 : found;
    }

    /** The end of the pause. */
    public double time(int row) {
        return timeline.pauses().end(pauseRows[row]);
    }

    /** Under G1, in whole regions where the log counts regions. */
    public double promoted(int row) {
        return promoted[row];
    }

    public double average(int row) {
        return average.length == 0 ? Double.NaN : average[row];
    }

    public double paddedAverage(int row) {
        return padded.length == 0 ? Double.NaN : padded[row];
    }

    /** Free space in the old generation as committed, unless the JVM logged the figure that it tested. */
    public double freeOld(int row) {
        return freeOld.length == 0 ? Double.NaN : freeOld[row];
    }

    public boolean hasPromoted() {
        return anyPromoted;
    }

    public boolean hasForecast() {
        return anyLogged || anyComputed;
    }

    /** Whether the row's padded average is replayed rather than the JVM's own. */
    public boolean isComputed(int row) {
        return !Double.isNaN(paddedAverage(row)) && !paddedLogged[row];
    }

    /** JDK 8 logs the padded average but not the plain one. */
    public boolean isAverageComputed(int row) {
        return !Double.isNaN(average(row)) && !averageLogged[row];
    }

    /** Whether the forecast is replayed throughout, the JVM having logged none. */
    public boolean isComputed() {
        return anyComputed && !anyLogged;
    }

    /** Whether the replay lacks the JVM's first samples. The error fades within some dozens of collections. */
    public boolean isApproximate() {
        return anyComputed && !RunStart.isIncluded(timeline);
    }

    /** The bytes promoted by the pauses that touch the range. */
    public Tally promoted(TimeRange range) {
        Tally bytes = new Tally();
        Rows rows = within(range);
        for (int row = rows.from(); row < rows.to(); row++) {
            bytes.add(promoted[row], row);
        }
        return bytes;
    }

    /** Whether time is missing between the row before and this one, so that what it promoted gives no rate. */
    public boolean followsGap(int row) {
        return timeline.coverage().hasGap(time(row - 1), time(row));
    }

    /**
     * Bytes a second over the range. Only the time before a mixed pause is left out, since that hides what it promoted.
     * Whole regions, and survivors from before the range, can add up to more than was allocated in it, which caps it.
     */
    public OptionalDouble rate(TimeRange range) {
        double bytes = 0;
        double seconds = 0;
        boolean anyKnown = false;
        Rows rows = within(range);
        for (int row = rows.from() + 1; row < rows.to(); row++) {
            double amount = Double.isNaN(promoted[row]) ? leastPromotedByFull(row) : promoted[row];
            if (!Double.isNaN(amount) && !followsGap(row)) {
                anyKnown |= !Double.isNaN(promoted[row]);
                bytes += amount;
                seconds += time(row) - time(row - 1);
            }
        }
        if (!timeline.axis().isTimed() || !anyKnown || !(seconds > 0)) {
            return OptionalDouble.empty();
        }
        double allocated = Allocation.rate(timeline, range).orElse(Double.POSITIVE_INFINITY);
        return OptionalDouble.of(Math.min(bytes / seconds, allocated));
    }

    /** A full collection frees old objects as it takes in young ones, so only the net growth shows. */
    private double leastPromotedByFull(int row) {
        Heap heap = timeline.heap();
        int reading = timeline.pauses().heapRow(pauseRows[row], heap);
        return reading < 0 || timeline.pauses().kind(pauseRows[row]) != EventKind.FULL
                ? Double.NaN
                : Math.max(0, heap.after(Space.OLD, reading) - heap.before(Space.OLD, reading));
    }
}
