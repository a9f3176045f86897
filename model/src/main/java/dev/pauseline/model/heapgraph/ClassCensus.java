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

    /** The places of objects that were large for their class when the walk came to them. */
    private final BitSet candidates = new BitSet();

    public ClassCensus(HeapGraph graph, DominatorTree tree, Workspace workspace) {
        this.graph = graph;
        this.tree = tree;
        reachable = new Tally(graph);
        Ints outers = workspace.perObject();
        Sizes nested = new Sizes(workspace, tree.totalBytes());
        int[] latest = new int[graph.classCount()];
        for (int place = 1; place < tree.end(0); place++) {
            workspace.step();
            enter(place, latest, outers, nested);
        }
        candidates.stream().forEach(place -> markIfOutstanding(place, outers, nested));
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

    /** An object's outer is the nearest dominator of its own class. All these go by places in the tree. */
    private void enter(int place, int[] latest, Ints outers, Sizes nested) {
        int object = tree.objectAt(place);
        int name = reachable.add(object);
        long bytes = tree.retainedBytes(object);
        int outer = latest[name];
        while (tree.end(outer) <= place) {
            outer = outers.get(outer);
        }
        if (outer == 0) {
            reachable.retained[name] += bytes;
        } else {
            outers.set(place, outer);
            nested.add(outer, bytes);
        }
        latest[name] = place;
        if (bytes > reachable.retained[name] / OUTSTANDING_PART
                && graph.classOf(object).isApplication()) {
            candidates.set(place);
        }
    }

    /** The head of a chain retains all of it, but does not stand out, since other links keep nearly all of that. */
    private void markIfOutstanding(int place, Ints outers, Sizes nested) {
        int object = tree.objectAt(place);
        if (tree.retainedBytes(object) - nested.get(place)
                > reachable.retained[graph.classOf(object).nameIndex()] / OUTSTANDING_PART) {
            for (int at = place; at != 0 && !outstanding.get(tree.objectAt(at)); at = outers.get(at)) {
                outstanding.set(tree.objectAt(at));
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
