package dev.pauseline.model.stats;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An overlay placed on a run's time axis, and for each of its spikes whether the collector was the cause. */
public final class Spikes {
    /** A spike is put down to stops that cover at least this share of its slowest request. */
    static final double LEAST_SHARE = 0.5;

    public enum Cause {
        GC,
        /** The JVM stood still, but not, or not long enough, for a collection. */
        SAFEPOINT,
        NOT_GC,
        /** The source has a gap there, or does not show each pause, or hides the stalls of a cycle that ran then. */
        UNKNOWN
    }

    /**
     * A row of consecutive slow requests.
     *
     * @param at the time stamp of its slowest request, on the run's axis
     * @param stoppedSeconds how much of that request pauses and stalls cover
     * @param pauseId of the longest pause that it met, if it is GC's; else -1
     */
    public record Spike(double at, double peakSeconds, double stoppedSeconds, Cause cause, long pauseId) {}

    private record Judged(List<Spikes> overlays) {}

    private final Timeline timeline;
    private final Overlay overlay;
    private final Stamping stamping;
    private final Stalls stalls;
    private final double offset;
    private final Optional<ClockSkew> skew;
    private final List<Spike> spikes = new ArrayList<>();

    /** One for each of the timeline's overlays, made once. */
    public static List<Spikes> of(Timeline timeline) {
        return timeline.derived(
                        Judged.class,
                        run -> new Judged(run.overlays().stream()
                                .map(overlay -> judged(run, overlay))
                                .toList()))
                .overlays();
    }

    /** Where the file does not show what its stamps mark, the pauses can. One match among many spikes may be chance. */
    private static Spikes judged(Timeline run, Overlay overlay) {
        Stamping usual = overlay.content().stamping();
        Spikes fromStarts = new Spikes(run, overlay, usual);
        if (usual.basis() != Stamping.Basis.USUAL) {
            return fromStarts;
        }
        Spikes fromEnds =
                new Spikes(run, overlay, Stamping.ofRequests(true, Stamping.Basis.PAUSES, usual.lateSeconds()));
        long matches = fromEnds.gcCount();
        boolean beyondChance = matches >= 3 || 5 * matches >= fromEnds.spikes.size();
        return beyondChance && matches > 2 * fromStarts.gcCount() ? fromEnds : fromStarts;
    }

    private long gcCount() {
        return spikes.stream().filter(spike -> spike.cause() == Cause.GC).count();
    }

    private Spikes(Timeline timeline, Overlay overlay, Stamping stamping) {
        this.stamping = stamping;
        this.timeline = timeline;
        this.overlay = overlay;
        stalls = new Stalls(timeline);
        offset = offset(timeline.axis(), overlay);
        List<TimeRange> requests = new ArrayList<>();
        for (int spike = 0; isPlaced() && spike < overlay.spikeCount(); spike++) {
            int row = overlay.peakRow(spike);
            double latency = overlay.values().value(row);
            TimeRange reach = reach(row, latency);
            if (reach.isNear(timeline.span(), 0)) {
                spikes.add(judge(time(row), latency, reach));
                requests.add(reach);
            }
        }
        boolean exact =
                stamping.slackSeconds() == 0 && overlay.source().shiftSeconds().isEmpty();
        skew = exact ? ClockSkew.find(requests, gcCount(), timeline.pauses()) : Optional.empty();
    }

    /** Where a request may have run. A percentile over a sliding window stays high for many rows after its cause. */
    private TimeRange reach(int peak, double latency) {
        int first = peak;
        while (stamping.row() == Stamping.Row.SUMMARY
                && first > 0
                && overlay.isSlow(first - 1)
                && time(first) - time(first - 1) <= stamping.slackSeconds() * 1.5
                && overlay.values().value(first - 1) >= latency / 2) {
            first--;
        }
        return new TimeRange(
                stamping.earliestStart(time(first), latency),
                stamping.earliestStart(time(peak), latency) + stamping.slackSeconds() + latency);
    }

    /** Without a clock on both sides only the user can line the two up: the shift is then the place of the file's zero. */
    private static double offset(TimeAxis axis, Overlay overlay) {
        OptionalDouble shift = overlay.source().shiftSeconds();
        Optional<Double> byClock = overlay.content().zero().flatMap(axis::timeAt);
        boolean bothUptime = overlay.content().uptime() && axis.kind() == TimeAxis.Kind.UPTIME;
        if (!axis.isTimed()) {
            return Double.NaN;
        }
        return byClock.isPresent() || bothUptime ? byClock.orElse(0.0) + shift.orElse(0) : shift.orElse(Double.NaN);
    }

    public Timeline timeline() {
        return timeline;
    }

    public Overlay overlay() {
        return overlay;
    }

    /** The overlay's own, unless the pauses show better. */
    public Stamping stamping() {
        return stamping;
    }

    /** Present if the file's clock seems to be off, and the user has not shifted it. */
    public Optional<ClockSkew> skew() {
        return skew;
    }

    /** The times, in order, of the requests in a range of the run that have no latency. */
    public double[] unansweredWithin(TimeRange range) {
        return overlay.content().unanswered().stream()
                .mapToDouble(time -> time + offset)
                .filter(range::contains)
                .sorted()
                .toArray();
    }

    /** Whether it is known where on the run's axis the rows lie. */
    public boolean isPlaced() {
        return !Double.isNaN(offset);
    }

    /** Of a row of the overlay, on the run's axis. */
    public double time(int row) {
        return overlay.values().time(row) + offset;
    }

