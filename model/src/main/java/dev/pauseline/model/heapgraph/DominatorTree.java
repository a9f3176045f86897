package dev.pauseline.model.heapgraph;

import java.util.BitSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * Says what each object keeps alive. An object's dominator is the nearest one that every path from a root to it passes
 * through, and it retains all that it dominates. {@link HeapGraph#NONE} is the top of the tree.
 */
public final class DominatorTree {
    private final Ints dominators;
    private final Sizes retained;

    /** The top, and then the reachable objects in an order in which each is followed by all that it dominates. */
    private final Ints order;

    /** For each place in that order, the place after all that its object dominates. */
    private final Ints ends;

    private final BitSet notStrong;
    private final long totalBytes;

    public DominatorTree(HeapGraph graph, Workspace workspace) {
        CompletableFuture<Long> total = CompletableFuture.supplyAsync(graph::totalBytes);
        DepthFirstSearch search = new DepthFirstSearch(graph, workspace);
        Ints byNumber = LengauerTarjan.dominators(search, workspace);
        notStrong = search.notStrong();
        totalBytes = total.join();
        dominators = workspace.perObject();
        retained = new Sizes(workspace, totalBytes);
        order = workspace.perObject();
        ends = workspace.perObject();
        Ints counts = workspace.perObject();
        CompletableFuture<Void> ordering = CompletableFuture.runAsync(() -> putInOrder(search, byNumber, counts));
        // The search comes to a dominator before all that it dominates.
        for (int number = search.count(); number > 0; number--) {
            workspace.step();
            int object = search.objects.get(number);
            hang(object, search.objects.get(byNumber.get(number)), graph.shallowBytes(object));
        }
        ordering.join();
        workspace.release(byNumber, search.objects, counts);
    }

    private void hang(int object, int dominator, long shallowBytes) {
        dominators.set(object, dominator);
        retained.add(object, shallowBytes);
        retained.add(dominator, retained.get(object));
    }

    /** An object's count is first how many it dominates, and once it is placed, where the next of those goes. */
    private void putInOrder(DepthFirstSearch search, Ints byNumber, Ints counts) {
        for (int number = search.count(); number > 0; number--) {
            int dominator = byNumber.get(number);
            counts.set(dominator, counts.get(dominator) + counts.get(number) + 1);
        }
        ends.set(0, search.count() + 1);
        counts.set(0, 1);
        for (int number = 1; number <= search.count(); number++) {
            int place = counts.get(byNumber.get(number));
            int end = place + 1 + counts.get(number);
            order.set(place, search.objects.get(number));
            ends.set(place, end);
            counts.set(byNumber.get(number), end);
            counts.set(number, place + 1);
        }
    }

    /** Of all objects, reachable or not. */
    public long totalBytes() {
        return totalBytes;
    }

    public long reachableBytes() {
        return retained.get(HeapGraph.NONE);
    }

    /** What would be freed with this object; 0 if it is garbage. */
    public long retainedBytes(int object) {
        return retained.get(object);
    }

    public boolean isReachable(int object) {
        return retained.get(object) > 0;
    }

    /** Whether it is reachable without a soft reference or a finalizer. */
    public boolean isStrong(int object) {
        return isReachable(object) && !notStrong.get(object);
    }

    public int dominator(int object) {
        return dominators.get(object);
    }

    /** Place 0 is the top. Each object is followed by all that it dominates, up to its {@link #end}. */
    public int objectAt(int place) {
        return order.get(place);
    }

    public int end(int place) {
        return ends.get(place);
    }

    /** The objects whose dominator this reachable one is. It takes a search for its place. */
    public IntStream childrenOf(int object) {
        int found = 0;
        while (objectAt(found) != object) {
            found++;
        }
        int end = end(found);
        return IntStream.iterate(found + 1, child -> child < end, this::end).map(this::objectAt);
    }
}
