package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.stats.Trigger;

/** The JVM collects in order to unload compiled code. */
final class CodeCacheRule extends SideTriggerRule {
    /** Before it, a sweeper thread did that. */
    private static final int FIRST_JDK = 20;

    private static final double DEFAULT_BYTES = 240 << 20;

    /** The JVM refuses more. */
    private static final double LARGEST_BYTES = 2047 << 20;

    CodeCacheRule(Evidence evidence) {
        super(
                evidence,
                Trigger.CODE_CACHE,
                "the code cache",
                "The code cache set them off, not the heap: the JVM unloads compiled code only in a collection.");
    }

    @Override
    boolean applies() {
        return setup.isHotSpot() && setup.possibleJdks().newest() >= FIRST_JDK;
    }

    @Override
    void advise(Advice advice) {
        double given = setup.bytes(Flag.RESERVED_CODE_CACHE_SIZE);
        double larger = given < DEFAULT_BYTES
                ? DEFAULT_BYTES
                : Math.min(LARGEST_BYTES, 2 * (Double.isNaN(given) ? DEFAULT_BYTES : given));
        advice.set(
                        "Give compiled code more room, so that it is unloaded less often",
                        Flag.RESERVED_CODE_CACHE_SIZE,
                        Advice.size(larger))
                .changeToG1("Or change to G1, which unloads it while the application runs")
                .say("Find what keeps loading new code: scripts, proxies or generated classes");
    }
}
