package dev.pauseline.model.heapgraph;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Numbers the reachable objects in the order of a depth-first search, from 1 on; 0 stands above the roots.
 *
 * <p>What is only softly reachable is searched afterwards, and then what only waits for its finalizer. Their edges back
 * into what was found before are ignored. Else a cached {@code Method} would rob a leaked loader of its dominator.
 */
final class DepthFirstSearch {
    /** By number, as all the arrays that this hands on. */
    final Ints objects;

    final Ints parents;

    /** The least number that has an edge to this one. */
    final Ints earliest;

    /** Where a number's row in {@link #laterSources} starts. */
    final Ints firstSources;

    /** The greater numbers that have an edge to each. Those of a root are left out, since they change nothing. */
    final Ints laterSources;

    private final HeapGraph graph;
    private final Workspace workspace;
    private final Ints numbers;
    private final Ints nextSlots;
    private IntStream.Builder softReferences = IntStream.builder();
    private IntStream.Builder finalReferences = IntStream.builder();
    private int count;
    private int firstSoft = Integer.MAX_VALUE;
    private int firstFinalizable = Integer.MAX_VALUE;

    DepthFirstSearch(HeapGraph graph, Workspace workspace) {
        this.graph = graph;
        this.workspace = workspace;
        numbers = workspace.perObject();
        objects = workspace.perObject();
        parents = workspace.perObject();
        earliest = workspace.perObject();
        firstSources = workspace.perObject();
        nextSlots = workspace.perObject();

        graph.roots().forEach(root -> searchFrom(root.object()));
        firstSoft = count + 1;
        searchFromReferents(false);
        firstFinalizable = count + 1;
        searchFromReferents(true);
        laterSources = collectLaterSources();
        workspace.release(numbers, nextSlots);
    }

    int count() {
        return count;
    }

    /** The objects that no chain of ordinary references leads to. */
    BitSet notStrong() {
        BitSet found = new BitSet();
        for (int number = firstSoft; number <= count; number++) {
            found.set(objects.get(number));
        }
        return found;
    }

    private void searchFromReferents(boolean finalToo) {
        int before;
        do {
            before = count;
            IntStream references = softReferences.build();
            softReferences = IntStream.builder();
            if (finalToo) {
                references = IntStream.concat(references, finalReferences.build());
                finalReferences = IntStream.builder();
            }
            references.forEach(reference -> searchFrom(graph.referent(reference)));
        } while (count > before);
    }

    /** The first number that an edge from this one counts for. */
    private int floor(int number) {
        return number >= firstFinalizable ? firstFinalizable : number >= firstSoft ? firstSoft : 1;
    }

    private void searchFrom(int start) {
        if (start == HeapGraph.NONE) {
            return;
        }
        int known = numbers.get(start);
        if (known == 0) {
            for (int number = enter(start, 0); number != 0; ) {
                number = advance(number);
            }
        } else if (known >= floor(count + 1)) {
            earliest.set(known, 0);
        }
    }

    /** Goes on to the next object not yet seen, or else back to the parent. */
    private int advance(int number) {
        int end = graph.endSlot(objects.get(number));
        for (int slot = nextSlots.get(number); slot < end; slot++) {
            int target = graph.target(slot);
            if (target == HeapGraph.NONE) {
                continue;
            }
            int known = numbers.get(target);
            if (known == 0) {
                nextSlots.set(number, slot + 1);
                return enter(target, number);
            } else if (known > number) {
                earliest.set(known, Math.min(earliest.get(known), number));
            } else if (isLaterSource(number, known)) {
                firstSources.set(known, firstSources.get(known) + 1);
            }
        }
        return parents.get(number);
    }

    private int enter(int object, int parent) {
        workspace.step();
        numbers.set(object, ++count);
        objects.set(count, object);
        parents.set(count, parent);
        earliest.set(count, parent);
        nextSlots.set(count, graph.firstSlot(object));
        HeapClass.Role role = graph.classOf(object).role();
        if (role == HeapClass.Role.SOFT_REFERENCE) {
            softReferences.add(object);
        } else if (role == HeapClass.Role.FINAL_REFERENCE) {
            finalReferences.add(object);
        }
        return count;
    }

    private boolean isLaterSource(int source, int target) {
        return target < source && target >= floor(source) && earliest.get(target) != 0;
    }

    /** Until now, {@link #firstSources} has counted them. Each row is filled from its end. */
    private Ints collectLaterSources() {
        int total = 0;
        for (int number = 1; number <= count + 1; number++) {
            total += earliest.get(number) == 0 ? 0 : firstSources.get(number);
            firstSources.set(number, total);
        }
        Ints sources = workspace.ints(total);
        for (int object = 1; object <= graph.objectCount(); object++) {
            collectEdgesOf(object, sources);
        }
        return sources;
    }

    private void collectEdgesOf(int object, Ints sources) {
        workspace.step();
        int source = numbers.get(object);
        int end = graph.endSlot(object);
        for (int slot = graph.firstSlot(object); slot < end; slot++) {
            int target = numbers.get(graph.target(slot));
            if (isLaterSource(source, target)) {
                int place = firstSources.get(target) - 1;
                firstSources.set(target, place);
                sources.set(place, source);
            }
        }
    }
}
