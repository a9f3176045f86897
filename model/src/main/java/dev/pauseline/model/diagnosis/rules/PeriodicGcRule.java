package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.stats.Trigger;

/** A timer collects an idle JVM, to give memory back to the system. */
final class PeriodicGcRule extends SideTriggerRule {
    PeriodicGcRule(Evidence evidence) {
        super(
                evidence,
                Trigger.PERIODIC,
                "a periodic timer",
                "They were periodic: a timer set them off to give memory back to the system, not a lack of it.");
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1) || setup.uses(Collector.OPENJ9);
    }

    @Override
    void advise(Advice advice) {
        if (fullCollections.by(Trigger.PERIODIC).length > 0) {
            advice.set("Let the timer start a concurrent cycle instead", Flag.G1_PERIODIC_GC_INVOKES_CONCURRENT, true);
        }
        advice.set("If memory need not go back to the system, turn the timer off", Flag.G1_PERIODIC_GC_INTERVAL, 0);
        if (setup.uses(Collector.OPENJ9)) {
            advice.option(
                    "If memory need not go back to the system, do not collect when idle", "-XX:-IdleTuningGcOnIdle");
        }
    }
}
