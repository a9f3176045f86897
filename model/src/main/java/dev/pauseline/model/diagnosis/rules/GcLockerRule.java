package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collections had to wait for native code to leave JNI critical sections. */
final class GcLockerRule extends Rule {
    /** Any program that unzips its jars delays the odd collection. */
    private static final double CAUSES_PERCENT = 10;

    private static final int FEWEST = 3;

    /** From here on, no collection has the GC locker as its cause. */
    private static final int GONE_IN_JDK = 25;

    private static final String KEEP_THEM_SHORT =
            "Keep JNI critical sections short: compression and encryption of large arrays are the usual ones";

    GcLockerRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.hasYoungPauses()
                && setup.isHotSpot()
                && setup.possibleJdks().oldest() < GONE_IN_JDK;
    }

    @Override
    List<Need> needsToPass() {
        return List.of(Need.CAUSES);
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences failed = Occurrences.ofSamples(evidence, GcLockerField.class);
        if (!failed.isEmpty()) {
            String allocations = Units.count(failed.count(), "allocation");
            String text = allocations + " gave up waiting for native code to allow a collection. That can throw"
                    + " OutOfMemoryError while the heap has room.";
            return new Symptom(Severity.WARNING, text, failed.counted("Allocations that gave up"), failed.episode())
                    .withGist("native code held up collections until " + allocations + " gave up")
                    .advising(advice -> advice.say(KEEP_THEM_SHORT)
                            .set("Let an allocation retry for longer", Flag.GC_LOCKER_RETRY_ALLOCATION_COUNT, 100));
        }
        Occurrences delayed = occurrences(census.rows(Trigger.GC_LOCKER));
        double percent = 100.0 * delayed.count() / census.collections();
        if (delayed.count() < FEWEST || percent < CAUSES_PERCENT) {
            return null;
        }
        String text = Units.count(delayed.count(), "collection") + " had to wait for native code that held an array."
                + " Threads that need memory wait too, and pause times leave that out.";
        Measurement share = new Measurement("Share of collections", percent, CAUSES_PERCENT, Quantity.PERCENT);
        return new Symptom(Severity.NOTE, text, share, delayed.episode())
                .advising(advice -> advice.say(KEEP_THEM_SHORT));
    }
}
