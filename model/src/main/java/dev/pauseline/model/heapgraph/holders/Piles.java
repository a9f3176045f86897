package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds up what each holder has, and finds out what the large ones hold and with whom they share it. */
final class Piles {
    /** A holder with less than this part of the heap is only added up. */
    private static final int DESCRIBED_PART = 100;

    /** Looking into a pile takes a walk over all objects, which is kept for the suspects. */
    private static final int LOOKED_INTO_PART = 10;

    /** Another holder is named if it refers to this part of a pile. */
    private static final int SHARED_PART = 4;

    /** How far up the tree a reference is checked for only pointing back at its own container. */
    private static final int MOST_LEVELS = 50;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;
    private final long[] bytes;
    private final @Nullable Pile[] described;

    /** For each described holder, the bytes that each other holder refers to. */
    private final long[][] sharedBytes;

    Piles(HeapGraph graph, DominatorTree tree, HolderSearch search, Workspace workspace) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        List<Holder> holders = search.holders();
        bytes = new long[holders.size()];
        for (int object = 1; object <= graph.objectCount(); object++) {
            bytes[search.owner(object)] += graph.shallowBytes(object);
        }
        described = new Pile[bytes.length];
        sharedBytes = new long[bytes.length][0];
        for (int owner = 1; owner < bytes.length; owner++) {
            if (bytes[owner] > tree.reachableBytes() / DESCRIBED_PART) {
                described[owner] = new Pile(graph.classCount());
                sharedBytes[owner] = new long[bytes.length];
            }
        }
        Ints lastSharers = workspace.perObject();
        for (int object = 1; object <= graph.objectCount(); object++) {
            workspace.step();
            if (search.owner(object) != 0) {
                countIfElement(object);
                countShared(object, lastSharers);
            }
        }
        workspace.release(lastSharers);
    }

    /** An element lies in a collection, or in the holder itself. The links of a chain add to its head's count. */
    private void countIfElement(int object) {
        int owner = search.owner(object);
        Pile pile = described[owner];
        if (pile == null) {
            return;
        }
        HeapClass type = graph.classOf(object);
        int parent = search.parent(object);
        boolean isFirst = search.owner(parent) != owner;
        if (type.isContainer()) {
            // It may hold nothing but empty collections, which are its elements then.
            if (isFirst || type.part() == HeapClass.Part.COLLECTION) {
                pile.add(object, type, graph.shallowBytes(object));
            }
        } else if (isFirst
                || graph.classOf(parent).isContainer()
                || (search.isPiled(object) && !search.isPiled(parent))) {
            pile.add(object, type, ownBytes(object));
        } else if (type.isApplication() && graph.classOf(parent).nameIndex() == type.nameIndex()) {
            pile.add(object, type, tree.dominator(object) == parent ? 0 : tree.retainedBytes(object));
        }
    }

    /** Outside a pile, an object may retain far more than is this holder's. */
    private long ownBytes(int object) {
        return search.isPiled(object)
                        || graph.classOf(object).isArray()
                        || graph.classOf(object).role() == HeapClass.Role.STRING
                ? tree.retainedBytes(object)
                : graph.shallowBytes(object);
    }

    private void countShared(int from, Ints lastSharers) {
        int sharer = search.owner(from);
        int end = graph.endSlot(from);
        for (int slot = graph.firstSlot(from); slot < end; slot++) {
            int to = graph.target(slot);
            int owner = search.owner(to);
            long[] shared = sharedBytes[owner];
            if (owner != sharer && shared.length > 0 && isAnotherWay(sharer, to) && lastSharers.get(to) != sharer) {
                lastSharers.set(to, sharer);
                if (tree.isStrong(from)
                        && !dominates(to, from)
                        && (search.isPiled(to) || !graph.classOf(to).isApplication())) {
                    shared[sharer] += tree.retainedBytes(to);
                }
            }
        }
    }

    /** The holder that lies on the path to an object does not share it. */
    private boolean isAnotherWay(int sharer, int object) {
        int parent = search.parent(object);
        return parent != HeapGraph.NONE && search.owner(parent) != sharer;
    }

    private boolean dominates(int upper, int lower) {
        int at = lower;
        for (int level = 0; level < MOST_LEVELS && at != HeapGraph.NONE && at != upper; level++) {
            at = tree.dominator(at);
        }
        return at == upper;
    }

    /** The numbers of the holders that are worth a description, the largest first. */
    int[] largest() {
        return IntStream.range(1, bytes.length)
                .filter(owner -> described[owner] != null)
                .boxed()
                .sorted(Comparator.comparingLong(owner -> -bytes[owner]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Pile pile(int owner) {
        return Objects.requireNonNull(described[owner]);
    }

    long bytes(int owner) {
        return bytes[owner];
    }

    /** A server's sessions are large by what the user's code has put into them. */
    Optional<String> ownClassIn(int owner) {
        HeapClass element = pile(owner).mainElements().type;
        if (!element.isApplication() || element.isOwn() || bytes[owner] < tree.reachableBytes() / LOOKED_INTO_PART) {
            return Optional.empty();
        }
        long[] retained = new long[graph.classCount()];
        for (int object = 1; object <= graph.objectCount(); object++) {
            HeapClass type = graph.classOf(object);
            if (type.isOwn()
                    && search.owner(object) == owner
                    && graph.classOf(search.parent(object)).nameIndex() != type.nameIndex()) {
                retained[type.nameIndex()] += tree.retainedBytes(object);
            }
        }
        return IntStream.range(0, retained.length)
                .filter(name -> retained[name] > bytes[owner] / 2)
                .boxed()
                .max(Comparator.comparingLong(name -> retained[name]))
                .map(name -> graph.describedBy(name + 1).name());
    }

    /** With its final name: one that is no member of the application is named after what piles up. */
    Holder holder(int owner) {
        Holder holder = search.holders().get(owner);
        Pile pile = described[owner];
        if (holder.isMember() || holder.equals(Holder.CLASSES)) {
            return holder;
        }
        return pile == null
                ? Holder.OTHERS
                : new Holder(pile.mainElements().type.name(), holder.kind());
    }

    /** The application's other holders that refer to much of this one's pile, so that dropping one alone frees little. */
    int[] sharersOf(int owner) {
        long[] shared = sharedBytes[owner];
        return IntStream.range(1, shared.length)
                .filter(other -> shared[other] > bytes[owner] / SHARED_PART
                        && search.holders().get(other).isMember())
                .toArray();
    }
}
