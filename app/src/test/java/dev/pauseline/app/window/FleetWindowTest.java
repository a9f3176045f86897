package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.model.RunId;
import java.nio.file.Path;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FleetWindowTest extends WindowFixture {
    private static final Path PODS = LOGS.resolveSibling("fleet/leaking-pod.tar.gz");
    private static final Path RESTARTS = LOGS.resolveSibling("fleet/killed-and-restarted.log.gz");

    private SourceTab tab() {
        return (SourceTab) window.currentTab().getValue();
    }

    @Test
    void theSickPodIsNamedAtOnceAndItsChartOpensItAtThatTime() {
        open(PODS);
        awaitNode(".verdict-bar shop-6e0f6.log stands out");
        assertThat(onFx(() -> tab().runProperty().get() == null)).isTrue();

        // The fleet runs from 16:06:28.622 to 16:06:47.076, and this pod started at 16:06:29.2.
        Node row = awaitNode(".cell-lines shop-6e0f6");
        double y = onFx(() -> row.localToScreen(0, 10).getY());
        clickAt(new Point2D(pointIn(".strip-chart", 0.5, 0.5).getX(), y));
        await("the run", () -> window.currentRun().getValue() != null);

        assertThat(onFx(() -> view().timeline().name())).isEqualTo("shop-6e0f6.log");
        assertThat(onFx(() -> view().range().middle())).isBetween(8.4, 8.9);
        shortcut(KeyCode.U);
        awaitNode("#fleet-table");
    }

    @Test
    void twoRowsCompareAndAHiddenLaneComesBack() {
        open(PODS);
        robot.press(KeyCode.CONTROL);
        click(".cell-lines shop-6e0f6");
        click(".cell-lines shop-d8ada");
        robot.release(KeyCode.CONTROL);
        click("#compare-rows");
        awaitNode("#lane-heap");
        assertThat(onFx(() -> window.currentTab().getValue().getText())).isEqualTo("shop-d8ada.log vs shop-6e0f6.log");

        RunView charts =
                onFx(() -> window.currentTab().getValue().chartsProperty().get());
        run(() -> charts.setShown(Lanes.byId("heap").orElseThrow(), false));
        await("no heap lane", () -> find("#lane-heap").isEmpty());
        click("#choose-lanes");
        click(".menu-item Heap");
        awaitNode("#lane-heap");

        double whole = onFx(() -> charts.range().length());
        shortcut(KeyCode.EQUALS);
        await("half the range", () -> charts.range().length() < 0.51 * whole);
    }

    @Test
    void restartsOpenEndToEndAndAChosenRunOutlastsAReload() {
        open(RESTARTS);
        awaitNode(".verdict-bar Crash loop");
        awaitNode("#lane-runs");
        RunId second = onFx(() -> tab().runs().get(1).id());

        run(() -> tab().choose(Optional.of(second)));
        awaitText("#figure-pauses", "17");
        run(() -> tab().reload());
        awaitRead();

        assertThat(onFx(() -> view().timeline().id())).isEqualTo(second);
    }
}
