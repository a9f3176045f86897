package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;

/** Objects in the order in which they were added. Queues can share their links, if no object is in two at once. */
final class ObjectQueue {
    private final Ints links;
    private int first;
    private int last;

    ObjectQueue(Ints links) {
        this.links = links;
    }

    boolean isEmpty() {
        return first == HeapGraph.NONE;
    }

    void add(int object) {
        links.set(object, HeapGraph.NONE);
        if (isEmpty()) {
            first = object;
        } else {
            links.set(last, object);
        }
        last = object;
    }

    int take() {
        int object = first;
        first = links.get(object);
        return object;
    }
}
