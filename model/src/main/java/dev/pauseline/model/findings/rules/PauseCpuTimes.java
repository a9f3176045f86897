package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Events;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;

/** The pauses of a range that are long enough for their user, system and real time to mean something. */
final class PauseCpuTimes {
    /** Logs round CPU times to 10 ms, which says too little about a shorter pause. */
    private static final double SHORTEST_SECONDS = 0.05;

    static final double ROUNDING_SECONDS = 0.01;

    private static final int FEWEST = 3;
    private static final double LONG_LOSS_SECONDS = 0.4;

    private final Evidence evidence;
    private final Events pauses;
    private final int[] rows;
    private final boolean hasCpuTimes;

    PauseCpuTimes(Evidence evidence) {
        this.evidence = evidence;
        this.pauses = evidence.pauses;
        this.rows = measurable();
        this.hasCpuTimes = hasCpuTimes();
    }

    int[] rows() {
        return rows;
    }

    Verdict withoutTrouble() {
        return hasCpuTimes ? Verdict.Clear.PASSED : new Verdict.Lacking("the CPU times of pauses");
    }

    /** A stray pause on a busy machine is not worth a finding, unless it lost a long time. */
    boolean matters(Occurrences occurrences) {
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

    double cpu(int row) {
        return pauses.userSeconds(row) + pauses.systemSeconds(row);
    }

    double real(int row) {
        return Double.isNaN(pauses.realSeconds(row)) ? pauses.duration(row) : pauses.realSeconds(row);
    }
}
