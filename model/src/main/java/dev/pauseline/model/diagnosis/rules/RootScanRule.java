package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Straggler;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of G1's workers scans a root that cannot be divided, such as a very deep stack, while the others wait for it. */
final class RootScanRule extends Rule {
    /** A shorter wait is not worth anyone's time, and is often only the order in which the workers woke up. */
    private static final double LEAST_SECONDS = 0.01;

    /** A worker that lost its CPU straggles too, but now here and now there. Such a root does in pause after pause. */
    private static final int FEWEST = 3;

    private static final double LEAST_SHARE_OF_PAUSES = 0.25;

    /** The straggler was running, and not waiting for a CPU, if the pause's CPU time is this share of its time. */
    private static final double RUNNING_SHARE = 0.8;

    RootScanRule(Evidence evidence) {
        super(evidence, Scope.VM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToLook() {
        return List.of(Need.WORKER_TIMES);
    }

    static Optional<Straggler> inRoots(Events pauses, int row) {
        return pauses.duration(row) < LEAST_SECONDS
                ? Optional.empty()
                : Straggler.in(pauses, row)
                        .filter(worker -> worker.category() == PhaseCategory.ROOTS
                                && !(pauses.userSeconds(row) + pauses.systemSeconds(row)
                                        < RUNNING_SHARE * worker.seconds()));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences slow = occurrences();
        int longEnough = 0;
        for (int row : census.rows(EventKind.YOUNG, EventKind.MIXED)) {
            longEnough += pauses.duration(row) >= LEAST_SECONDS ? 1 : 0;
            inRoots(pauses, row).ifPresent(worker -> slow.addPause(row, worker.seconds()));
        }
        if (slow.count() < Math.max(FEWEST, LEAST_SHARE_OF_PAUSES * longEnough)) {
            return null;
        }
        Straggler worst = inRoots(pauses, slow.worstRow()).orElseThrow();
        String took = Units.duration(worst.seconds());
        String text =
                "In " + Units.count(slow.count(), "pause") + " one worker scanned roots while the others waited, in the"
                        + " worst for " + took + " (" + worst.phase()
                        + "). One thread's stack, or one class loader's classes, cannot be"
                        + " divided among workers, so more CPUs would not help.";
        return new Symptom(
                        warningIf(cost.hurt(slow)),
                        text,
                        new Measurement("Longest scan by one worker", worst.seconds(), LEAST_SECONDS, Quantity.SECONDS),
                        slow.episode())
                .withGist("one worker scanned roots for up to " + took + " while the others waited")
                .advising(advice -> advice.say("Take a thread dump, and look for a very deep stack")
                        .say("Look for one class loader with very many classes, or very many JNI references")
                        .workerTimes("See which kind of root it is", "trace"));
    }
}
