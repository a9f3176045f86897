package dev.pauseline.app.chart;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.series.RunField;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a lane shows: its legend, its marks from back to front, and what the pointer can find. */
public final class Drawing {
    /** In pixels. A narrower gap is marked, but lines run through it, as they would fall to dots otherwise. */
    private static final int LEAST_BREAK = 2;

    private final LaneView view;
    private final Map<String, Series> legend = new LinkedHashMap<>();
    private final Set<String> drawn = new HashSet<>();
    private final List<Mark> marks = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();
    private Quantity quantity = Quantity.COUNT;
    private @Nullable Scale fixedX;
    private @Nullable Scale fixedY;
    private String note = "";
    private @Nullable Hint lack;
    private double smallest = Double.POSITIVE_INFINITY;
    private double largest;

    private Drawing(LaneView view) {
        this.view = view;
    }

    public static Drawing of(Lane lane, Viewpoint viewpoint, int width) {
        Drawing drawing = new Drawing(new LaneView(lane, viewpoint, Math.max(1, width)));
        lane.draw(drawing.view, drawing);
        return drawing;
    }

    public LaneView view() {
        return view;
    }

    public void measure(Quantity measured) {
        quantity = measured;
    }

    public Quantity quantity() {
        return quantity;
    }

    /** For a lane that is not on the time axis. */
    public void xScale(Scale scale) {
        fixedX = scale;
    }

    public Scale xScale() {
        return fixedX != null
                ? fixedX
                : TimeScale.of(view.range(), view.viewpoint().time(), view.width());
    }

    /** Instead of fitting what is visible. */
    public void yScale(Scale scale) {
        fixedY = scale;
    }

    public Scale yScale(int tickCount) {
        if (fixedY != null) {
            return fixedY;
        }
        return view.choice(LaneOption.SCALE).equals("Log")
                ? Scale.logarithmic(quantity, smallest, largest, tickCount)
                : Scale.linear(quantity, largest, tickCount);
    }

    /** The highest value drawn so far. */
    public double highest() {
        return largest;
    }

    /** Fits the y axis to this value, whatever was drawn. */
    public void fitTo(double top) {
        largest = top;
    }

    /** Widens this y axis to hold another drawing of its quantity too, so that the two can be compared by eye. */
    public void alsoFit(Drawing other) {
        if (quantity == other.quantity) {
            smallest = Math.min(smallest, other.smallest);
            largest = Math.max(largest, other.largest);
        }
    }

    /** A few words beside the title: what exactly is shown, or that it is computed. */
    public void note(String text) {
        note = text;
    }

    public String note() {
        return note;
    }

    /** For a lane that has data, but none of the measure that was chosen. */
    public void lacks(Hint hint) {
        lack = hint;
        note = hint.message() + " " + hint.flags();
    }

    public Optional<Hint> lack() {
        return Optional.ofNullable(lack);
    }

    /** Adds an entry to the legend, once. Marks of a series that the user has hidden are dropped. */
    public Series series(String name, Hue hue, Series.Style style) {
        return legend.computeIfAbsent(
                name,
                key -> new Series(key, hue, style, view.viewpoint().settings().shows(view.lane(), key)));
    }

    /** The series that have something in view, and those that the user has hidden. */
    public List<Series> legend() {
        return legend.values().stream()
                .filter(series -> !series.shown() || drawn.contains(series.name()))
                .toList();
    }

    public void bar(Series series, double from, double to, double bottom, double top) {
        if (top > bottom && add(new Mark.Bar(series, from, to, bottom, top))) {
            fit(top);
        }
    }

    /** A stretch of time, the full height of the plot. */
    public void band(Series series, double from, double to) {
        add(new Mark.Band(series, from, to));
    }

    /** A share of a stretch of time, in the strip beneath the plot. */
    public void share(Series series, double from, double to, double percent) {
        if (percent > 0) {
            add(new Mark.Share(series, from, to, percent));
        }
    }

    /** Words beside a point. */
    public void label(Series series, double x, double y, String text) {
        add(new Mark.Label(series, x, y, text));
    }

