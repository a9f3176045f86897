package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.tabs.SourceTab;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Notes, coming back tomorrow, handing over and pasting, in the real window. */
class InvestigationTest extends WindowFixture {
    private static final TimeRange ZOOM = new TimeRange(0.1, 0.3);
    private static final OffsetDateTime START = OffsetDateTime.parse("2026-03-01T14:30+02:00");

    private Path copyOf(Path log, String name) throws IOException {
        Files.createDirectories(folder.resolve("logs"));
        return Files.copy(log, folder.resolve("logs").resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }

    private void note(String text) {
        run(() -> window.currentRun().getValue().addNote());
        type("#note-text", text);
        click("#save-note");
        awaitNode("#note-list " + text);
    }

    /** Leaves a note on the longest pause and one on the range. */
    private void investigate() {
        run(() -> {
            window.currentRun().getValue().setStart(START);
            view().assumptionsProperty()
                    .set(new Assumptions(List.of("com.acme"), OptionalDouble.of(512 << 20), OptionalDouble.of(0.0025)));
            view().zoomTo(ZOOM);
            view().setLanes(Stream.of("pauses", "rates")
                    .map(id -> Lanes.byId(id).orElseThrow())
                    .toList());
            view().settingsProperty().set(new LaneSettings(Map.of("pauses/Scale", "Log"), Set.of("pauses/Mixed")));
        });
        note("warm-up");
        run(() -> view().selectLongest());
        note("paged us");
    }

    private void assertSameView() {
        awaitRead();
        await("the notes", () -> view().notesProperty().get().size() == 2);
        Viewpoint shown = onFx(() -> view().viewpoint());
        assertThat(shown.range().from()).isCloseTo(ZOOM.from(), within(1e-9));
        assertThat(shown.range().to()).isCloseTo(ZOOM.to(), within(1e-9));
        assertThat(onFx(() -> view().lanesProperty().get()))
                .map(Lane::id)
                .startsWith("pauses")
                .contains("rates")
                .doesNotContain("heap");
        assertThat(shown.settings()).isEqualTo(new LaneSettings(Map.of("pauses/Scale", "Log"), Set.of("pauses/Mixed")));
        assertThat(shown.selection().orElseThrow().gcId()).hasValue(4);
        assertThat(shown.timeline().axis().origin()).contains(START.toInstant());
        assertThat(shown.timeline().assumptions().ownCode()).containsExactly("com.acme");
        assertThat(shown.timeline().assumptions().goalSeconds()).hasValue(0.0025);
        assertThat(shown.notes())
                .map(note -> note.kind() + " " + note.text())
                .containsExactly("RANGE warm-up", "PAUSE paged us");
        awaitNode(".note-label");
    }

    @Test
    void aColleagueFindsTheSameViewWithoutTheSources() throws IOException {
        Path log = copyOf(G1_LOG, "gc.log.gz");
        open(log);
        investigate();
        Path file = save("incident", HandOver.Choice.SHOWN);
        quit();
        Files.delete(log);

        launch("colleague");
        open(file);
        assertSameView();
        for (String name : List.of("notes.json", "last-session.json")) {
            assertThat(folder.resolve("colleague").resolve(name)).doesNotExist();
        }

        quit();
        launch("colleague");
        reopen();
        assertSameView();
    }

    @Test
    void tomorrowTheTabsComeBackWithTheRunThatWasChosen() throws IOException {
        open(copyOf(LOGS.resolve("jdk11-serial.log.gz"), "serial.log.gz"));
        Path restarted = folder.resolve("restarted.log");
        Files.write(
                restarted,
                Stream.of(G1_LOG, LOGS.resolve("jdk17-g1-plain.log.gz"))
                        .flatMap(log -> linesOf(log).stream())
                        .toList());
        run(() -> window.open(List.of(restarted)));
        await(
                "both runs",
                () -> window.tabs().get(1).runs().size() == 2
                        && !window.tabs().get(1).busyProperty().get());
        run(() -> ((SourceTab) window.tabs().get(1))
                .choose(Optional.of(window.tabs().get(1).runs().get(0).id())));
        investigate();
        quit();

        launch("");
        reopen();
        assertSameView();
        assertThat(onFx(() -> window.tabs().stream().map(WorkTab::getText).toList()))
                .containsExactly("serial.log.gz", "restarted.log");
    }

    @Test
    void notesOutlastAKillAndAReloadKeepsTheView() {
        open(G1_LOG);
        investigate();
        RunView before = onFx(this::view);
        run(() -> window.tabs().get(0).reload());
        await("the new read", () -> window.currentRun().getValue() != null && !view().equals(before));
        assertSameView();

        launch("");
        open(G1_LOG);
        await("the notes", () -> view().notesProperty().get().size() == 2);
    }

    @Test
    void aSourceThatMovedOrChangedIsSaidAndItsNotesAreKept() throws IOException {
        Path log = copyOf(G1_LOG, "gc.log.gz");
        open(log);
        investigate();
        quit();
        Files.delete(log);

        launch("");
        reopen();
        awaitNode("gc.log.gz is not where it was");
        awaitNode(".note-listing paged us");
        quit();

        copyOf(LOGS.resolve("jdk17-g1-plain.log.gz"), "gc.log.gz");
        launch("");
        reopen();
        awaitNode("no longer holds the run that was on show. Kept: 2 notes");
        assertThat(onFx(() -> view().notesProperty().get())).isEmpty();
    }

    @Test
    void aPointerToAFileThatIsNotTheAuthorsWaitsForConsentAlsoTomorrow() throws IOException {
        Path log = copyOf(G1_LOG, "gc.log.gz");
        open(log);
        investigate();
        Path file = save("incident", HandOver.Choice.POINTERS);
        quit();
        Files.write(log, linesOf(G1_LOG));

        launch("colleague");
        run(() -> window.open(List.of(file)));
        awaitNode("only points to its source");
        quit();
        launch("colleague");
        reopen();
        click("Open from there");
        assertSameView();
    }

    @Test
    void overlaysAreHandedOverWithTheirLimitAndTheirLanes() throws IOException {
        Path latency = copyOf(LOGS.resolveSibling("cases/code/culprits-jdk11-latency.csv.gz"), "latency.csv.gz");
        open(LOGS.resolveSibling("cases/code/culprits-jdk11.log.gz"));
        run(() -> window.overlay(OverlaySource.of(latency.toString()).withSlow(OptionalDouble.of(0.123))));
        await("the overlay", () -> view().timeline().overlays().size() == 1);
        run(() -> view().setLanes(List.of(Lanes.byId("heap").orElseThrow())));
        Path file = save("incident", HandOver.Choice.SHOWN);
        quit();
        Files.delete(latency);

        launch("colleague");
        open(file);
        await("the overlay", () -> view().timeline().overlays().size() == 1);
        assertThat(onFx(() -> view().timeline().overlays().get(0).slowSeconds()))
                .isEqualTo(0.123);
        assertThat(onFx(() -> view().lanesProperty().get())).map(Lane::id).containsExactly("heap");
        quit();

        launch("");
        reopen();
        awaitNode("The overlay latency.csv.gz is not where it was");
    }

    @Test
    void theKeysPasteALog() {
        run(() -> Clipboard.getSystemClipboard()
                .setContent(
                        Map.of(DataFormat.PLAIN_TEXT, "look:\n```\n" + String.join("\n", linesOf(G1_LOG)) + "```")));
        click("Drop or paste");
        shortcut(KeyCode.V);
        awaitRead();
        assertThat(onFx(() -> view().timeline().pauses().size())).isEqualTo(35);
    }

    @Test
    void aTabThatWasLeftOnItsOverviewComesBackOnIt() {
        open(LOGS.resolve("../fleet/leaking-pod.tar.gz"));
        run(() -> {
            SourceTab tab = (SourceTab) window.currentTab().getValue();
            tab.choose(Optional.of(tab.runs().get(1).id()));
            tab.choose(Optional.empty());
        });
        quit();

        launch("");
        reopen();
        awaitNode(".verdict-bar shop-6e0f6.log stands out");
    }
}
