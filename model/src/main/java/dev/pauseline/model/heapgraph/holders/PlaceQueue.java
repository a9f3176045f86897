package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.Ints;

/** Places of the dominator tree, in the order in which they were added. Queues can share their links, if no place is in two at once. */
final class PlaceQueue {
    private final Ints links;
    private int first;
    private int last;

    PlaceQueue(Ints links) {
        this.links = links;
    }

    boolean isEmpty() {
        return first == 0;
    }

    void add(int place) {
        links.set(place, 0);
        if (isEmpty()) {
            first = place;
        } else {
            links.set(last, place);
        }
        last = place;
    }

    int take() {
        int place = first;
        first = links.get(place);
        return place;
    }
}
