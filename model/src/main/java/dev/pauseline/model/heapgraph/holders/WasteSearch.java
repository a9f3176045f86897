package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds strings that are there more than once, by their hashes, and collections with far more room than content. */
final class WasteSearch {
    /** Waste is worth a change if it is this part of the heap, and also {@link #LEAST_BYTES}. */
    private static final int LEAST_PART = 100;

    private static final long LEAST_BYTES = 256 << 10;

    /** A hash table that has just doubled has under a third of its slots in use, and needs them all. */
    private static final int SPARSE_PART = 5;

    /** How far up its path an object's own field is looked for. Within a pile, that is not the pile's holder. */
    private static final int MOST_STEPS = 6;

    private static final int MOST = 10;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;

    /** Count and bytes, by a field or else by the number of a pile's holder. */
    private final Map<Waste.Kind, Map<Object, long[]>> sums = new EnumMap<>(Waste.Kind.class);

    /** Takes a walk over all objects, for any thread. It is lent an array with a zero for each. */
    WasteSearch(HeapGraph graph, DominatorTree tree, HolderSearch search, Ints seen) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        for (int object = 1; object <= graph.objectCount(); object++) {
            check(object, seen);
        }
    }

    private void check(int object, Ints seen) {
        HeapClass.Role role = graph.classOf(object).role();
        if (role == HeapClass.Role.STRING && tree.isStrong(object)) {
            checkString(object, seen);
        } else if (role == HeapClass.Role.REFERENCE_ARRAY && tree.isStrong(object)) {
            checkTable(object);
        }
    }

    /** The largest first. */
    List<Waste> largest(Piles piles) {
        long least = Math.max(LEAST_BYTES, tree.reachableBytes() / LEAST_PART);
        List<Waste> found = new ArrayList<>();
        sums.forEach((kind, byHolder) -> byHolder.forEach((holder, sum) -> {
            if (sum[1] >= least) {
                found.add(new Waste(
                        kind,
                        holder instanceof Field field ? Holder.of(field) : piles.holder((Integer) holder),
                        sum[0],
                        sum[1]));
            }
        }));
        return found.stream()
                .sorted(Comparator.comparingLong(Waste::bytes).reversed())
                .limit(MOST)
                .toList();
    }

    /** The table has room to spare, since it has a place for every object and keeps only one array for each string. */
    private void checkString(int string, Ints seen) {
        int text = graph.target(graph.firstSlot(string));
        long hash = text == HeapGraph.NONE ? 0 : graph.contentHash(text);
        if (hash == 0) {
            return;
        }
        int place = (int) (((hash & Integer.MAX_VALUE) * seen.length()) >>> (Integer.SIZE - 1));
        for (int other = seen.get(place); other != HeapGraph.NONE; other = seen.get(place)) {
            if (graph.contentHash(other) == hash) {
                add(Waste.Kind.DUPLICATE_STRINGS, string, tree.retainedBytes(string));
                return;
            }
            place = (place + 1) % seen.length();
        }
        seen.set(place, text);
    }

    private void checkTable(int array) {
        int parent = search.parent(array);
        if (parent == HeapGraph.NONE
                || graph.isClass(parent)
                || graph.fieldBetween(parent, array)
                        .filter(field -> !field.author().isApplication())
                        .isEmpty()) {
            return;
        }
        int length = graph.length(array);
        int first = graph.firstSlot(array);
        long used = 0;
        for (int slot = first; slot < first + length; slot++) {
            used += graph.target(slot) == HeapGraph.NONE ? 0 : 1;
        }
        if (length > 0 && used * SPARSE_PART <= length) {
            add(
                    Waste.Kind.SPARSE_COLLECTIONS,
                    array,
                    (length - used) * graph.classOf(array).elementBytes());
        }
    }

    private void add(Waste.Kind kind, int object, long bytes) {
        long[] sum = sums.computeIfAbsent(kind, any -> new HashMap<>())
                .computeIfAbsent(holderOf(object), any -> new long[2]);
        sum[0]++;
        sum[1] += bytes;
    }

    private Object holderOf(int object) {
        int at = object;
        for (int step = 0; step < MOST_STEPS && search.parent(at) != HeapGraph.NONE; step++) {
            Optional<Field> field = graph.fieldBetween(search.parent(at), at).filter(Field::canBeHolder);
            if (field.isPresent()) {
                return field.get();
            }
            at = search.parent(at);
        }
        return search.owner(object);
    }
}
