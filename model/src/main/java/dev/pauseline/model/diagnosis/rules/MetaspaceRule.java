package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Class metadata sets off collections after start-up, or nears its limit. */
final class MetaspaceRule extends Rule {
    /** Part-used chunks count against the limit, so the error can come at little more than this. */
    private static final double FULL_PERCENT = 80;

    /** The threshold is raised a few times in any program that loads its classes late. */
    private static final int FEWEST_CONCURRENT = 5;

    /** Most services' classes fit in this, and a threshold that is not reached costs no memory. */
    private static final double SMALLEST_THRESHOLD_BYTES = 128 << 20;

    private final Tally used = statistics.tally(HeapField.METASPACE_AFTER);

    MetaspaceRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.isHotSpot();
    }

    @Override
    List<Need> needsToPass() {
        return List.of(Need.CAUSES.or(any -> used.count() > 0));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences lastResorts = lastResorts();
        double limit = setup.bytes(Flag.MAX_METASPACE_SIZE, Flag.MAX_PERM_SIZE);
        if (!lastResorts.isEmpty()) {
            return exhausted(lastResorts);
        } else if (100 * used.max() / limit >= FULL_PERCENT) {
            return nearTheLimit(limit);
        }
        Occurrences full = occurrences(time.afterWarmUp(fullCollections.forMetaspace()));
        if (!full.isEmpty()) {
            return collections(full, "full collection", 0);
        }
        Occurrences any = occurrences(time.afterWarmUp(census.rows(Trigger.METASPACE)));
        return any.count() >= FEWEST_CONCURRENT ? collections(any, "collection", FEWEST_CONCURRENT - 1) : null;
    }

    /** A full collection, or a cycle. Some logs show that only by its first pause, or by what it left. */
    private Occurrences lastResorts() {
        Occurrences found = occurrences(
                census.rowsWhere(type -> (type.kind() == EventKind.FULL || type.kind() == EventKind.INITIAL_MARK)
                        && isLastResort(type.cause())));
        if (found.isEmpty()) {
            Arrays.stream(census.cycles(Trigger.METASPACE))
                    .filter(row -> isLastResort(timeline.concurrent().type(row).cause()))
                    .forEach(row -> found.addEvent(timeline.concurrent(), row));
        }
        if (found.isEmpty() && setup.uses(Collector.Z)) {
            Rows rows = heap.readings().within(statistics.sampledRange());
            IntStream.range(rows.from(), rows.to())
                    .filter(row -> isLastResort(heap.readings().label(row)))
                    .forEach(row -> found.add(row, heap.timeAfter(row), heap.timeAfter(row), -1, 0));
        }
        return found;
    }

    /** The JVM runs this one only when it could neither free metadata nor take more memory for it. */
    private static boolean isLastResort(String asLogged) {
        String cause = asLogged.toLowerCase(Locale.ROOT);
        return cause.contains("clear soft") || cause.contains("last ditch");
    }

    private Symptom exhausted(Occurrences lastResorts) {
        Occurrences full = occurrences(fullCollections.forMetaspace());
        String size = Double.isNaN(used.max()) ? "" : ", with " + Units.bytes(used.max()) + " in use";
        String text = "The space for class metadata was at its limit" + size
                + ". The JVM ran its collection of last resort " + Wording.times(lastResorts.count())
                + ", and throws OutOfMemoryError when that frees too little.";

        return new Symptom(
                        Severity.CRITICAL,
                        text,
                        lastResorts.counted("Collections of last resort"),
                        (full.isEmpty() ? lastResorts : full).episode())
                .withGist("class metadata reached its limit")
                .advising(advice -> atTheLimit(evidence, advice));
    }

    private Symptom nearTheLimit(double limit) {
        double percent = 100 * used.max() / limit;
        double when = heap.timeAfter(used.maxRow());
        String text = "Class metadata took " + Units.bytes(used.max()) + " of its limit of " + Units.bytes(limit)
                + " after a collection. At the limit the JVM throws OutOfMemoryError.";
        Measurement share = new Measurement("Share of the limit", percent, FULL_PERCENT, Quantity.PERCENT);
        return new Symptom(
                        Severity.WARNING,
                        text,
                        share,
                        Episode.ofPauses(new TimeRange(when, when), 1, census.rows(Trigger.METASPACE)))
                .withGist("class metadata took " + Wording.share(percent) + " of its limit")
                .advising(advice -> atTheLimit(evidence, advice));
    }

    /** MetaspaceSize only says when the first collection runs, so it is no help here. */
    static void atTheLimit(Evidence evidence, Advice advice) {
        double limit = evidence.setup.bytes(Flag.MAX_METASPACE_SIZE, Flag.MAX_PERM_SIZE);
        // Small class loaders can waste a third of the space, so the limit lies well above what is in use.
        double larger = Double.isNaN(limit)
                ? 3 * evidence.statistics.tally(HeapField.METASPACE_AFTER).max()
                : 2 * limit;
        lookForLeak(advice.setSize("Raise the limit", Flag.MAX_METASPACE_SIZE, larger)
                .setSize("Raise the limit", Flag.MAX_PERM_SIZE, larger));
    }

    private Symptom collections(Occurrences caused, String noun, int allowed) {
        double threshold = Double.isNaN(used.max())
                ? 2 * SMALLEST_THRESHOLD_BYTES
                : Math.max(SMALLEST_THRESHOLD_BYTES, 2 * used.max());
        String text = "The space for class metadata kept reaching its threshold, and " + caused.stopped(noun) + ".";
        Measurement count =
                new Measurement("Such " + noun + "s after warm-up", (double) caused.count(), allowed, Quantity.COUNT);
        return new Symptom(warningIf(cost.hurtUnderAnyGoal(caused)), text, count, caused.episode())
                .withGist("class metadata set off " + caused.ofLength(noun))
                .advising(advice ->
                        lookForLeak(advice.setSize("Start with a higher threshold", Flag.METASPACE_SIZE, threshold)
                                .setSize("Start with a larger permanent generation", Flag.PERM_SIZE, threshold)));
    }

    static Advice lookForLeak(Advice advice) {
        return advice.say("If it keeps growing, look for class loaders that leak or classes generated without end");
    }
}
