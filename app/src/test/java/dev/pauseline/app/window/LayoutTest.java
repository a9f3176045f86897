package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.run.RunPane;
import java.time.OffsetDateTime;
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
        resize(width, height);
        open(G1_LOG);
        assertThePlotsHaveTheRoom(width, height);
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "1920, 1080"})
    void theSampleOpensWithItsRememberedSetsWhole(int width, int height) {
        resize(width, height);
        run(window::openSample);
        awaitNode("#lane-overlay-1");
        awaitNode("What happened");

        awaitNode("#lane-phases");
        awaitNode("#lane-remset What to do");
        assertLanesAreWholeAndReadable();
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "960, 560"})
    void lanesThatDoNotFitAboveTheDrawerScrollWhole(int width, int height) {
        resize(width, height);
        open(G1_LOG);
        awaitNode("Longest pauses in view");
        click("#page-CODE");
        awaitNode(".more-lanes");

        assertLanesAreWholeAndReadable();
        assertThat(onFx(() -> find("#lane-remset"))).isEmpty();

        click(".more-lanes");
        await("the next lanes", () -> find("#lane-heap").isEmpty());
        if (onFx(() -> find("#lane-remset")).isEmpty()) {
            click(".more-lanes");
        }

        awaitNode("#lane-remset");
        assertLanesAreWholeAndReadable();
        assertThat(onFx(() -> find("#lane-heap"))).isEmpty();

        run(() -> view().bringUp("heap"));

        awaitNode("#lane-heap");
    }

    @Test
    void aPageFillsTheWindowAndGivesItBack() {
        open(G1_LOG);
        click("#page-EVENTS");
        double usual = boundsOf(".drawer").getHeight();

        click("#fill-window");

        assertThat(boundsOf(".drawer").getMinY())
                .isEqualTo(boundsOf(".verdict-bar").getMaxY());
        assertThat(onFx(() -> find(".chart-pane"))).isEmpty();

        robot.push(KeyCode.ESCAPE);

        awaitNode("#lane-heap");
        assertThat(boundsOf(".drawer").getHeight()).isCloseTo(usual, within(6.0));

        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.J);
        click("#back-to-charts");

        awaitNode("#lane-heap");
    }

    private void assertLanesAreWholeAndReadable() {
        Bounds stack = boundsOf(".lane-stack");
        assertThat(plotsInSight()).isNotEmpty().allSatisfy(plot -> {
            assertThat(plot.getHeight()).isGreaterThanOrEqualTo(80);
            assertThat(plot.getMinY()).isGreaterThan(stack.getMinY());
            assertThat(plot.getMaxY()).isLessThanOrEqualTo(stack.getMaxY());
        });
    }

    private List<Bounds> plotsInSight() {
        return onFx(() -> window.stage().getScene().getRoot().lookupAll(".lane-plot").stream()
                .filter(plot -> plot.getParent().isVisible())
                .map(plot -> plot.localToScene(plot.getLayoutBounds()))
                .toList());
    }

    @Test
    void theDrawersStripHoldsAtTheLeastWidth() {
        resize(960, 560);
        open(LOGS.resolve("jdk17-g1-evacfail.log.gz"));
        awaitNode("What happened");
        run(() -> {
            RunPane pane = window.currentRun().getValue();
            pane.setStart(OffsetDateTime.parse("2026-03-01T14:32Z"));
            pane.setLive(true);
            pane.view().zoom(0.5);
            pane.drawer().show(Drawer.Page.CODE);
        });
        awaitNode("#back-to-now");

        assertThat(boundsOf("#show-Inspector").getMaxX()).isLessThanOrEqualTo(960);
        assertThat(boundsOf("#back-to-now").getMinX())
                .isGreaterThan(boundsOf("#page-PROBLEMS").getMaxX());
    }

    @Test
    void tabsThatOutgrowTheMenuBarsGapGoBelowIt() {
        resize(960, 560);
        open(G1_LOG);
        assertThat(boundsOf(".sources").getMinY()).isZero();

        for (String log :
                List.of("jdk11-g1-evacfail-trace", "jdk21-shenandoah-degenerated", "jdk21-zgc-generational")) {
            open(LOGS.resolve(log + ".log.gz"));
        }

        assertThat(boundsOf(".sources").getMinY())
                .isEqualTo(boundsOf(".top-bar").getMaxY());
    }

    private void resize(int width, int height) {
        run(() -> {
            window.stage().setMinWidth(0);
            window.stage().setMinHeight(0);
            window.stage().setWidth(width);
            window.stage().setHeight(height);
        });
    }

    private void assertThePlotsHaveTheRoom(int width, int height) {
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
        awaitNode("#lane-phases Object copy");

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
