package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.window.chart.LaneCard;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class StatisticsCardTest extends WindowFixture {
    /** For each drawing, the range that had come to rest by then. */
    private final List<TimeRange> rested = new CopyOnWriteArrayList<>();

    @Test
    void aStatisticsChartIsNotRedrawnWhileTheRangeMoves() {
        open(G1_LOG);
        run(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new LaneCard(view(), new Recording()), 400, 300));
            stage.show();
        });
        await("the first drawing", () -> !rested.isEmpty());

        TimeRange zoomed = onFx(() -> {
            rested.clear();
            view().zoom(0.5);
            return view().range();
        });

        await("the next drawing", () -> !rested.isEmpty());
        assertThat(rested).containsOnly(zoomed);
    }

    private final class Recording extends Lane {
        Recording() {
            super("recording", "Recording", LaneGroup.STATISTICS, "Notes when it is drawn.");
        }

        @Override
        public boolean appliesTo(Timeline timeline) {
            return true;
        }

        @Override
        public boolean hasData(Timeline timeline) {
            return true;
        }

        @Override
        public Hint hint(Timeline timeline) {
            return Hint.saying("");
        }

        @Override
        public void draw(LaneView shown, Drawing drawing) {
            rested.add(view().restingRangeProperty().get());
        }
    }
}
