package dev.pauseline.model.diagnosis.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The course of a run's live data: whether it climbs, and whether it came down again. */
public final class LiveTrend {
    /** A climb is judged by the lowest point in each of so many parts, which a passing burst does not lift. */
    public static final int STEPS = 5;

    public static final double LEAST_RISE_PERCENT = 5;

    /** From here on the heap's size caps the live data, so later readings say nothing of its growth. */
    private static final double EXHAUSTED_PERCENT = 95;

    private static final double RECOVERED_SHARE = 0.75;
    private static final double LAST_MOMENTS_SHARE = 0.02;
    private static final double LONGEST_BURST_SECONDS = 1800;

    /** A climb, as the lowest point of each of its parts. */
    public record Rise(List<LiveSet.Point> floors) {
        public LiveSet.Point first() {
            return floors.get(0);
        }

        public LiveSet.Point last() {
            return floors.get(STEPS - 1);
        }

        public double bytes() {
            return last().bytes() - first().bytes();
        }

        public double seconds() {
            return last().time() - first().time();
        }

        public double bytesPerSecond() {
            return bytes() / seconds();
        }

        public double percent() {
            return 100 * bytes() / last().limit();
        }

        public boolean hasLevelled() {
            return last().bytes() - floors.get(STEPS - 2).bytes() <= bytes() / 20;
        }
    }

    private final Evidence evidence;
    private final List<LiveSet.Point> points;
    private final List<LiveSet.Point> settled = new ArrayList<>();
    private final Optional<Rise> rise;

    LiveTrend(Evidence evidence) {
        this.evidence = evidence;
        this.points = withoutFinalRelease(LiveSet.of(evidence));
        for (LiveSet.Point point : points) {
            if (!evidence.time.isWarmingUp(point.time())) {
                settled.add(point);
            }
        }
        Optional<Rise> untilExhausted = findRise(untilExhausted(settled));
        this.rise = untilExhausted.isPresent() ? untilExhausted : findRise(settled);
    }

    /** All readings of the live data, in order of time. */
    public List<LiveSet.Point> points() {
        return points;
    }

    /** Those after warm-up. */
    public List<LiveSet.Point> settled() {
        return settled;
    }

    public Optional<Rise> rise() {
        return rise;
    }

    /** The climb of what any collection left, which holds dead old objects too. */
    public Optional<Rise> riseOfUpperBounds() {
        return riseOf(LiveSet.upperBounds(evidence, STEPS));
    }

    /** Whether the run ends with far less live data than this. */
    public boolean fellBackFrom(LiveSet.Point point) {
        return points.get(points.size() - 1).bytes() < RECOVERED_SHARE * point.bytes();
    }

    /** Whether the climb is so steep that the data cannot have been growing like that for most of the run. */
    public boolean isSudden(Rise climb) {
        double fromNothing = climb.first().bytes() / climb.bytesPerSecond();
        return evidence.time.isTimed()
                && climb.seconds() < LONGEST_BURST_SECONDS
                && fromNothing < (climb.first().time() - evidence.time.range.from()) / 4;
    }

    /** A steady climb that neither levelled off nor came down: a leak, or a cache short of its limit. */
    public Optional<Rise> growth() {
        return rise.filter(climb -> !climb.hasLevelled() && !fellBackFrom(climb.last()) && !isSudden(climb));
    }

    /** An OutOfMemoryError unwinds the thread that held the data, so a dying JVM's last collection can free it all. */
    private List<LiveSet.Point> withoutFinalRelease(List<LiveSet.Point> all) {
        double lastMoments = evidence.timeline.span().to()
                - LAST_MOMENTS_SHARE * evidence.timeline.span().length();
        for (int i = all.size() - 1; i >= 0 && all.get(i).time() >= lastMoments; i--) {
            if (isExhausted(all.get(i))) {
                return all.subList(0, i + 1);
            }
        }
        return all;
    }

    private static List<LiveSet.Point> untilExhausted(List<LiveSet.Point> all) {
        for (int i = 0; i < all.size(); i++) {
            if (isExhausted(all.get(i))) {
                return all.subList(0, i + 1);
            }
        }
        return all;
    }

    public static boolean isExhausted(LiveSet.Point point) {
        return point.exact() && point.percent() >= EXHAUSTED_PERCENT;
    }

    private static Optional<Rise> findRise(List<LiveSet.Point> all) {
        if (all.size() < STEPS) {
            return Optional.empty();
        }
        // Collections crowd together as the heap fills, so parts of equal time see more of the climb. The first reading
        // can still hold what start-up left, as a full collection need not compact all of the heap.
        return riseOf(floors(all, true))
                .or(() -> riseOf(floors(all, false)))
                .or(() -> riseOf(floors(all.subList(1, all.size()), false)));
    }

    /** The lowest point of each part that has any. The parts are of equal time, or of an equal number of points. */
    public static List<LiveSet.Point> floors(List<LiveSet.Point> all, boolean byTime) {
        double from = all.get(0).time();
        double length = all.get(all.size() - 1).time() - from;
        Map<Integer, LiveSet.Point> lowest = new TreeMap<>();
        for (int i = 0; i < all.size(); i++) {
            LiveSet.Point point = all.get(i);
            double share = byTime ? (point.time() - from) / length : (i + 0.5) / all.size();
            lowest.merge(
                    Math.min(STEPS - 1, (int) (share * STEPS)),
                    point,
                    (one, other) -> other.bytes() < one.bytes() ? other : one);
        }
        return List.copyOf(lowest.values());
    }

    private static Optional<Rise> riseOf(List<LiveSet.Point> floors) {
        if (floors.size() < STEPS) {
            return Optional.empty();
        }
        Rise rise = new Rise(floors);
        int climbs = 0;
        for (int step = 1; step < STEPS; step++) {
            double change = floors.get(step).bytes() - floors.get(step - 1).bytes();
            if (change < -rise.bytes() / 10) {
                return Optional.empty();
            }
            climbs += change > rise.bytes() / 20 ? 1 : 0;
        }
        return climbs >= STEPS - 2 && rise.percent() >= LEAST_RISE_PERCENT ? Optional.of(rise) : Optional.empty();
    }
}
