package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one holder has, by class. */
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

    private final @Nullable Elements[] byClass;

    Pile(int classCount) {
        byClass = new Elements[classCount];
    }

    void add(int object, HeapClass type, long retainedBytes) {
        Elements elements = byClass[type.nameIndex()];
        if (elements == null) {
            elements = new Elements(type);
            byClass[type.nameIndex()] = elements;
        }
        elements.count++;
        elements.retainedBytes += retainedBytes;
        if (elements.largest == HeapGraph.NONE || retainedBytes > elements.largestBytes) {
            elements.largest = object;
            elements.largestBytes = retainedBytes;
        }
    }

    Elements mainElements() {
        return Arrays.stream(byClass)
                .filter(Objects::nonNull)
                .max(Comparator.comparingLong(Elements::weight))
                .orElseThrow();
    }
}
