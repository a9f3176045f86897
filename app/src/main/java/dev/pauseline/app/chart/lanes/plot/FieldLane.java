package dev.pauseline.app.chart.lanes.plot;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.List;

/** A lane that draws the fields of one series as they are. Its option chooses among the charts that have data. */
public abstract class FieldLane<F extends Enum<F>> extends Lane {
    /** Some fields that measure the same, as a stack of bars or as lines. */
    public record Chart<F>(String name, Quantity quantity, boolean stacked, List<Entry<F>> entries) {
        /** Every second line is dashed, so that two with equal values both show. */
        Style styleOf(Entry<F> entry) {
            return stacked ? Style.SOLID : entries.indexOf(entry) % 2 == 0 ? Style.LINE : Style.DASHED;
        }
    }

    public record Entry<F>(F field, String label, Hue hue) {}

    private final Class<F> fields;
    private final List<Chart<F>> charts;

    protected FieldLane(
            String id, String title, LaneGroup group, String description, Class<F> fields, List<Chart<F>> charts) {
        super(id, title, group, description);
        this.fields = fields;
        this.charts = charts;
    }

    @Override
    public final boolean hasData(Timeline timeline) {
        return !offered(timeline).isEmpty();
    }

    @Override
    public final List<LaneOption> options(Timeline timeline) {
        List<Chart<F>> offered = offered(timeline);
        return offered.size() < 2 ? List.of() : List.of(measure(offered));
    }

    /** The tooltip gives the values of the other charts too. */
    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<F> samples = view.timeline().samples(fields);
        List<Chart<F>> others = new ArrayList<>(offered(view.timeline()));
        LaneOption measure = measure(others);
        Chart<F> chosen = others.remove(measure.choices().indexOf(view.choice(measure)));
        drawing.measure(chosen.quantity);
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        List<SeriesPlot.Layer> layers = chosen.entries.stream()
                .filter(entry -> samples.has(entry.field))
                .map(entry -> plot.layer(
                        entry.label, entry.hue, chosen.styleOf(entry), row -> value(samples, chosen, entry, row)))
                .toList();
        if (chosen.stacked) {
            plot.bars(layers);
        } else {
            layers.forEach(plot::line);
        }
        plot.tips((tip, row) -> {
            for (Chart<F> chart : others) {
                chart.entries.forEach(entry -> tip.add(entry.label, chart.quantity, value(samples, chart, entry, row)));
            }
        });
    }

    private List<Chart<F>> offered(Timeline timeline) {
        Samples<F> samples = timeline.samples(fields);
        return charts.stream()
                .filter(chart -> chart.entries.stream().anyMatch(entry -> samples.has(entry.field)))
                .toList();
    }

    private LaneOption measure(List<Chart<F>> offered) {
        return new LaneOption("Measure", offered.stream().map(Chart::name).toList());
    }

    /** The model holds shares from 0 to 1. */
    private double value(Samples<F> samples, Chart<F> chart, Entry<F> entry, int row) {
        return samples.get(entry.field, row) * (chart.quantity == Quantity.PERCENT ? 100 : 1);
    }
}
