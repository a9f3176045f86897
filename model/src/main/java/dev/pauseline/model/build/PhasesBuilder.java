package dev.pauseline.model.build;

import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Stores phase trees, with one {@link PhaseType} for each place that a name occurs in. */
final class PhasesBuilder {
    /** HotSpot nests phases five deep. Rows below this limit become siblings. */
    private static final int MAX_DEPTH = 16;

    private static final class Node {
        final @Nullable PhaseType type;
        final Map<String, List<Node>> children = new HashMap<>();

        /** The row that came next last time, which saves looking it up: pauses have much the same tree. */
        @Nullable
        Node successor;

        Node(@Nullable PhaseType type) {
            this.type = type;
        }

        boolean is(Node parent, String name, PhaseUnit unit) {
            return type != null
                    && type.parent() == parent.type
                    && type.unit() == unit
                    && type.name().equals(name);
        }
    }

    private final TableBuilder<PhaseType> table = new TableBuilder<>(Layout.Phase.COLUMNS);
    private final TableBuilder<Void> workerValues = new TableBuilder<>(1);
    private final List<PhaseType> types = new ArrayList<>();
    private final Node root = new Node(null);
    private final Node[] ancestors = new Node[MAX_DEPTH];
    private final int[] ancestorDepths = new int[MAX_DEPTH];
    private int open;
    private Node last = root;

    long nextId() {
        return table.nextId();
    }

    void add(List<PhaseDraft> tree) {
        open = 0;
        for (int i = 0; i < tree.size(); i++) {
            add(tree.get(i));
        }
    }

    private void add(PhaseDraft phase) {
        if (Double.isNaN(phase.value)) {
            return;
        }
        while (open == MAX_DEPTH || (open > 0 && ancestorDepths[open - 1] >= phase.depth)) {
            open--;
        }
        Node parent = open == 0 ? root : ancestors[open - 1];
        Node node = last.successor;
        if (node == null || !node.is(parent, phase.name, phase.unit)) {
            node = child(parent, phase.name, phase.unit);
            last.successor = node;
        }
        last = node;
        ancestors[open] = node;
        ancestorDepths[open++] = phase.depth;
        addRow(node, phase);
    }

    /** Adds all the rows of another, under the types that they have here. */
    void append(PhasesBuilder later) {
        List<Node> nodes = new ArrayList<>();
        for (PhaseType type : later.types) {
            nodes.add(
                    child(type.parent() == null ? root : nodes.get(type.parent().index()), type.name(), type.unit()));
        }
        double firstValue = (double) workerValues.nextId();
        table.append(
                later.table(),
                type -> Objects.requireNonNull(nodes.get(type.index()).type),
                Map.of(Layout.Phase.FIRST_WORKER_VALUE, id -> id + firstValue));
        workerValues.append(later.workerValues(), UnaryOperator.identity(), Map.of());
    }

    private Node child(Node parent, String name, PhaseUnit unit) {
        List<Node> namesakes = parent.children.get(name);
        if (namesakes == null) {
            namesakes = new ArrayList<>(1);
            parent.children.put(name, namesakes);
        }
        for (int i = 0; i < namesakes.size(); i++) {
            Node node = namesakes.get(i);
            if (node.is(parent, name, unit)) {
                return node;
            }
        }
        PhaseType type = new PhaseType(types.size(), name, unit, parent.type);
        types.add(type);
        Node node = new Node(type);
        namesakes.add(node);
        return node;
    }

    private void addRow(Node node, PhaseDraft phase) {
        table.addRow();
        if (node.type != null) {
            table.label(node.type);
        }
        table.set(Layout.Phase.VALUE, phase.value);
        table.set(Layout.Phase.MIN, phase.min);
        table.set(Layout.Phase.MAX, phase.max);
        table.set(Layout.Phase.WORKERS, phase.workers);
        if (phase.perWorker != null && phase.perWorker.length > 0) {
            table.set(Layout.Phase.FIRST_WORKER_VALUE, (double) workerValues.nextId());
            table.set(Layout.Phase.WORKER_VALUE_COUNT, phase.perWorker.length);
            for (double value : phase.perWorker) {
                workerValues.addRow();
                workerValues.set(0, value);
            }
        }
    }

    void dropBefore(long id) {
        table.dropBefore(id);
        Table<PhaseType> kept = table.view();
        int row = kept.has(Layout.Phase.FIRST_WORKER_VALUE) ? 0 : kept.size();
        while (row < kept.size() && Double.isNaN(kept.get(Layout.Phase.FIRST_WORKER_VALUE, row))) {
            row++;
        }
        workerValues.dropBefore(
                row == kept.size() ? workerValues.nextId() : (long) kept.get(Layout.Phase.FIRST_WORKER_VALUE, row));
    }

    Table<PhaseType> table() {
        return table.view();
    }

    List<PhaseType> types() {
        return List.copyOf(types);
    }

    Table<Void> workerValues() {
        return workerValues.view();
    }
}
