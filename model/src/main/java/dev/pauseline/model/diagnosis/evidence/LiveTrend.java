package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The course of a run's live data. The rules, the sizing and the doubts all read this one. */
public final class LiveTrend {
    public enum Course {
        /** Too few old collections followed warm-up. */
        UNMEASURED,
        FLAT,
        /** It rose, but too few old collections measured it to tell whether it goes on. */
        UNSETTLED,
        /** A leak, or a cache short of its limit. */
        GROWING,
        LEVELLED,
        /** It was far larger for a time. */
        FELL_BACK,
        /** It used up the heap in a small part of the run. */
        SUDDEN
    }

    /** Data that has shrunk to this share has been let go. No collector's leftovers make such a difference. */
    static final double RELEASED_SHARE = 0.75;

    /** A slow leak can hide behind a long start, so the last half, quarter and eighth are searched as well. */
    private static final double[] LATE_SHARES = {0.5, 0.25, 0.125};

    /** Searching there gives chance more tries, so it takes more readings. */
    private static final int FEWEST_LATE_READINGS = 5;

    /** A climb begins where a collection last left no more than this share of its rise. */
    private static final double ONSET_SHARE = 0.15;

    /** Once this many times the slack was promoted and freed again, the leftovers have stopped piling up. */
    private static final double TURNOVERS = 10;

    /** A climb to the top is a leak if it took this long, or this share of the run until then. */
    private static final double LONGEST_BURST_SECONDS = 1800;

    private static final double GRADUAL_SHARE = 1.0 / 3;

    /** It takes more where the data was let go and no error says why. */
    private static final double GRADUAL_SHARE_IF_RELEASED = 2.0 / 3;

    /** Of a climb. The data has been at its top if it stayed there for half as long as the climb did. */
    private static final double TOP_SHARE = 0.25;

    /** A level that the data had once can be that of a burst, which must not hide a leak after it. */
    private static final int FEWEST_VISITS = 2;

    /** A run must hold two teeth of a saw to show that it is one. */
    private static final double LONGEST_UPSWING_SHARE = 0.5;

    private record Outcome(Course course, Optional<Climb> climb) {}

    private final Evidence evidence;
    private final LiveSet liveSet;
    private final Exhaustion exhaustion;
    private final List<LiveReading> readings;
    private final List<LiveReading> settled;
    private final double floatingBytes;
    private final Outcome outcome;

    LiveTrend(Evidence evidence) {
        this.evidence = evidence;
        liveSet = new LiveSet(evidence);
        floatingBytes = evidence.census.bytesAllocatedIn(EventKind.CYCLE);
        exhaustion = new Exhaustion(evidence);
        readings = withoutRefuted(exhaustion.beforeRelease(liveSet.measured()));
        settled = from(readings, evidence.time.settled.from());
        outcome = settled.isEmpty() || Double.isNaN(peak().limit())
                ? new Outcome(Course.UNMEASURED, Optional.empty())
                : judge();
    }

    /** What the cycles before it could not free and a full collection could, was not live. */
    private static List<LiveReading> withoutRefuted(List<LiveReading> all) {
        Deque<LiveReading> kept = new ArrayDeque<>();
        for (LiveReading reading : all) {
            while (reading.exact() && !kept.isEmpty() && isRefuted(kept.getLast(), reading)) {
                kept.removeLast();
            }
            kept.add(reading);
        }
        return List.copyOf(kept);
    }

    private static boolean isRefuted(LiveReading earlier, LiveReading full) {
        return !earlier.exact() && earlier.allBytes() > full.allBytes();
    }

    private static List<LiveReading> from(List<LiveReading> readings, double time) {
        return readings.stream().filter(reading -> reading.time() >= time).toList();
    }

