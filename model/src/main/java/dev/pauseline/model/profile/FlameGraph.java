package dev.pauseline.model.profile;

import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.Stacks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The stacks of a profile as a tree of methods. */
public final class FlameGraph {
    public enum Direction {
        /** From each thread's first method to the classes that were allocated. */
        CALLEES("Callees"),
        /** From the methods that allocate to those that called them. */
        CALLERS("Callers");

        private final String label;

        Direction(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Samples that have come as far as the top frame of this stack, on their way through the tree. */
    private record Part(int stack, double weight, long count) {}

    /** The samples of one stack and class. */
    private record Leaf(Part part, String type) {}

    private final Stacks stacks;
    private final List<Leaf> leaves = new ArrayList<>();
    private final boolean ofBytes;
    private final FlameNode root;

    public FlameGraph(Profile profile, Direction direction) {
        this(profile, direction, false, origin -> true);
    }

    /**
     * Of the samples whose origin passes the test.
     *
     * @param folded whether all but the user's own frames are folded away
     */
    public FlameGraph(Profile profile, Direction direction, boolean folded, Predicate<Origin> wanted) {
        Stacks whole = profile.stacks();
        CodeBuilder folding = new CodeBuilder();
        for (Profile.Sum sum : profile.sums(wanted)) {
            int stack = sum.origin.stack();
            int drawn = folded ? folding.stack(profile.ownCode().fold(whole.frames(stack))) : stack;
            leaves.add(new Leaf(new Part(drawn, sum.weight(), sum.count), sum.origin.type()));
        }
        stacks = folded ? folding.build().stacks() : whole;
        ofBytes = profile.bytes() > 0;
        List<Part> all = leaves.stream().map(Leaf::part).toList();
        Supplier<List<FlameNode>> children = direction == Direction.CALLERS
                ? () -> methods(all, this::callers)
                : () -> new CallTree().callees(List.of(new Part(Stacks.EMPTY, 0, 0)));
        root = node(FlameNode.Kind.ROOT, new Frame("All", 0), all, children);
    }

    public FlameNode root() {
        return root;
    }

    /** Whether the weights are bytes rather than numbers of samples. */
    public boolean isOfBytes() {
        return ofBytes;
    }

    /** The share of the weight whose stack or class has a name that passes the test. Recursion counts once. */
    public double percentMatching(Predicate<String> test) {
        Map<String, Boolean> known = new HashMap<>();
        BitSet matching = new BitSet();
        for (int stack = 1; stack < stacks.size(); stack++) {
            if (matching.get(stacks.caller(stack))
                    || known.computeIfAbsent(stacks.top(stack).method(), test::test)) {
                matching.set(stack);
            }
        }
        return 100
                * leaves.stream()
                        .filter(leaf -> matching.get(leaf.part.stack) || known.computeIfAbsent(leaf.type, test::test))
                        .mapToDouble(leaf -> leaf.part.weight)
                        .sum()
                / root.weight();
    }

    /** Visits each stack and class with its frames, the top one first, and its weight. */
    public void forEachStack(StackVisitor visitor) {
        leaves.forEach(leaf -> visitor.visit(stacks.frames(leaf.part.stack), leaf.type, leaf.part.weight));
    }

    public interface StackVisitor {
        void visit(List<Frame> frames, String type, double weight);
    }

    private List<FlameNode> callers(List<Part> parts) {
        return methods(
                parts.stream()
                        .filter(part -> stacks.caller(part.stack) != Stacks.EMPTY)
                        .map(part -> new Part(stacks.caller(part.stack), part.weight, part.count))
                        .toList(),
                this::callers);
    }

    /** One node for each method that is on top of these parts. */
    private List<FlameNode> methods(List<Part> parts, Function<List<Part>, List<FlameNode>> next) {
        List<FlameNode> nodes = new ArrayList<>();
        parts.stream()
                .collect(Collectors.groupingBy(part -> stacks.top(part.stack).method()))
                .forEach((method, own) -> {
                    Frame first = stacks.top(own.get(0).stack);
                    boolean oneLine =
                            own.stream().allMatch(part -> stacks.top(part.stack).line() == first.line());
                    nodes.add(node(
                            FlameNode.Kind.METHOD, oneLine ? first : new Frame(method, 0), own, () -> next.apply(own)));
                });
        return nodes;
    }

    private static FlameNode node(
            FlameNode.Kind kind, Frame frame, List<Part> parts, Supplier<List<FlameNode>> children) {
        double weight = 0;
        long count = 0;
        for (Part part : parts) {
            weight += part.weight;
            count += part.count;
        }
        return new FlameNode(kind, frame, weight, count, children);
    }

    /** The stacks with the weight of all that they called, and the links from caller to callee that Stacks lacks. */
    private final class CallTree {
        private final double[] weights = new double[stacks.size()];
        private final int[] counts = new int[stacks.size()];
        private final int[] firstCallees = new int[stacks.size()];
        private final int[] nextCallees = new int[stacks.size()];
        private final Map<Integer, List<Leaf>> ending = new HashMap<>();

        CallTree() {
            for (Leaf leaf : leaves) {
                weights[leaf.part.stack] += leaf.part.weight;
                counts[leaf.part.stack] += (int) leaf.part.count;
                ending.computeIfAbsent(leaf.part.stack, any -> new ArrayList<>(1))
                        .add(leaf);
            }
            for (int stack = stacks.size() - 1; stack > Stacks.EMPTY; stack--) {
                if (counts[stack] > 0) {
                    int caller = stacks.caller(stack);
                    weights[caller] += weights[stack];
                    counts[caller] += counts[stack];
                    nextCallees[stack] = firstCallees[caller];
                    firstCallees[caller] = stack;
                }
            }
        }

        List<FlameNode> callees(List<Part> parts) {
            List<Part> called = new ArrayList<>();
            Map<String, List<Part>> classes = new HashMap<>();
            for (Part part : parts) {
                for (int callee = firstCallees[part.stack]; callee != Stacks.EMPTY; callee = nextCallees[callee]) {
                    called.add(new Part(callee, weights[callee], counts[callee]));
                }
                for (Leaf leaf : ending.getOrDefault(part.stack, List.of())) {
                    classes.computeIfAbsent(leaf.type, any -> new ArrayList<>()).add(leaf.part);
                }
            }
            classes.remove("");
            List<FlameNode> nodes = methods(called, this::callees);
            classes.forEach((type, own) -> nodes.add(node(FlameNode.Kind.CLASS, new Frame(type, 0), own, List::of)));
            return nodes;
        }
    }
}
