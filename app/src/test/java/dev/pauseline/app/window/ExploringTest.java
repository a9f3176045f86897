package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.TimeRange;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** From a log to "this pause, this phase", with the mouse and the keys. */
class ExploringTest extends WindowFixture {
    @Test
    void theLongestPauseLeadsToItsPhasesAndLines() {
        open(G1_LOG);
        assertThat(onFx(() -> window.stage().getTitle())).startsWith("jdk17-g1-remset.log.gz");
        awaitText("#figure-pauses", "35");
        awaitText("#figure-max", "11.9 ms");

        click("#figure-max");
        awaitText("#inspector-title", "GC(4) Pause Young (Normal)");
        awaitNode("Remembered sets before GC");
        TextArea lines = (TextArea) awaitNode(".raw-lines");
        await("the raw lines", () -> lines.getText().contains("42M->24M(64M) 11.878ms"));

        click("#phase-tree Post Evacuate Collection Set");
        awaitNode("#lane-phase");
        assertThat(onFx(() -> view().settingsProperty().get().choices())).containsValue("Post Evacuate Collection Set");
    }

    @Test
    void theAnswerOnRememberedSetsFollowsTheRangeAndLeadsToItsFlags() {
        open(LOGS.resolveSibling("cases/answers/remset-old-jdk17.log.gz"));
        awaitNode("#lane-remset of 21 pauses");
        run(((ButtonBase) awaitNode("#remset-more"))::fire);
        awaitNode("#remset-detail -XX:G1MixedGCCountTarget=26");

        // The first three pauses only copy what the program has loaded.
        run(() -> view().zoomTo(new TimeRange(0, view().timeline().pauses().end(2))));
        await("another answer", () -> find("#lane-remset of the pause time").isPresent());
    }

