package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.source.RuntimeFamily;
import java.util.function.Predicate;

/**
 * Evidence that a rule cannot do without. Those that only one rule has are declared there.
 *
 * @param phrase what the user is told is lacking
 */
record Need(String phrase, Predicate<Evidence> test) {
    static final Need TIME_STAMPS = new Need("time stamps", evidence -> evidence.time.isTimed());

    static final Need PAUSE_TIMES = new Need(
            "the times of pauses", evidence -> evidence.statistics.figures().knowsPauses());

    /** ZGC's cycles and stalls tell enough without its pauses. */
    static final Need EACH_PAUSE = new Need(
            "the times of pauses",
            evidence -> evidence.timeline.coverage().hasEachPause() || evidence.setup.uses(Collector.Z));

    static final Need SINGLE_COLLECTIONS = new Need(
            "single collections", evidence -> evidence.timeline.coverage().runtime() != RuntimeFamily.D);

    static final Need SOME_OF_THE_TIME = new Need("the lines of this time", evidence -> !evidence.time.isUnseen());

    static final Need CAUSES = new Need("the causes of collections", evidence -> evidence.census.statesCauses());

    static final Need GENERATION_SIZES = new Need(
            "the sizes of the generations around young collections",
            evidence -> evidence.timeline.heap().reports(Space.YOUNG));

    static final Need WORKER_TIMES = new Need(
            "the detailed phases of pauses",
            evidence -> evidence.timeline.pauses().phaseTypes().stream()
                    .anyMatch(type -> type.unit() == PhaseUnit.WORKER_TIME));

    /** The same, or something else that would show the trouble as well. */
    Need or(Predicate<Evidence> other) {
        return new Need(phrase, test.or(other));
    }

    /** The same lack in the user's words, found out in another way. */
    Need testedBy(Predicate<Evidence> other) {
        return new Need(phrase, other);
    }
}
