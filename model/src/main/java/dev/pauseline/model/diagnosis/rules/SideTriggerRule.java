package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collections that something other than the heap set off. Full ones stop the application; the rest only cost CPU. */
abstract class SideTriggerRule extends Rule {
    /** Concurrent cycles are worth a note only if they are a habit, and a real part of the collector's work. */
    private static final int FEWEST_CONCURRENT = 5;

    private static final double CONCURRENT_PERCENT = 25;

    private final Trigger trigger;
    private final String source;
    private final String why;

    /**
     * Takes the words for the trigger.
     *
     * @param source what set them off, as the subject of a clause
     * @param why a sentence
     */
    SideTriggerRule(Evidence evidence, Trigger trigger, String source, String why) {
        super(evidence, Scope.JVM_COLLECTIONS);
        this.trigger = trigger;
        this.source = source;
        this.why = why;
    }

    abstract void advise(Advice advice);

    @Override
    final List<Need> needsToPass() {
        return List.of(Need.CAUSES);
    }

    @Override
    final @Nullable Symptom find() {
        Occurrences full = occurrences(time.afterWarmUp(fullCollections.by(trigger)));
        if (!full.isEmpty()) {
            String text = full.stopped("full collection") + ". " + why;
            return new Symptom(
                            warningIf(cost.hurt(full)),
                            text,
                            full.counted("Such full collections after warm-up"),
                            full.episode())
                    .withGist(source + " set off " + full.ofLength("full collection"))
                    .advising(this::advise);
        }
        int count = census.collections(trigger);
        double percent = 100.0 * count / census.collections();
        if (count < FEWEST_CONCURRENT || percent < CONCURRENT_PERCENT || !setup.usesConcurrentCollector()) {
            return null;
        }
        String text = Units.count(count, "concurrent cycle") + " ran, which cost CPU rather than long pauses. " + why;
        Measurement share = new Measurement("Share of collections", percent, CONCURRENT_PERCENT, Quantity.PERCENT);
        return new Symptom(Severity.NOTE, text, share, Episode.of(time.range, count)).advising(this::advise);
    }
}
