package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.store.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the pauses that are long enough for their user, system and real time to mean something. */
abstract class CpuTimeRule extends Rule {
    /** Logs give CPU and real times in steps of this. */
    static final double ROUNDING_SECONDS = 0.01;

    /** Logs round CPU times to 10 ms, which says too little about a shorter pause. */
    private static final double SHORTEST_SECONDS = 0.05;

    /** A stray pause on a busy machine is not worth a finding, unless it lost a long time. */
    private static final int FEWEST = 3;

    private static final int ONE_IN = 10;

    /** What would be a long pause under any collector. */
    private static final double LONG_LOSS_SECONDS = 0.4;

    CpuTimeRule(Evidence evidence) {
        super(evidence, Scope.VM_COLLECTIONS);
    }

    /** The time that this trouble took from a pause; zero if the pause does not have it. */
    abstract double lostSeconds(int row);

    /** The scores are the seconds lost. */
    abstract Symptom describe(Occurrences troubled);

    @Override
    final List<Need> needsToLook() {
        return List.of(new Need("the CPU times of pauses", any -> hasCpuTimes()));
    }

    /** Some platforms print zero for every pause. */
    private boolean hasCpuTimes() {
        return pauses.hasCpuTimes()
                && (IntStream.range(0, pauses.size()).anyMatch(row -> cpu(row) > 0)
                        || IntStream.range(0, pauses.size())
                                .noneMatch(row -> pauses.duration(row) >= SHORTEST_SECONDS));
    }

    @Override
    final @Nullable Symptom find() {
        Occurrences troubled = occurrences();
        int measurable = 0;
        Rows rows = pauses.overlapping(time.range);
        for (int row = rows.from(); row < rows.to(); row++) {
            // Writing a dump is one thread's work, and mostly the kernel's.
            if (real(row) >= SHORTEST_SECONDS
                    && !Double.isNaN(cpu(row))
                    && DumpInPauseRule.secondsDumping(pauses, row) == 0) {
                measurable++;
                double lost = lostSeconds(row);
                if (lost > 0) {
                    troubled.addPause(row, lost);
                }
            }
        }
        boolean matters = troubled.count() >= Math.max(FEWEST, measurable / ONE_IN)
                || troubled.worstScore() > Math.max(LONG_LOSS_SECONDS, cost.collectorLimitSeconds());
        return matters ? describe(troubled) : null;
    }

    final double cpu(int row) {
        return pauses.userSeconds(row) + pauses.systemSeconds(row);
    }

    final double real(int row) {
        return Double.isNaN(pauses.realSeconds(row)) ? pauses.duration(row) : pauses.realSeconds(row);
    }
}
