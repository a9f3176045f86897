package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.format.LogText;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.diagnosis.remedies.Recipes;
import dev.pauseline.model.profile.SiteRanking;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The allocation rate, stacked by the methods that allocate most. */
final class SitesLane extends Lane {
    private static final int LEAST_PIXELS = 5;

    /** In a step with fewer, the layers would be noise. */
    private static final int SAMPLES_A_STEP = 60;

    SitesLane() {
        super(
                "sites",
                "Allocation by site",
                LaneGroup.ALLOCATION,
                "Bytes allocated each second, by the method that asked for them, from samples. Drag over a spike, and the Code page shows its stacks.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return (Runtimes.isHotSpot(timeline) && timeline.axis().isTimed()) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.code().allocations().isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return new Hint(
                "Needs a JFR recording, opened together with the log. Add",
                Recipes.atLaunch(timeline, Subject.ALLOCATIONS));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Code code = view.timeline().code();
        SiteRanking ranking = SiteRanking.of(view.timeline());
        drawing.measure(Quantity.BYTES_PER_SECOND);
        List<Series> layers = new ArrayList<>();
        for (String method : ranking.methods()) {
            String brief = new Frame(method, 0).shortMethod();
            boolean taken = layers.stream().anyMatch(layer -> layer.name().equals(brief));
            layers.add(drawing.series(
                    LogText.oneLine(taken ? method : brief), Colors.ofSite(layers.size()), Series.Style.SOLID));
        }
        layers.add(drawing.series(layers.isEmpty() ? "Sampled without stacks" : "Other", Hue.GREY, Series.Style.SOLID));
        double step = stepSeconds(view, code);
        TimeRange range = view.range();
        for (Code.Stretch stretch : code.sampled()) {
            // Steps lie on a fixed grid, so that panning does not change them.
            for (long i = (long) Math.floor(Math.max(range.from(), stretch.from()) / step);
                    i * step < Math.min(range.to(), stretch.to());
                    i++) {
                TimeRange part =
                        new TimeRange(i * step, (i + 1) * step).clippedTo(new TimeRange(stretch.from(), stretch.to()));
                if (part.length() >= Math.min(step, stretch.to() - stretch.from()) / 4) {
                    drawStep(drawing, layers, ranking, part);
                }
            }
        }
    }

    /** A power of two seconds. */
    private static double stepSeconds(LaneView view, Code code) {
        double sampled = code.sampledSeconds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        double least = Math.max(
                LEAST_PIXELS * view.range().length() / view.width(),
                SAMPLES_A_STEP * sampled / code.allocations().size());
        return Math.pow(2, Math.ceil(Math.log(Math.max(1e-3, least)) / Math.log(2)));
    }

    private void drawStep(Drawing drawing, List<Series> layers, SiteRanking ranking, TimeRange step) {
        LaneView view = drawing.view();
        StackSamples samples = view.timeline().code().allocations();
        int from = samples.firstFrom(step.from());
        int to = samples.firstFrom(step.to());
        double[] rates = ranking.bytes(from, to);
        double bottom = 0;
        for (int layer = 0; layer < rates.length; layer++) {
            rates[layer] /= step.length();
            double top = bottom + (layers.get(layer).shown() ? rates[layer] : 0);
            if (top > bottom) {
                drawing.cell(layers.get(layer), step.from(), step.to(), bottom, top, 1);
            }
            bottom = top;
        }
        drawing.target(step.from(), step.to(), bottom, -1, () -> {
            Tip tip = new Tip(title(), view.time(step.from()) + " to " + view.time(step.to()));
            for (int layer = rates.length - 1; layer >= 0; layer--) {
                tip.add(layers.get(layer), Quantity.BYTES_PER_SECOND, rates[layer] > 0 ? rates[layer] : Double.NaN);
            }
            return tip.add("Samples", Units.count(to - from));
        });
    }
}
