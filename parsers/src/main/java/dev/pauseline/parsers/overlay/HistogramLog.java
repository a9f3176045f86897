package dev.pauseline.parsers.overlay;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.HdrHistogram.EncodableHistogram;
import org.HdrHistogram.HistogramLogReader;

/** An HdrHistogram interval log, of which the largest value of each interval is kept, stamped with the interval's end. */
final class HistogramLog {
    private static final String UNTAGGED = "untagged";

    /** The log does not name its unit. Maxima below this are as likely to be microseconds as nanoseconds. */
    private static final double LIKELY_NANOS = 200_000;

    private static final Pattern ENCODED_HISTOGRAM = Pattern.compile("\\d,HIST[A-Za-z0-9+/]{20}");

    private record Interval(double end, double seconds, double max) {}

    private HistogramLog() {}

    static boolean startsWith(String head) {
        return head.contains("Interval_Compressed_Histogram")
                || ENCODED_HISTOGRAM.matcher(head).find();
    }

    static Overlay read(InputStream in, OverlayContext context) throws IOException {
        Map<String, List<Interval>> byTag = intervals(in, context);
        List<String> tags = List.copyOf(byTag.keySet());
        if (tags.isEmpty()) {
            throw context.refusal("has no interval that can be read");
        }
        int chosen = context.chosen(Setting.COLUMN, tags);
        if (chosen < 0 && tags.size() > 1) {
            throw context.question("it holds several histograms. Which is to be shown?", Setting.COLUMN, tags);
        }
        String tag = tags.get(Math.max(0, chosen));
        List<Interval> intervals = Objects.requireNonNull(byTag.get(tag));
        ValueUnit unit = unit(intervals, context);
        boolean hasClock = intervals.get(0).end() > RowTimes.LEAST_EPOCH_SECONDS;
        Readings readings = new Readings(context, hasClock ? Readings.Origin.EPOCH : Readings.Origin.UNKNOWN);
        intervals.forEach(interval -> readings.add(interval.end(), interval.max() * unit.factor()));
        return readings.overlay(
                tag.equals(UNTAGGED) ? "largest of each interval" : tag,
                tags,
                unit.measure(),
                Stamping.ofSummaries(Stamping.Row.SUMMARY, Math.max(0, median(intervals, Interval::seconds)), 0));
    }

    private static Map<String, List<Interval>> intervals(InputStream in, OverlayContext context) {
        Map<String, List<Interval>> byTag = new LinkedHashMap<>();
        int count = 0;
        try (HistogramLogReader log = new HistogramLogReader(in)) {
            for (EncodableHistogram next = log.nextIntervalHistogram();
                    next != null;
                    next = log.nextIntervalHistogram()) {
                double seconds = (double) (next.getEndTimeStamp() - next.getStartTimeStamp()) / 1e3;
                byTag.computeIfAbsent(Objects.requireNonNullElse(next.getTag(), UNTAGGED), tag -> new ArrayList<>())
                        .add(new Interval((double) next.getEndTimeStamp() / 1e3, seconds, next.getMaxValueAsDouble()));
                count++;
            }
            if (log.hasNext()) {
                noteDamage(count, context);
            }
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException damaged) {
            // The library wraps whatever goes wrong in decoding.
            noteDamage(count, context);
        }
        return byTag;
    }

    private static void noteDamage(int count, OverlayContext context) {
        context.note(
                "The log is cut short or damaged after " + Units.count(count, "interval") + ". The rest was left out.");
    }

    private static ValueUnit unit(List<Interval> intervals, OverlayContext context) throws OverlayQuestion {
        double usualMax = median(intervals, Interval::max);
        Optional<ValueUnit> given = ValueUnit.given(context);
        if (given.isPresent()) {
            return given.get();
        } else if (usualMax < LIKELY_NANOS || missesPauseAsNanos(intervals, context)) {
            throw context.question(
                    "the log does not name its unit. The largest value of an interval is usually "
                            + Units.count(usualMax) + ", but of what?",
                    Setting.UNIT,
                    List.of("us", "ns", "ms", "none"));
        }
        context.assumed("The log does not name its unit. It was read as nanoseconds, which is usual.", Setting.UNIT);
        return ValueUnit.NANOS;
    }

    /** A sick service's microseconds are as large as a healthy one's nanoseconds. But no request is quicker than the pause that it met. */
    private static boolean missesPauseAsNanos(List<Interval> intervals, OverlayContext context) {
        DoubleSummaryStatistics ends =
                intervals.stream().mapToDouble(Interval::end).summaryStatistics();
        double worst = intervals.stream().mapToDouble(Interval::max).max().orElseThrow() * ValueUnit.NANOS.factor();
        return worst < context.longestPause(new TimeRange(ends.getMin(), ends.getMax())) / 2;
    }

    private static double median(List<Interval> intervals, ToDoubleFunction<Interval> value) {
        return intervals.stream().mapToDouble(value).sorted().toArray()[intervals.size() / 2];
    }
}
