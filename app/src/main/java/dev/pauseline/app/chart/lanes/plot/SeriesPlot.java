package dev.pauseline.app.chart.lanes.plot;

import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.format.EventText;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Draws values of rows that are in order of time, as lines, stacks or pins, and gives the rows drawn a tooltip. */
public final class SeriesPlot {
    /** A series and its value in each row, NaN where it has none. */
    public record Layer(Series series, IntToDoubleFunction value) {
        public double shown(int row) {
            double amount = series.shown() ? value.applyAsDouble(row) : Double.NaN;
            return Double.isNaN(amount) ? 0 : amount;
        }
    }

    /** A limit within so many times the values beneath it shares their scale. */
    private static final int NEAR = 3;

    private final Drawing drawing;
    private final Columns columns;
    private final IntToDoubleFunction end;
    private final IntToLongFunction eventId;
    private final List<Layer> layers = new ArrayList<>();
    private final TreeMap<Integer, Double> tops = new TreeMap<>();

    public SeriesPlot(Drawing drawing, Columns columns, IntToLongFunction eventId) {
        this(drawing, columns, columns::time, eventId);
    }

    private SeriesPlot(Drawing drawing, Columns columns, IntToDoubleFunction end, IntToLongFunction eventId) {
        this.drawing = drawing;
        this.columns = columns;
        this.end = end;
        this.eventId = eventId;
    }

    public static SeriesPlot of(Drawing drawing, Samples<?> samples) {
        return new SeriesPlot(drawing, drawing.view().columns(samples), samples::eventId);
    }

    public static SeriesPlot ofPauses(Drawing drawing) {
        Events pauses = drawing.view().timeline().pauses();
        return new SeriesPlot(drawing, drawing.view().pauseColumns(), pauses::end, pauses::id);
    }

    /** Adds a series to the legend and to the tooltip. */
    public Layer layer(String name, Hue hue, Style style, IntToDoubleFunction value) {
        Layer layer = new Layer(drawing.series(name, hue, style), value);
        layers.add(layer);
        return layer;
    }

    /** Through the highest and the lowest value of each pixel column. */
    public void line(Layer layer) {
        int[] rows = extremes(layer);
        drawing.line(
                layer.series(),
                times(rows),
                Arrays.stream(rows).mapToDouble(layer.value()).toArray());
        remember(layer, rows);
    }

    /**
     * A limit above the layers drawn so far. Its line leaves the plot rather than flatten them.
     *
     * @return its lowest value if it is nowhere near them, and so is not drawn; otherwise NaN
     */
    public double ceiling(Layer layer) {
        int[] rows = extremes(layer);
        double lowest =
                Arrays.stream(visible(rows)).mapToDouble(layer.value()).min().orElse(Double.NaN);
        double below = drawing.highest();
        if (below == 0 || drawing.view().choice(LaneOption.SCALE).equals("Log")) {
            line(layer);
        } else if (lowest <= NEAR * below) {
            line(layer);
            drawing.fitTo(Math.min(drawing.highest(), 1.5 * NEAR * below));
        } else {
            return layer.series().shown() ? lowest : Double.NaN;
        }
        return Double.NaN;
    }

    /** For separate events: the largest of each pixel column. */
    public void pins(Layer layer) {
        int[] rows = visible(highest(layer));
        for (int row : rows) {
            drawing.pin(layer.series(), columns.time(row), end.applyAsDouble(row), layer.shown(row));
        }
        remember(layer, rows);
    }

    public void points(Layer layer) {
        int[] rows = visible(highest(layer));
        for (int row : rows) {
            drawing.point(layer.series(), (columns.time(row) + end.applyAsDouble(row)) / 2, layer.shown(row));
        }
        remember(layer, rows);
    }

    /** For a state that lasts from sample to sample. The first layer is at the bottom. */
    public void areas(List<Layer> stack) {
        int[] rows = tallest(stack);
        if (rows.length < 3) {
            bars(stack);
            return;
        }
        double[] times = times(rows);
        for (int layer = stack.size() - 1; layer >= 0; layer--) {
            List<Layer> below = stack.subList(0, layer + 1);
            drawing.area(
                    stack.get(layer).series(),
                    times,
                    Arrays.stream(rows).mapToDouble(row -> sum(below, row)).toArray());
        }
        for (int row : rows) {
            tops.merge(row, sum(stack, row), Math::max);
        }
    }

    /** For separate events: the tallest stack of each pixel column. The first layer is at the bottom. */
    public void bars(List<Layer> stack) {
        for (int row : visible(tallest(stack))) {
            double bottom = 0;
            for (Layer layer : stack) {
                double top = bottom + layer.shown(row);
                drawing.bar(layer.series(), columns.time(row), end.applyAsDouble(row), bottom, top);
                bottom = top;
            }
            tops.merge(row, bottom, Math::max);
        }
    }

    /** Gives each row drawn a tooltip with its time and the value of every layer. */
    public void tips(IntFunction<String> title, ObjIntConsumer<Tip> more) {
        tops.forEach((row, top) ->
                drawing.target(columns.time(row), end.applyAsDouble(row), top, eventId.applyAsLong(row), () -> {
                    Tip tip = new Tip(title.apply(row), drawing.view().time(columns.time(row)));
                    layers.forEach(layer -> tip.add(
                            layer.series(), drawing.quantity(), layer.value().applyAsDouble(row)));
                    more.accept(tip, row);
                    return tip;
                }));
    }

    /** As above, under the name of the row's event, or else of the lane. */
    public void tips(ObjIntConsumer<Tip> more) {
        tips(
                row -> drawing.view()
                        .timeline()
                        .event(eventId.applyAsLong(row))
                        .map(EventText::title)
                        .orElse(drawing.view().lane().title()),
                more);
    }

    public void tips() {
        tips((tip, row) -> {});
    }

    private int[] highest(Layer layer) {
        return drawing.view().highest(columns, layer.series().name(), layer.value());
    }

    private int[] tallest(List<Layer> stack) {
        return drawing.view().highest(columns, "stack", row -> total(stack, row));
    }

    private int[] extremes(Layer layer) {
        int[] lowest = drawing.view().lowest(columns, layer.series().name(), layer.value());
        return IntStream.concat(Arrays.stream(highest(layer)), Arrays.stream(lowest))
                .sorted()
                .distinct()
                .toArray();
    }

    private int[] visible(int[] rows) {
        return Arrays.stream(rows)
                .filter(row -> end.applyAsDouble(row) >= drawing.view().range().from()
                        && columns.time(row) <= drawing.view().range().to())
                .toArray();
    }

    private double[] times(int[] rows) {
        return Arrays.stream(rows).mapToDouble(columns::time).toArray();
    }

    private void remember(Layer layer, int[] rows) {
        if (layer.series().shown()) {
            for (int row : rows) {
                tops.merge(row, layer.shown(row), Math::max);
            }
        }
    }

    /** The height of the stack, or NaN for a row in which no layer has a value. */
    private static double total(List<Layer> stack, int row) {
        double total = Double.NaN;
        for (int i = 0; i < stack.size(); i++) {
            double value = stack.get(i).value().applyAsDouble(row);
            if (!Double.isNaN(value)) {
                total = (Double.isNaN(total) ? 0 : total)
                        + (stack.get(i).series().shown() ? value : 0);
            }
        }
        return total;
    }

    private static double sum(List<Layer> stack, int row) {
        double total = total(stack, row);
        return Double.isNaN(total) ? 0 : total;
    }
}
