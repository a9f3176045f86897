package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.LiveSet;
import dev.pauseline.model.diagnosis.evidence.LiveSet.Point;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What survives old collections fills the heap, or keeps rising. */
final class LiveSetGrowthRule extends Rule {

    private static final double FULL_PERCENT = 80;
    private static final double LEAST_UNPROVEN_RISE_PERCENT = 25;
    private static final double HALF_FULL_PERCENT = 50;

    LiveSetGrowthRule(Evidence evidence) {
        super(evidence, Scope.ANY_RUNTIME);
    }

    @Override
    boolean applies() {
        return !setup.uses(Collector.EPSILON);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(new Need(
                "the heap after five full collections or old cycles that follow warm-up",
                any -> evidence.liveTrend().settled().size() >= LiveTrend.STEPS));
    }

    @Override
    @Nullable
    Symptom find() {
        LiveTrend trend = evidence.liveTrend();
        List<Point> points = trend.points();
        // A cycle keeps all that is allocated while it runs, so a flood of garbage leaves the heap as full as live data
        // does.
        double floating = evidence.statistics.tally(HeapField.LIVE).count() > 0
                ? 0
                : evidence.census.bytesAllocatedIn(EventKind.CYCLE);
        Occurrences full = new Occurrences(evidence);
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            boolean confirmed = point.exact()
                    || (i > 0
                            && points.get(i - 1).percent() > FULL_PERCENT
                            && 100 * (point.bytes() - floating) / point.limit() > FULL_PERCENT);
            if (point.percent() > FULL_PERCENT && confirmed && cannotGrow(evidence, points, i)) {
                full.add(i, point.time(), point.time(), point.eventId(), point.percent());
            }
        }
        if (!full.isEmpty()) {
            return filled(evidence, full);
        } else if (trend.rise().isPresent()) {
            return grows(evidence, trend.rise().get());
        }
        return trend.settled().size() < LiveTrend.STEPS ? withoutOldCollections(evidence) : null;
    }

    /** Dead objects pile up in the old generation too, so a heap that only ever fills is a hint and no more. */
    private static @Nullable Symptom withoutOldCollections(Evidence evidence) {
        Optional<LiveTrend.Rise> rise = evidence.liveTrend().riseOfUpperBounds();
        if (rise.isEmpty() || rise.get().percent() < LEAST_UNPROVEN_RISE_PERCENT) {
            return null;
        }
        Point first = rise.get().first();
        Point last = rise.get().last();
        return new Symptom(
                        Severity.NOTE,
                        "The heap after collections rose from " + Units.bytes(first.bytes()) + " to "
                                + Units.bytes(last.bytes())
                                + " and did not fall back. Too few old collections ran to tell whether that is a leak or garbage"
                                + " that waits for one.",
                        new Measurement(
                                "Rise as a share of the heap",
                                rise.get().percent(),
                                LEAST_UNPROVEN_RISE_PERCENT,
                                Quantity.PERCENT),
                        Episode.of(new TimeRange(first.time(), evidence.time.range.to()), 1))
                .advising(advice -> advice.say(
                        "See whether the heap falls back after its next old collection. If not, take a heap dump"));
    }

    /** With no known maximum, the sign is that the JVM left a full heap at its size, and never made it larger. */
    private static boolean cannotGrow(Evidence evidence, List<Point> points, int index) {
        double limit = points.get(index).limit();
        double lastLimit = points.get(points.size() - 1).limit();
        return evidence.timeline.jvm().number(JvmFact.MAX_HEAP).isPresent()
                || (lastLimit <= limit
                        && ((index > 0 && limit == points.get(index - 1).limit())
                                || wasLastResort(evidence, points.get(index))));
    }

    /**
     * A concurrent collector grows its heap as far as it may before it resorts to a full collection. The others grow
     * it after one, but have done so long before a log that starts late.
     */
    private static boolean wasLastResort(Evidence evidence, Point point) {
        int row = evidence.timeline.pauses().rowOf(point.eventId());
        Tally capacity = evidence.statistics.tally(HeapField.CAPACITY);
        boolean grown = evidence.setup.usesConcurrentCollector()
                || (point.percent() > 95
                        && !RunStart.isIncluded(evidence.timeline)
                        && capacity.min() > LiveSet.FULLY_GROWN_SHARE * capacity.max());
        int reading = evidence.timeline.heapRow(point.eventId());
        return grown
                && point.exact()
                && Arrays.binarySearch(evidence.fullCollections.fromPressure(), row) >= 0
                && evidence.timeline.heap().capacity(reading) >= LiveSet.FULLY_GROWN_SHARE * capacity.max();
    }

    private static Symptom filled(Evidence evidence, Occurrences full) {
        LiveTrend trend = evidence.liveTrend();
        Point worst = trend.points().get(full.worstRow());
        Optional<LiveTrend.Rise> rise =
                trend.rise().filter(climb -> climb.first().time() < worst.time());
        String filled = "filled " + Wording.share(worst.percent()) + " of the " + room(worst);
        String gist = "live data " + filled;
        String course = "";
        List<String> inquiries = new ArrayList<>();
        if (trend.fellBackFrom(worst)) {
            course = " It later fell to "
                    + Units.bytes(trend.points().get(trend.points().size() - 1).bytes())
                    + ", so this was probably a burst, not a leak.";
            gist += " for a time";
            inquiries.add("Find what the application held at that time: a large query, export or batch");
        } else if (trend.growth().isPresent()) {
            course = " It had been rising from "
                    + Units.bytes(trend.growth().get().first().bytes())
                    + pace(evidence, trend.growth().get()) + ", as it does in a leak.";
            gist = "live data grew" + pace(evidence, trend.growth().get()) + " until it " + filled;
        } else if (rise.isPresent() && trend.isSudden(rise.get())) {
            course = " It rose from " + Units.bytes(rise.get().first().bytes()) + " within "
                    + Units.duration(worst.time() - rise.get().first().time()) + ", which is sudden for a leak.";
            inquiries.add("Find what the application began at that time: a large query, export or batch");
        } else if (rise.isPresent()) {
            course = " It had risen from " + Units.bytes(rise.get().first().bytes()) + ", and then levelled off.";
        }
        return new Symptom(
                        Severity.CRITICAL,
                        "After collecting the old objects, " + Units.bytes(worst.bytes()) + " of the "
                                + Units.bytes(worst.limit()) + " " + room(worst) + " was still in use." + course,
                        new Measurement(
                                "Share of the " + room(worst) + " in use",
                                worst.percent(),
                                FULL_PERCENT,
                                Quantity.PERCENT),
                        rise.isEmpty()
                                ? full.episode()
                                : full.episode()
                                        .joinedWith(
                                                new TimeRange(rise.get().first().time(), worst.time())))
                .advising(advice -> {
                    inquiries.forEach(advice::say);
                    remedies(evidence, advice);
                })
                .withGist(gist)
                .asVariant(Variant.LIVE_DATA_FULL);
    }

    private static Symptom grows(Evidence evidence, LiveTrend.Rise rise) {
        Point last = rise.last();
        boolean fell = evidence.liveTrend().fellBackFrom(last);
        String course = "It is still rising: a leak, or a cache that has not reached its limit.";
        if (fell) {
            course = "It later fell back.";
        } else if (rise.hasLevelled()) {
            course = "It has levelled off, as a cache does once it is full.";
        }
        boolean harmful = !fell && !rise.hasLevelled() && last.percent() >= HALF_FULL_PERCENT;
        return new Symptom(
                        harmful ? Severity.WARNING : Severity.NOTE,
                        "What survives old collections rose from "
                                + Units.bytes(rise.first().bytes()) + " to " + Units.bytes(last.bytes())
                                + (evidence.time.isTimed() ? " in " + Units.duration(rise.seconds()) : "")
                                + ", which is "
                                + Units.percent(last.percent()) + " of the " + room(last) + ". " + course,
                        new Measurement(
                                "Rise as a share of the " + room(last),
                                rise.percent(),
                                LiveTrend.LEAST_RISE_PERCENT,
                                Quantity.PERCENT),
                        Episode.of(
                                new TimeRange(rise.first().time(), evidence.time.range.to()),
                                evidence.liveTrend().settled().size()))
                .advising(advice -> remedies(evidence, advice))
                .withGist("live data kept growing" + pace(evidence, rise))
                .asVariant(Variant.LIVE_DATA_RISING);
    }

    private static String pace(Evidence evidence, LiveTrend.Rise rise) {
        return evidence.time.isTimed() ? " by " + Wording.growth(rise.bytesPerSecond()) : "";
    }

    private static String room(Point point) {
        return point.oldOnly() ? "old generation" : "heap";
    }

    private static Advice remedies(Evidence evidence, Advice advice) {
        advice.moreHeap("If the application needs that data, give the heap more room");
        advice.changeCode(
                Subject.LEAKS,
                evidence.liveTrend().growth().isPresent()
                        ? "Take two heap dumps some time apart, and see what grew and what holds it. A larger heap only puts off the end"
                        : "Take a heap dump, and see what holds the memory");
        return advice.set("Keep a dump if memory runs out", Flag.HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR, true);
    }
}
