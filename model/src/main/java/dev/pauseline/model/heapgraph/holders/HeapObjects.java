package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers questions about single objects of a dump. Some take a walk over all objects, so keep them off a UI thread. */
public final class HeapObjects {
    /** One object, with no content. */
    public record Item(int object, String type, Optional<Field> field, long shallowBytes, long retainedBytes) {}

    /** The largest of some objects, and how many there are in all. */
    public record Items(List<Item> largest, long count) {}

    private static final int MOST_ITEMS = 200;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;
    private final Paths paths;
    private final Ints links;
    private @Nullable RetainedGroup picture;

    HeapObjects(HeapGraph graph, DominatorTree tree, HolderSearch search, Paths paths, Ints links) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        this.paths = paths;
        this.links = links;
    }

    /** The dominator tree, small enough to be drawn. */
    public synchronized RetainedGroup picture() {
        if (picture == null) {
            picture = new Grouping(graph, tree, search, links).top();
        }
        return picture;
    }

    public Item item(int object) {
        int parent = search.parent(object);
        return new Item(
                object,
                graph.typeName(object),
                parent == HeapGraph.NONE ? Optional.empty() : graph.fieldBetween(parent, object),
                graph.shallowBytes(object),
                tree.retainedBytes(object));
    }

    public List<PathStep> pathTo(int object) {
        return paths.to(object);
    }

    /** The objects that this one is the nearest to keep alive. */
    public Items keptAliveBy(int object) {
        return largest(tree.childrenOf(object));
    }

    /** Those that are reachable. */
    public Items instancesOf(String className) {
        return largest(IntStream.rangeClosed(1, graph.objectCount())
                .filter(object -> graph.classOf(object).name().equals(className) && tree.isReachable(object)));
    }

    private Items largest(IntStream objects) {
        Comparator<Integer> bySize = Comparator.comparingLong(tree::retainedBytes);
        PriorityQueue<Integer> kept = new PriorityQueue<>(bySize);
        long count = 0;
        for (PrimitiveIterator.OfInt each = objects.iterator(); each.hasNext(); count++) {
            int object = each.nextInt();
            if (kept.size() < MOST_ITEMS) {
                kept.add(object);
            } else if (tree.retainedBytes(object) > tree.retainedBytes(kept.element())) {
                kept.remove();
                kept.add(object);
            }
        }
        return new Items(kept.stream().sorted(bySize.reversed()).map(this::item).toList(), count);
    }
}
