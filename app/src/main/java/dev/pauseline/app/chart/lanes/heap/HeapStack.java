package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The saw-tooth of heap occupancy, in layers by space. Region counts overstate a space, so the layers are scaled to add
 * up to the logged total.
 */
final class HeapStack {
    /** How far to look for a reading with spaces. Remark and cleanup, which print none, come two or three in a row. */
    private static final int REACH = 8;

    /** In pixels. Narrower teeth look like a bar code. */
    private static final int NARROWEST_TOOTH = 10;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Moment(double time, double[] layers) {}

    private final Heap heap;
    private final boolean concurrent;
    private final List<Space> spaces = new ArrayList<>();

    HeapStack(Timeline timeline) {
        heap = timeline.heap();
        boolean eden = heap.reports(Space.EDEN) && heap.reports(Space.SURVIVOR);
        concurrent = Runtimes.uses(timeline, Collector.Z, Collector.SHENANDOAH);
        if (concurrent && heap.reports(Space.YOUNG)) {
            spaces.addAll(List.of(Space.OLD, Space.YOUNG));
        } else if (Runtimes.scavenges(timeline) && (eden || heap.reports(Space.YOUNG))) {
            for (Space space : List.of(Space.ARCHIVE, Space.OLD, Space.HUMONGOUS)) {
                if (space == Space.OLD || heap.reports(space)) {
                    spaces.add(space);
                }
            }
            spaces.addAll(eden ? List.of(Space.SURVIVOR, Space.EDEN) : List.of(Space.YOUNG));
        }
    }

    /** Adds the layers to the legend, and returns them from the bottom up. */
    List<Series> declare(Drawing drawing) {
        if (spaces.isEmpty()) {
            return List.of(drawing.series("Used", Hue.STEEL, Series.Style.SOLID));
        }
        List<Series> layers = new ArrayList<>();
        for (int i = spaces.size() - 1; i >= 0; i--) {
            layers.add(0, drawing.series(spaces.get(i).label(), Colors.of(spaces.get(i)), Series.Style.SOLID));
        }
        return layers;
    }

    /** Takes the rows in view, and among them the fullest of each pixel column. */
    void draw(Drawing drawing, List<Series> layers, int[] rows, int[] fullest) {
        double pixel = drawing.view().range().length() / drawing.view().width();
        List<Moment> moments = isCrowded(fullest, pixel) ? band(rows, pixel) : teeth(rows);
        // ZGC's minor cycles run inside its major ones.
        if (concurrent || spaces.isEmpty()) {
            moments.sort(Comparator.comparingDouble(Moment::time));
        }
        double[] times = moments.stream().mapToDouble(Moment::time).toArray();
        double[][] tops = new double[layers.size()][];
        for (int layer = 0; layer < tops.length; layer++) {
            tops[layer] = layer == 0 ? new double[times.length] : tops[layer - 1].clone();
            for (int i = 0; layers.get(layer).shown() && i < times.length; i++) {
                tops[layer][i] += moments.get(i).layers()[layer];
            }
        }
        for (int layer = tops.length - 1; layer >= 0; layer--) {
            if (layer == 0 || !Arrays.equals(tops[layer], tops[layer - 1])) {
                drawing.area(layers.get(layer), times, tops[layer]);
            }
        }
    }

    private List<Moment> teeth(int[] rows) {
        List<Moment> moments = new ArrayList<>();
        for (int row : rows) {
            moments.add(new Moment(heap.timeBefore(row), layersOf(row, true)));
            moments.add(new Moment(heap.timeAfter(row), layersOf(row, false)));
        }
        return moments;
    }

    /** Whether most of the time is taken up by teeth too narrow to tell apart. */
    private boolean isCrowded(int[] rows, double pixel) {
        double narrow = 0;
        for (int i = 1; i < rows.length; i++) {
            double width = heap.timeBefore(rows[i]) - heap.timeBefore(rows[i - 1]);
            narrow += width < NARROWEST_TOOTH * pixel ? width : -width;
        }
        return narrow > 0;
    }