    /** From the first row to the last; empty unless it is placed. */
    public Optional<TimeRange> extent() {
        return isPlaced()
                ? Optional.of(new TimeRange(time(0), time(overlay.values().size() - 1)))
                : Optional.empty();
    }

    /** The rows of the overlay that are stamped in a range of the run. */
    public Rows rowsWithin(TimeRange range) {
        TimedValues values = overlay.values();
        return isPlaced()
                ? new Rows(values.firstFrom(range.from() - offset), values.firstFrom(Math.nextUp(range.to() - offset)))
                : new Rows(0, 0);
    }

    public boolean overlapsRun() {
        double slack = stamping.slackSeconds();
        return !spikes.isEmpty()
                || extent().filter(rows -> rows.isNear(timeline.span(), slack)).isPresent();
    }

    /** The spikes that touch the run, in order of time. */
    public List<Spike> all() {
        return Collections.unmodifiableList(spikes);
    }

    /** How many of a placed overlay's spikes lie before or after the run. */
    public int countOutside() {
        return overlay.spikeCount() - spikes.size();
    }

    /** A range that reaches an end of the run also has the spikes that are stamped just beyond it. */
    public List<Spike> within(TimeRange range) {
        int from = range.from() <= timeline.span().from() ? 0 : firstFrom(range.from());
        int to = range.to() >= timeline.span().to() ? spikes.size() : firstFrom(Math.nextUp(range.to()));
        return all().subList(from, to);
    }

    private int firstFrom(double time) {
        // Nothing compares as equal, so the search ends at the place where the time would be inserted.
        Spike wanted = new Spike(time, 0, 0, Cause.UNKNOWN, -1);
        return -1 - Collections.binarySearch(spikes, wanted, (spike, key) -> spike.at() < key.at() ? -1 : 1);
    }

    /** The reach is longer than the request if the time stamp does not say exactly when that ran. */
    private Spike judge(double at, double latency, TimeRange reach) {
        double needed = LEAST_SHARE * latency;
        double stopped = mostStopped(latency, reach);
        Coverage coverage = timeline.coverage();
        double unseen = reach.length() - coverage.seenSeconds(reach.clippedTo(timeline.span()));
        Cause cause;
        if (stopped >= needed) {
            cause = Cause.GC;
        } else if (!coverage.hasEachPause() || stopped + unseen + mostHiddenStalls(reach) >= needed) {
            cause = Cause.UNKNOWN;
        } else {
            cause = longestSafepoint(reach) >= needed ? Cause.SAFEPOINT : Cause.NOT_GC;
        }
        int pause =
                cause == Cause.GC ? timeline.pauses().longest(timeline.pauses().overlapping(reach)) : -1;
        return new Spike(
                at, latency, stopped, cause, pause < 0 ? -1 : timeline.pauses().id(pause));
    }

    /** Threads are stalled or paced only while a cycle runs. */
    private double mostHiddenStalls(TimeRange reach) {
        if (!timeline.coverage().has(Coverage.Caveat.STALLS_OMITTED)) {
            return 0;
        }
        Events concurrent = timeline.concurrent();
        Rows rows = concurrent.overlapping(reach);
        double cycles = 0;
        double phases = 0;
        for (int row = rows.from(); row < rows.to(); row++) {
            double seconds = reach.overlap(concurrent.start(row), concurrent.end(row));
            if (concurrent.kind(row) == EventKind.CONCURRENT_PHASE) {
                phases += seconds;
            } else {
                cycles += seconds;
            }
        }
        return Math.max(cycles, phases);
    }

    /** The best place for the request starts with a stop, or lies at an end of its reach. */
    private double mostStopped(double latency, TimeRange reach) {
        double most = stoppedWithin(reach.from(), latency);
        if (stamping.slackSeconds() > 0) {
            TimeRange starts = new TimeRange(reach.from(), Math.max(reach.from(), reach.to() - latency));
            DoubleStream.Builder tried = DoubleStream.builder().add(starts.to());
            Rows pauses = timeline.pauses().overlapping(starts);
            IntStream.range(pauses.from(), pauses.to())
                    .forEach(row -> tried.add(timeline.pauses().start(row)));
            Samples<StallField> waits = timeline.samples(StallField.class);
            Rows rows = waits.within(reach);
            IntStream.range(rows.from(), rows.to()).forEach(row -> tried.add(waits.time(row) - stalls.seconds(row)));
            most = tried.build()
                    .filter(starts::contains)
                    .map(start -> stoppedWithin(start, latency))
                    .reduce(most, Math::max);
        }
        return most;
    }

    /** A stall goes on through the pauses of the cycle that it waits for, and that time counts once. */
    private double stoppedWithin(double start, double length) {
        TimeRange request = new TimeRange(start, start + length);
        Events pauses = timeline.pauses();
        double stalled = stalls.secondsWithin(request);
        double stopped = stalled + pauses.secondsWithin(request);
        Rows rows = stalled > 0 ? pauses.overlapping(request) : new Rows(0, 0);
        for (int row = rows.from(); row < rows.to(); row++) {
            stopped -= stalls.secondsWithin(new TimeRange(pauses.start(row), pauses.end(row)).clippedTo(request));
        }
        return Math.min(length, stopped);
    }

    private double longestSafepoint(TimeRange reach) {
        Samples<SafepointField> safepoints = timeline.samples(SafepointField.class);
        Rows rows = safepoints.within(reach);
        double longest = 0;
        for (int row = Math.max(0, rows.from() - 1); row < rows.to(); row++) {
            double start = safepoints.time(row);
            longest = Math.max(longest, reach.overlap(start, start + safepoints.get(SafepointField.SECONDS, row)));
        }
        return longest;
    }
}
