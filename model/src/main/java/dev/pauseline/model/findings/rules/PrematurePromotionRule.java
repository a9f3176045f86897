package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;

/** Objects reach the old generation only to die there, where collecting them costs more. */
final class PrematurePromotionRule {
    static final Rule RULE = new Rule(
            "premature-promotion",
            "Objects are promoted too early",
            "promotion",
            Rule.Scope.JVM_COLLECTIONS,
            PrematurePromotionRule::check);

    private static final double OLD_PERCENT = 3;
    private static final double COLLAPSED_PERCENT = 50;
    private static final int FEWEST = 5;

    /** The first could be the one that follows loading; only more show that what was promoted did not last. */
    private static final int FEWEST_OLD_COLLECTIONS = 2;

    private PrematurePromotionRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.hasYoungPauses()) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        PromotionForecast promotion = evidence.statistics.promotion();
        if (!promotion.hasPromoted()) {
            return new Verdict.Lacking("the sizes of the generations around young collections");
        }
        int oldCollections = evidence.fullCollections.fromPressure().length + evidence.rows(EventKind.REMARK).length;
        if (oldCollections < FEWEST_OLD_COLLECTIONS || !mostlyDied(evidence, promotion)) {
            return Verdict.Clear.PASSED;
        }
        Occurrences heavy = new Occurrences(evidence);
        Tally percents = new Tally();
        Rows rows = promotion.within(evidence.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int pause = promotion.pauseRow(row);
            double percent = 100 * promotion.promoted(row) / oldSize(evidence, pause);
            percents.add(percent);
            if (percent >= OLD_PERCENT) {
                heavy.addPause(pause, percent);
            }
        }
        if (heavy.count() >= Math.max(FEWEST, percents.count() / 4)) {
            return finding(
                    evidence,
                    heavy,
                    Units.count(heavy.count()) + " of " + Units.count(percents.count(), "young collection")
                            + " each filled over 3% of the old generation, which had to be collected "
                            + Units.count(oldCollections, "time") + ".",
                    new Measurement("Most filled by one", heavy.worstScore(), OLD_PERCENT, Quantity.PERCENT));
        }
        // A low threshold does no harm unless it moves enough to fill the old generation.
        return percents.total() >= 100 ? collapsed(evidence) : Verdict.Clear.PASSED;
    }

    /** If the old generation kept what it was given, that is growth, and the promotion was right. */
    private static boolean mostlyDied(Evidence evidence, PromotionForecast promotion) {
        Tally old = new Tally();
        Rows rows = promotion.within(evidence.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int reading = evidence.pauses.heapRow(promotion.pauseRow(row), evidence.heap);
            old.add(reading < 0 ? Double.NaN : evidence.heap.after(Space.OLD, reading));
        }
        return promotion.promoted(evidence.settled).total() > 2 * (old.last() - old.min());
    }

    /** NaN after a failed copy, which turns whole young regions old. */
    private static double oldSize(Evidence evidence, int pause) {
        int reading = evidence.pauses.heapRow(pause, evidence.heap);
        if (reading < 0 || evidence.pauses.type(pause).failedToCopy()) {
            return Double.NaN;
        }
        return evidence.uses(Collector.G1)
                ? evidence.jvm.number(JvmFact.MAX_HEAP).orElse(evidence.heap.capacity(reading))
                : PromotionForecast.oldCapacity(evidence.heap, reading);
    }

    private static Verdict collapsed(Evidence evidence) {
        Samples<TenuringField> tables = evidence.timeline.samples(TenuringField.class);
        Occurrences collapsed = new Occurrences(evidence);
        Rows rows = tables.within(evidence.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int pause = evidence.pauses.rowOf(tables.eventId(row));
            if (pause >= 0
                    && tables.get(TenuringField.THRESHOLD, row) <= 1
                    && tables.get(TenuringField.MAX_THRESHOLD, row) > 1) {
                collapsed.addPause(pause, evidence.pauses.duration(pause));
            }
        }
        double percent = 100.0 * collapsed.count() / rows.count();
        if (collapsed.count() < FEWEST || percent < COLLAPSED_PERCENT) {
            return Verdict.Clear.PASSED;
        }
        return finding(
                        evidence,
                        collapsed,
                        "In " + Units.count(collapsed.count(), "young collection") + " the tenuring threshold was"
                                + " down to 1, so objects were promoted after surviving only once.",
                        new Measurement("Share of young collections", percent, COLLAPSED_PERCENT, Quantity.PERCENT))
                .inLane("tenuring");
    }

    private static Finding finding(Evidence evidence, Occurrences where, String explanation, Measurement measurement) {
        Advice advice = evidence.advice()
                .largerYoungGeneration(
                        "Give objects more time to die young", 4, evidence.youngBytes(), evidence.heapBytes());
        advice.largerSurvivors("Make the survivor spaces larger")
                .set("Let them fill further", Flag.TARGET_SURVIVOR_RATIO, 90);
        if (advice.current(Flag.MAX_TENURING_THRESHOLD, TenuringField.OLDEST_AGE) < TenuringField.OLDEST_AGE) {
            advice.set("Let objects stay young for longer", Flag.MAX_TENURING_THRESHOLD, TenuringField.OLDEST_AGE);
        }
        advice.say("Find what lives through a few young collections: large batches, queues or short-lived caches");
        // It is a cause of full collections and of time paused, not of the length of these pauses.
        boolean harmful = evidence.isPausedTooMuch() || evidence.fellBackToFull();
        return new Finding(
                        RULE,
                        harmful ? Severity.WARNING : Severity.NOTE,
                        explanation,
                        measurement,
                        where.episode(),
                        advice)
                .withGist("short-lived objects were promoted to the old generation");
    }
}
