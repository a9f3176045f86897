package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Mark;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.model.Assumptions;
import java.util.OptionalDouble;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

/** The user's own goal, in the real window. */
class GoalTest extends WindowFixture {
    private OptionalDouble goal() {
        return onFx(() -> view().timeline().assumptions().goalSeconds());
    }

    private Drawing pauses() {
        return onFx(() -> Drawing.of(Lanes.byId("pauses").orElseThrow(), view().viewpoint(), 800));
    }

    private void setGoal(String typed) {
        click("#set-goal");
        run(((TextField) awaitNode("#goal"))::clear);
        type("#goal", typed);
        click("OK");
    }

    @Test
    void aGoalIsDrawnAndOutlastsTheWindowUntilItIsEmptied() {
        open(G1_LOG);
        setGoal("1.5ms");
        awaitText("#set-goal", "Change goal…");
        assertThat(pauses().marks())
                .anyMatch(mark -> mark instanceof Mark.Label label
                        && label.y() == 0.0015
                        && label.text().equals("Goal 1.5 ms"));

        quit();
        launch("");
        open(G1_LOG);
        assertThat(goal()).hasValue(0.0015);

        run(() -> view().assumptionsProperty().set(Assumptions.NONE));
        quit();
        launch("");
        open(G1_LOG);
        assertThat(goal()).isEmpty();
    }

    @Test
    void aGoalFarAboveEveryPauseDoesNotFlattenThem() {
        open(G1_LOG);
        setGoal("30s");
        awaitText("#set-goal", "Change goal…");

        assertThat(pauses().highest()).isLessThan(1);
        assertThat(pauses().note()).contains("your goal of 30 s");
    }
}
