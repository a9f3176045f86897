package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Climb;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.HeapShape;
import dev.pauseline.model.diagnosis.evidence.LiveReading;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.UncollectedHeap;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What survives old collections fills the heap, or keeps rising. */
final class LiveSetGrowthRule extends Rule {

    /** If a concurrent collector had to give up, and this much was live, that is why: it needs room to work in. */
    private static final double TOO_FULL_TO_KEEP_UP_PERCENT = 70;

    /** A heap that only ever fills is worth a note once it has taken in this much of its room. */
    private static final double LEAST_UNPROVEN_RISE_PERCENT = 25;

    /** The JVM's own GCHeapFreeLimit: a full collection that frees less has failed. */
    private static final double FUTILE_SHARE = 0.98;

    private final LiveTrend trend = evidence.liveTrend();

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
                "the heap after two full collections or old cycles that follow warm-up",
                any -> trend.course() != LiveTrend.Course.UNMEASURED && trend.course() != LiveTrend.Course.UNSETTLED));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences full = full();
        if (!full.isEmpty()) {
            return filled(full);
        } else if (trend.course() == LiveTrend.Course.UNMEASURED) {
            return UncollectedHeap.in(evidence)
                    .filter(heap -> heap.risePercent() >= LEAST_UNPROVEN_RISE_PERCENT)
                    .map(this::unproven)
                    .orElse(null);
        }
        return trend.climb()
                .filter(any ->
                        trend.course() != LiveTrend.Course.LEVELLED && trend.course() != LiveTrend.Course.FELL_BACK)
                .map(this::rising)
                .orElse(null);
    }

    private Occurrences full() {
        List<LiveReading> readings = trend.readings();
        Occurrences full = occurrences();
        for (int i = 0; i < readings.size(); i++) {
            LiveReading reading = readings.get(i);
            double live = reading.bytes() - trend.floatingBytesIn(reading);
            boolean confirmed = reading.exact() || (i > 0 && readings.get(i - 1).percent() > LiveReading.FULL_PERCENT);
            if (100 * live / reading.limit() > fullPercent(reading) && confirmed && cannotGrow(readings, i)) {
                full.add(i, reading.time(), reading.time(), reading.eventId(), reading.percent());
            }
        }
        return full;
    }

    private double fullPercent(LiveReading reading) {
        if (!fullCollections.isFromPressure(pauses.rowOf(reading.eventId()))) {
            return LiveReading.FULL_PERCENT;
        } else if (setup.usesConcurrentCollector()) {
            return TOO_FULL_TO_KEEP_UP_PERCENT;
        }
        // Where the source gives only the whole heap, the old generation is full at its usual share of that.
        int row = timeline.heapRow(reading.eventId());
        boolean madeRoom = row > 0 && HeapShape.FULLY_GROWN_SHARE * heap.capacity(row) > heap.capacity(row - 1);
        return !reading.oldOnly() && freedNothing(row) && !madeRoom
                ? 100 * HeapShape.USUAL_OLD_SHARE
                : LiveReading.FULL_PERCENT;
    }

    private boolean freedNothing(int heapRow) {
        return heap.usedAfter(heapRow) > FUTILE_SHARE * heap.usedBefore(heapRow);
    }

    /** With no known maximum, the sign is that the JVM left a full heap at its size, and never made it larger. */
    private boolean cannotGrow(List<LiveReading> readings, int index) {
        LiveReading reading = readings.get(index);
        return evidence.shape.knowsMaximum()
                || (readings.get(readings.size() - 1).limit() <= reading.limit()
                        && ((index > 0
                                        && reading.limit()
                                                == readings.get(index - 1).limit())
                                || wasLastResort(reading)));
    }

    /** A concurrent collector grows its heap as far as it may before a full collection. The others grow it after one. */
    private boolean wasLastResort(LiveReading reading) {
        int row = timeline.heapRow(reading.eventId());
        return reading.exact()
                && fullCollections.isFromPressure(pauses.rowOf(reading.eventId()))
                && heap.capacity(row)
                        >= HeapShape.FULLY_GROWN_SHARE
                                * evidence.shape.capacity().max()
                && (setup.usesConcurrentCollector()
                        || freedNothing(row)
                        || (reading.bytes() > FUTILE_SHARE * reading.limit() && !RunStart.isIncluded(timeline)));
    }

    private Symptom filled(Occurrences full) {
        LiveReading worst = trend.readings().get(full.worstRow());
        Optional<Climb> climb = trend.climb().filter(any -> any.first().time() < worst.time());
        String text = "After collecting the old objects, " + Units.bytes(worst.bytes()) + " of the "
                + Units.bytes(worst.limit()) + " " + worst.room() + " was still in use.";
        Measurement share = new Measurement(
                "Share of the " + worst.room() + " in use", worst.percent(), fullPercent(worst), Quantity.PERCENT);
        Episode episode = climb.map(any ->
                        full.episode().joinedWith(new TimeRange(any.first().time(), worst.time())))
                .orElse(full.episode());
        Telling telling = tell(worst, climb);
        return new Symptom(Severity.CRITICAL, text + telling.course(), share, episode)
                .withGist(telling.gist())
                .withOutlook(outlook())
                .asVariant(Variant.LIVE_DATA_FULL)
                .advising(telling.advice());
    }

    /** What led to a full heap. The course is a sentence that begins with a space, or nothing. */
    private record Telling(String gist, String course, Consumer<Advice> advice) {}

    private Telling tell(LiveReading worst, Optional<Climb> climb) {
        String filled = "filled " + Wording.share(worst.percent()) + " of the " + worst.room();
        String from = climb.map(any -> Units.bytes(any.first().allBytes())).orElse("");
        if (trend.growth().isPresent()) {
            Climb growth = trend.growth().get();
            return new Telling(
                    "live data grew" + pace(growth) + " until it " + filled,
                    " It had been rising from " + Units.bytes(growth.first().allBytes()) + pace(growth)
                            + ", as it does in a leak.",
                    this::advise);
        } else if (evidence.shape.youngTakesTheHeap(worst)) {
            String share = Wording.share(100 - 100 * worst.limit() / evidence.shape.heapBytes());
            return new Telling(
                    "the young generation takes " + share + " of the heap, and live data " + filled,
                    " The heap has room for that, but the young generation takes " + share + " of it.",
                    advice -> advice.usualYoungGeneration("Give the old generation its usual two thirds"));
        } else if (trend.fellBackFrom(worst)) {
            String later = Units.bytes(trend.latest().allBytes());
            return new Telling(
                    "live data " + filled + " for a time",
                    " It later fell to " + later + ", so this was probably a burst, not a leak.",
                    advice -> advise(
                            advice.say("Find what the application held at that time: a large query, export or batch")));
        } else if (climb.isPresent() && trend.course() == LiveTrend.Course.SUDDEN) {
            return new Telling(
                    "live data " + filled,
                    " It rose from " + from
                            + (time.isTimed()
                                    ? " within " + Units.duration(climb.get().seconds())
                                    : "") + ", which is sudden for a leak.",
                    advice -> advise(advice.say(
                            "Find what the application began at that time: a large query, export or batch")));
        }
        boolean levelled = climb.isPresent() && trend.course() == LiveTrend.Course.LEVELLED;
        return new Telling(
                "live data " + filled,
                levelled ? " It had risen from " + from + ", and then levelled off." : "",
                this::advise);
    }

    private Symptom rising(Climb climb) {
        LiveReading last = climb.last();
        boolean growing = trend.course() == LiveTrend.Course.GROWING;
        String course = switch (trend.course()) {
            case GROWING -> "It is still rising: a leak, or a cache that has not reached its limit.";
            case SUDDEN -> "That is sudden for a leak.";
            default -> "Too few old collections ran to tell whether that goes on.";
        };
        String text = "What survives old collections rose from "
                + Units.bytes(climb.first().allBytes()) + " to "
                + Units.bytes(last.allBytes()) + (time.isTimed() ? " in " + Units.duration(climb.seconds()) : "")
                + ", which is " + Units.percent(last.percent()) + " of the " + last.room() + ". " + course;
        Measurement share = new Measurement(
                "Rise as a share of the " + last.room(),
                100 * (last.allBytes() - climb.first().allBytes()) / last.limit(),
                100 * LiveReading.LEAST_SLACK_SHARE,
                Quantity.PERCENT);
        boolean harmful =
                trend.course() != LiveTrend.Course.UNSETTLED && last.percent() >= LiveReading.HALF_FULL_PERCENT;
        Episode episode = Episode.of(
                new TimeRange(climb.first().time(), time.range.to()),
                trend.settled().size());
        return new Symptom(warningIf(harmful), text, share, episode)
                .withGist(
                        growing
                                ? "live data kept growing" + pace(climb)
                                : "live data rose to " + Wording.share(last.percent()) + " of the " + last.room())
                .withOutlook(outlook())
                .asVariant(Variant.LIVE_DATA_RISING)
                .advising(this::advise);
    }

    /** Dead objects pile up in the old generation too, so a heap that only ever fills is a hint and no more. */
    private Symptom unproven(UncollectedHeap filling) {
        String text = "The heap after collections rose from "
                + Units.bytes(filling.first().allBytes()) + " to "
                + Units.bytes(filling.last().allBytes()) + " and did not fall back. Too few old collections ran to tell"
                + " whether that is a leak or garbage that waits for one.";
        Measurement rise = new Measurement(
                "Rise as a share of the " + filling.last().room(),
                filling.risePercent(),
                LEAST_UNPROVEN_RISE_PERCENT,
                Quantity.PERCENT);
        return new Symptom(
                        Severity.NOTE,
                        text,
                        rise,
                        Episode.of(new TimeRange(filling.first().time(), time.range.to()), 1))
                .advising(advice -> advice.say(
                        "See whether the heap falls back after its next old collection. If not, take a heap dump"));
    }

    private String pace(Climb climb) {
        return time.isTimed() ? " by " + Wording.growth(climb.bytesPerSecond()) : "";
    }

    private String outlook() {
        double seconds = trend.secondsUntilFull();
        if (!(seconds > 0)) {
            return "";
        }
        String room = trend.growth().orElseThrow().last().room();
        String proviso = evidence.shape.knowsMaximum() ? "." : ", unless it may grow.";
        boolean exited = timeline.coverage().farewell() == Coverage.Farewell.PRINTED
                && time.range.to() >= timeline.span().to();
        return exited
                ? "The JVM exited " + Wording.roughly(seconds) + " before the " + room + " would have been full"
                        + proviso
                : "At that rate the " + room + " is full in " + Wording.roughly(seconds) + proviso;
    }

    private void advise(Advice advice) {
        String dumps = trend.growth().isPresent()
                ? "Take two heap dumps some time apart, and see what grew and what holds it. A larger heap only puts off the end"
                : "Take a heap dump, and see what holds the memory";
        advice.moreHeap("If the application needs that data, give the heap more room")
                .changeCode(Subject.LEAKS, dumps)
                .set("Keep a dump if memory runs out", Flag.HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR, true);
    }
}
