package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.spi.LiveSource;
import dev.pauseline.parsers.spi.LiveSource.State;
import dev.pauseline.parsers.spi.LiveSource.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Tabs on sources that grow. */
class LiveTabTest extends WindowFixture {
    private static final class Source implements LiveSource, LiveData {
        final Queue<Runnable> saves = new ConcurrentLinkedQueue<>();
        volatile List<Timeline> runs = List.of();
        volatile Status status = new Status(State.WAITING, "No collection yet.");
        volatile boolean closed;

        @Override
        public List<Timeline> runs() {
            return runs;
        }

        @Override
        public Status status() {
            return status;
        }

        @Override
        public boolean isUnsaved() {
            return true;
        }

        @Override
        public void save(Runnable whenSaved) {
            saves.add(whenSaved);
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    private final List<String> lines = linesOf(G1_LOG);
    private final int linesOfTenPauses = lines.indexOf(
            lines.stream().filter(line -> line.contains("GC(10)")).findFirst().orElseThrow());

    @Test
    void zoomingHoldsTheViewUntilBackToNow() throws Exception {
        Source source = new Source();
        run(() -> window.openLive("pid 1", source, Optional.empty(), source));
        awaitNode("No collection yet.");
        source.status = new LiveSource.Status(LiveSource.State.RUNNING, "Attached.");
        source.runs = GcLogs.read(Files.write(folder.resolve("gc.log"), lines.subList(0, linesOfTenPauses)));
        awaitNode("#lane-heap");

        shortcut(KeyCode.EQUALS);
        awaitNode("#back-to-now");
        TimeRange held = onFx(() -> view().range());
        source.runs = GcLogs.read(Files.write(folder.resolve("gc.log"), lines));
        await("the later pauses", () -> view().timeline().pauses().size() == 35);
        assertThat(onFx(() -> view().range())).isEqualTo(held);

        click("#back-to-now");
        await("the end of the run", () -> view().range().contains(0.508));

        source.status = new LiveSource.Status(LiveSource.State.ENDED, "The JVM has exited.");
        awaitNode("The JVM has exited.");
        awaitText("#figure-pauses", "35");
    }

    @Test
    void unsavedDataAsksBeforeItIsDropped() throws Exception {
        Source source = new Source();
        source.runs = GcLogs.read(G1_LOG);
        run(() -> window.openLive("pid 1", source, Optional.empty(), source));
        awaitText("#figure-pauses", "35");

        click(".tab-close-button");
        click("Cancel");
        await("the question to go", () -> find("Close without saving").isEmpty());
        assertThat(source.closed).isFalse();

        click(".tab-close-button");
        click("Close without saving");
        awaitNode("#start-screen");
        await("the source to be closed", () -> source.closed);
    }

    @Test
    void quittingWaitsUntilEachTabIsSaved() throws Exception {
        List<Source> sources = List.of(new Source(), new Source());
        run(() -> sources.forEach(source -> window.openLive("pid 1", source, Optional.empty(), source)));

        Platform.runLater(window::quit);
        click("Save…");
        for (Source source : sources) {
            await("the save", () -> !source.saves.isEmpty());
            assertThat(sources).noneMatch(each -> each.closed);
            run(source.saves.remove());
        }

        await("the window to close", () -> !window.stage().isShowing());
    }

    @Test
    void aFollowedFileShowsWhatIsAppended() throws Exception {
        Path log = Files.write(folder.resolve("gc.log"), lines.subList(0, linesOfTenPauses));
        open(log);

        click("#follow");
        Files.write(log, lines.subList(linesOfTenPauses, lines.size()), StandardOpenOption.APPEND);

        awaitText("#figure-pauses", "35");
    }

    @Test
    void aLiveTabsNotesComeBackOnItsSavedData() throws IOException {
        Source source = new Source();
        source.runs = GcLogs.read(G1_LOG);
        Note note = Note.atMoment(0.2).saying("load test begins");
        run(() -> window.openLive("pid 4312", source, Optional.empty(), source));
        awaitRead();
        run(() -> view().notesProperty().set(List.of(note)));
        Path file = save("live", HandOver.Choice.SHOWN);

        assertThat(new Notebook(folder, Assertions::fail).notesOf(source.runs.get(0)))
                .containsExactly(note);
        Files.delete(folder.resolve("notes.json"));
        run(() -> window.open(List.of(file)));
        await(
                "the snapshot",
                () -> window.tabs().size() == 2
                        && window.currentRun().getValue() != null
                        && view().notesProperty().get().equals(List.of(note)));
        assertThat(onFx(() -> window.tabs().get(1).getText())).isEqualTo("pid 4312");
    }
}
