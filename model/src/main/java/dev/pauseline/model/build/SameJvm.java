package dev.pauseline.model.build;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Decides whether a log and a recording are of one JVM. Replicas start together and run the same code, so names and
 * clocks are not enough: the recording must show the log's own pauses.
 */
public final class SameJvm {
    /** A log rounds its stamps to the millisecond. */
    private static final double START_SECONDS = 0.0015;

    private static final double DURATION_SECONDS = 0.00018;
    private static final double DURATION_SHARE = 0.005;

    /** Some collectors' failed collections are one pause in a log and two in a recording. */
    private static final double LEAST_MATCHING = 0.6;

    /** An end alone matches by chance more easily than a start and a length. */
    private static final double LEAST_MATCHING_CYCLES = 0.8;

    private static final int FEWEST_PAUSES = 3;
    private static final int MOST_PAUSES = 200;
    private static final double CLOCK_SECONDS = 0.01;

    /** The clock is adjusted while the uptime runs on. */
    private static final double CLOCK_DRIFT = 1e-4;

    private static final double FEWEST_EXPECTED_SAMPLES = 10;

    private SameJvm() {}

    /** What to add to the recording's times to get the log's. Empty if they are of two JVMs, or if that is in doubt. */
    public static OptionalDouble shift(Timeline log, Timeline recording) {
        if (!log.axis().isTimed() || contradict(log.jvm(), recording.jvm())) {
            return OptionalDouble.empty();
        }
        double byClock = recording.axis().origin().flatMap(log.axis()::timeAt).orElse(Double.NaN);
        boolean uptimes =
                log.axis().kind() == TimeAxis.Kind.UPTIME && recording.axis().kind() == TimeAxis.Kind.UPTIME;
        double slack = CLOCK_SECONDS + CLOCK_DRIFT * recording.span().to();
        if (uptimes && !(Math.abs(byClock) > slack) && agree(log, recording, 0, Math.abs(byClock) <= CLOCK_SECONDS)) {
            return OptionalDouble.of(0);
        }
        if (!Double.isNaN(byClock)) {
            double shift = refined(log.pauses(), recording.pauses(), within(log, recording, byClock), byClock, slack);
            if (agree(log, recording, shift, false)) {
                return OptionalDouble.of(shift);
            }
        }
        return OptionalDouble.empty();
    }

    static boolean contradict(Jvm log, Jvm recording) {
        return (!log.collectorInferred() && differ(log.collector(), recording.collector()))
                || (!log.jdkInferred() && differ(log.jdk(), recording.jdk()))
                || differ(log.text(JvmFact.PID), recording.text(JvmFact.PID));
    }

    private static <T> boolean differ(Optional<T> one, Optional<T> other) {
        return one.isPresent() && other.isPresent() && !one.equals(other);
    }

    /** The first of the recording's pauses that fall in the log's time. */
    private static int[] within(Timeline log, Timeline recording, double shift) {
        Events pauses = recording.pauses();
        Rows rows = pauses.overlapping(
                new TimeRange(log.span().from() - shift, log.span().to() - shift));
        return IntStream.range(rows.from(), rows.to())
                .filter(row -> !log.coverage().hasGap(pauses.start(row) + shift, pauses.end(row) + shift))
                .limit(MOST_PAUSES)
                .toArray();
    }

    /** Moves a shift that the clocks gave, by up to the slack, to where the pauses of equal length put it. */
    private static double refined(Events logged, Events recorded, int[] rows, double shift, double slack) {
        double[] shifts = Arrays.stream(rows)
                .mapToDouble(row -> {
                    int twin = twin(logged, recorded, row, shift, slack);
                    return twin < 0 ? Double.NaN : logged.start(twin) - recorded.start(row);
                })
                .filter(Double::isFinite)
                .toArray();
        return new Percentiles(shifts).at(50).orElse(shift);
    }

