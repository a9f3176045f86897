package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.window.tabs.EarlyRead;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tab;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Tabs, and what the window says of the input. */
class OpeningTest extends WindowFixture {
    private static final Path SERIAL_LOG = LOGS.resolve("jdk25-serial.log.gz");

    @Test
    void aFileThatIsNoLogIsNamedAndNotRemembered() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "milk\neggs\n");
        run(() -> window.open(List.of(notes)));

        awaitNode("notes.txt cannot be opened");
        assertThat(settings().recent()).isEmpty();
    }

    @Test
    void aTabTakesOverTheReadThatBeganBeforeTheWindow() throws Exception {
        Path log = Files.copy(G1_LOG, folder.resolve("gc.log.gz"));
        EarlyRead.begin(List.of(log));
        open(SERIAL_LOG);
        awaitText("#collector", "Serial");

        open(log);

        awaitText("#figure-pauses", "35");
        SourceText text = onFx(() -> view().timeline().source().text().orElseThrow());
        assertThat(text.read(1, 1).get(0).text()).isEqualTo(linesOf(G1_LOG).get(0));
    }

    @Test
    void aReadThatFailedBeforeTheWindowIsExplainedInItsTab() throws Exception {
        List<Path> notes = List.of(Files.writeString(folder.resolve("notes.txt"), "milk\neggs\n"));
        EarlyRead.begin(notes);
        run(() -> window.open(notes));

        awaitNode("notes.txt cannot be opened");
    }

    @Test
    void aCancelledReadCanBeStartedAgain() {
        run(() -> {
            window.open(List.of(G1_LOG));
            ((Hyperlink) find("#cancel-reading").orElseThrow()).fire();
        });
        awaitNode("Reading was cancelled");

        click("Read again");

        awaitText("#figure-pauses", "35");
    }

    @Test
    void reloadingADeletedFileKeepsTheRunAndItsLines() throws Exception {
        Path log = Files.copy(G1_LOG, folder.resolve("gc.log.gz"));
        open(log);
        Files.delete(log);

        run(() -> window.tabs().get(0).reload());

        awaitNode("The tab still shows what was read before.");
        awaitText("#figure-pauses", "35");
        SourceText text = onFx(() -> view().timeline().source().text().orElseThrow());
        assertThat(text.read(1, 1).get(0).text()).isEqualTo(linesOf(G1_LOG).get(0));

        Files.copy(G1_LOG, log);
        click("Read again");
        awaitRead();
        assertThat(onFx(() -> find("still shows"))).isEmpty();
    }

    @Test
    void onePartOfARotatedLogOffersTheRest() {
        open(LOGS.resolve("jdk17-g1-rotated/gc.log"));
        long inOnePart = onFx(() -> view().timeline().pauses().size());

        click("Open all 5 parts");

        await(
                "more pauses",
                () -> window.currentRun().getValue() != null
                        && view().timeline().pauses().size() > inOnePart);
        assertThat(onFx(() -> window.stage().getTitle())).startsWith("gc.log and 4 more");
    }

    @Test
    void aLogWithARestartLetsTheUserChooseTheRun() throws Exception {
        List<String> both = new ArrayList<>(linesOf(G1_LOG));
        both.addAll(linesOf(SERIAL_LOG));
        open(Files.write(folder.resolve("gc.log"), both));
        awaitNode("#lane-runs");
        run(() -> ((SourceTab) window.currentTab().getValue())
                .choose(Optional.of(window.currentTab().getValue().runs().get(1).id())));
        awaitText("#collector", "Serial");

        ComboBox<?> runs = (ComboBox<?>) awaitNode("#run-chooser");
        run(runs.getSelectionModel()::selectFirst);

        awaitText("#collector", "G1");
        awaitText("#figure-pauses", "35");
    }

    @Test
    void damageShowsInTheStatusBarAndLeadsToTheProblems() throws Exception {
        List<String> lines = linesOf(G1_LOG);
        String closing = lines.stream()
                .filter(line -> line.endsWith("11.878ms"))
                .findFirst()
                .orElseThrow();
        open(Files.write(folder.resolve("cut.log"), lines.subList(0, lines.indexOf(closing))));
        awaitText("#figure-pauses", "4");

        click("#warnings");

        TableView<?> problems = (TableView<?>) awaitNode("#problems");
        assertThat(onFx(() -> problems.getItems().size())).isPositive();
    }

    @Test
    void unrelatedLogsGetATabEachAndCanBeCompared() {
        open(G1_LOG, SERIAL_LOG);
        assertThat(onFx(() -> window.tabs().stream().map(Tab::getText).toList()))
                .containsExactly("jdk17-g1-remset.log.gz", "jdk25-serial.log.gz");

        shortcut(KeyCode.D);
        click("#confirm-compare");

        awaitNode("#compared-figures");
        awaitLongestPauseCompared();
        assertThat(onFx(() -> window.stage().getTitle())).contains(" vs ");
    }

    @Test
    void threeRunsHaveAWinnerForAGoalThatIsSetInPlaceAndComeBackWithIt() {
        open(Stream.of("g1", "parallel", "zgc")
                .map(name -> LOGS.resolve("../pairs/choose-" + name + ".log.gz").normalize())
                .toArray(Path[]::new));
        String verdict =
                "No run meets your goal of 1 ms. choose-zgc.log.gz comes nearest, with a longest pause of 3.05 ms.";

        shortcut(KeyCode.D);
        click("#add-run");
        click("#confirm-compare");
        type("#compare-goal", "1ms\n");
        awaitText("#comparison-verdict", verdict);

        quit();
        launch("");
        reopen();
        awaitText("#comparison-verdict", verdict);
        TableView<?> table = (TableView<?>) awaitNode("#compared-runs");
        assertThat(onFx(() -> table.getColumns().size())).isEqualTo(4);
    }

    @Test
    void theNextLaunchHasTheThemeTheLanesAndTheRecentFile() {
        open(G1_LOG);
        click("#switch-theme");
        click("#show-Lanes");
        click("#choose-heap");
        await("the lane to go", () -> find("#lane-heap").isEmpty());
        closeWindow();

        openWindow();
        click("#recent jdk17-g1-remset.log.gz");
        awaitRead();

        assertThat(onFx(() -> view().themeProperty().get())).isEqualTo(Theme.DARK);
        assertThat(onFx(() -> view().lanesProperty().get()))
                .extracting(Lane::id)
                .contains("pauses")
                .doesNotContain("heap");
    }

    @Test
    void closingATabFreesItsRun() {
        open(SERIAL_LOG);
        open(G1_LOG);
        WeakReference<Timeline> run = onFx(() -> new WeakReference<>(view().timeline()));
        awaitText("#figure-max", "11.9 ms");
        click("#figure-max");
        for (String page : List.of("FINDINGS", "STATISTICS", "LINES", "JVM", "PROBLEMS", "EVENTS")) {
            click("#page-" + page);
        }
        jumpTo(pointIn("#lane-heap", 0.5, 0.7));

        shortcut(KeyCode.W);

        await("the run to be collected", () -> {
            System.gc();
            return run.get() == null;
        });
        awaitText("#collector", "Serial");
    }

    @Test
    void anUnexpectedErrorOffersItsDetailsAndLeavesTheTabsAlone() {
        open(G1_LOG);
        new UnexpectedErrors(window.stage())
                .uncaughtException(Thread.currentThread(), new IllegalStateException("a fault"));

        click("Copy details");
        assertThat(clipboard()).contains("Pauseline", "IllegalStateException: a fault", "OpeningTest");
        click("Close");

        click("#figure-max");
        awaitText("#inspector-title", "GC(4) Pause Young (Normal)");
    }

    @Test
    void theCopyOfPackedLogsGoesWithTheLastTabThatShowsItsLines() throws Exception {
        open(G1_LOG, SERIAL_LOG);
        List<WorkTab> tabs = onFx(window::tabs);
        SourceText serial = onFx(() -> tabs.get(1).runs().get(0).source().text().orElseThrow());
        shortcut(KeyCode.D);
        click("#confirm-compare");
        awaitNode("#compared-figures");

        run(() -> window.close(tabs.get(0)));
        assertThat(serial.read(1, 1).get(0).text())
                .isEqualTo(linesOf(SERIAL_LOG).get(0));

        run(() -> window.close(tabs.get(1)));
        assertThatThrownBy(() -> serial.read(1, 1)).hasMessageContaining("not kept");
        awaitLongestPauseCompared();
    }

    @Test
    void readingAgainDropsTheEarlierCopy() throws Exception {
        open(G1_LOG);
        SourceText earlier = onFx(() -> view().timeline().source().text().orElseThrow());

        run(() -> window.tabs().get(0).reload());
        awaitRead();

        assertThatThrownBy(() -> earlier.read(1, 1)).hasMessageContaining("not kept");
        SourceText later = onFx(() -> view().timeline().source().text().orElseThrow());
        assertThat(later.read(1, 1).get(0).text()).isEqualTo(linesOf(G1_LOG).get(0));
    }

    /** Its row may be scrolled out of view. */
    private void awaitLongestPauseCompared() {
        TableView<?> table = (TableView<?>) awaitNode("#compared-figures");
        await("the longest pause", () -> table.getItems().toString().contains("11.9 ms"));
    }
}
