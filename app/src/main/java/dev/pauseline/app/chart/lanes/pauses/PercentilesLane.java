package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import java.util.List;

/** The pause percentiles of the visible range. */
final class PercentilesLane extends PauseLengthLane {

    PercentilesLane() {
        super(
                "percentiles",
                "Pause percentiles",
                LaneGroup.STATISTICS,
                "The length that a given share of the pauses in the visible range stayed within.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        KeyFigures figures = KeyFigures.of(view.timeline(), view.range());
        int nines = PercentileCurve.prepare(drawing, figures.pauseCount());
        PercentileCurve.draw(drawing, drawing.series("Pause", Hue.INK, Style.LINE), figures::percentileSeconds, nines);
    }
}
