package dev.pauseline.model.findings.rules;

import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** The kernel did much of the work in pauses. */
final class KernelTimeRule {
    static final Rule RULE = new Rule(
            "kernel-time", "High kernel time in pauses", "cpu", Rule.Scope.VM_COLLECTIONS, KernelTimeRule::check);

    private static final double KERNEL_PERCENT = 50;

    private KernelTimeRule() {}

    private static Verdict check(Evidence evidence) {
        PauseCpuTimes times = new PauseCpuTimes(evidence);
        Occurrences heavy = new Occurrences(evidence);
        for (int row : times.rows()) {
            double system = evidence.pauses.systemSeconds(row);
            // Dozens of workers reach half the real time with a trifle each, so it must be a real part of their work.
            if (100 * system >= KERNEL_PERCENT * times.real(row) && 2 * system >= evidence.pauses.userSeconds(row)) {
                heavy.addPause(row, system);
            }
        }
        if (!times.matters(heavy)) {
            return times.withoutTrouble();
        }
        int worst = heavy.worstRow();
        Advice advice = evidence.advice().fixedHeap("Start the heap at its full size");
        return new Finding(
                        RULE,
                        evidence.harm(heavy),
                        "In " + Units.count(heavy.count(), "pause")
                                + " the kernel did much of the work, as it does when it"
                                + " has to find or swap in memory. The worst had " + Units.duration(heavy.worstScore())
                                + " of system time against " + Units.duration(evidence.pauses.userSeconds(worst))
                                + " of user time.",
                        new Measurement(
                                "System time against real time",
                                100 * heavy.worstScore() / times.real(worst),
                                KERNEL_PERCENT,
                                Quantity.PERCENT),
                        heavy.episode(),
                        advice.set(
                                        "Have the kernel hand over the heap's pages at start-up",
                                        Flag.ALWAYS_PRE_TOUCH,
                                        true)
                                .say("Check for swapping, and for transparent huge pages set to \"always\""))
                .withGist("the kernel did much of the work in " + Units.count(heavy.count(), "pause"));
    }
}
