package dev.pauseline.model.phases;

import dev.pauseline.model.Events;
import org.jspecify.annotations.Nullable;

/** A place in the phase tree: a name under a parent. There is one instance of each, so identity is equality. */
public final class PhaseType {
    private final int index;
    private final String name;
    private final PhaseUnit unit;
    private final @Nullable PhaseType parent;
    private final int depth;

    public PhaseType(int index, String name, PhaseUnit unit, @Nullable PhaseType parent) {
        this.index = index;
        this.name = name;
        this.unit = unit;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** The position in {@link Events#phaseTypes()}, where parents come before their children. */
    public int index() {
        return index;
    }

    /** As the runtime prints it, without "(ms)" or a colon. */
    public String name() {
        return name;
    }

    public PhaseUnit unit() {
        return unit;
    }

    public @Nullable PhaseType parent() {
        return parent;
    }

    public int depth() {
        return depth;
    }

    @Override
    public String toString() {
        return parent == null ? name : parent + " > " + name;
    }

    /** JDK 26 prints Merge Refinement Table under Merge Heap Roots, whose time leaves it out. */
    public boolean isPartOfParent() {
        return !name().equals("Merge Refinement Table");
    }
}
