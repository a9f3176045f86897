package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.SafetyCopy;
import dev.pauseline.app.investigation.StoredInvestigation;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.compare.Candidate;
import dev.pauseline.app.window.tabs.CompareTab;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What was on screen outlasts rotations, kills, damaged files and colleagues. */
class NothingLostTest extends WindowFixture {
    private static final Path OTHER_LOG = LOGS.resolve("jdk11-serial.log.gz");

    private final List<String> lines = linesOf(G1_LOG);

    private record Finished(List<Timeline> runs) implements LiveSource, LiveData {
        @Override
        public Status status() {
            return new Status(State.ENDED, "The JVM has exited.");
        }

        @Override
        public void close() {}

        @Override
        public boolean isUnsaved() {
            return true;
        }

        @Override
        public void save(Runnable whenSaved) {}
    }

    private int lineOfPause(int id) {
        return lines.indexOf(lines.stream()
                .filter(line -> line.contains("GC(" + id + ")"))
                .findFirst()
                .orElseThrow());
    }

    private List<Integer> pausesOfEachRun() {
        return window.currentTab().getValue().runs().stream()
                .map(run -> run.pauses().size())
                .toList();
    }

    /** Leaves only the last third of the 35 pauses on disk. */
    private void followThroughTwoRotations() throws IOException {
        Path log = Files.write(folder.resolve("gc.log"), lines.subList(0, lineOfPause(5)));
        open(log);
        click("#follow");
        List<Integer> cuts = List.of(lineOfPause(5), lineOfPause(10), lineOfPause(20), lines.size());
        for (int part = 0; part < 3; part++) {
            if (part > 0) {
                Files.delete(log);
            }
            Files.write(
                    log,
                    lines.subList(cuts.get(part), cuts.get(part + 1)),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            long pauses = lines.subList(0, cuts.get(part + 1)).stream()
                    .filter(line -> line.matches(".* Pause .*->.*ms"))
                    .count();
            awaitText("#figure-pauses", String.valueOf(pauses));
        }
    }

    @ParameterizedTest
    @EnumSource(HandOver.Choice.class)
    void aFollowedLogIsSavedWithWhatHasRotatedAway(HandOver.Choice choice) throws IOException {
        followThroughTwoRotations();
        Path file = save("incident", choice);
        quit();

        launch("colleague");
        open(file);
        awaitText("#figure-pauses", "35");
        if (choice == HandOver.Choice.WITH_RAW_SOURCES) {
            click("Open the raw sources");
            await(
                    "the raw log",
                    () -> window.tabs().size() == 2
                            && pausesOfEachRun().size() == 1
                            && pausesOfEachRun().get(0) < 20);
        }
    }

    @Test
    void aLogThatARestartReplacedIsSavedAsItWasRead() throws IOException {
        Path log = Files.write(folder.resolve("gc.log"), lines);
        open(log);
        Files.write(log, linesOf(OTHER_LOG));
        Path file = save("incident", HandOver.Choice.SHOWN);
        quit();

        launch("colleague");
        open(file);
        awaitText("#figure-pauses", "35");
    }

    @Test
    void switchingFollowOffAndOnKeepsWhatHasRotatedAway() throws IOException {
        followThroughTwoRotations();

        // Not by the pointer: the banner of a caught incident can move the switch meanwhile.
        CheckBox follow = (CheckBox) awaitNode("#follow");
        run(follow::fire);
        Files.delete(folder.resolve("gc.log"));
        Files.write(folder.resolve("gc.log"), linesOf(OTHER_LOG));
        run(follow::fire);

        int ofNextJvm = GcLogs.read(OTHER_LOG).get(0).pauses().size();
        await("both runs", () -> pausesOfEachRun().equals(List.of(35, ofNextJvm)));
    }

    @Test
    void aFollowedLogComesBackWholeWithTheLastTabs() throws IOException {
        followThroughTwoRotations();
        quit();

        launch("");
        reopen();
        awaitText("#figure-pauses", "35");
        awaitNode("Open the file as it is now");
    }

    @Test
    void aFollowedLogThatIsClosedStaysAmongTheRecentFiles() throws IOException {
        followThroughTwoRotations();
        await("the copy", () -> copies().size() == 1);
        run(() -> window.close(window.tabs().get(0)));
        quit();

        assertThat(GcLogs.read(onFx(() -> settings().recent().get(0).get(0)))
                        .get(0)
                        .pauses()
                        .size())
                .isEqualTo(35);
    }

    private List<File> copies() {
        return Stream.of(Objects.requireNonNullElse(
                        folder.resolve("unsaved").toFile().listFiles(), new File[0]))
                .flatMap(own -> Stream.of(Objects.requireNonNullElse(own.listFiles(), new File[0])))
                .filter(file -> file.getName().endsWith(".gz"))
                .toList();
    }

    private void openLiveTab() throws IOException {
        Finished jvm = new Finished(GcLogs.read(G1_LOG));
        run(() -> window.openLive("Orders (pid 4312)", jvm, Optional.empty(), jvm));
        awaitText("#figure-pauses", "35");
    }

    private void openComparison() throws IOException {
        List<Candidate> pair =
                List.of(Candidate.ofRun("", GcLogs.read(G1_LOG).get(0)), Candidate.ofFiles("", List.of(OTHER_LOG)));
        run(() -> window.add(new CompareTab(pair, settings())));
        awaitNode("#comparison-verdict");
    }

    /** A mark that is older than its process was made by another with the same id. */
    private void endTheProcess() throws IOException {
        for (File copy : copies()) {
            Files.setLastModifiedTime(copy.toPath().resolveSibling("open-in"), FileTime.fromMillis(0));
        }
    }

    @Test
    void aLiveTabAndAComparisonComeBackAfterACrash() throws IOException {
        openLiveTab();
        openComparison();
        StoredInvestigation session = new StoredInvestigation(folder.resolve("last-session.json"), problem -> {});
        await("the copies", () -> copies().size() == 2 && session.read().tabs().size() == 2);
        List<String> titles =
                onFx(() -> window.tabs().stream().map(WorkTab::getText).toList());
        assertThat(SafetyCopy.takeLeftBehind(folder))
                .as("while their process runs")
                .isEmpty();

        endTheProcess();
        launch("");

        await(
                "both tabs",
                () -> window.tabs().stream().map(WorkTab::getText).toList().equals(titles)
                        && !window.tabs().get(0).busyProperty().get());
        assertThat(onFx(() -> window.tabs().get(0).runs().get(0).pauses().size()))
                .isEqualTo(35);
        assertThat(onFx(() -> window.currentTab().getValue())).isInstanceOf(CompareTab.class);
    }

    @Test
    void aLiveTabComesBackThoughAnotherInstanceHasTakenOverTheLastTabs() throws IOException {
        openLiveTab();
        await("the copy", () -> copies().size() == 1 && Files.exists(folder.resolve("last-session.json")));
        Files.delete(folder.resolve("last-session.json"));

        endTheProcess();
        launch("");

        await("the tab", () -> window.tabs().size() == 1 && pausesOfEachRun().equals(List.of(35)));
    }

    @Test
    void quittingDropsDeclinedLiveDataAndKeepsAComparisonWithItsZoom() throws IOException {
        TimeRange zoom = new TimeRange(0.1, 0.3);
        openLiveTab();
        openComparison();
        run(() -> window.currentTab().getValue().chartsProperty().get().zoomTo(zoom));
        Path file = save("incident", HandOver.Choice.SHOWN);
        quit();
        assertThat(copies()).singleElement().asString().contains(" vs ");

        launch("");
        reopen();
        awaitNode("#comparison-verdict");
        assertThat(onFx(() -> window.currentTab()
                        .getValue()
                        .chartsProperty()
                        .get()
                        .range()
                        .to()))
                .isCloseTo(0.3, within(1e-9));
        quit();

        launch("colleague");
        open(file);
        awaitNode("#comparison-verdict");
    }

    private void paste() {
        int tabs = onFx(() -> window.tabs().size());
        run(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, String.join("\n", lines)));
            window.paste();
        });
        await("the paste", () -> window.tabs().size() > tabs);
        awaitRead();
    }

    @Test
    void damagedNotesAreSaidAndNoPasteIsDeletedMeanwhile() throws IOException {
        paste();
        Path pasted = Files.setLastModifiedTime(
                onFx(() -> window.tabs().get(0).paths().get(0)), FileTime.fromMillis(0));
        note("the export job starts");
        quit();
        Files.delete(folder.resolve("last-session.json"));
        Path notes = folder.resolve("notes.json");
        Files.write(notes, Arrays.copyOf(Files.readAllBytes(notes), 100));

        launch("");
        awaitNode("notes.json was damaged");
        paste();

        assertThat(pasted).exists();
    }

    private void note(String... texts) {
        run(() -> view().notesProperty()
                .set(Stream.concat(
                                view().notesProperty().get().stream(),
                                Stream.of(texts).map(Note.atMoment(0.2)::saying).map(Note::copy))
                        .toList()));
    }

    private void reword(String text, String other) {
        run(() -> view().notesProperty()
                .set(view().notesProperty().get().stream()
                        .map(note -> note.text().equals(text) ? note.saying(other) : note)
                        .filter(note -> !note.text().isEmpty())
                        .toList()));
    }

    private static List<String> notesIn(Path file) throws IOException {
        return InvestigationFile.notedRunsIn(file).stream()
                .flatMap(run -> run.notes().stream())
                .map(Note::text)
                .toList();
    }

    @Test
    void savingOverAFileKeepsWhatAColleagueHasWrittenInIt() throws IOException {
        open(G1_LOG);
        note("both reword", "author deletes", "author rewords");
        Path file = save("shared", HandOver.Choice.SHOWN);
        MainWindow author = window;

        launch("colleague");
        open(file);
        note("colleague adds");
        reword("both reword", "colleague's words");
        save("shared", HandOver.Choice.SHOWN);
        quit();

        window = author;
        reword("both reword", "author's words");
        reword("author deletes", "");
        reword("author rewords", "reworded");
        save("shared", HandOver.Choice.SHOWN);
        save("shared", HandOver.Choice.SHOWN);

        assertThat(notesIn(file))
                .containsExactlyInAnyOrder("author's words", "colleague's words", "colleague adds", "reworded");
        assertThat(onFx(() -> view().notesProperty().get())).hasSize(4);
    }

    @Test
    void theNotesOfAnotherIncidentDoNotTravelWithItsFileName() throws IOException {
        open(G1_LOG);
        note("about another customer");
        save("shared", HandOver.Choice.SHOWN);
        quit();

        launch("colleague");
        open(OTHER_LOG);

        assertThat(notesIn(save("shared", HandOver.Choice.SHOWN))).isEmpty();
    }
}
