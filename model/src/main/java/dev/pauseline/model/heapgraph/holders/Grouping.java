package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Folds the dominator tree into {@link RetainedGroup}s. The links of a chain are one group, and a collection is one with its insides. */
final class Grouping {
    /** A smaller part of the heap is left out. */
    private static final int LEAST_PART = 20_000;

    private static final int MOST_LEVELS = 60;

    /** What the objects of a group have in common. Each Class object is a group of its own, and has a negative type. */
    private record Key(int type, Optional<Field> field) {}

    private final class Members {
        final PlaceQueue queue = new PlaceQueue(links);
        long bytes;
        int largest;

        void add(int place) {
            int object = tree.objectAt(place);
            queue.add(place);
            bytes += tree.retainedBytes(object);
            if (largest == HeapGraph.NONE || tree.retainedBytes(object) > tree.retainedBytes(largest)) {
                largest = object;
            }
        }
    }

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;
    private final Ints links;

    Grouping(HeapGraph graph, DominatorTree tree, HolderSearch search, Ints links) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        this.links = links;
    }

    RetainedGroup top() {
        Map<Key, Members> below = new HashMap<>();
        for (int child = 1; child < tree.end(0); child = tree.end(child)) {
            below.computeIfAbsent(keyOf(tree.objectAt(child)), any -> new Members())
                    .add(child);
        }
        return new RetainedGroup(
                "", "All reachable objects", Author.JDK, 1, tree.reachableBytes(), HeapGraph.NONE, groups(below, 1));
    }

    private List<RetainedGroup> groups(Map<Key, Members> all, int level) {
        return all.entrySet().stream()
                .filter(group -> level < MOST_LEVELS && group.getValue().bytes > tree.reachableBytes() / LEAST_PART)
                .map(group -> group(group.getKey(), group.getValue(), level))
                .sorted(Comparator.comparingLong(RetainedGroup::bytes).reversed())
                .toList();
    }

    private RetainedGroup group(Key key, Members members, int level) {
        Map<Key, Members> below = new HashMap<>();
        long count = 0;
        while (!members.queue.isEmpty()) {
            int place = members.queue.take();
            int member = tree.objectAt(place);
            count += graph.isClass(member) || graph.classOf(member).nameIndex() == key.type ? 1 : 0;
            for (int child = place + 1; child < tree.end(place); child = tree.end(child)) {
                if (isFoldedInto(member, tree.objectAt(child), key)) {
                    members.queue.add(child);
                } else {
                    below.computeIfAbsent(keyOf(tree.objectAt(child)), any -> new Members())
                            .add(child);
                }
            }
        }
        int largest = members.largest;
        return new RetainedGroup(
                key.field.map(field -> Holder.of(field).brief()).orElse(""),
                graph.typeName(largest),
                key.field
                        .map(Field::author)
                        .orElse((graph.isClass(largest) ? graph.describedBy(largest) : graph.classOf(largest))
                                .author()),
                count,
                members.bytes,
                largest,
                groups(below, level + 1));
    }

    private boolean isFoldedInto(int member, int child, Key key) {
        HeapClass type = graph.classOf(child);
        boolean isLink = type.nameIndex() == key.type && type.part() != HeapClass.Part.COLLECTION;
        boolean isInside =
                type.part() == HeapClass.Part.INSIDE && graph.classOf(member).isContainer();
        return (isLink || isInside) && !graph.isClass(child) && search.owner(member) == search.owner(child);
    }

    private Key keyOf(int object) {
        if (graph.isClass(object)) {
            return new Key(-1 - graph.describedBy(object).nameIndex(), Optional.empty());
        }
        int parent = search.parent(object);
        HeapClass type = graph.classOf(object);
        boolean isNamed = parent != HeapGraph.NONE && graph.classOf(parent).nameIndex() != type.nameIndex();
        return new Key(
                type.nameIndex(),
                isNamed ? graph.fieldBetween(parent, object).filter(Field::canBeHolder) : Optional.empty());
    }
}
