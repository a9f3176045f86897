package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;

/**
 * From JDK 22 on, G1 leaves a region in place if native code has pinned an object in it. A recording reports that as
 * a failed evacuation, like a lack of space. Only the room that the heap had tells the two apart.
 */
final class PinnedRegions {
    private static final int FIRST_JDK = 22;
    /** Regions are seldom filled to their ends, so the last one goes somewhat before the bytes do. */
    private static final double FULL_SHARE = 0.85;

    private PinnedRegions() {}

    /** Marks a failed pause as pinned instead, if all that it copied fitted beside what was there. */
    static void tellFromLackOfSpace(EventDraft pause, Configuration configuration) {
        if (configuration.jdk() < FIRST_JDK
                || !pause.flags.contains(EventFlag.EVACUATION_FAILURE)
                || !pause.hasHeap()) {
            return;
        }
        Sample<HeapField> heap = pause.heap();
        // A young pause copies no more than its regions held, and no pause copies more than it leaves.
        double young = heap.get(HeapField.EDEN_BEFORE) + heap.get(HeapField.SURVIVOR_BEFORE);
        double left = heap.get(HeapField.USED_AFTER);
        double copiedAtMost = pause.kind == EventKind.YOUNG && young < left ? young : left;
        if (heap.get(HeapField.USED_BEFORE) + copiedAtMost < FULL_SHARE * configuration.maxHeapBytes()) {
            pause.flags.remove(EventFlag.EVACUATION_FAILURE);
            pause.flags.add(EventFlag.PINNED);
        }
    }
}