    @Test
    void draggingAcrossALaneNarrowsTheFiguresAndTheTable() {
        open(G1_LOG);
        TimeRange whole = onFx(() -> view().range());
        click("#page-EVENTS");
        TableView<?> events = (TableView<?>) awaitNode("#events");
        await("every pause", () -> events.getItems().size() == 35);

        Point2D end = pointIn("#lane-heap .lane-plot", 0.8, 0.5);
        jumpTo(pointIn("#lane-heap .lane-plot", 0.5, 0.5));
        robot.press(MouseButton.PRIMARY);
        jumpTo(end);
        robot.release(MouseButton.PRIMARY);

        await("the zoom", () -> view().range().length() < whole.length() / 2);
        TimeRange zoomed = onFx(() -> view().range());
        long expected = linesOf(G1_LOG).stream()
                .filter(line -> line.contains(" Pause ") && line.endsWith("ms"))
                .filter(line -> {
                    double stamp = Double.parseDouble(line.substring(1, line.indexOf('s')));
                    double millis = Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1, line.length() - 2));
                    return stamp >= zoomed.from() && stamp - millis / 1000 <= zoomed.to();
                })
                .count();
        assertThat(expected).isBetween(1L, 34L);
        awaitText("#figure-pauses", Long.toString(expected));
        await("the visible pauses", () -> events.getItems().size() == expected);

        click("#whole-run");
        awaitText("#figure-pauses", "35");
    }

    @Test
    void theEventTableFiltersSortsSelectsAndCopies() {
        open(G1_LOG);
        shortcut(KeyCode.F);
        TableView<?> events = (TableView<?>) awaitNode("#events");
        type("#event-filter", ">9ms");
        await("the two longest pauses", () -> events.getItems().size() == 2);
        await("the longest first", () -> events.getItems().equals(List.of(4, 3)));
        click("#events Time");
        await("the earliest first", () -> events.getItems().equals(List.of(3, 4)));

        click("#events 9.96 ms");
        awaitText("#inspector-title", "GC(3) Pause Young (Normal)");
        run(events::requestFocus);
        shortcut(KeyCode.C);
        assertThat(clipboard().lines())
                .containsExactly(
                        "Time\tGC\tEvent\tCause\tDuration\tBefore\tAfter\tCapacity",
                        "0.093 s\t3\tPause Young (Normal)\tG1 Evacuation Pause\t9.96 ms\t29 MB\t18 MB\t64 MB");

        shortcut(KeyCode.PERIOD);
        await("the table to follow", () -> events.getSelectionModel().getSelectedIndex() == 1);
    }

    @Test
    void aStartTimeLetsAnUptimeLogAnswerClockTimes() {
        open(G1_LOG);
        click("#set-start");
        type("#start-time", "2026-03-01 14:32+02:00");
        click("OK");
        awaitNode("14:32:00.508 UTC+02:00");

        type("#go-to", "14:32:00.125");
        robot.push(KeyCode.ENTER);
        awaitText("#inspector-title", "GC(4) Pause Young (Normal)");
        assertThat(onFx(() -> view().range().middle())).isCloseTo(0.125, within(0.001));

        shortcut(KeyCode.G);
        robot.write("9h", 0).push(KeyCode.ENTER);
        awaitNode("9h is outside this run");
    }

    @Test
    void aFindingZoomsToItsPlace() {
        click("#open-sample");
        awaitRead();
        TimeRange whole = onFx(() -> view().range());

        run(((Hyperlink) awaitNode("Evacuation failures"))::fire);

        awaitNode(".finding What to do");
        assertThat(onFx(() -> view().range().length())).isLessThan(whole.length() / 2);
        assertThat(onFx(() ->
                        view().selectionProperty().get().orElseThrow().type().failedToCopy()))
                .isTrue();
    }

    @Test
    void theKeysAloneReachAPauseAndAFinding() {
        open(G1_LOG);
        await(
                "the charts to have the keyboard",
                () -> find(".chart-pane").orElseThrow().isFocused());

        robot.push(KeyCode.L).push(KeyCode.LEFT);
        awaitText("#inspector-title", "GC(3) Pause Young (Normal)");

        shortcut(KeyCode.DIGIT1);
        await(
                "the findings to have the keyboard",
                () -> find("#findings").orElseThrow().isFocused());
    }

    @Test
    void aPauseOfAConcurrentCollectorLeadsToItsCycle() {
        open(LOGS.resolve("jdk17-zgc.log.gz"));
        shortcut(KeyCode.PERIOD);
        awaitText("#inspector-title", "GC(0) Pause Mark Start");

        click("#inspector Concurrent Relocate");

        awaitText("#inspector-title", "GC(0) Concurrent Relocate");
    }

    @Test
    void everyPauseOfAShenandoahCycleShowsItsPlan() {
        open(LOGS.resolve("jdk25-shenandoah-generational-recording.jfr"));

        shortcut(KeyCode.PERIOD);

        awaitText("#inspector-title", "GC(0) Pause Init Mark (Young)");
        awaitNode("#inspector Regions in the collection set");
        // cSetUsedBefore of gcId 0, as "jfr print" gives it.
        awaitNode("#inspector 12.8 MB");
    }

    @Test
    void eachWorkerGetsABarWhereTheLogHasItsTime() {
        open(LOGS.resolve("jdk8-g1-dedup-finest.log.gz"));

        shortcut(KeyCode.PERIOD);

        Node rows = awaitNode(".worker-rows");
        assertThat(onFx(() -> rows.lookupAll(".worker-bar"))).hasSize(2);
        awaitNode(".worker-rows Worker 1");
    }

    @Test
    void statisticsKeepTheCumulativeSummaryApart() {
        open(G1_LOG);
        click("#page-STATISTICS");
        click("By kind");
        awaitNode("Remark");
        ListView<?> titles = (ListView<?>) awaitNode("#statistics");
        run(() -> titles.getSelectionModel().select(titles.getItems().indexOf("Remsets at exit")));
        awaitNode("Sets by region, at exit");
        assertThat(onFx(() -> find("Cards before GC"))).isEmpty();
        run(() -> titles.getSelectionModel().selectPrevious());
        awaitNode("Cards before GC");
        awaitNode("Cards after");
        awaitNode("Young");
    }

    @Test
    void aPictureOfTheChartsReachesTheClipboardAtTwiceTheSize() {
        open(G1_LOG);
        shortcut(KeyCode.E);
        ImageView preview = (ImageView) awaitNode("#export-preview");
        await("the preview", () -> preview.getImage() != null);

        click("#copy-picture");

        awaitNode("Copied the picture");
        Image copied = onFx(() -> Clipboard.getSystemClipboard().getImage());
        assertThat(List.of(copied.getWidth(), copied.getHeight())).containsExactly(3200.0, 1800.0);
    }

    @Test
    void copiedProblemsHoldNoLineThatWasNotUnderstood() throws Exception {
        List<String> lines = new ArrayList<>(linesOf(G1_LOG));
        lines.add(1, lines.get(0).replaceFirst("] .*", "] password=hunter2"));
        open(Files.write(folder.resolve("gc.log"), lines));
        click("#page-PROBLEMS");
        TableView<?> problems = (TableView<?>) awaitNode("#problems");
        await("the line", () -> problems.getItems().toString().contains("hunter2"));

        run(problems::requestFocus);
        shortcut(KeyCode.C);

        assertThat(clipboard()).contains("Not understood\tgc.log\t2\t***").doesNotContain("hunter2");
    }

    @Test
    void copiedArgumentsHoldNoSecrets() throws Exception {
        List<String> lines = linesOf(LOGS.resolve("jdk8-g1-plain.log.gz")).stream()
                .map(line -> line.startsWith("CommandLine flags:") ? line + " -XX:OnError=notify-hunter2" : line)
                .toList();
        open(Files.write(folder.resolve("gc.log"), lines));
        click("#page-JVM");
        TableView<?> arguments = (TableView<?>) awaitNode("#jvm-arguments");
        assertThat(onFx(() -> arguments.getItems().toString())).contains("hunter2");

        run(arguments::requestFocus);
        shortcut(KeyCode.C);

        assertThat(clipboard()).contains("-XX:+UseG1GC", "-XX:OnError=***").doesNotContain("hunter2");
    }

    @Test
    void everyButtonHasAName() {
        open(G1_LOG);
        click("#figure-max");
        click("#page-EVENTS");
        awaitNode("#inspector-title");

        List<ButtonBase> buttons = onFx(() -> List.copyOf(
                robot.lookup((Node node) -> node instanceof ButtonBase).queryAllAs(ButtonBase.class)));

        assertThat(buttons)
                .hasSizeGreaterThan(20)
                .allSatisfy(button -> assertThat(onFx(() ->
                                button.getAccessibleText() == null ? button.getText() : button.getAccessibleText()))
                        .isNotBlank());
    }
}