    /** A rectangle of exactly this size, with a strength of colour from 0 to 1. */
    public void cell(Series series, double from, double to, double bottom, double top, double strength) {
        if (add(new Mark.Cell(series, from, to, bottom, top, strength))) {
            fit(top);
        }
    }

    public void point(Series series, double x, double y) {
        if (!Double.isNaN(y) && add(new Mark.Point(series, x, y))) {
            fit(y);
        }
    }

    public void pin(Series series, double from, double to, double y) {
        if (!Double.isNaN(y) && add(new Mark.Pin(series, from, to, y))) {
            fit(y);
        }
    }

    public void line(Series series, double[] xs, double[] ys) {
        curve(xs, ys, (x, y) -> new Mark.Line(series, x, y));
    }

    /** Filled down to the axis, so draw a stack from its top layer down. */
    public void area(Series series, double[] xs, double[] ys) {
        curve(xs, ys, (x, y) -> new Mark.Area(series, x, y));
    }

    /** Makes a mark of each part between gaps, since nothing is known of the way across one. */
    private void curve(double[] xs, double[] ys, BiFunction<double[], double[], Mark> mark) {
        int start = 0;
        for (int i = 1; i <= xs.length; i++) {
            if (i == xs.length || crossesGap(xs[i - 1], xs[i])) {
                double[] partXs = Arrays.copyOfRange(xs, start, i);
                double[] partYs = Arrays.copyOfRange(ys, start, i);
                if (add(mark.apply(partXs, partYs))) {
                    fit(partXs, partYs);
                }
                start = i;
            }
        }
    }

    private boolean crossesGap(double from, double to) {
        return isOnTimeAxis()
                && from < to
                && view.timeline().coverage().missingSeconds(new TimeRange(from, to))
                        >= LEAST_BREAK * view.range().length() / view.width();
    }

    /** The visible stretches that the source lacks, which are hatched. */
    public List<TimeRange> gaps() {
        return isOnTimeAxis() ? view.timeline().coverage().gapsWithin(view.range()) : List.of();
    }

    /** In a timeline that joins several runs, a gap at the end of which one begins is a restart. */
    public String nameOf(TimeRange gap) {
        double slack = 0.002;
        return view.timeline()
                        .samples(RunField.class)
                        .within(new TimeRange(gap.to() - slack, gap.to() + slack))
                        .isEmpty()
                ? "Missing"
                : "Restart";
    }

    private boolean isOnTimeAxis() {
        return fixedX == null && view.lane().isLinked();
    }

    public void target(double from, double to, double y, long eventId, Supplier<Tip> tip) {
        targets.add(new Target(from, to, y, eventId, tip));
    }

    public List<Target> targets() {
        return targets;
    }

    public List<Mark> marks() {
        return marks;
    }

    private boolean add(Mark mark) {
        drawn.add(mark.series().name());
        return mark.series().shown() && marks.add(mark);
    }

    /** A point beyond the edge counts only with the height at which its line crosses that edge. */
    private void fit(double[] xs, double[] ys) {
        double from = fixedX == null ? view.range().from() : Double.NEGATIVE_INFINITY;
        double to = fixedX == null ? view.range().to() : Double.POSITIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            if (xs[i] >= from && xs[i] <= to) {
                fit(ys[i]);
            }
            if (i > 0) {
                fitCrossing(from, xs[i - 1], ys[i - 1], xs[i], ys[i]);
                fitCrossing(to, xs[i - 1], ys[i - 1], xs[i], ys[i]);
            }
        }
    }

    private void fitCrossing(double edge, double x0, double y0, double x1, double y1) {
        if (x0 < edge && x1 > edge) {
            fit(y0 + (y1 - y0) * (edge - x0) / (x1 - x0));
        }
    }

    private void fit(double y) {
        if (y > 0 && Double.isFinite(y)) {
            smallest = Math.min(smallest, y);
            largest = Math.max(largest, y);
        }
    }
}
