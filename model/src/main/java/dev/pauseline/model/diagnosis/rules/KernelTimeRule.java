package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** The kernel did much of the work in pauses. */
final class KernelTimeRule extends CpuTimeRule {
    /** Of a pause's real time. Collecting takes no system calls, so a healthy pause has next to none. */
    private static final double KERNEL_PERCENT = 50;

    /** Dozens of workers reach half the real time with a trifle each, so it must be a real part of their work too. */
    private static final double LEAST_SHARE_OF_USER_TIME = 0.5;

    KernelTimeRule(Evidence evidence) {
        super(evidence);
    }

    @Override
    double lostSeconds(int row) {
        double system = pauses.systemSeconds(row);
        boolean heavy = 100 * system >= KERNEL_PERCENT * real(row)
                && system >= LEAST_SHARE_OF_USER_TIME * pauses.userSeconds(row);
        return heavy ? system : 0;
    }

    @Override
    Symptom describe(Occurrences heavy) {
        int worst = heavy.worstRow();
        String count = Units.count(heavy.count(), "pause");
        String text = "In " + count + " the kernel did much of the work, as it does when it has to find or swap in"
                + " memory. The worst had " + Units.duration(heavy.worstScore()) + " of system time against "
                + Units.duration(pauses.userSeconds(worst)) + " of user time.";
        Measurement share = new Measurement(
                "System time against real time",
                100 * heavy.worstScore() / real(worst),
                KERNEL_PERCENT,
                Quantity.PERCENT);
        return new Symptom(warningIf(cost.hurtUnderAnyGoal(heavy)), text, share, heavy.episode())
                .withGist("the kernel did much of the work in " + count)
                .advising(advice -> advice.fixedHeap("Start the heap at nearly its full size")
                        .set("Have the kernel hand over the heap's pages at start-up", Flag.ALWAYS_PRE_TOUCH, true)
                        .say("Check for swapping, and for transparent huge pages set to \"always\""));
    }
}
