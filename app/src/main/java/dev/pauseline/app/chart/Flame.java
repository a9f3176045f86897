package dev.pauseline.app.chart;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.holders.RetainedGroup;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.FlameNode;
import dev.pauseline.model.profile.SiteRanking;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A flame graph as it is looked at, and the one layout of it for the window and every export. It hangs from its root.
 *
 * @param zoom the names on the way from the root to the box that fills the width
 * @param search boxes whose name holds this, in any case, stand out; empty for none
 */
public record Flame(FlameNode root, Optional<Sampled> sampled, List<String> zoom, String search) {
    /**
     * What a graph of stacks has, and the dominator tree of a heap dump has not.
     *
     * @param ranking gives the busiest sites the colours that they have in their lane
     */
    public record Sampled(FlameGraph graph, SiteRanking ranking, OwnCode ownCode) {}

    public static final int ROW_HEIGHT = 18;

    private static final double LEAST_WIDTH = 1.5;

    /** One box, in pixels from the left, in the row below its parent's. */
    public record Box(FlameNode node, @Nullable Box parent, int row, double x, double width) {
        /** The zoom at which this box fills the width. */
        public List<String> path() {
            List<String> names = new ArrayList<>();
            for (Box box = this; box.parent != null; box = box.parent) {
                names.add(0, box.node.name());
            }
            return names;
        }
    }

    public static Flame of(FlameGraph graph, Timeline timeline) {
        return new Flame(
                graph.root(),
                Optional.of(new Sampled(
                        graph,
                        SiteRanking.of(timeline),
                        Attribution.of(timeline).ownCode())),
                List.of(),
                "");
    }

    public static Flame of(RetainedGroup dominators) {
        return new Flame(FlameNode.of(dominators), Optional.empty(), List.of(), "");
    }

    /** Only for a graph of stacks. */
    public FlameGraph graph() {
        return sampled.orElseThrow().graph();
    }

    /** Only for a graph of stacks. */
    public SiteRanking ranking() {
        return sampled.orElseThrow().ranking();
    }

    public Flame zoomedTo(List<String> path) {
        return new Flame(root, sampled, List.copyOf(path), search);
    }

    public Flame searching(String text) {
        return new Flame(root, sampled, zoom, text.strip());
    }

    public boolean isOwn(FlameNode node) {
        return node.kind() == FlameNode.Kind.METHOD
                ? sampled.orElseThrow().ownCode().has(node.frame())
                : node.objects().filter(group -> group.author() == Author.OWN).isPresent();
    }

    public boolean matches(String name) {
        return !search.isEmpty() && name.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT));
    }

    /** Row by row, each from the left. Boxes too narrow to see are left out, with all below them. */
    public List<Box> boxes(double width) {
        List<Box> boxes = new ArrayList<>(List.of(new Box(root, null, 0, 0, width)));
        // The zoom outlasts a change of range, in which its last steps may be missing.
        for (String name : zoom) {
            Box parent = boxes.get(boxes.size() - 1);
            Optional<FlameNode> next = parent.node.children().stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            boxes.add(new Box(next.get(), parent, parent.row + 1, 0, width));
        }
        for (int i = boxes.size() - 1; i < boxes.size(); i++) {
            Box parent = boxes.get(i);
            double x = parent.x;
            for (FlameNode child : parent.node.children()) {
                double share = parent.width * child.weight() / parent.node.weight();
                if (share < LEAST_WIDTH) {
                    break;
                }
                boxes.add(new Box(child, parent, parent.row + 1, x, share));
                x += share;
            }
        }
        return boxes;
    }

    /** "65.1% · 814 MB", or with a number of samples if they have no bytes. */
    public String amount(FlameNode node) {
        // Sums in another order differ in their last digit, which would read as 99.99%.
        double share = node.count() == root.count() ? 1 : node.weight() / root.weight();
        return Units.percent(100 * share) + " · "
                + (sampled.isEmpty() || graph().isOfBytes() ? Units.bytes(node.weight()) : Units.count(node.count()));
    }
}
