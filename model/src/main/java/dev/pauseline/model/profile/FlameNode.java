package dev.pauseline.model.profile;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.heapgraph.holders.RetainedGroup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A box of a flame graph. Its children are worked out when first asked for, since most are too narrow ever to be seen. */
public final class FlameNode {
    public enum Kind {
        ROOT,
        METHOD,
        CLASS,

        /** Objects of a heap dump, with all that they keep alive. */
        OBJECTS
    }

    private final Kind kind;
    private final Frame frame;
    private final double weight;
    private final long count;
    private final Supplier<List<FlameNode>> expand;
    private final Optional<RetainedGroup> objects;
    private @Nullable List<FlameNode> children;

    FlameNode(Kind kind, Frame frame, double weight, long count, Supplier<List<FlameNode>> expand) {
        this(kind, frame, weight, count, expand, Optional.empty());
    }

    private FlameNode(
            Kind kind,
            Frame frame,
            double weight,
            long count,
            Supplier<List<FlameNode>> expand,
            Optional<RetainedGroup> objects) {
        this.objects = objects;
        this.kind = kind;
        this.frame = frame;
        this.weight = weight;
        this.count = count;
        this.expand = expand;
    }

    /** A branch of a dominator tree, in which each byte counts as a sample. */
    public static FlameNode of(RetainedGroup group) {
        return new FlameNode(
                Kind.OBJECTS,
                new Frame(group.label(), 0),
                (double) group.bytes(),
                group.bytes(),
                () -> group.children().stream().map(FlameNode::of).toList(),
                Optional.of(group));
    }

    public Optional<RetainedGroup> objects() {
        return objects;
    }

    public Kind kind() {
        return kind;
    }

    /** The method, with its line if all samples agree on one; or for a class, its name. */
    public Frame frame() {
        return frame;
    }

    public String name() {
        return frame.method();
    }

    /** Bytes, or the number of samples if those have none. */
    public double weight() {
        return weight;
    }

    public long count() {
        return count;
    }

    /** The heaviest first. */
    public synchronized List<FlameNode> children() {
        if (children == null) {
            children = expand.get().stream()
                    .sorted(Comparator.comparingDouble(FlameNode::weight)
                            .reversed()
                            .thenComparing(FlameNode::name))
                    .toList();
        }
        return children;
    }
}
