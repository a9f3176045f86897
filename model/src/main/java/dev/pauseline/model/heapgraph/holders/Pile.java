package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one holder has: its bytes, and the class that makes up most of them. */
final class Pile {
    /** A map's keys are often as large as its values, but the values are what the user calls its content. */
    private static final int APPLICATION_WEIGHT = 4;

    /** The elements of one class. */
    static final class Elements {
        final HeapClass type;
        long count;
        long retainedBytes;
        int largest;
        private long largestBytes;

        private Elements(HeapClass type) {
            this.type = type;
        }

        private long weight() {
            return retainedBytes * (type.isApplication() ? APPLICATION_WEIGHT : 1);
        }
    }

    final Holder holder;
    final long bytes;
    private final Map<Integer, Elements> byClass = new HashMap<>();
    private @Nullable Elements latest;

    Pile(Holder holder, long bytes) {
        this.holder = holder;
        this.bytes = bytes;
    }

    void add(int object, HeapClass type, long retainedBytes) {
        Elements elements = latest != null && latest.type.nameIndex() == type.nameIndex()
                ? latest
                : byClass.computeIfAbsent(type.nameIndex(), any -> new Elements(type));
        latest = elements;
        elements.count++;
        elements.retainedBytes += retainedBytes;
        if (elements.largest == HeapGraph.NONE || retainedBytes > elements.largestBytes) {
            elements.largest = object;
            elements.largestBytes = retainedBytes;
        }
    }

    Elements mainElements() {
        return Collections.max(byClass.values(), Comparator.comparingLong(Elements::weight));
    }
}
