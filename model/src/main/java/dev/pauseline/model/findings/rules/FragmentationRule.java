package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Heap;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.Arrays;

/** CMS does not compact, so its free space can be in pieces that are all too small for an object. */
final class FragmentationRule {
    static final Rule RULE = new Rule(
            "fragmentation",
            "The old generation is fragmented",
            "heap",
            Rule.Scope.JVM_COLLECTIONS,
            FragmentationRule::check);

    private FragmentationRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.uses(Collector.CMS)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Occurrences failed = Occurrences.of(
                evidence,
                Arrays.stream(evidence.fullCollections.fromPressure())
                        .filter(evidence.fullCollections::isFromFragmentation)
                        .toArray());
        if (failed.isEmpty()) {
            return evidence.heap.reports(Space.YOUNG)
                    ? Verdict.Clear.PASSED
                    : new Verdict.Lacking("the sizes of the generations around young collections");
        }
        Heap heap = evidence.heap;
        int reading = evidence.pauses.heapRow(failed.worstRow(), heap);
        String free = Units.bytes(PromotionForecast.oldCapacity(heap, reading - 1) - heap.before(Space.OLD, reading));
        return new Finding(
                        RULE,
                        Severity.WARNING,
                        "Promotion failed " + Wording.times(failed.count()) + " although the old generation had room: "
                                + free + " free at the worst, for a young generation of "
                                + Units.bytes(heap.capacity(Space.YOUNG, reading - 1))
                                + ". CMS does not compact, so that space was in pieces too small to use.",
                        new Measurement("Failures with room to spare", (double) failed.count(), 0, Quantity.COUNT),
                        failed.episode(),
                        evidence.advice()
                                .changeToG1("Change to G1, which compacts as it goes")
                                .say("Find the large arrays that reach the old generation, and split or reuse them")
                                .earlierMarking())
                .withGist("fragmentation made promotion fail with " + free + " free");
    }
}
