package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Allocation;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import java.util.List;

/** How fast the application allocates, and how fast objects reach the old generation. */
final class RatesLane extends Lane {
    /** Readings beyond each edge, so that the steps reach it. */
    private static final int MARGIN = 3;

    RatesLane() {
        super(
                "rates",
                "Allocation rate",
                LaneGroup.ALLOCATION,
                "Bytes allocated and promoted each second, from one collection to the next.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.reportsPauses(timeline) && timeline.axis().isTimed();
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.heap().readings().has(HeapField.USED_BEFORE)
                && timeline.heap().readings().size() > 1;
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("It takes two collections with heap sizes.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Timeline timeline = view.timeline();
        drawing.measure(Quantity.BYTES_PER_SECOND);
        RateSteps allocation = new RateSteps(view);
        Allocation.steps(timeline, view.range(), MARGIN, allocation);
        allocation.draw(
                drawing,
                Allocation.isLowerBound(timeline, view.range()) ? "Allocation, at least" : "Allocation",
                Hue.AZURE);

        PromotionForecast promotion = PromotionForecast.of(timeline);
        if (promotion.hasPromoted()) {
            RateSteps promoted = new RateSteps(view);
            Rows visible = promotion.within(view.range());
            for (int row = Math.max(1, visible.from()); row < Math.min(promotion.size(), visible.to() + 1); row++) {
                if (!promotion.followsGap(row)) {
                    promoted.accept(promotion.time(row - 1), promotion.time(row), promotion.promoted(row));
                }
            }
            promoted.draw(drawing, "Promotion", Hue.BLUE);
        }
    }
}
