package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.diagnosis.sizing.HeapLimits;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The process is at its container's limit, or its heap may grow past that or past the machine's memory. */
final class MemoryLimitRule extends Rule {
    /** Containers that are sized tightly run at 90%. Above this, one compilation or a burst of threads is too much. */
    private static final double NEAR_PERCENT = 95;

    private final Footprint process = evidence.footprint();
    private final double maxHeap = setup.number(JvmFact.MAX_HEAP);
    private final double room = HeapLimits.of(evidence).memoryBytes();
    private final double beyondHeap =
            Double.isNaN(process.beyondHeapBytes()) ? Footprint.leastBeyond(maxHeap) : process.beyondHeapBytes();

    MemoryLimitRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    /** That a heap fits the machine says nothing of a container that we do not know of. */
    @Override
    boolean applies() {
        return !Double.isNaN(process.limitBytes()) || cannotFit();
    }

    @Override
    List<Need> needsToPass() {
        return List.of(
                new Need("the maximum heap", any -> !Double.isNaN(maxHeap)),
                new Need("the resident size", any -> !Double.isNaN(process.residentBytes())));
    }

    @Override
    @Nullable
    Symptom find() {
        if (isAtTheLimit(process)) {
            return atTheLimit(percentOfLimit(process));
        }
        return cannotFit() ? heapTooLarge() : null;
    }

    /** By its last reading, or by what it has grown since. */
    static boolean isAtTheLimit(Footprint process) {
        return percentOfLimit(process) >= NEAR_PERCENT
                || process.ceiling()
                        .filter(ceiling -> ceiling.part().isEmpty() && ceiling.secondsLeft() == 0)
                        .isPresent();
    }

    private static double percentOfLimit(Footprint process) {
        return 100 * process.heldBytes() / process.limitBytes();
    }

    /** While a part grows, that is the trouble, and no heap is small enough. */
    private boolean cannotFit() {
        return maxHeap + (process.growing().isEmpty() ? beyondHeap : Footprint.leastBeyond(maxHeap)) > room;
    }

    private Symptom atTheLimit(double percent) {
        String size = (Double.isNaN(process.residentBytes()) || percent < NEAR_PERCENT ? "no less than " : "")
                + Units.bytes(process.heldBytes()) + " of its " + Units.bytes(process.limitBytes()) + " limit";
        boolean killed = timeline.coverage().farewell() == Coverage.Farewell.MISSING
                && FatalError.of(timeline).isEmpty()
                && time.range.to() >= timeline.span().to();
        String gist = killed ? "the JVM was probably killed at " + size : "the process holds " + size;
        String text = Wording.capitalised(gist) + ". "
                + (killed ? "Its output stops there without a sign of an exit. " : "")
                + "At the limit the kernel kills a process, with exit code 137 and no OutOfMemoryError.";
        return new Symptom(
                        killed ? Severity.CRITICAL : Severity.WARNING,
                        text,
                        new Measurement("Share of the limit", percent, NEAR_PERCENT, Quantity.PERCENT),
                        Episode.of(time.range, 1))
                .withGist(gist)
                .asVariant(Variant.AT_THE_LIMIT)
                .inLane(lane())
                .advising(this::advise);
    }

    private Symptom heapTooLarge() {
        String gist = "a heap of " + Units.bytes(maxHeap) + " cannot fit "
                + (room == process.limitBytes()
                        ? "the container's limit of " + Units.bytes(room)
                        : "the " + Units.bytes(room) + " of memory that there is");
        String text = Wording.capitalised(gist) + ". The process needs "
                + (Double.isNaN(process.beyondHeapBytes()) ? "at least " : "about ") + Units.bytes(beyondHeap)
                + " besides, and in time a JVM uses all of its heap, however little of it is live.";
        return new Symptom(
                        Severity.WARNING,
                        text,
                        new Measurement("Heap and the rest", maxHeap + beyondHeap, room, Quantity.BYTES),
                        Episode.of(time.range, 1))
                .withGist(gist)
                .asVariant(Variant.HEAP_OVER_THE_LIMIT)
                .inLane(lane())
                .advising(this::advise);
    }

    private String lane() {
        return ProcessMemory.of(timeline).size() > 0 ? Trouble.MEMORY_LIMIT.laneId() : "heap";
    }

    private void advise(Advice advice) {
        if (!process.growing().isEmpty() && !cannotFit()) {
            advice.say("While memory beyond the heap grows, a higher limit only buys time");
        } else if (Double.isNaN(maxHeap)) {
            advice.say("Raise the limit, or lower -Xmx");
        } else {
            advice.fitInto(room, maxHeap, beyondHeap);
        }
    }
}
