package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.ClassCensus;
import dev.pauseline.model.heapgraph.DominatorTree;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Root;
import dev.pauseline.model.heapgraph.Workspace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Gives each reachable object a holder and a path. Dominators say how much, but not who: only the roots dominate a queue
 * that a pool thread's stack holds too.
 *
 * <p>The search is breadth-first, and starts where the user would look first: at the application's static fields, then at
 * its local variables, and last at the JVM's other roots. The holder is the last field of the application on the way,
 * until the way enters a pile: an object that is one of many, with all that it keeps. So sessions count for the map that
 * they are in, and their strings not for {@code Session.token}. Piles are searched after all else, so that they are not
 * charged with what they merely point to.
 */
final class HolderSearch {
    /** An object that a pile shares with others, and that keeps this part of the heap, is looked into for its own holder. */
    private static final int LARGE_PART = 100;

    private final HeapGraph graph;
    private final DominatorTree tree;
    private final ClassCensus census;
    private final Loaders loaders;
    private final Workspace workspace;
    private final Ints parents;
    private final Ints owners;
    private final BitSet piled = new BitSet();

    /** Live threads, and homes with their classes. The search only starts at them, and no field is charged with them. */
    private final BitSet fixtures = new BitSet();

    private final List<Holder> holders = new ArrayList<>(List.of(new Holder("", Holder.Kind.JDK)));
    private final Map<Holder, Integer> holderNumbers = new HashMap<>();
    private final Map<Integer, Root> starts = new HashMap<>();
    private final Frontier open;
    private final Frontier piles;
    private final Deque<Integer> threadLocals = new ArrayDeque<>();
    private final Deque<Integer> softReferences = new ArrayDeque<>();
    private final Deque<Integer> finalReferences = new ArrayDeque<>();

    HolderSearch(HeapGraph graph, DominatorTree tree, ClassCensus census, Loaders loaders, Workspace workspace) {
        this.graph = graph;
        this.tree = tree;
        this.census = census;
        this.loaders = loaders;
        this.workspace = workspace;
        parents = workspace.perObject();
        owners = workspace.perObject();
        Ints places = workspace.perObject();
        open = new Frontier(places, false);
        piles = new Frontier(places, true);

        markFixtures();
        searchFromApplication();
        searchFromJvm();
        searchFromReferents();
        workspace.release(places);
    }

    /** The object before this one on its path; {@link HeapGraph#NONE} at the start. */
    int parent(int object) {
        return parents.get(object);
    }

    /** The number of its holder; 0 if it is not reachable. */
    int owner(int object) {
        return owners.get(object);
    }

    boolean isPiled(int object) {
        return piled.get(object);
    }

    /** By number. Those that are no member of the application are named by their root so far. */
    List<Holder> holders() {
        return holders;
    }

    /** Empty for a class or a loader. */
    Optional<Root> rootOf(int start) {
        return Optional.ofNullable(starts.get(start));
    }

    /** How many threads have a local variable that is this holder. */
    int threadsOf(int owner) {
        return (int) starts.values().stream()
                .filter(root -> root.kind() == Root.Kind.LOCAL_VARIABLE && owners.get(root.object()) == owner)
                .flatMap(root -> root.thread().stream())
                .mapToLong(HeapThread::id)
                .distinct()
                .count();
    }

    private void markFixtures() {
        for (int object = 1; object <= graph.classCount(); object++) {
            fixtures.set(object, tree.isStrong(object) && loaders.isAtHome(graph.describedBy(object)));
        }
        IntStream.of(loaders.homes()).forEach(fixtures::set);
        roots(Root.Kind.THREAD).forEach(root -> fixtures.set(root.object()));
    }

    private List<Root> roots(Root.Kind kind) {
        return graph.roots().stream().filter(root -> root.kind() == kind).toList();
    }

