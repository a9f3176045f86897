package dev.pauseline.model.heapgraph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** Adds up the reachable objects by the name of their class, and tells those that are one of many from those that stand out. */
public final class ClassCensus {
    /** Fewer objects of a class are parts of the program's structure, rather than data that piles up. */
    public static final int MANY = 16;

    /** An instance stands out if it keeps more than this part of what its class does: twice its due among {@link #MANY}. */
    private static final int OUTSTANDING_PART = MANY / 2;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final Tally reachable;
    private final BitSet outstanding = new BitSet();

    public ClassCensus(HeapGraph graph, DominatorTree tree, Workspace workspace) {
        this.graph = graph;
        this.tree = tree;
        reachable = new Tally(graph);
        Ints outers = workspace.perObject();
        Sizes nested = new Sizes(workspace, tree.totalBytes());
        int[] innermost = new int[graph.classCount()];
        for (int object = tree.firstChild(HeapGraph.NONE); object != HeapGraph.NONE; ) {
            workspace.step();
            enter(object, innermost, outers, nested);
            object = next(object, innermost, outers);
        }
        for (int object = 1; object <= graph.objectCount(); object++) {
            markIfOutstanding(object, outers, nested);
        }
        workspace.release(outers);
        nested.releaseTo(workspace);
    }

    /** The objects that pass a test, with no retained sizes. The largest first. */
    public static List<ClassTotal> count(HeapGraph graph, IntPredicate wanted) {
        Tally tally = new Tally(graph);
        for (int object = 1; object <= graph.objectCount(); object++) {
            if (wanted.test(object)) {
                tally.add(object);
            }
        }
        return tally.totals();
    }

    /** By shallow size, the largest first. */
    public List<ClassTotal> totals() {
        return reachable.totals();
    }

    /** Whether it is one of the application's objects that are many, and keeps little more than the others do. */
    public boolean isOneOfMany(int object) {
        HeapClass type = graph.classOf(object);
        return type.isApplication() && reachable.counts[type.nameIndex()] >= MANY && !outstanding.get(object);
    }

    /** An object's outer is the nearest dominator of its own class. */
    private void enter(int object, int[] innermost, Ints outers, Sizes nested) {
        int name = reachable.add(object);
        int outer = innermost[name];
        if (outer == HeapGraph.NONE) {
            reachable.retained[name] += tree.retainedBytes(object);
        } else {
            outers.set(object, outer);
            nested.add(outer, tree.retainedBytes(object));
        }
        innermost[name] = object;
    }

    private int next(int object, int[] innermost, Ints outers) {
        int next = tree.firstChild(object);
        for (int done = object; next == HeapGraph.NONE && done != HeapGraph.NONE; done = tree.dominator(done)) {
            innermost[graph.classOf(done).nameIndex()] = outers.get(done);
            next = tree.nextSibling(done);
        }
        return next;
    }

    /** The head of a chain retains all of it, but does not stand out, since other links keep nearly all of that. */
    private void markIfOutstanding(int object, Ints outers, Sizes nested) {
        HeapClass type = graph.classOf(object);
        if (type.isApplication()
                && tree.retainedBytes(object) - nested.get(object)
                        > reachable.retained[type.nameIndex()] / OUTSTANDING_PART) {
            for (int at = object; at != HeapGraph.NONE && !outstanding.get(at); at = outers.get(at)) {
                outstanding.set(at);
            }
        }
    }

    private static final class Tally {
        private final HeapGraph graph;
        private final long[] counts;
        private final long[] shallow;
        private final long[] retained;

        Tally(HeapGraph graph) {
            this.graph = graph;
            counts = new long[graph.classCount()];
            shallow = new long[graph.classCount()];
            retained = new long[graph.classCount()];
        }

        int add(int object) {
            int name = graph.classOf(object).nameIndex();
            counts[name]++;
            shallow[name] += graph.shallowBytes(object);
            return name;
        }

        List<ClassTotal> totals() {
            List<ClassTotal> totals = new ArrayList<>();
            for (int name = 0; name < counts.length; name++) {
                if (counts[name] > 0) {
                    totals.add(new ClassTotal(
                            graph.describedBy(name + 1).name(), counts[name], shallow[name], retained[name]));
                }
            }
            totals.sort(Comparator.comparingLong(ClassTotal::shallowBytes)
                    .reversed()
                    .thenComparing(ClassTotal::name));
            return totals;
        }
    }
}
