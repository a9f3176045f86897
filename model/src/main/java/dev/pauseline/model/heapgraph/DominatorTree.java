package dev.pauseline.model.heapgraph;

import java.util.BitSet;

/**
 * Says what each object keeps alive. An object's dominator is the nearest one that every path from a root to it passes
 * through, and it retains all that it dominates. {@link HeapGraph#NONE} is the top of the tree.
 */
public final class DominatorTree {
    private final Ints dominators;
    private final Ints firstChildren;
    private final Ints nextSiblings;
    private final Sizes retained;
    private final BitSet notStrong;
    private final long totalBytes;

    public DominatorTree(HeapGraph graph, Workspace workspace) {
        long total = 0;
        for (int object = 1; object <= graph.objectCount(); object++) {
            total += graph.shallowBytes(object);
        }
        totalBytes = total;
        DepthFirstSearch search = new DepthFirstSearch(graph, workspace);
        Ints byNumber = LengauerTarjan.dominators(search, workspace);
        notStrong = search.notStrong();
        dominators = workspace.perObject();
        firstChildren = workspace.perObject();
        nextSiblings = workspace.perObject();
        retained = new Sizes(workspace, total);
        // The search comes to a dominator before all that it dominates.
        for (int number = search.count(); number > 0; number--) {
            workspace.step();
            int object = search.objects.get(number);
            hang(object, search.objects.get(byNumber.get(number)), graph.shallowBytes(object));
        }
        workspace.release(byNumber, search.objects);
    }

    private void hang(int object, int dominator, long shallowBytes) {
        dominators.set(object, dominator);
        nextSiblings.set(object, firstChildren.get(dominator));
        firstChildren.set(dominator, object);
        retained.add(object, shallowBytes);
        retained.add(dominator, retained.get(object));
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

    public int firstChild(int object) {
        return firstChildren.get(object);
    }

    public int nextSibling(int object) {
        return nextSiblings.get(object);
    }
}
