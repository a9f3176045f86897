package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.OptionalDouble;

/** The collector's threads got far less CPU time than their pauses lasted. */
final class StarvedThreadsRule {
    static final Rule RULE = new Rule(
            "starved-gc-threads",
            "GC threads are short of CPU",
            "cpu",
            Rule.Scope.VM_COLLECTIONS,
            StarvedThreadsRule::check);

    /** CPU time for each second of a pause: the least that several workers, two workers and a lone thread get. */
    private static final double MANY_WORKERS_RATIO = 1.5;

    private static final double FEW_WORKERS_RATIO = 1;
    private static final double ONE_THREAD_RATIO = 0.5;
    private static final int MANY_WORKERS = 4;

    private StarvedThreadsRule() {}

    private static Verdict check(Evidence evidence) {
        PauseCpuTimes times = new PauseCpuTimes(evidence);
        Occurrences starved = new Occurrences(evidence);
        for (int row : times.rows()) {
            double due = leastRatio(evidence, row) * (times.real(row) - PauseCpuTimes.ROUNDING_SECONDS);
            if (times.cpu(row) + PauseCpuTimes.ROUNDING_SECONDS < due) {
                starved.addPause(row, due - times.cpu(row));
            }
        }
        if (!times.matters(starved)) {
            return times.withoutTrouble();
        }
        int worst = starved.worstRow();
        Advice advice = evidence.advice().say("Check the container's CPU quota, other load on the host, and swapping");
        OptionalDouble cpus = evidence.jvm.number(JvmFact.CPUS);
        if (workers(evidence, worst) > cpus.orElse(Double.NaN)) {
            advice.set("Use no more GC threads than CPUs", Flag.PARALLEL_GC_THREADS, Math.round(cpus.getAsDouble()));
            // G1 refuses to start with more concurrent threads than parallel ones.
            if (evidence.jvm.number(JvmFact.CONCURRENT_WORKERS).orElse(0) > cpus.getAsDouble()) {
                advice.with(Flag.CONC_GC_THREADS, Math.round(cpus.getAsDouble()));
            }
        } else {
            advice.set("Tell the JVM how many CPUs it really gets", Flag.ACTIVE_PROCESSOR_COUNT, "<n>");
        }
        return new Finding(
                        RULE,
                        evidence.harm(starved),
                        "In " + Units.count(starved.count(), "pause")
                                + " the collector's threads waited rather than worked."
                                + " In the worst, which took " + Units.duration(times.real(worst)) + ", they got "
                                + Units.duration(times.cpu(worst)) + " of CPU time between them.",
                        new Measurement(
                                "CPUs in use",
                                times.cpu(worst) / times.real(worst),
                                leastRatio(evidence, worst),
                                Quantity.NUMBER),
                        starved.episode(),
                        advice.asynchronousLog())
                .withGist("the collector's threads were short of CPU in " + Units.count(starved.count(), "pause"));
    }

    /** Only young and mixed pauses are sure to be parallel from end to end. */
    private static double leastRatio(Evidence evidence, int row) {
        EventType type = evidence.pauses.type(row);
        double workers = workers(evidence, row);
        if (evidence.uses(Collector.SERIAL)
                || evidence.jvm.collector().isEmpty()
                || workers == 1
                || type.failedToCopy()
                || (type.kind() != EventKind.YOUNG && type.kind() != EventKind.MIXED)) {
            return ONE_THREAD_RATIO;
        }
        return workers >= MANY_WORKERS ? MANY_WORKERS_RATIO : FEW_WORKERS_RATIO;
    }

    private static double workers(Evidence evidence, int row) {
        double own = evidence.pauses.workers(row);
        return Double.isNaN(own) ? evidence.jvm.number(JvmFact.PARALLEL_WORKERS).orElse(Double.NaN) : own;
    }
}
