package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.Ints;

/**
 * The objects that a search has reached and not yet looked into, in the order in which it reached them. Two can share an
 * array, one from each end. Unlike linked objects, this lets the processor fetch several objects at once.
 */
final class Frontier {
    private final Ints places;
    private final int direction;
    private int next;
    private int free;

    Frontier(Ints places, boolean fromTheEnd) {
        this.places = places;
        direction = fromTheEnd ? -1 : 1;
        next = fromTheEnd ? places.length() - 1 : 0;
        free = next;
    }

    boolean isEmpty() {
        return next == free;
    }

    void add(int object) {
        places.set(free, object);
        free += direction;
    }

    int take() {
        next += direction;
        return places.get(next - direction);
    }
}
