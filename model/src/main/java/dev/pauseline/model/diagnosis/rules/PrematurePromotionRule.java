package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects reach the old generation only to die there, where collecting them costs more. */
final class PrematurePromotionRule extends Rule {
    /** Of the old generation, for one young collection. At that pace some thirty of them fill it. */
    private static final double OLD_PERCENT = 3;

    /** Of the young collections. The tenuring threshold dips in any burst. */
    private static final double COLLAPSED_PERCENT = 50;

    /** Fewer, or a smaller part of the young collections, can be one burst. */
    private static final int FEWEST = 5;

    private static final int ONE_IN = 4;

    /** The first could be the one that follows loading; only more show that what was promoted did not last. */
    private static final int FEWEST_OLD_COLLECTIONS = 2;

    /** A large step, so that one trial shows whether the objects die if given the time. */
    private static final double YOUNG_FACTOR = 4;

    /** Of what was promoted. If the old generation keeps more, the objects were not short-lived. */
    private static final double MOST_KEPT_SHARE = 0.5;

    PrematurePromotionRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.hasYoungPauses();
    }

    @Override
    List<Need> needsToLook() {
        return List.of(
                Need.GENERATION_SIZES.testedBy(any -> statistics.promotion().hasPromoted()));
    }

    @Override
    @Nullable
    Symptom find() {
        PromotionForecast promotion = statistics.promotion();
        int oldCollections = fullCollections.fromPressure().length + census.rows(EventKind.REMARK).length;
        if (oldCollections < FEWEST_OLD_COLLECTIONS || !mostlyDied(promotion)) {
            return null;
        }
        Occurrences heavy = occurrences();
        Tally percents = new Tally();
        Rows rows = promotion.within(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int pause = promotion.pauseRow(row);
            double percent = 100 * promotion.promoted(row) / oldSize(pause);
            percents.add(percent);
            if (percent >= OLD_PERCENT) {
                heavy.addPause(pause, percent);
            }
        }
        if (heavy.count() >= Math.max(FEWEST, percents.count() / ONE_IN)) {
            String text = Units.count(heavy.count()) + " of " + Units.count(percents.count(), "young collection")
                    + " each filled over 3% of the old generation, which had to be collected "
                    + Units.count(oldCollections, "time") + ".";
            return symptom(
                    heavy,
                    text,
                    new Measurement("Most filled by one", heavy.worstScore(), OLD_PERCENT, Quantity.PERCENT));
        }
        // A low threshold does no harm unless it moves enough to fill the old generation.
        return percents.total() >= 100 ? collapsed() : null;
    }

    /** If the old generation kept what it was given, that is growth, and the promotion was right. */
    private boolean mostlyDied(PromotionForecast promotion) {
        Tally old = new Tally();
        Rows rows = promotion.within(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int reading = pauses.heapRow(promotion.pauseRow(row), heap);
            old.add(reading < 0 ? Double.NaN : heap.after(Space.OLD, reading));
        }
        return old.last() - old.min()
                < MOST_KEPT_SHARE * promotion.promoted(time.settled).total();
    }

    /** NaN after a failed copy, which turns whole young regions old. */
    private double oldSize(int pause) {
        int reading = pauses.heapRow(pause, heap);
        if (reading < 0 || pauses.type(pause).failedToCopy()) {
            return Double.NaN;
        }
        return setup.uses(Collector.G1)
                ? timeline.jvm().number(JvmFact.MAX_HEAP).orElse(heap.capacity(reading))
                : PromotionForecast.oldCapacity(heap, reading);
    }

    private @Nullable Symptom collapsed() {
        Samples<TenuringField> tables = timeline.samples(TenuringField.class);
        Occurrences collapsed = occurrences();
        Rows rows = tables.within(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int pause = pauses.rowOf(tables.eventId(row));
            if (pause >= 0
                    && tables.get(TenuringField.THRESHOLD, row) <= 1
                    && tables.get(TenuringField.MAX_THRESHOLD, row) > 1) {
                collapsed.addPause(pause, pauses.duration(pause));
            }
        }
        double percent = 100.0 * collapsed.count() / rows.count();
        if (collapsed.count() < FEWEST || percent < COLLAPSED_PERCENT) {
            return null;
        }
        String text = "In " + Units.count(collapsed.count(), "young collection")
                + " the tenuring threshold was down to 1, so objects were promoted after surviving only once.";
        return symptom(
                        collapsed,
                        text,
                        new Measurement("Share of young collections", percent, COLLAPSED_PERCENT, Quantity.PERCENT))
                .inLane("tenuring");
    }

    /** It is a cause of full collections and of time paused, not of the length of these pauses. */
    private Symptom symptom(Occurrences where, String explanation, Measurement measurement) {
        return new Symptom(
                        warningIf(cost.isPausedTooMuch() || fellBackToFull()),
                        explanation,
                        measurement,
                        where.episode())
                .withGist("short-lived objects were promoted to the old generation")
                .advising(this::advise);
    }

    private void advise(Advice advice) {
        advice.largerYoungGeneration("Give objects more time to die young", YOUNG_FACTOR)
                .largerSurvivors("Make the survivor spaces larger")
                .set("Let them fill further", Flag.TARGET_SURVIVOR_RATIO, 90);
        if (setup.whole(Flag.MAX_TENURING_THRESHOLD, TenuringField.OLDEST_AGE) < TenuringField.OLDEST_AGE) {
            advice.set("Let objects stay young for longer", Flag.MAX_TENURING_THRESHOLD, TenuringField.OLDEST_AGE);
        }
        advice.say("Find what lives through a few young collections: large batches, queues or short-lived caches");
    }
}
