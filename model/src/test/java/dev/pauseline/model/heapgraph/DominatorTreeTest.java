package dev.pauseline.model.heapgraph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Against the definition: an object retains what is no longer reachable without it. */
class DominatorTreeTest {
    private static final int OBJECT_BYTES = 16;

    /** Object 1 is the class, which nothing refers to. */
    private static HeapGraph graph(int[][] edges, int[] roots, int bytes) {
        Ints first = new Ints(edges.length + 1);
        Ints slots = new Ints(Arrays.stream(edges).mapToInt(row -> row.length).sum());
        int slot = 0;
        for (int object = 0; object < edges.length; object++) {
            for (int target : edges[object]) {
                slots.set(slot++, target);
            }
            first.set(object + 1, slot);
        }
        HeapClass type = new HeapClass(
                "A", 0, HeapClass.Role.PLAIN, Author.OWN, HeapClass.Part.CONTENT, 0, bytes, 0, 0, List.of(), List.of());
        return new HeapGraph(
                List.of(type),
                edges.length - 1,
                new Ints(edges.length),
                first,
                slots,
                8,
                IntStream.of(roots)
                        .mapToObj(root -> new Root(Root.Kind.OTHER, root, Optional.empty(), 0))
                        .toList());
    }

    private static DominatorTree tree(HeapGraph graph) {
        return new DominatorTree(graph, new Workspace(graph.objectCount(), Ints::new, done -> {}));
    }

    private static int reachableWithout(int[][] edges, int[] roots, int dropped) {
        BitSet seen = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(IntStream.of(roots).boxed().toList());
        while (!waiting.isEmpty()) {
            int object = waiting.remove();
            if (object != dropped && !seen.get(object)) {
                seen.set(object);
                IntStream.of(edges[object]).forEach(waiting::add);
            }
        }
        return seen.cardinality();
    }

    @Test
    void retainedSizesOfRandomGraphs() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            int count = 3 + random.nextInt(60);
            int[][] edges = new int[count][];
            Arrays.setAll(
                    edges,
                    object -> random.ints(object < 2 ? 0 : random.nextInt(4), 2, count)
                            .toArray());
            int[] roots = random.ints(1 + random.nextInt(3), 2, count).toArray();
            DominatorTree tree = tree(graph(edges, roots, OBJECT_BYTES));

            int all = reachableWithout(edges, roots, HeapGraph.NONE);
            for (int object = 2; object < count; object++) {
                assertThat(tree.retainedBytes(object))
                        .as("seed %d, object %d", seed, object)
                        .isEqualTo((long) OBJECT_BYTES * (all - reachableWithout(edges, roots, object)));
            }
        }
    }

    /** Half a million deep, and at a gigabyte each far more than an int of words can count. */
    @Test
    void aLongListThatIsLinkedBothWays() {
        int last = 500_000;
        int[][] edges = new int[last + 1][];
        Arrays.setAll(
                edges,
                object -> object < 2 ? new int[0] : new int[] {Math.min(object + 1, last), Math.max(object - 1, 2)});

        assertThat(tree(graph(edges, new int[] {2}, 1 << 30)).retainedBytes(3)).isEqualTo((last - 2L) << 30);
        assertThat(tree(graph(edges, new int[] {2, last}, OBJECT_BYTES)).retainedBytes(3))
                .isEqualTo(OBJECT_BYTES);
    }
}
