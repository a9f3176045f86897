package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.Samples;
import java.util.List;

/** One way to look at a series: some of its fields in one unit, as a stack or as lines. */
record FieldChart<F extends Enum<F>>(String name, Unit unit, boolean stacked, List<Entry<F>> entries) {
    record Entry<F>(F field, String label, Hue hue) {}

    /** The choice among the charts for which the series has data; none if there is but one. */
    static <F extends Enum<F>> List<LaneOption> options(List<FieldChart<F>> charts, Samples<F> samples) {
        List<String> names = charts.stream()
                .filter(chart -> chart.hasData(samples))
                .map(FieldChart::name)
                .toList();
        return names.size() < 2 ? List.of() : List.of(new LaneOption("Measure", names));
    }

    /** Draws the chosen chart. Its tooltip gives the values of the others too. */
    static <F extends Enum<F>> void draw(List<FieldChart<F>> charts, Samples<F> samples, Drawing drawing) {
        List<FieldChart<F>> offered =
                charts.stream().filter(chart -> chart.hasData(samples)).toList();
        String choice = options(charts, samples).stream()
                .map(drawing.view()::choice)
                .findFirst()
                .orElse("");
        FieldChart<F> chosen = offered.stream()
                .filter(chart -> chart.name.equals(choice))
                .findFirst()
                .orElse(offered.get(0));
        drawing.measure(chosen.unit);
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        List<SeriesPlot.Layer> layers = chosen.entries.stream()
                .filter(entry -> samples.has(entry.field))
                .map(entry -> plot.layer(
                        entry.label, entry.hue, chosen.styleOf(entry), row -> chosen.value(samples, entry, row)))
                .toList();
        if (chosen.stacked) {
            plot.bars(layers);
        } else {
            layers.forEach(plot::line);
        }
        plot.tips((tip, row) -> offered.stream()
                .filter(chart -> !chart.equals(chosen))
                .forEach(chart -> chart.entries.forEach(
                        entry -> tip.add(entry.label, chart.unit, chart.value(samples, entry, row)))));
    }

    /** Every second line is dashed, so that two with equal values both show. */
    private Style styleOf(Entry<F> entry) {
        return stacked ? Style.SOLID : entries.indexOf(entry) % 2 == 0 ? Style.LINE : Style.DASHED;
    }

    boolean hasData(Samples<F> samples) {
        return entries.stream().anyMatch(entry -> samples.has(entry.field));
    }

    /** The model holds shares from 0 to 1. */
    private double value(Samples<F> samples, Entry<F> entry, int row) {
        return samples.get(entry.field, row) * (unit == Unit.PERCENT ? 100 : 1);
    }
}