    private Outcome judge() {
        double start = evidence.time.settled.from();
        Optional<Climb> toTheTop = exhaustion.climbToTheTop(settled).flatMap(part -> climbIn(part, start));
        if (toTheTop.isPresent()) {
            return new Outcome(courseOfExhaustion(toTheTop.get()), toTheTop);
        }
        Optional<Climb> whole = climbIn(settled, start).filter(climb -> !isAnUpswing(climb));
        Optional<Climb> growth = whole.filter(this::goesOn).or(this::lateGrowth);
        if (growth.isPresent()) {
            return new Outcome(Course.GROWING, growth);
        } else if (fellBackFrom(peak())) {
            return new Outcome(Course.FELL_BACK, whole);
        } else if (whole.isPresent()) {
            return new Outcome(hasLevelled(whole.get()) ? Course.LEVELLED : Course.UNSETTLED, whole);
        }
        return new Outcome(settled.size() > 1 ? Course.FLAT : Course.UNMEASURED, whole);
    }

    /** The heap's size ended this climb, so its levelling off says nothing. */
    private Course courseOfExhaustion(Climb climb) {
        boolean released = fellBackFrom(climb.last());
        double share = shareOfTheRun(climb);
        if (climb.seconds() >= LONGEST_BURST_SECONDS
                || share >= (released ? GRADUAL_SHARE_IF_RELEASED : GRADUAL_SHARE)) {
            return Course.GROWING;
        }
        return released ? Course.FELL_BACK : Course.SUDDEN;
    }

    /** Noise and a sawtooth end in a short climb as often as not. It leads only to where the data has been before. */
    private boolean isAnUpswing(Climb climb) {
        double level = climb.last().allBytes()
                - Math.max(slackOf(climb), TOP_SHARE * climb.trend().rise());
        int parts = (int) (2 / TOP_SHARE / shareOfTheRun(climb));
        long visits = Climb.thinned(settled, parts).stream()
                .filter(reading -> reading.time() < climb.first().time() && reading.allBytes() > level)
                .count();
        return visits >= FEWEST_VISITS && shareOfTheRun(climb) < LONGEST_UPSWING_SHARE;
    }

    /** Of the time from warm-up to its end. */
    private double shareOfTheRun(Climb climb) {
        return climb.seconds() / (climb.last().time() - evidence.time.settled.from());
    }

    private boolean goesOn(Climb climb) {
        return climb.isSteady(slackOf(climb)) && !hasLevelled(climb);
    }

    /** A later collection that leaves less than the line foretells can show that too. */
    private boolean hasLevelled(Climb climb) {
        return climb.hasLevelled()
                || lastSureCeiling()
                        .filter(ceiling -> ceiling.time() > climb.last().time()
                                && climb.followedBy(ceiling).hasLevelled())
                        .isPresent();
    }

    /** It must lead above all that went before, or it is the morning of a day like any other. */
    private Optional<Climb> lateGrowth() {
        TimeRange range = new TimeRange(
                evidence.time.settled.from(), settled.get(settled.size() - 1).time());
        for (double share : LATE_SHARES) {
            double start = range.to() - share * range.length();
            List<LiveReading> late = from(settled, start);
            if (late.size() < FEWEST_LATE_READINGS || late.size() == settled.size()) {
                continue;
            }
            double before = highest(Climb.thinned(settled.subList(0, settled.size() - late.size())))
                    .allBytes();
            Optional<Climb> climb = climbIn(late, start)
                    .filter(found ->
                            goesOn(found) && !isAnUpswing(found) && found.last().allBytes() - before >= slackOf(found));
            if (climb.isPresent()) {
                return climb;
            }
        }
        return Optional.empty();
    }

    /** From its onset to the last of these readings. */
    private Optional<Climb> climbIn(List<LiveReading> measured, double start) {
        List<LiveReading> lows = Climb.thinned(measured);
        LiveReading last = lows.get(lows.size() - 1);
        double base = Math.min(
                lows.get(0).allBytes(),
                liveSet.firstCeilingFrom(start).map(LiveReading::allBytes).orElse(Double.POSITIVE_INFINITY));
        if (!(last.allBytes() - base >= LiveReading.LEAST_SLACK_SHARE * last.limit())) {
            return Optional.empty();
        }
        List<LiveReading> course =
                sinceOnset(measured, start, base + ONSET_SHARE * (last.allBytes() - base), last.time());
        if (course.size() < 2) {
            return Optional.empty();
        }

        return Optional.of(Climb.through(course)).filter(climb -> climb.risesBy(slackOf(climb)));
    }

