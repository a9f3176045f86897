package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.diagnosis.evidence.Footprint;
import java.util.Optional;

/**
 * The memory limit that a run needs, as a sum.
 *
 * @param heapBytes the maximum heap, all of which is touched in time
 * @param beyondHeapBytes at its largest
 * @param growing whether something beyond the heap keeps growing, so that no limit will last
 */
public record ContainerSize(double heapBytes, double beyondHeapBytes, double marginBytes, boolean growing) {
    /** For peaks that the run did not show. A judgement: a tenth to a quarter is usual. */
    private static final double MARGIN_SHARE = 0.15;

    private static final double STEP_BYTES = 16 << 20;

    /** Empty if the source does not look beyond the heap. */
    static Optional<ContainerSize> of(double heapBytes, Footprint process) {
        double beyond = process.beyondHeapBytes();
        return Double.isNaN(beyond)
                ? Optional.empty()
                : Optional.of(new ContainerSize(
                        heapBytes,
                        beyond,
                        limitFor(heapBytes, beyond) - heapBytes - beyond,
                        !process.growing().isEmpty()));
    }

    /** With the margin, and rounded up. */
    public static double limitFor(double heapBytes, double beyondHeapBytes) {
        return Math.ceil((heapBytes + beyondHeapBytes) * (1 + MARGIN_SHARE) / STEP_BYTES) * STEP_BYTES;
    }

    /** The heap that leaves the rest and the margin within a limit; negative if none does. */
    public static double heapWithin(double limitBytes, double beyondHeapBytes) {
        return limitBytes / (1 + MARGIN_SHARE) - beyondHeapBytes;
    }

    public double bytes() {
        return Math.rint(heapBytes + beyondHeapBytes + marginBytes);
    }
}
