package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.text.Units;
import java.util.Optional;

/** Why the system refused a JVM memory or a thread, as far as its fatal error log shows. */
final class Refusal {
    private static final double MB = 1 << 20;

    /** The figures are taken a moment later, and malloc asks for address space in pieces of 64 or 128 MB. */
    private static final double SLACK_BYTES = 128 * MB;
    /** A system also keeps this share of its memory in reserve. */
    private static final double RESERVE_SHARE = 0.03;
    /** Some mappings are not listed. */
    private static final double NEARLY_ALL_MAPPINGS = 0.98;

    /**
     * A limit that was met.
     *
     * @param clause follows {@link #what} and a colon
     */
    record Reason(String clause, String remedy) {}

    private final FatalError error;
    private final Evidence evidence;
    private final double request;

    Refusal(FatalError error, Evidence evidence) {
        this.error = error;
        this.evidence = evidence;
        request = ProcessMemory.orZero(error.get(FatalErrorField.REFUSED));
    }

    /** "the system refused the JVM 4 MB of native memory". */
    String what() {
        if (error.is(FatalErrorField.REFUSED_THREAD)) {
            return "the system refused the JVM a thread";
        }
        return "the system refused the JVM " + (request > 0 ? Units.bytes(request) + " of" : "more") + " native memory";
    }

    /** Limits that are seen to be met come before those that are merely set. */
    Optional<Reason> reason() {
        double spaceLimit = error.get(FatalErrorField.ADDRESS_SPACE_LIMIT);
        double spaceLeft = spaceLimit - error.get(FatalErrorField.ADDRESS_SPACE);
        double mappingsLimit = error.get(FatalErrorField.MAPPINGS_LIMIT);
        double commit = error.get(FatalErrorField.FREE_COMMIT);
        // Windows names no swap space, and pages for as long as it can commit.
        double swap = Double.isNaN(commit)
                ? ProcessMemory.orZero(error.get(FatalErrorField.FREE_SWAP))
                : error.get(FatalErrorField.FREE_SWAP);
        double free = error.get(FatalErrorField.FREE_MEMORY) + swap;
        double slack = Math.max(
                SLACK_BYTES, RESERVE_SHARE * ProcessMemory.orZero(evidence.setup.number(JvmFact.PHYSICAL_MEMORY)));
        if (spaceLeft <= request + SLACK_BYTES) {
            return addressSpace("", spaceLimit);
        } else if (error.get(FatalErrorField.MAPPINGS) >= NEARLY_ALL_MAPPINGS * mappingsLimit) {
            return reason(
                    "the process had all " + Units.count(mappingsLimit) + " mappings that vm.max_map_count allows",
                    "Look for threads or mapped files that pile up, or raise vm.max_map_count");
        } else if (free <= request + slack) {
            return reason(
                    "the machine had only " + Units.bytes(free) + " free",
                    "Stop other processes or add memory. If the heap is larger than it needs to be, lower -Xmx and -Xms");
        } else if (commit <= request + slack) {
            return reason(
                    "it could promise only " + Units.bytes(commit) + " more to all its processes",
                    "Enlarge the page file or the swap space, stop other processes, or lower -Xmx and -Xms");
        } else if (error.is(FatalErrorField.REFUSED_THREAD)) {
            return reason(
                    "a limit on processes was probably met", "Check the container's limit on pids, and ulimit -u");
        } else if (error.is(FatalErrorField.DATA_LIMIT)) {
            return reason(
                    "the process probably met ulimit -d of " + Units.bytes(error.get(FatalErrorField.DATA_LIMIT)),
                    "Raise ulimit -d, or keep the heap and the rest within it");
        }
        return spaceLimit > 0 && Double.isNaN(spaceLeft) ? addressSpace("probably ", spaceLimit) : Optional.empty();
    }

    private Optional<Reason> addressSpace(String doubt, double limit) {
        boolean narrow = evidence.timeline
                .jvm()
                .text(JvmFact.VM_NAME)
                .filter(name -> !name.contains("64-Bit"))
                .isPresent();
        return narrow
                ? reason("a 32-bit JVM " + doubt + "has no more address space", "Use a 64-bit JVM, or lower -Xmx")
                : reason(
                        "the process " + doubt + "met ulimit -v of " + Units.bytes(limit),
                        "Lift ulimit -v: it counts address space, of which a JVM reserves far more than it uses");
    }

    private static Optional<Reason> reason(String clause, String remedy) {
        return Optional.of(new Reason(clause, remedy));
    }
}
