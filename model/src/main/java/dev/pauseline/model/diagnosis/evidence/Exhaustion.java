package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.store.Rows;
import java.util.List;
import java.util.Optional;

/**
 * Whether a heap ran out, and when its data was let go. An OutOfMemoryError unwinds the thread that held the data, and a
 * shutdown closes what held it, so the collections after either say nothing of the run.
 */
final class Exhaustion {
    /** A full collection that leaves this much of the whole heap has left no room to go on in. */
    private static final double EXHAUSTED_SHARE = 0.95;

    /** So has one that leaves this much of its room, if the application hardly runs afterwards. */
    private static final double CROWDED_PERCENT = 90;

    private static final double THRASHING_THROUGHPUT_PERCENT = 50;

    /** Readings within this share of the highest lie on the plateau that the heap's size imposes. */
    private static final double PLATEAU_SHARE = 0.97;

    /** The last moments are this share of the run, within these bounds. */
    private static final double LAST_MOMENTS_SHARE = 0.02;

    private static final double SHORTEST_LAST_MOMENTS_SECONDS = 1;
    private static final double LONGEST_LAST_MOMENTS_SECONDS = 60;

    /** Before an exit they reach back over so many collections, as far as a graceful shutdown can take. */
    private static final int SHUTDOWN_COLLECTIONS = 3;

    private static final double LONGEST_SHUTDOWN_SECONDS = 600;
    private static final double LONGEST_SHUTDOWN_SHARE = 0.15;

    private final Evidence evidence;

    /** Of the last error; NaN without one. */
    private final double errorTime;

    /** When the data may have been let go; infinite in a range that stops short of the run's end. */
    private final double end;

    private final double lastMoments;

    Exhaustion(Evidence evidence) {
        this.evidence = evidence;
        errorTime = lastError();
        TimeRange span = evidence.timeline.span();
        double runEnd = evidence.time.range.to() >= span.to() ? span.to() : Double.POSITIVE_INFINITY;
        end = wasReported() ? errorTime : runEnd;
        double usual = Math.max(
                SHORTEST_LAST_MOMENTS_SECONDS,
                Math.min(LONGEST_LAST_MOMENTS_SECONDS, LAST_MOMENTS_SHARE * span.length()));
        lastMoments = end - Math.max(usual, end == span.to() ? shutdownSeconds() : 0);
    }

    /** A JVM that shuts down has no load, so its last collections can lie well before its exit. Zero without an exit. */
    private double shutdownSeconds() {
        Samples<HeapField> readings = evidence.timeline.heap().readings();
        if (evidence.timeline.coverage().farewell() != Coverage.Farewell.PRINTED
                || readings.size() < SHUTDOWN_COLLECTIONS) {
            return 0;
        }
        TimeRange span = evidence.timeline.span();
        double quiet = span.to() - readings.time(readings.size() - SHUTDOWN_COLLECTIONS);
        return Math.min(quiet, Math.min(LONGEST_SHUTDOWN_SECONDS, LONGEST_SHUTDOWN_SHARE * span.length()));
    }

    private double lastError() {
        Samples<OutOfMemoryField> errors = evidence.timeline.samples(OutOfMemoryField.class);
        Rows rows = errors.within(evidence.statistics.sampledRange());
        for (int row = rows.to() - 1; row >= rows.from(); row--) {
            if (errors.get(OutOfMemoryField.HEAP, row) > 0
                    || errors.get(OutOfMemoryField.OVERHEAD_LIMIT, row) > 0
                    || errors.get(OutOfMemoryField.UNSTATED, row) > 0) {
                double time = errors.time(row);
                return FatalError.mayBeQuoted(evidence.timeline, OutOfMemoryField.HEAP, time) ? Double.NaN : time;
            }
        }
        return Double.NaN;
    }

    /** Whether the source has the OutOfMemoryError. */
    boolean wasReported() {
        return !Double.isNaN(errorTime);
    }

    /** Without the readings that follow the error, and those of the last moments that are far lower than before. */
    List<LiveReading> beforeRelease(List<LiveReading> all) {
        int count = 0;
        double highest = 0;
        for (LiveReading reading : all) {
            boolean late = reading.time() >= lastMoments;
            if (count > 0
                    && (reading.time() > end || (late && reading.allBytes() < LiveTrend.RELEASED_SHARE * highest))) {
                break;
            }
            highest = late ? Math.max(highest, reading.allBytes()) : reading.allBytes();
            count++;
        }
        return all.subList(0, count);
    }

    /** Up to this time, what a collection left is the run's own. */
    double lastSureTime() {
        return lastMoments;
    }

    /** The readings up to the first on the plateau; empty if the heap did not run out. */
    Optional<List<LiveReading>> climbToTheTop(List<LiveReading> readings) {
        LiveReading highest = LiveTrend.highest(readings);
        int first = 0;
        while (readings.get(first).allBytes() < PLATEAU_SHARE * highest.allBytes()) {
            first++;
        }
        TimeRange plateau = new TimeRange(readings.get(first).time(), evidence.time.range.to());
        boolean thrashed =
                highest.percent() >= CROWDED_PERCENT && throughputPercent(plateau) < THRASHING_THROUGHPUT_PERCENT;
        boolean exhausted = (highest.exact() && highest.allBytes() >= EXHAUSTED_SHARE * evidence.shape.heapBytes())
                || ((wasReported() || thrashed) && gotNoFurther(plateau.from()));
        return exhausted ? Optional.of(readings.subList(0, first + 1)) : Optional.empty();
    }

    /** If the application ran for longer on the plateau than it took to get there, the data had stopped growing. */
    private boolean gotNoFurther(double plateauStart) {
        TimeRange plateau =
                new TimeRange(plateauStart, Math.max(plateauStart, Math.min(end, evidence.time.range.to())));
        return plateau.length() * throughputPercent(plateau) / 100 <= plateauStart - evidence.time.range.from();
    }

    private double throughputPercent(TimeRange stretch) {
        return KeyFigures.of(evidence.timeline, stretch).throughputPercent().orElse(100);
    }
}