    private void searchFromApplication() {
        // The user's own classes come before those of the libraries, whose static fields lead everywhere.
        searchFromClasses(HeapClass::isOwn);
        searchFromClasses(HeapClass::isApplication);
        List<Root> threads = roots(Root.Kind.THREAD);
        threads.forEach(this::startAt);
        threads.forEach(thread -> follow(thread.object(), true));
        searchOpen();
        // The outermost frame has had an object longest. What the method's "this" has in a field, the field holds.
        List<Root> locals = roots(Root.Kind.LOCAL_VARIABLE).stream()
                .sorted(Comparator.comparingInt(Root::depth).reversed())
                .toList();
        searchFromLocals(locals, object -> graph.classOf(object).isApplication() && !census.isOneOfMany(object));
        searchFromLocals(locals, object -> true);
        searchAll();
    }

    private void searchFromClasses(Predicate<HeapClass> wanted) {
        for (int object = 1; object <= graph.classCount(); object++) {
            if (fixtures.get(object) && owners.get(object) == 0 && wanted.test(graph.describedBy(object))) {
                reach(object, HeapGraph.NONE, number(Holder.CLASSES), false);
            }
        }
        searchOpen();
    }

    private void searchFromLocals(List<Root> locals, IntPredicate wanted) {
        for (Root local : locals) {
            int object = local.object();
            if (isFree(object) && wanted.test(object)) {
                local.thread()
                        .flatMap(thread -> thread.applicationFrame(local.depth()))
                        .ifPresent(frame -> {
                            starts.put(object, local);
                            reach(
                                    object,
                                    HeapGraph.NONE,
                                    number(new Holder(frame.method(), Holder.Kind.LOCAL_VARIABLE)),
                                    startsPile(object));
                        });
            }
        }
        searchOpen();
    }

    private void startAt(Root root) {
        starts.put(root.object(), root);
        owners.set(root.object(), jdk(root.kind().name()));
    }

    private void searchFromJvm() {
        searchFromClasses(type -> true);
        roots(Root.Kind.THREAD).stream().map(Root::object).distinct().forEach(open::add);
        for (int loader : loaders.homes()) {
            if (owners.get(loader) == 0) {
                reach(loader, HeapGraph.NONE, number(Holder.CLASSES), false);
            }
        }
        searchOpen();
        for (Root root : graph.roots()) {
            if (isFree(root.object())) {
                startAt(root);
                reach(root.object(), HeapGraph.NONE, owners.get(root.object()), startsPile(root.object()));
            }
        }
        do {
            searchAll();
            while (!threadLocals.isEmpty()) {
                followThreadLocal(threadLocals.remove());
            }
        } while (!open.isEmpty() || !piles.isEmpty());
    }

    /** By now the entry's key has its path, whose last field names the ThreadLocal. */
    private void followThreadLocal(int entry) {
        int key = graph.referent(entry);
        int owner = key == HeapGraph.NONE || parents.get(key) == HeapGraph.NONE
                ? jdk("thread locals")
                : graph.fieldBetween(parents.get(key), key)
                        .filter(Field::canBeHolder)
                        .map(field -> number(new Holder(field.full(), Holder.Kind.THREAD_LOCAL)))
                        .orElseGet(() -> jdk("thread locals"));
        owners.set(entry, owner);
        piled.clear(entry);
        follow(entry, false);
    }

    private void searchFromReferents() {
        while (!softReferences.isEmpty() || !finalReferences.isEmpty()) {
            boolean soft = !softReferences.isEmpty();
            int reference = (soft ? softReferences : finalReferences).remove();
            int referent = graph.referent(reference);
            if (isFree(referent)) {
                Holder around = holders.get(owners.get(reference));
                int owner = !tree.isStrong(reference)
                        ? owners.get(reference)
                        : soft
                                ? number(new Holder(
                                        around.name(), around.isMember() ? Holder.Kind.SOFT_FIELD : Holder.Kind.SOFT))
                                : number(new Holder("", Holder.Kind.FINALIZER));
                reach(referent, reference, owner, true);
                searchAll();
            }
        }
    }

    private void searchOpen() {
        while (!open.isEmpty()) {
            visit(open.take());
        }
    }

    private void searchAll() {
        searchOpen();
        while (!piles.isEmpty()) {
            visit(piles.take());
            searchOpen();
        }
    }

