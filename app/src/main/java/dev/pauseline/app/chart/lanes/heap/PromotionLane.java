package dev.pauseline.app.chart.lanes.heap;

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
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.List;

/** Bytes promoted by each collection, with HotSpot's forecast against free old space. */
final class PromotionLane extends Lane {

    PromotionLane() {
        super(
                "promotion",
                "Promotion",
                LaneGroup.ALLOCATION,
                "When the padded average rises above free old space, the next collection is a full one.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.scavenges(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return PromotionForecast.knowsPromotion(timeline);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        PromotionForecast forecast = PromotionForecast.of(view.timeline());
        Events pauses = view.timeline().pauses();
        drawing.measure(Quantity.BYTES);
        SeriesPlot plot = new SeriesPlot(
                drawing, view.columns(forecast.size(), forecast::time), row -> pauses.id(forecast.pauseRow(row)));
        plot.bars(List.of(plot.layer("Promoted", Hue.PINK, Style.SOLID, forecast::promoted)));
        if (forecast.hasForecast()) {
            plot.line(plot.layer("Average", Hue.SLATE, Style.LINE, forecast::average));
            plot.line(plot.layer("Padded average", Hue.INK, Style.LINE, forecast::paddedAverage));
            double leastFree = plot.ceiling(plot.layer("Free old space", Hue.BLUE, Style.DASHED, forecast::freeOld));
            drawing.note((Double.isNaN(leastFree) ? "" : "free old space stays above " + Units.bytes(leastFree) + "; ")
                    + origin(forecast));
        }
        plot.tips((tip, row) -> {
            if (forecast.hasForecast()) {
                tip.add(
                        "Forecast",
                        forecast.isComputed(row)
                                ? "computed"
                                : forecast.isAverageComputed(row) ? "the JVM's; average computed" : "the JVM's own");
            }
        });
    }

    private static String origin(PromotionForecast forecast) {
        if (forecast.isComputed()) {
            return forecast.isApproximate()
                    ? "forecast computed; approximate, as the log starts mid-run"
                    : "forecast computed";
        }
        return forecast.isAverageComputed(forecast.size() - 1)
                ? "padded average from the JVM where logged; average computed"
                : "forecast from the JVM where logged";
    }
}
