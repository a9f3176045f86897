package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides how wide each stack of bars is. A pause is usually far thinner than a pixel, so it is widened as far as its
 * neighbours leave room; a spike takes a few pixels even from them.
 */
final class BarLayout {
    private static final double WIDEST = 14;
    private static final double SPIKE_WIDTH = 4;

    record Extent(double left, double right) {}

    private static final class Stack {
        final List<Mark.Bar> bars = new ArrayList<>();
        double from;
        double to;
        double top;
    }

    private final Map<Double, Extent> extents = new HashMap<>();
    private final List<Mark.Bar> spikes = new ArrayList<>();

    BarLayout(List<Mark> marks, PlotArea area) {
        List<Stack> stacks = stacks(marks, area);
        double usual = stacks.stream().mapToDouble(stack -> stack.top).average().orElse(0);
        double half = Math.min(WIDEST, Math.max(3, area.width() / stacks.size() * 0.7)) / 2;
        for (int i = 0; i < stacks.size(); i++) {
            Stack stack = stacks.get(i);
            double spare = Math.max(0, half - (stack.to - stack.from) / 2);
            double before = i == 0 ? spare : Math.min(spare, (stack.from - stacks.get(i - 1).to - 1) / 2);
            double after =
                    i + 1 == stacks.size() ? spare : Math.min(spare, (stacks.get(i + 1).from - stack.to - 1) / 2);
            Extent extent = new Extent(stack.from - Math.max(0, before), stack.to + Math.max(0, after));
            if (extent.right() - extent.left() < SPIKE_WIDTH && isSpike(stacks, i, area, usual)) {
                extent = new Extent(stack.from - SPIKE_WIDTH / 2, stack.from + SPIKE_WIDTH / 2);
                spikes.addAll(stack.bars);
            }
            extents.put(stack.bars.get(0).from(), extent);
        }
    }

    private static List<Stack> stacks(List<Mark> marks, PlotArea area) {
        List<Stack> stacks = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Bar bar) {
                if (stacks.isEmpty()
                        || stacks.get(stacks.size() - 1).bars.get(0).from() != bar.from()) {
                    stacks.add(new Stack());
                }
                Stack stack = stacks.get(stacks.size() - 1);
                stack.bars.add(bar);
                stack.from = area.x(bar.from());
                stack.to = area.x(bar.to());
                stack.top = bar.top();
            }
        }
        stacks.sort(Comparator.comparingDouble(stack -> stack.from));
        return stacks;
    }

    /** Tall, taller than its neighbours, and far above the usual. */
    private static boolean isSpike(List<Stack> stacks, int index, PlotArea area, double usual) {
        double top = stacks.get(index).top;
        for (int i = Math.max(0, index - 2); i <= Math.min(stacks.size() - 1, index + 2); i++) {
            if (i != index && stacks.get(i).top >= top) {
                return false;
            }
        }
        return top > 2 * usual && area.yScale().fraction(top) > 0.5;
    }

    Extent extentOf(Mark.Bar bar) {
        return extents.getOrDefault(bar.from(), new Extent(0, 0));
    }

    /** The bars to paint once more, over their neighbours. */
    List<Mark.Bar> spikes() {
        return spikes;
    }
}