    /** The last reading at or below the base, whether measured or a ceiling, and the measured ones that follow it. */
    private List<LiveReading> sinceOnset(List<LiveReading> measured, double start, double baseBytes, double end) {
        Optional<LiveReading> onset = Stream.concat(
                        liveSet.lastCeilingUpTo(end, baseBytes).stream(),
                        measured.stream().filter(reading -> reading.allBytes() <= baseBytes))
                .filter(reading -> reading.time() >= start && reading.time() < end)
                .max(Comparator.comparingDouble(LiveReading::time).thenComparing(LiveReading::isMeasured));
        return onset.stream()
                .flatMap(first -> Stream.concat(
                        Stream.of(first), Climb.thinned(from(measured, Math.nextUp(first.time()))).stream()))
                .toList();
    }

    /** How far a climb must rise, to be more than garbage that the collector has not bothered with. */
    private double slackOf(Climb climb) {
        LiveReading last = climb.last();
        double promoted = evidence.statistics
                .promotion()
                .promoted(new TimeRange(climb.first().time(), last.time()))
                .total();
        boolean turnedOver = promoted - climb.trend().rise() >= TURNOVERS * last.slackBytes();
        return floatingBytesIn(last) + (turnedOver ? LiveReading.LEAST_SLACK_SHARE * last.limit() : last.slackBytes());
    }

    /** A cycle keeps all that is allocated while it runs, so a flood of garbage fills the heap as live data does. */
    public double floatingBytesIn(LiveReading reading) {
        return reading.source() == LiveReading.Source.WHOLLY_CONCURRENT_CYCLE ? floatingBytes : 0;
    }

    static LiveReading highest(List<LiveReading> readings) {
        return Collections.max(readings, Comparator.comparingDouble(LiveReading::allBytes));
    }

    public LiveSet liveSet() {
        return liveSet;
    }

    /** What old collections measured, in order of time, until an error or the shutdown let the data go. */
    public List<LiveReading> readings() {
        return readings;
    }

    /** Those after warm-up. */
    public List<LiveReading> settled() {
        return settled;
    }

    /** The highest of those. There must be one. */
    public LiveReading peak() {
        return highest(settled);
    }

    public Course course() {
        return outcome.course();
    }

    /** Whatever became of it. */
    public Optional<Climb> climb() {
        return outcome.climb();
    }

    /** The climb, if it is that of a leak. */
    public Optional<Climb> growth() {
        return climb().filter(any -> course() == Course.GROWING);
    }

    /** Whether the run ends with far less live data than this. */
    public boolean fellBackFrom(LiveReading reading) {
        return latest().allBytes() < RELEASED_SHARE * reading.allBytes();
    }

    /** The last of the readings, or a later ceiling that is lower. There must be a reading. */
    public LiveReading latest() {
        LiveReading last = readings.get(readings.size() - 1);
        return lastSureCeiling()
                .filter(ceiling -> ceiling.time() > last.time() && ceiling.allBytes() < last.allBytes())
                .orElse(last);
    }

    private Optional<LiveReading> lastSureCeiling() {
        return liveSet.lastCeilingUpTo(exhaustion.lastSureTime(), Double.POSITIVE_INFINITY);
    }

    /** From the end of the range; zero if it was full already. NaN without growth, or without time stamps. */
    public double secondsUntilFull() {
        return growth().filter(any -> evidence.time.isTimed())
                .map(climb -> {
                    LiveReading last = climb.last();
                    double fromLast = (last.limit() - last.bytes()) / climb.bytesPerSecond();
                    return exhaustion.wasReported()
                            ? 0
                            : Math.max(0, fromLast - (evidence.time.range.to() - last.time()));
                })
                .orElse(Double.NaN);
    }
}