    private void visit(int object) {
        workspace.step();
        HeapClass.Role role = graph.classOf(object).role();
        if (role == HeapClass.Role.THREAD_LOCAL_ENTRY && tree.isStrong(object)) {
            threadLocals.add(object);
            return;
        }
        follow(object, false);
        if (role == HeapClass.Role.SOFT_REFERENCE) {
            softReferences.add(object);
        } else if (role == HeapClass.Role.FINAL_REFERENCE) {
            finalReferences.add(object);
        }
    }

    private void follow(int from, boolean onlyHolders) {
        List<Field> fields = graph.fieldsOf(from);
        int first = graph.firstSlot(from);
        int end = graph.endSlot(from);
        boolean inPile = piled.get(from);
        for (int slot = first; slot < end; slot++) {
            int to = graph.target(slot);
            if (!isFree(to)) {
                continue;
            }
            if (inPile && staysInPile(from, to)) {
                reach(to, from, owners.get(from), true);
            } else if (slot - first >= fields.size()) {
                if (!onlyHolders) {
                    reach(to, from, owners.get(from), startsPile(to));
                }
            } else if (!onlyHolders || fields.get(slot - first).canBeHolder()) {
                reach(to, from, ownerThrough(from, fields.get(slot - first), to), startsPile(to));
            }
        }
    }

    private boolean isFree(int object) {
        return object != HeapGraph.NONE && owners.get(object) == 0 && !fixtures.get(object);
    }

    /** A part of the program that many objects point to is not theirs, even if only they lead to it. */
    private boolean staysInPile(int from, int to) {
        int dominator = tree.dominator(to);
        if (dominator == from || piled.get(dominator) || !tree.isStrong(to) || startsPile(to)) {
            return true;
        }
        return !graph.classOf(to).isApplication() && tree.retainedBytes(to) < tree.reachableBytes() / LARGE_PART;
    }

    private boolean startsPile(int object) {
        return graph.isClass(object)
                || graph.classOf(object).role() == HeapClass.Role.LOADER
                || census.isOneOfMany(object);
    }

    private int ownerThrough(int from, Field field, int to) {
        if (!field.canBeHolder()) {
            return field.isStatic() && !field.name().startsWith("<") ? jdk(field.full()) : owners.get(from);
        }
        if (graph.classOf(from).nameIndex() == graph.classOf(to).nameIndex() && parents.get(from) != HeapGraph.NONE) {
            // A link of a chain or a tree. Whoever holds its start is the holder.
            return owners.get(from);
        }
        return isLink(to)
                ? ownerOfOtherEnd(from, to).orElseGet(() -> number(Holder.of(field)))
                : number(Holder.of(field));
    }

    private boolean isLink(int object) {
        return census.isOneOfMany(object)
                && targets(object)
                        .anyMatch(next -> graph.classOf(next).nameIndex()
                                == graph.classOf(object).nameIndex());
    }

    /** The head and the tail of a doubly linked list are one holder. Neither of them retains the list. */
    private OptionalInt ownerOfOtherEnd(int from, int end) {
        return targets(from)
                .filter(other -> parents.get(other) == from
                        && graph.classOf(other).nameIndex()
                                == graph.classOf(end).nameIndex()
                        && isSharedLink(other)
                        && isSharedLink(end))
                .map(owners::get)
                .findFirst();
    }

    private boolean isSharedLink(int link) {
        return targets(link)
                .anyMatch(next ->
                        graph.classOf(next).nameIndex() == graph.classOf(link).nameIndex()
                                && tree.dominator(next) != link);
    }

    private IntStream targets(int object) {
        return IntStream.range(graph.firstSlot(object), graph.endSlot(object))
                .map(graph::target)
                .filter(target -> target != HeapGraph.NONE);
    }

    private void reach(int object, int parent, int owner, boolean inPile) {
        parents.set(object, parent);
        owners.set(object, owner);
        if (inPile) {
            piled.set(object);
        }
        if (graph.classOf(object).role() != HeapClass.Role.PRIMITIVE_ARRAY) {
            (inPile ? piles : open).add(object);
        }
    }

    private int jdk(String root) {
        return number(new Holder(root, Holder.Kind.JDK));
    }

    private int number(Holder holder) {
        return holderNumbers.computeIfAbsent(holder, added -> {
            holders.add(added);
            return holders.size() - 1;
        });
    }
}
