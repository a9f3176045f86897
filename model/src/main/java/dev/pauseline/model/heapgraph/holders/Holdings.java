package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.ClassCensus;
import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Root;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one {@link Holding} of the piles that have the same holder, or the same objects. */
final class Holdings {
    private static final int MOST = 12;

    /** Hundreds of entries. A smaller collection is part of its owner, rather than something that grows. */
    private static final long LARGE_COLLECTION_BYTES = 32 << 10;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;
    private final Piles piles;
    private final Paths paths;
    private final int[] piledLoaders;
    private final Map<Holder, Long> bytesByHolder = new HashMap<>();

    Holdings(HeapGraph graph, DominatorTree tree, HolderSearch search, Piles piles, Paths paths, Loaders loaders) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        this.piles = piles;
        this.paths = paths;
        piledLoaders = loaders.piledUp();
        for (int owner = 1; owner < search.holders().size(); owner++) {
            bytesByHolder.merge(piles.holder(owner), piles.bytes(owner), Long::sum);
        }
    }

    /** Of every holder, however small. Shared objects count for the first that the search found. */
    Map<Holder, Long> bytesByHolder() {
        return Map.copyOf(bytesByHolder);
    }

    /** The largest first. */
    List<Holding> largest() {
        List<Holding> holdings = new ArrayList<>();
        Set<Holder> taken = new HashSet<>();
        int[] owners = piles.largest();
        for (int owner : owners) {
            if (holdings.size() < MOST && taken.add(piles.holder(owner))) {
                List<Holder> sharers = IntStream.concat(
                                IntStream.of(piles.sharersOf(owner)),
                                IntStream.of(owners).filter(other -> sharesWith(other, owner)))
                        .mapToObj(piles::holder)
                        .filter(taken::add)
                        .toList();
                holdings.add(describe(owner, sharers));
            }
        }
        holdings.sort(Comparator.comparingLong(Holding::retainedBytes).reversed());
        return holdings;
    }

    /** A map's nodes can outweigh the small objects that the search first found in a list. */
    private boolean sharesWith(int other, int owner) {
        return piles.holder(other).isMember()
                && piles.pile(other).mainElements().count >= ClassCensus.MANY
                && IntStream.of(piles.sharersOf(other)).anyMatch(sharer -> sharer == owner);
    }

    private Holding describe(int owner, List<Holder> sharers) {
        Holder holder = piles.holder(owner);
        long bytes = Stream.concat(Stream.of(holder), sharers.stream())
                .mapToLong(each -> bytesByHolder.getOrDefault(each, 0L))
                .sum();
        Pile.Elements elements = piles.pile(owner).mainElements();
        int[] loaders = IntStream.of(piledLoaders)
                .filter(loader -> search.owner(loader) == owner)
                .toArray();
        int[] objects = paths.objectsTo(elements.largest);
        int first = IntStream.of(objects)
                .filter(object -> search.owner(object) == owner)
                .findFirst()
                .orElseThrow();
        HeapClass container = graph.classOf(first);
        return new Holding(
                holder,
                sharers,
                bytes,
                100.0 * bytes / tree.reachableBytes(),
                container.nameIndex() == elements.type.nameIndex()
                                || !holder.isMember()
                                || holder.isSoft()
                                || holder.kind() == Holder.Kind.THREAD_LOCAL
                        ? Optional.empty()
                        : Optional.of(container.name()),
                elements.type.name(),
                elements.count,
                piles.ownClassIn(owner),
                within(elements),
                loaders.length,
                paths.to(loaders.length > 0 ? loaders[0] : elements.largest),
                search.rootOf(objects[0])
                        .filter(root -> root.kind() == Root.Kind.LOCAL_VARIABLE
                                && (holder.kind() == Holder.Kind.LOCAL_VARIABLE || !holder.isMember()))
                        .flatMap(Root::thread),
                search.threadsOf(owner));
    }

    /** Forty connections are not the leak if each has a set that grows. The largest element stands for them all. */
    private Optional<Holder> within(Pile.Elements elements) {
        int element = elements.largest;
        return IntStream.range(graph.firstSlot(element), graph.endSlot(element))
                .map(graph::target)
                .filter(child -> elements.type.isOwn()
                        && child != HeapGraph.NONE
                        && tree.dominator(child) == element
                        && graph.classOf(child).isContainer()
                        && tree.retainedBytes(child) > Math.max(LARGE_COLLECTION_BYTES, tree.retainedBytes(element) / 2)
                        && tree.retainedBytes(element) < elements.retainedBytes)
                .mapToObj(child -> graph.fieldBetween(element, child))
                .flatMap(Optional::stream)
                .filter(Field::canBeHolder)
                .map(Holder::of)
                .findFirst();
    }
}
