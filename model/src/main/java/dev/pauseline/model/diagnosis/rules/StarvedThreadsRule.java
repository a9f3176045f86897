package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** The collector's threads got far less CPU time than their pauses lasted. */
final class StarvedThreadsRule extends CpuTimeRule {
    /** CPU time for each second of a pause: the least that several workers, two workers and a lone thread get. */
    private static final double MANY_WORKERS_RATIO = 1.5;

    private static final double FEW_WORKERS_RATIO = 1;
    private static final double ONE_THREAD_RATIO = 0.5;
    private static final int MANY_WORKERS = 4;

    /** A thread that runs all through a pause gets this much, after rounding. */
    private static final double WHOLE_CPU_RATIO = 0.9;

    StarvedThreadsRule(Evidence evidence) {
        super(evidence);
    }

    @Override
    double lostSeconds(int row) {
        double due = leastRatio(row) * (real(row) - ROUNDING_SECONDS);
        return cpu(row) + ROUNDING_SECONDS < due
                        && RootScanRule.inRoots(pauses, row).isEmpty()
                ? due - cpu(row)
                : 0;
    }

    @Override
    Symptom describe(Occurrences starved) {
        int worst = starved.worstRow();
        String count = Units.count(starved.count(), "pause");
        String text = "In " + count + " the collector's threads waited rather than worked. In the worst, which took "
                + Units.duration(real(worst)) + ", they got " + Units.duration(cpu(worst))
                + " of CPU time between them.";
        Measurement used = new Measurement("CPUs in use", cpu(worst) / real(worst), leastRatio(worst), Quantity.NUMBER);
        if (mayBeOneWorker(worst)) {
            return new Symptom(
                            warningIf(cost.hurtUnderAnyGoal(starved)),
                            text
                                    + " That is one whole CPU: either there was no second one for them, or one worker had all the work.",
                            used,
                            starved.episode())
                    .withGist("the collector's threads used only one CPU between them in " + count)
                    .advising(advice -> advise(
                            advice.workerTimes("See whether one worker had all the work", "debug"), workers(worst)));
        }
        return new Symptom(warningIf(cost.hurtUnderAnyGoal(starved)), text, used, starved.episode())
                .withGist("the collector's threads were short of CPU in " + count)
                .advising(advice -> advise(advice, workers(worst)));
    }

    /** Only the times of each worker tell that from a quota of one CPU. */
    private boolean mayBeOneWorker(int row) {
        return cpu(row) >= WHOLE_CPU_RATIO * real(row)
                && !Need.WORKER_TIMES.test().test(evidence);
    }

    private void advise(Advice advice, double workers) {
        advice.say("Check the container's CPU quota, other load on the host, and swapping");
        double cpus = setup.number(JvmFact.CPUS);
        if (workers > cpus) {
            advice.set("Use no more GC threads than CPUs", Flag.PARALLEL_GC_THREADS, Math.round(cpus));
            // G1 refuses to start with more concurrent threads than parallel ones.
            if (setup.number(JvmFact.CONCURRENT_WORKERS) > cpus) {
                advice.with(Flag.CONC_GC_THREADS, Math.round(cpus));
            }
        } else {
            advice.name("Tell the JVM how many CPUs it really gets", Flag.ACTIVE_PROCESSOR_COUNT);
        }
        advice.asynchronousLog();
    }

    /** Only young and mixed pauses are sure to be parallel from end to end. */
    private double leastRatio(int row) {
        EventType type = pauses.type(row);
        double workers = workers(row);
        if (setup.uses(Collector.SERIAL)
                || timeline.jvm().collector().isEmpty()
                || workers == 1
                || type.failedToCopy()
                || (type.kind() != EventKind.YOUNG && type.kind() != EventKind.MIXED)) {
            return ONE_THREAD_RATIO;
        }
        return workers >= MANY_WORKERS ? MANY_WORKERS_RATIO : FEW_WORKERS_RATIO;
    }

    private double workers(int row) {
        double own = pauses.workers(row);
        return Double.isNaN(own) ? setup.number(JvmFact.PARALLEL_WORKERS) : own;
    }
}