    /** The tips of the teeth, joined: the fullest reading of every few pixels. Only a long rest still shows its tooth. */
    private List<Moment> band(int[] rows, double pixel) {
        List<Moment> moments = new ArrayList<>();
        double step = NARROWEST_TOOTH * pixel;
        int fullest = -1;
        int first = 0;
        double dropped = Double.NaN;
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            fullest = fullest < 0 || heap.usedBefore(row) > heap.usedBefore(fullest) ? row : fullest;
            double next = i + 1 < rows.length ? heap.timeBefore(rows[i + 1]) : Double.POSITIVE_INFINITY;
            if (Math.floor(next / step) != Math.floor(heap.timeBefore(row) / step)) {
                double[] layers = layersOf(fullest, true);
                if (!Double.isNaN(dropped)) {
                    moments.add(new Moment(dropped, layers));
                }
                moments.add(new Moment(heap.timeBefore(fullest), layers));
                dropped = cliffAfter(fullest, Arrays.copyOfRange(rows, first, i + 1));
                first = i + 1;
                if (next - heap.timeAfter(row) > 3 * step && !Double.isNaN(heap.usedAtEnd(row))) {
                    moments.add(new Moment(heap.timeAfter(row), layersOf(row, false)));
                    dropped = Double.NaN;
                }
                fullest = -1;
            }
        }
        return moments;
    }

    /** When the older spaces fell far from that reading's, or NaN. Such a fall is drawn as a cliff, and not as a slope. */
    private double cliffAfter(int fullest, int[] rows) {
        double level = belowTheTop(layersOf(fullest, true)) - heap.usedBefore(fullest) / 10;
        return Arrays.stream(rows)
                .filter(row -> row >= fullest && belowTheTop(layersOf(row, false)) < level)
                .mapToDouble(heap::timeAfter)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static double belowTheTop(double[] layers) {
        return Arrays.stream(layers, 0, layers.length - 1).sum();
    }

    private double[] layersOf(int row, boolean before) {
        double total = before ? heap.usedBefore(row) : heap.usedAtEnd(row);
        if (concurrent && !spaces.isEmpty()) {
            double old = Math.min(total, oldOf(row, before));
            return new double[] {old, total - old};
        }
        double[] layers = spaces.isEmpty() ? new double[1] : spacesOf(row, before);
        int top = layers.length - 1;
        boolean topKnown = top > 0 && !Double.isNaN(layers[top]);
        double sum = 0;
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Double.isNaN(layers[i]) ? 0 : layers[i];
            sum += layers[i];
        }
        if (sum > total || (topKnown && sum > 0)) {
            for (int i = 0; i < layers.length; i++) {
                layers[i] *= total / sum;
            }
        } else {
            layers[top] = total - sum;
        }
        return layers;
    }

    /** Shenandoah gives its generations only at the end of a cycle. Until the next, all growth is young. */
    private double oldOf(int row, boolean before) {
        double old = before ? heap.before(Space.OLD, row) : heap.after(Space.OLD, row);
        for (int earlier = row - 1; Double.isNaN(old) && earlier >= Math.max(0, row - REACH); earlier--) {
            old = heap.after(Space.OLD, earlier);
        }
        return Double.isNaN(old) ? 0 : old;
    }

    /** A reading without spaces takes them from the next that has some; what it freed was old. */
    private double[] spacesOf(int row, boolean before) {
        if (hasSpaces(row)) {
            return read(row, before);
        }
        for (int next = row + 1; next < Math.min(row + REACH, heap.readings().size()); next++) {
            if (hasSpaces(next)) {
                double[] layers = read(next, true);
                layers[spaces.indexOf(Space.OLD)] +=
                        before ? Math.max(0, heap.usedBefore(row) - heap.usedAfter(row)) : 0;
                layers[layers.length - 1] = Double.NaN;
                return layers;
            }
        }
        for (int previous = row - 1; previous >= Math.max(0, row - REACH); previous--) {
            if (hasSpaces(previous)) {
                double[] layers = read(previous, false);
                layers[layers.length - 1] = Double.NaN;
                return layers;
            }
        }
        double[] unknown = new double[spaces.size()];
        Arrays.fill(unknown, Double.NaN);
        return unknown;
    }

    private boolean hasSpaces(int row) {
        return !Double.isNaN(heap.after(Space.OLD, row));
    }

    private double[] read(int row, boolean before) {
        double[] layers = new double[spaces.size()];
        for (int i = 0; i < layers.length; i++) {
            layers[i] = before ? heap.before(spaces.get(i), row) : heap.after(spaces.get(i), row);
        }
        return layers;
    }
}
