package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.stats.Trend;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rise of the live data, and the line that fits it.
 *
 * @param readings the lowest of each part of its time, which a passing burst does not lift. The first can be a
 *     mere ceiling: the data was no larger then
 */
public record Climb(List<LiveReading> readings, Trend trend) {
    /** Enough to see a bend, and few enough that the collections of a heap's last moments do not outweigh the rest. */
    private static final int PARTS = 24;

    /** A rise that is not this many times the scatter about its line is the application's ups and downs. */
    private static final double LEAST_RISE_IN_SCATTERS = 3;

    /** A climb has levelled off if it has less than this share of its slope over this last share of its time. */
    private static final double LEVELLED_SHARE = 1.0 / 3;

    /** Any leak slows by less than this as collections take more of the time. */
    private static final double SLOWED_SHARE = 0.9;

    static Climb through(List<LiveReading> readings) {
        return new Climb(readings, Trend.of(readings, LiveReading::time, LiveReading::allBytes));
    }

    /** The lowest of each part of their time. */
    public static List<LiveReading> thinned(List<LiveReading> all, int parts) {
        Map<Integer, LiveReading> lowest = new TreeMap<>();
        double from = all.get(0).time();
        double length = all.get(all.size() - 1).time() - from;
        for (LiveReading reading : all) {
            int part = Math.min(parts - 1, (int) (parts * (reading.time() - from) / length));
            lowest.merge(part, reading, (one, other) -> other.allBytes() < one.allBytes() ? other : one);
        }
        return List.copyOf(lowest.values());
    }

    static List<LiveReading> thinned(List<LiveReading> all) {
        return thinned(all, PARTS);
    }

    Climb followedBy(LiveReading later) {
        return through(Stream.concat(readings.stream(), Stream.of(later)).toList());
    }

    public LiveReading first() {
        return readings.get(0);
    }

    public LiveReading last() {
        return readings.get(readings.size() - 1);
    }

    /** The pace at which it goes on. A steep start, as of a cache that fills before a leak shows, is left out. */
    public double bytesPerSecond() {
        // In a heap that is nearly full, it is the collector that slows the application and its leak.
        List<LiveReading> unhindered = readings.stream()
                .takeWhile(reading -> reading.percent() < LiveReading.FULL_PERCENT)
                .toList();
        Trend pace = trend;
        double leastMisses = Double.POSITIVE_INFINITY;
        for (int bend = 1; bend < unhindered.size() - 1; bend++) {
            Trend before = through(unhindered.subList(0, bend + 1)).trend();
            Trend after = through(unhindered.subList(bend, unhindered.size())).trend();
            double misses = missesOf(before) + missesOf(after);
            if (after.seconds() >= LEVELLED_SHARE * (after.to() - before.from()) && misses < leastMisses) {
                leastMisses = misses;
                pace = after;
            }
        }
        boolean slowed = pace.slope() > 0 && pace.mostSlope() < SLOWED_SHARE * trend.slope();
        return slowed ? pace.slope() : trend.slope();
    }

    /** The sum of the squares by which the readings miss the line. */
    private static double missesOf(Trend line) {
        return line.scatter() * line.scatter() * (line.count() - 2);
    }

    public double seconds() {
        return trend.seconds();
    }

    /** Whether it is more than garbage and noise can be. */
    boolean risesBy(double slackBytes) {
        return Math.min(trend.rise(), last().allBytes() - first().allBytes()) >= slackBytes
                && (trend.rise() >= LEAST_RISE_IN_SCATTERS * trend.scatter() || endsFarAboveTheRest(slackBytes));
    }

    /** A rise that quickens lies far from any line, and is no noise. */
    private boolean endsFarAboveTheRest(double slackBytes) {
        return last().allBytes()
                        - LiveTrend.highest(readings.subList(0, readings.size() - 1))
                                .allBytes()
                >= slackBytes;
    }

    /** A few readings make a wide margin, so it is also enough that each is clearly above the one before. */
    boolean isSteady(double slackBytes) {
        return readings.stream().filter(LiveReading::isMeasured).count() > 1
                && readings.size() > 2
                && (trend.leastSlope() > 0
                        || IntStream.range(1, readings.size())
                                .allMatch(i -> readings.get(i).allBytes()
                                                - readings.get(i - 1).allBytes()
                                        >= slackBytes));
    }

    boolean hasLevelled() {
        int from = readings.size() - 2;
        while (readings.get(from).time() > trend.to() - LEVELLED_SHARE * seconds()) {
            from--;
        }
        Trend lately = through(readings.subList(from, readings.size())).trend();
        return lately.slope() < LEVELLED_SHARE * trend.slope();
    }
}
