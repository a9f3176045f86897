package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.ClassCensus;
import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Sorts the class loaders of the application. Most are homes, whose static fields are holders in their own right. But
 * loaders that pile up are the leak themselves, and what their classes keep counts for whoever holds the loader.
 */
final class Loaders {
    /** A loader is a copy if other loaders have defined this share of its classes too, as after a redeployment. */
    private static final double COPIED_SHARE = 0.9;

    /** A loader that keeps so many times as much as its kin do on average has a leak of its own. */
    private static final int OUTSTANDING_TIMES = 3;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final Map<Integer, List<Integer>> classesByLoader = new TreeMap<>();
    private final BitSet homes = new BitSet();
    private final BitSet piledUp = new BitSet();

    Loaders(HeapGraph graph, DominatorTree tree) {
        this.graph = graph;
        this.tree = tree;
        int[] definitions = new int[graph.classCount()];
        for (int object = 1; object <= graph.classCount(); object++) {
            HeapClass type = graph.describedBy(object);
            if (type.isApplication() && tree.isStrong(type.loader()) && type.loader() != HeapGraph.NONE) {
                classesByLoader
                        .computeIfAbsent(type.loader(), any -> new ArrayList<>())
                        .add(object);
                definitions[type.nameIndex()]++;
            }
        }
        Map<Integer, List<Integer>> families = new HashMap<>();
        for (int loader : classesByLoader.keySet()) {
            homes.set(loader);
            families.computeIfAbsent(graph.classOf(loader).nameIndex(), any -> new ArrayList<>())
                    .add(loader);
        }
        for (List<Integer> family : families.values()) {
            markPile(
                    family.size() >= ClassCensus.MANY
                            ? family
                            : family.stream()
                                    .filter(loader -> isCopy(loader, definitions))
                                    .toList());
        }
        homes.andNot(piledUp);
    }

    private boolean isCopy(int loader, int[] definitions) {
        List<Integer> classes = classesOf(loader);
        return classes.stream()
                        .filter(type -> definitions[graph.describedBy(type).nameIndex()] > 1)
                        .count()
                >= COPIED_SHARE * classes.size();
    }

    private void markPile(List<Integer> kin) {
        long all = kin.stream().mapToLong(this::keptBytes).sum();
        for (int loader : kin) {
            long own = keptBytes(loader);
            piledUp.set(loader, kin.size() > 1 && own * (kin.size() - 1) <= OUTSTANDING_TIMES * (all - own));
        }
    }

    /** A loader and its classes refer to each other, so any one of them may dominate the rest. */
    private long keptBytes(int loader) {
        long bytes = isPartOf(tree.dominator(loader), loader) ? 0 : tree.retainedBytes(loader);
        for (int type : classesOf(loader)) {
            bytes += isPartOf(tree.dominator(type), loader) ? 0 : tree.retainedBytes(type);
        }
        return bytes;
    }

    private boolean isPartOf(int object, int loader) {
        return object == loader
                || (object != HeapGraph.NONE
                        && graph.isClass(object)
                        && graph.describedBy(object).loader() == loader);
    }

    private List<Integer> classesOf(int loader) {
        return classesByLoader.getOrDefault(loader, List.of());
    }

    int[] homes() {
        return homes.stream().toArray();
    }

    int[] piledUp() {
        return piledUp.stream().toArray();
    }

    /** Whether the class is there to stay: it is the boot loader's, or a home's. */
    boolean isAtHome(HeapClass type) {
        return type.loader() == HeapGraph.NONE || homes.get(type.loader());
    }
}
