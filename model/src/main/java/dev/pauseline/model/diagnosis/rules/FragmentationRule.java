package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CMS does not compact, so its free space can be in pieces that are all too small for an object. */
final class FragmentationRule extends Rule {
    FragmentationRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.CMS);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(Need.GENERATION_SIZES);
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences failed = occurrences(Arrays.stream(fullCollections.fromPressure())
                .filter(fullCollections::isFromFragmentation)
                .toArray());
        if (failed.isEmpty()) {
            return null;
        }
        int reading = pauses.heapRow(failed.worstRow(), heap);
        String free = Units.bytes(PromotionForecast.oldCapacity(heap, reading - 1) - heap.before(Space.OLD, reading));
        String text = "Promotion failed " + Wording.times(failed.count()) + " although the old generation had room: "
                + free + " free at the worst, for a young generation of "
                + Units.bytes(heap.capacity(Space.YOUNG, reading - 1))
                + ". CMS does not compact, so that space was in pieces too small to use.";
        return new Symptom(Severity.WARNING, text, failed.counted("Failures with room to spare"), failed.episode())
                .withGist("fragmentation made promotion fail with " + free + " free")
                .advising(advice -> advice.changeToG1("Change to G1, which compacts as it goes")
                        .say("Find the large arrays that reach the old generation, and split or reuse them")
                        .earlierMarking());
    }
}
