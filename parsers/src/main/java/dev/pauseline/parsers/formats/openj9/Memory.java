package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** The heap at the start of a pause's first increment and at the end of its last. */
final class Memory {
    private static final Token FREE = Tag.attribute("free");
    private static final Token TOTAL = Tag.attribute("total");

    private static final class Snapshot {
        double used = Double.NaN;
        double capacity = Double.NaN;
        double youngUsed = Double.NaN;
        double youngCapacity = Double.NaN;
        double oldUsed = Double.NaN;
        double oldCapacity = Double.NaN;

        /** The survivor space is empty between scavenges, but is reported as full because it is reserved. */
        double reserved;
    }

    private @Nullable Snapshot before;
    private @Nullable Snapshot after;
    private @Nullable Snapshot open;

    void beginBefore() {
        open = new Snapshot();
        if (before == null && after == null) {
            before = open;
        }
    }

    void beginAfter() {
        open = new Snapshot();
        after = open;
    }

    void endSnapshot() {
        open = null;
    }

    TagOutcome read(Tag tag) {
        if (open == null) {
            return TagOutcome.PASSED_OVER;
        }
        double total = tag.number(TOTAL);
        double used = total - tag.number(FREE);
        if (!(used >= 0)) {
            return TagOutcome.NOT_UNDERSTOOD;
        }
        switch (tag.name().equals("mem-info") ? "heap" : tag.text(Tag.TYPE)) {
            case "heap" -> {
                open.used = used;
                open.capacity = total;
            }
            case "nursery", "eden" -> {
                open.youngUsed = used;
                open.youngCapacity = total;
            }
            case "survivor" -> open.reserved = used;
            case "tenure" -> {
                open.oldUsed = used;
                open.oldCapacity = total;
            }
            default -> {
                return TagOutcome.PASSED_OVER;
            }
        }
        return TagOutcome.UNDERSTOOD;
    }

    void addTo(EventDraft pause) {
        if (before != null) {
            pause.heap()
                    .set(HeapField.USED_BEFORE, before.used - before.reserved)
                    .set(HeapField.YOUNG_BEFORE, before.youngUsed - before.reserved)
                    .set(HeapField.OLD_BEFORE, before.oldUsed);
        }
        if (after != null) {
            Sample<HeapField> heap = pause.heap();
            heap.set(HeapField.USED_AFTER, after.used - after.reserved).set(HeapField.CAPACITY, after.capacity);
            heap.set(HeapField.YOUNG_AFTER, after.youngUsed - after.reserved)
                    .set(HeapField.YOUNG_CAPACITY, after.youngCapacity);
            heap.set(HeapField.OLD_AFTER, after.oldUsed).set(HeapField.OLD_CAPACITY, after.oldCapacity);
        }
    }
}
