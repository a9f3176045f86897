package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.ClassCensus;
import dev.pauseline.model.heapgraph.ClassTotal;
import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A heap dump that has been read. Safe to share between threads.
 *
 * @param objects to look through; empty if the dump is not whole, or if only its analysis was stored
 * @param storedPicture in place of the objects
 */
public record HeapDump(DumpAnalysis analysis, Optional<HeapObjects> objects, Optional<RetainedGroup> storedPicture) {

    /** Empty if the dump is not whole. The first call walks over all objects. */
    public Optional<RetainedGroup> picture() {
        return objects.map(HeapObjects::picture).or(() -> storedPicture);
    }

    /** With only what would be stored of it. */
    public HeapDump withoutObjects() {
        return new HeapDump(analysis, Optional.empty(), picture());
    }

    public static HeapDump of(DumpSource source, HeapGraph graph, Workspace workspace) {
        if (source.damage().isPresent()) {
            // Some JDKs write the roots last, and any missing object may be the one that holds the rest.
            List<ClassTotal> all = ClassCensus.count(graph, object -> true);
            long bytes = all.stream().mapToLong(ClassTotal::shallowBytes).sum();
            return new HeapDump(
                    new DumpAnalysis(
                            source,
                            graph.objectCount(),
                            bytes,
                            0,
                            all,
                            Optional.empty(),
                            List.of(),
                            Map.of(),
                            List.of()),
                    Optional.empty(),
                    Optional.empty());
        }
        DominatorTree tree = new DominatorTree(graph, workspace);
        ClassCensus census = new ClassCensus(graph, tree, workspace);
        Loaders loaders = new Loaders(graph, tree);
        HolderSearch search = new HolderSearch(graph, tree, census, loaders, workspace);
        Ints lent = workspace.perObject();
        CompletableFuture<WasteSearch> waste =
                CompletableFuture.supplyAsync(() -> new WasteSearch(graph, tree, search, lent));
        Paths paths = new Paths(graph, tree, search, loaders, workspace);
        Piles piles = new Piles(graph, tree, search, workspace);
        Holdings holdings = new Holdings(graph, tree, search, piles, paths, loaders);
        DumpAnalysis analysis = new DumpAnalysis(
                source,
                graph.objectCount(),
                tree.totalBytes(),
                tree.reachableBytes(),
                census.totals(),
                ClassCensus.count(graph, object -> !tree.isReachable(object)).stream()
                        .findFirst()
                        .map(ClassTotal::name),
                holdings.largest(),
                holdings.bytesByHolder(),
                waste.join().largest(piles));
        return new HeapDump(analysis, Optional.of(new HeapObjects(graph, tree, search, paths, lent)), Optional.empty());
    }
}
