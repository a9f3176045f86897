package dev.pauseline.model.findings;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.Rows;
import dev.pauseline.model.Units;
import dev.pauseline.model.stats.Quantity;
import java.util.Arrays;
import java.util.OptionalDouble;

/** The two rules on the user, system and real time of pauses. */
final class CpuRules {
    /** Logs round CPU times to 10 ms, which says too little about a shorter pause. */
    private static final double SHORTEST_SECONDS = 0.05;

    private static final double ROUNDING_SECONDS = 0.01;

    /** CPU time for each second of a pause: the least that several workers, two workers and a lone thread get. */
    private static final double MANY_WORKERS_RATIO = 1.5;

    private static final double FEW_WORKERS_RATIO = 1;
    private static final double ONE_THREAD_RATIO = 0.5;
    private static final int MANY_WORKERS = 4;
    private static final double KERNEL_PERCENT = 50;
    private static final int FEWEST = 3;
    private static final double LONG_LOSS_SECONDS = 0.4;

    private static final Verdict LACKING = new Verdict.Lacking("the CPU times of pauses");

    private final Evidence evidence;
    private final Events pauses;
    private final int[] rows;
    private final boolean hasCpuTimes;

    CpuRules(Evidence evidence) {
        this.evidence = evidence;
        this.pauses = evidence.pauses;
        this.rows = measurable();
        this.hasCpuTimes = hasCpuTimes();
    }

    Verdict starvedThreads() {
        Occurrences starved = new Occurrences(evidence);
        for (int row : rows) {
            double due = leastRatio(row) * (real(row) - ROUNDING_SECONDS);
            if (cpu(row) + ROUNDING_SECONDS < due) {
                starved.addPause(row, due - cpu(row));
            }
        }
        if (!matters(starved)) {
            return hasCpuTimes ? Verdict.Clear.PASSED : LACKING;
        }
        int worst = starved.worstRow();
        Advice advice = evidence.advice().say("Check the container's CPU quota, other load on the host, and swapping");
        OptionalDouble cpus = evidence.jvm.number(JvmFact.CPUS);
        if (workers(worst) > cpus.orElse(Double.NaN)) {
            advice.set("Use no more GC threads than CPUs", Flag.PARALLEL_GC_THREADS, Math.round(cpus.getAsDouble()));
        } else {
            advice.set("Tell the JVM how many CPUs it really gets", Flag.ACTIVE_PROCESSOR_COUNT, "<n>");
        }
        return new Finding(
                Rule.STARVED_GC_THREADS,
                evidence.harm(starved),
                "In " + Units.count(starved.count(), "pause") + " the collector's threads waited rather than worked."
                        + " In the worst, which took " + Units.duration(real(worst)) + ", they got "
                        + Units.duration(cpu(worst)) + " of CPU time between them.",
                new Measurement("CPUs in use", cpu(worst) / real(worst), leastRatio(worst), Quantity.NUMBER),
                starved.episode(),
                advice.asynchronousLog());
    }

    /** Only young and mixed pauses are sure to be parallel from end to end. */
    private double leastRatio(int row) {
        EventType type = pauses.type(row);
        double workers = workers(row);
        if (evidence.uses(Collector.SERIAL)
                || evidence.jvm.collector().isEmpty()
                || workers == 1
                || type.failedToCopy()
                || (type.kind() != EventKind.YOUNG && type.kind() != EventKind.MIXED)) {
            return ONE_THREAD_RATIO;
        }
        return workers >= MANY_WORKERS ? MANY_WORKERS_RATIO : FEW_WORKERS_RATIO;
    }

    private double workers(int row) {
        double own = pauses.workers(row);
        return Double.isNaN(own) ? evidence.jvm.number(JvmFact.PARALLEL_WORKERS).orElse(Double.NaN) : own;
    }

    Verdict kernelTime() {
        Occurrences heavy = new Occurrences(evidence);
        for (int row : rows) {
            double system = pauses.systemSeconds(row);
            // Dozens of workers reach half the real time with a trifle each, so it must be a real part of their work.
            if (100 * system >= KERNEL_PERCENT * real(row) && 2 * system >= pauses.userSeconds(row)) {
                heavy.addPause(row, system);
            }
        }
        if (!matters(heavy)) {
            return hasCpuTimes ? Verdict.Clear.PASSED : LACKING;
        }
        int worst = heavy.worstRow();
        OptionalDouble max = evidence.jvm.number(JvmFact.MAX_HEAP);
        Advice advice = evidence.advice();
        if (!(evidence.jvm.number(JvmFact.INITIAL_HEAP).orElse(0) >= max.orElse(Double.NaN))) {
            advice.option(
                    "Start the heap at its full size",
                    "-Xms" + (max.isPresent() ? Advice.size(max.getAsDouble()) : "<as -Xmx>"));
        }
        return new Finding(
                Rule.KERNEL_TIME,
                evidence.harm(heavy),
                "In " + Units.count(heavy.count(), "pause") + " the kernel did much of the work, as it does when it"
                        + " has to find or swap in memory. The worst had " + Units.duration(heavy.worstScore())
                        + " of system time against " + Units.duration(pauses.userSeconds(worst)) + " of user time.",
                new Measurement(
                        "System time against real time",
                        100 * heavy.worstScore() / real(worst),
                        KERNEL_PERCENT,
                        Quantity.PERCENT),
                heavy.episode(),
                advice.set("Have the kernel hand over the heap's pages at start-up", Flag.ALWAYS_PRE_TOUCH, true)
                        .say("Check for swapping, and for transparent huge pages set to \"always\""));
    }

    /** A stray pause on a busy machine is not worth a finding, unless it lost a long time. */
    private boolean matters(Occurrences occurrences) {
        return hasCpuTimes
                && (occurrences.count() >= Math.max(FEWEST, rows.length / 10)
                        || occurrences.worstScore() > Math.max(LONG_LOSS_SECONDS, evidence.goalSeconds()));
    }

    /** Some platforms print zero for every pause. */
    private boolean hasCpuTimes() {
        boolean anyLong = false;
        for (int row = 0; row < pauses.size() && pauses.hasCpuTimes(); row++) {
            if (cpu(row) > 0) {
                return true;
            }
            anyLong |= pauses.duration(row) >= SHORTEST_SECONDS;
        }
        return pauses.hasCpuTimes() && !anyLong;
    }

    private int[] measurable() {
        Rows all = pauses.overlapping(evidence.range);
        int[] measurable = new int[pauses.hasCpuTimes() ? all.count() : 0];
        int count = 0;
        for (int i = 0; i < measurable.length; i++) {
            int row = all.from() + i;
            if (real(row) >= SHORTEST_SECONDS && !Double.isNaN(cpu(row))) {
                measurable[count++] = row;
            }
        }
        return Arrays.copyOf(measurable, count);
    }

    private double cpu(int row) {
        return pauses.userSeconds(row) + pauses.systemSeconds(row);
    }

    private double real(int row) {
        return Double.isNaN(pauses.realSeconds(row)) ? pauses.duration(row) : pauses.realSeconds(row);
    }
}
