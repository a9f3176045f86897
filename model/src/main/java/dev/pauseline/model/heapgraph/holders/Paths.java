package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Root;
import dev.pauseline.model.heapgraph.Workspace;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Tells the path from a root to an object in a few steps, with the insides of collections folded away. */
final class Paths {
    private static final int MOST_STEPS = 24;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final HolderSearch search;

    /** The search starts at static fields. These paths say what keeps their loaders, which may be a leak too. */
    private final Map<Integer, int[]> toLoaders = new HashMap<>();

    Paths(HeapGraph graph, DominatorTree tree, HolderSearch search, Loaders loaders, Workspace workspace) {
        this.graph = graph;
        this.tree = tree;
        this.search = search;
        findLoaders(loaders.homes(), workspace);
    }

    private void findLoaders(int[] wanted, Workspace workspace) {
        Ints parents = workspace.perObject();
        Ints places = workspace.perObject();
        Frontier queue = new Frontier(places, false);
        for (Root root : graph.roots()) {
            if (parents.get(root.object()) == HeapGraph.NONE) {
                parents.set(root.object(), root.object());
                queue.add(root.object());
            }
        }
        for (int loader : wanted) {
            while (parents.get(loader) == HeapGraph.NONE) {
                workspace.step();
                int from = queue.take();
                for (int slot = graph.firstSlot(from); slot < graph.endSlot(from); slot++) {
                    int to = graph.target(slot);
                    if (to != HeapGraph.NONE && parents.get(to) == HeapGraph.NONE) {
                        parents.set(to, from);
                        queue.add(to);
                    }
                }
            }
            toLoaders.put(loader, downTo(loader, at -> parents.get(at) == at ? HeapGraph.NONE : parents.get(at)));
        }
        workspace.release(parents, places);
    }

    private static int[] downTo(int object, IntUnaryOperator parent) {
        int[] up = IntStream.iterate(object, at -> at != HeapGraph.NONE, parent).toArray();
        return IntStream.range(0, up.length).map(i -> up[up.length - 1 - i]).toArray();
    }

    /** The objects from the start of the search down to this one. */
    int[] objectsTo(int object) {
        return downTo(object, search::parent);
    }

    /** Empty if it is not reachable. */
    List<PathStep> to(int object) {
        if (!tree.isReachable(object)) {
            return List.of();
        }
        int[] objects = withLoader(objectsTo(object));
        List<PathStep> steps = new ArrayList<>();
        // A static field names its class, so the class needs no step of its own.
        if (!graph.isClass(objects[0])
                || objects.length == 1
                || graph.fieldBetween(objects[0], objects[1]).isEmpty()) {
            steps.add(step(wayOfRoot(objects[0]), Optional.empty(), objects[0]));
        }
        for (int i = 1; i < objects.length; i++) {
            int from = objects[i - 1];
            int to = objects[i];
            if (graph.classOf(from).role() == HeapClass.Role.THREAD_LOCAL_ENTRY) {
                steps.add(step(wayOfThreadLocal(from), Optional.empty(), to));
            } else if (i == objects.length - 1 || !isInside(from, to)) {
                addOrRepeat(steps, stepBetween(from, to));
            }
        }
        return shortened(steps);
    }

    private int[] withLoader(int[] objects) {
        int start = objects[0];
        int loader = graph.isClass(start) ? graph.describedBy(start).loader() : start;
        int[] before = toLoaders.get(loader);
        if (before == null || (loader != start && graph.classOf(loader).name().endsWith("$AppClassLoader"))) {
            return objects;
        }
        return IntStream.concat(IntStream.of(before), IntStream.of(objects).skip(loader == start ? 1 : 0))
                .toArray();
    }

    private boolean isInside(int from, int to) {
        HeapClass target = graph.classOf(to);
        return target.isContainer()
                && (graph.classOf(from).isContainer()
                        || graph.fieldBetween(from, to)
                                .filter(field -> !field.author().isApplication()
                                        && !field.isStatic()
                                        && target.part() == HeapClass.Part.INSIDE)
                                .isPresent());
    }

    private PathStep stepBetween(int from, int to) {
        Optional<Field> field = graph.fieldBetween(from, to);
        HeapClass source = graph.classOf(from);
        if (tree.isStrong(from) && !tree.isStrong(to)) {
            boolean soft = source.role() == HeapClass.Role.SOFT_REFERENCE;
            return step(soft ? "a soft reference" : "waiting for its finalizer", Optional.empty(), to);
        } else if (source.isContainer() && (field.isPresent() || source.isArray())) {
            return step("an element", Optional.empty(), to);
        } else if (field.isPresent()) {
            return step((field.get().isStatic() ? "static " : "") + field.get().full(), field, to);
        }
        String way = graph.isClass(from)
                ? (graph.isClass(to) ? "its superclass" : "its loader")
                : source.role() == HeapClass.Role.LOADER ? "one of its classes" : "its class";
        return step(way, field, to);
    }

    private String wayOfThreadLocal(int entry) {
        Holder holder = search.holders().get(search.owner(entry));
        return holder.isMember() ? "its value of ThreadLocal " + holder.name() : "its value of a ThreadLocal";
    }

    private String wayOfRoot(int object) {
        return search.rootOf(object)
                .or(() -> graph.roots().stream()
                        .filter(root -> root.object() == object)
                        .findFirst())
                .map(Paths::wayOf)
                .orElse("a loaded class");
    }

    private static String wayOf(Root root) {
        String thread = root.thread().map(HeapThread::label).orElse("a thread");
        return switch (root.kind()) {
            case THREAD -> thread;
            case LOCAL_VARIABLE ->
                "a local variable"
                        + root.thread()
                                .flatMap(owner -> owner.applicationFrame(root.depth())
                                        .or(() -> owner.stack().stream()
                                                .skip(root.depth())
                                                .findFirst()
                                                .map(HeapThread.Call::frame)))
                                .map(frame -> " of " + frame.full())
                                .orElse("")
                        + " in " + thread;
            case BOOT_CLASS -> "a class of the JDK";
            case NATIVE_CODE -> "a reference from native code";
            case OTHER -> "a root of the JVM";
        };
    }

    private PathStep step(String way, Optional<Field> field, int object) {
        return new PathStep(way, field, graph.typeName(object), 1, object, tree.retainedBytes(object));
    }

    private static void addOrRepeat(List<PathStep> steps, PathStep step) {
        PathStep last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last != null && last.field().isPresent() && last.field().equals(step.field())) {
            steps.set(
                    steps.size() - 1,
                    new PathStep(
                            step.way(),
                            step.field(),
                            step.type(),
                            last.times() + 1,
                            step.object(),
                            step.retainedBytes()));
        } else {
            steps.add(step);
        }
    }

    private List<PathStep> shortened(List<PathStep> steps) {
        if (steps.size() <= MOST_STEPS) {
            return List.copyOf(steps);
        }
        int resume = steps.size() - MOST_STEPS * 2 / 3;
        List<PathStep> kept = new ArrayList<>(steps.subList(0, MOST_STEPS / 3));
        kept.add(step(
                Units.count(resume - kept.size() + 1) + " steps on",
                Optional.empty(),
                steps.get(resume).object()));
        kept.addAll(steps.subList(resume + 1, steps.size()));
        return List.copyOf(kept);
    }
}
