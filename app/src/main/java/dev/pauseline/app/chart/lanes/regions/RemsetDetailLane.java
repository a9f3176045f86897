package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The rest of G1's remembered-set summaries. */
final class RemsetDetailLane extends Lane {
    private enum Detail {
        PER_REGION("Bytes per region", Quantity.BYTES, RemsetField.OLD_REGIONS),
        SHARE("Share of bytes", Quantity.PERCENT, RemsetField.OLD_BYTES),
        LARGEST("Largest region", Quantity.BYTES, RemsetField.LARGEST_REGION_BYTES),
        COARSENINGS("Coarsenings", Quantity.COUNT, RemsetField.COARSENINGS),
        REFINED_CARDS("Cards refined", Quantity.COUNT, RemsetField.REFINED_CARDS),
        MUTATOR_BUFFERS("Buffers refined by the application", Quantity.COUNT, RemsetField.MUTATOR_BUFFERS),
        REFINEMENT("Refinement time", Quantity.SECONDS, RemsetField.REFINEMENT_SECONDS);

        final String label;
        final Quantity quantity;
        final RemsetField field;

        Detail(String label, Quantity quantity, RemsetField field) {
            this.label = label;
            this.quantity = quantity;
            this.field = field;
        }
    }

    RemsetDetailLane() {
        super(
                "remset-detail",
                "Remembered-set detail",
                LaneGroup.REMEMBERED_SETS,
                "Size per region, each type's share, the largest region, coarsenings and refinement.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return RemsetLane.hasSummaries(timeline);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return RemsetLane.summaryHint(timeline);
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(details(timeline), RemsetLane.moments(timeline));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<RemsetField> summaries = view.timeline().samples(RemsetField.class);
        Detail detail = Arrays.stream(Detail.values())
                .filter(each -> each.label.equals(view.choice(details(view.timeline()))))
                .findFirst()
                .orElseThrow();
        String moment = RemsetLane.moment(view);
        drawing.measure(detail.quantity);
        SeriesPlot plot = SeriesPlot.of(drawing, summaries);
        IntToDoubleFunction chosen = row -> summaries.label(row).equals(moment) ? 1 : Double.NaN;
        switch (detail) {
            case PER_REGION, SHARE -> drawByType(plot, summaries, chosen, detail == Detail.SHARE);
            case LARGEST ->
                plot.line(plot.layer(
                        detail.label,
                        Hue.TEAL,
                        Style.LINE,
                        row -> chosen.applyAsDouble(row) * summaries.get(detail.field, row)));
            default -> {
                boolean atExit = moment.equals(RemsetField.CUMULATIVE);
                drawing.note(atExit ? "since the JVM started" : "since the summary before");
                plot.bars(List.of(plot.layer(
                        detail.label,
                        Hue.OLIVE,
                        Style.SOLID,
                        row -> chosen.applyAsDouble(row) * summaries.get(detail.field, row))));
            }
        }
        plot.tips((tip, row) -> {
            if (detail == Detail.LARGEST) {
                tip.add("Region", Quantity.COUNT, summaries.get(RemsetField.LARGEST_REGION_INDEX, row))
                        .add("Occupied cards", Quantity.COUNT, summaries.get(RemsetField.LARGEST_REGION_CARDS, row));
            }
        });
    }

    private static LaneOption details(Timeline timeline) {
        return new LaneOption(
                "Measure",
                Arrays.stream(Detail.values())
                        .filter(detail -> detail == Detail.SHARE
                                || timeline.samples(RemsetField.class).has(detail.field))
                        .map(detail -> detail.label)
                        .toList());
    }

    private static void drawByType(
            SeriesPlot plot, Samples<RemsetField> summaries, IntToDoubleFunction chosen, boolean share) {
        List<RegionType> types = RemsetLane.STACK.stream()
                .filter(type -> summaries.has(RemsetField.of(type, Measure.BYTES)))
                .toList();
        List<SeriesPlot.Layer> layers = new ArrayList<>();
        for (RegionType type : types) {
            layers.add(plot.layer(type.label(), Colors.of(type), share ? Style.SOLID : Style.LINE, row -> {
                double divisor = share
                        ? types.stream()
                                        .mapToDouble(each -> summaries.get(RemsetField.of(each, Measure.BYTES), row))
                                        .sum()
                                / 100
                        : summaries.get(RemsetField.of(type, Measure.REGIONS), row);
                return divisor > 0
                        ? chosen.applyAsDouble(row) * summaries.get(RemsetField.of(type, Measure.BYTES), row) / divisor
                        : Double.NaN;
            }));
        }
        if (share) {
            plot.areas(layers);
        } else {
            layers.forEach(plot::line);
        }
    }
}