    private static boolean agree(Timeline log, Timeline recording, double shift, boolean startedTogether) {
        int[] rows = within(log, recording, shift);
        if (log.pauses().isEmpty() && log.coverage().hasEachPause()) {
            // Nothing but their clocks can tell, and that the recording has no pause which the log would show.
            return startedTogether && rows.length == 0;
        } else if (log.pauses().isEmpty() && cyclesAgree(log, recording, shift, startedTogether)) {
            return true;
        } else if (rows.length == 0 || log.pauses().isEmpty()) {
            return (startedTogether && nameOneProcess(log, recording) && overlap(log, recording, shift))
                    || (recording.pauses().isEmpty() && allocatesOnlyBetweenPauses(log, recording, shift));
        }
        long matching = Arrays.stream(rows)
                .filter(row -> twin(log.pauses(), recording.pauses(), row, shift) >= 0)
                .count();
        return (double) matching >= LEAST_MATCHING * rows.length && (matching >= FEWEST_PAUSES || startedTogether);
    }

    /** Pids that differ have been ruled out, and async-profiler appends its chunks to the file of its own JVM. */
    private static boolean nameOneProcess(Timeline log, Timeline recording) {
        return (log.jvm().text(JvmFact.PID).isPresent()
                        && recording.jvm().text(JvmFact.PID).isPresent())
                || log.id().log().equals(recording.id().log());
    }

    /** Under the tag "gc" alone, ZGC logs no pause, but the heap at the end of each cycle. */
    private static boolean cyclesAgree(Timeline log, Timeline recording, double shift, boolean startedTogether) {
        Samples<HeapField> logged = log.samples(HeapField.class);
        Events events = recording.concurrent();
        int cycles = 0;
        int matching = 0;
        for (int row = 0; row < events.size(); row++) {
            double end = events.end(row) + shift;
            TimeRange around = new TimeRange(end - START_SECONDS, end + START_SECONDS);
            boolean cycle = events.kind(row) == EventKind.CYCLE || events.kind(row) == EventKind.YOUNG_CYCLE;
            if (cycle && log.span().isNear(around, 0)) {
                cycles++;
                matching += logged.within(around).isEmpty() ? 0 : 1;
            }
        }
        return matching >= LEAST_MATCHING_CYCLES * cycles
                && matching >= (startedTogether ? 1 : FEWEST_PAUSES)
                && Join.recordsMostCycles(log, recording, shift);
    }

    private static boolean overlap(Timeline log, Timeline recording, double shift) {
        return log.span()
                        .overlap(
                                recording.span().from() + shift,
                                recording.span().to() + shift)
                > 0;
    }

    /** The row of the logged pause that is this recorded one, or -1. */
    static int twin(Events logged, Events recorded, int row, double shift) {
        return twin(logged, recorded, row, shift, START_SECONDS);
    }

    private static int twin(Events logged, Events recorded, int row, double shift, double slack) {
        double start = recorded.start(row) + shift;
        double seconds = recorded.duration(row);
        int best = -1;
        for (int other = logged.firstFrom(start - slack);
                other < logged.size() && logged.start(other) <= start + slack;
                other++) {
            if (Math.abs(logged.duration(other) - seconds) <= DURATION_SECONDS + DURATION_SHARE * seconds
                    && (best < 0 || Math.abs(logged.start(other) - start) < Math.abs(logged.start(best) - start))) {
                best = other;
            }
        }
        return best;
    }

    /** For a recording without GC events. Another JVM would go on allocating while this one is stopped. */
    private static boolean allocatesOnlyBetweenPauses(Timeline log, Timeline recording, double shift) {
        StackSamples samples = recording.code().shifted(shift).allocations();
        if (samples.isEmpty()) {
            return false;
        }
        Events pauses = log.pauses();
        Rows rows = pauses.overlapping(new TimeRange(samples.time(0), samples.time(samples.size() - 1)));
        int during = 0;
        int after = 0;
        for (int row = rows.from(); row < rows.to(); row++) {
            double from = pauses.start(row) + START_SECONDS / 2;
            double seconds = pauses.duration(row) - START_SECONDS;
            if (seconds > 0) {
                during += samples.firstAfter(from + seconds) - samples.firstFrom(from);
                after += samples.firstAfter(pauses.end(row) + seconds) - samples.firstFrom(pauses.end(row));
            }
        }
        return after >= FEWEST_EXPECTED_SAMPLES && during <= after / 20;
    }
}
