package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.jvm.JvmFact;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The sizes of G1's regions that a run could have. */
final class RegionSizes {
    private static final double MB = 1 << 20;
    private static final int LARGE_REGIONS_JDK = 18;

    /** With fewer, G1 cannot keep a young generation, a reserve and whole free regions at once. */
    private static final int FEWEST_REGIONS = 32;

    /** Of the humongous bytes. The rest can be the odd giant that no region would take. */
    private static final double ORDINARY_SHARE = 0.9;

    private RegionSizes() {}

    /** What the JDK allows, and the heap has room for. */
    static double largest(Evidence evidence) {
        double allowed = (evidence.setup.possibleJdks().oldest() >= LARGE_REGIONS_JDK ? 512 : 32) * MB;
        double heap = evidence.shape.heapBytes();
        return Double.isNaN(heap)
                ? allowed
                : Math.min(allowed, (double) Long.highestOneBit((long) (heap / FEWEST_REGIONS)));
    }

    /** The smallest region in which nearly all of the recorded humongous bytes are ordinary objects; NaN if none were. */
    static double forHumongousObjects(Evidence evidence) {
        StackSamples objects = evidence.timeline.code().largeObjects();
        double now = evidence.setup.number(JvmFact.REGION_SIZE);
        double[] sizes = IntStream.range(
                        objects.firstFrom(evidence.time.range.from()), objects.firstAfter(evidence.time.range.to()))
                .mapToDouble(objects::bytes)
                .filter(bytes -> bytes > now / 2)
                .sorted()
                .toArray();
        double wanted = ORDINARY_SHARE * Arrays.stream(sizes).sum();
        double covered = 0;
        for (double size : sizes) {
            covered += size;
            if (covered >= wanted) {
                // An object is humongous above half a region, and regions come in powers of two.
                return 4.0 * Long.highestOneBit((long) size - 1);
            }
        }
        return Double.NaN;
    }
}
