package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.paint.PlotArea;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest extends WindowFixture {
    @ParameterizedTest
    @CsvSource({"1280, 720", "1920, 1080"})
    void thePlotsGetMostOfTheWindowAtFirst(int width, int height) {
        run(() -> {
            window.stage().setMinWidth(0);
            window.stage().setMinHeight(0);
            window.stage().setWidth(width);
            window.stage().setHeight(height);
        });
        open(G1_LOG);
        awaitNode("Longest pauses in view");

        List<Bounds> plots = onFx(() -> window.stage().getScene().getRoot().lookupAll(".lane-plot").stream()
                .map(Node::getLayoutBounds)
                .toList());

        // Less the margins that hold the axes.
        assertThat(plots)
                .hasSize(4)
                .allSatisfy(plot -> assertThat((double) PlotArea.widthWithin(plot.getWidth()))
                        .isGreaterThanOrEqualTo(0.7 * width));
        assertThat(plots.stream().mapToDouble(plot -> plot.getHeight() - 13).sum())
                .isBetween(0.55 * height, 0.8 * height);
    }

    @Test
    void aLegendThatDoesNotFitStaysOneRowAndOffersTheRest() {
        open(LOGS.resolve("jdk25-g1-evacfail.log.gz"));
        run(() -> window.currentRun().getValue().toggleLanes());

        awaitNode("#lane-phases more");

        assertThat(onFx(() -> find("#lane-phases .lane-header")
                        .orElseThrow()
                        .getLayoutBounds()
                        .getHeight()))
                .isLessThan(25);
        assertThat(onFx(() -> window.stage().getScene().getRoot().lookupAll(".legend-entry")))
                .isNotEmpty()
                .noneMatch(Node::isFocusTraversable);
    }

    @Test
    void altAndALetterOpenAMenu() {
        robot.push(KeyCode.ALT, KeyCode.G);

        awaitNode("Longest Pause");
    }
}
