package dev.pauseline.app.investigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the window of release 06ae0f0 stored of /srv/orders/gc.log. Its longest pause, GC(34), was selected and noted. The
 * view was zoomed to 3.867 to 7.929 s, and that range was noted too. Then the lanes and their switches were changed.
 */
class ReleasedFilesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/06ae0f0");
    private static final Path HANDED_OVER = RELEASED.resolve("orders" + InvestigationFile.SUFFIX);

    @TempDir
    Path folder;

    private SavedTab handedOver;
    private Timeline run;

    @BeforeEach
    void readTheLogThatTheInvestigationHolds() throws IOException {
        handedOver = onlyTab(InvestigationFile.read(HANDED_OVER));
        Path log = folder.resolve("gc.log");
        try (ZipFile zip = new ZipFile(HANDED_OVER.toFile())) {
            Files.copy(
                    zip.getInputStream(zip.getEntry(handedOver.sources().get(0).entry())), log);
        }
        run = GcLogs.read(log).get(0);
    }

    @Test
    void theInvestigationOpensWhole() {
        assertThat(handedOver.sources()).extracting(Source::kind).containsExactly(Source.Kind.HELD);
        assertThat(run.pauses().size()).isEqualTo(36);
        assertView(handedOver);
        assertNotes(handedOver.notesOf(run));
    }

    @Test
    void theNotesOpenWhole() throws IOException {
        copy("notes.json");

        Notebook notebook = new Notebook(folder, Assertions::fail);
        notebook.refresh();

        assertNotes(notebook.notesOf(run));
    }

    @Test
    void theLastTabsOpenWhole() throws IOException {
        SavedTab tab = onlyTab(new StoredInvestigation(copy("last-session.json"), Assertions::fail).read());

        assertThat(tab.sources())
                .extracting(Source::kind, Source::path, Source::bytes)
                .containsExactly(tuple(Source.Kind.FILE, "/srv/orders/gc.log", Files.size(folder.resolve("gc.log"))));
        assertView(tab);
    }

    private Path copy(String name) throws IOException {
        return Files.copy(RELEASED.resolve(name), folder.resolve(name));
    }

    private static SavedTab onlyTab(Investigation investigation) {
        assertThat(investigation.tabs()).hasSize(1);
        return investigation.tabs().get(0);
    }

    private void assertView(SavedTab tab) {
        SavedView view = tab.viewOf(run, List.of(run)).orElseThrow();

        assertThat(tab.shown().orElseThrow().isOf(run)).isTrue();
        assertRange(view.zoom().orElseThrow(), 3.867, 7.929);
        assertThat(view.lanesFor(run))
                .extracting(Lane::id)
                .containsExactly("heap", "pauses", "phases", "remset-work", "rates");
        assertThat(view.switches().choice(Lanes.byId("pauses").orElseThrow(), LaneOption.SCALE))
                .isEqualTo("Log");
        assertThat(view.switches().shows(Lanes.byId("heap").orElseThrow(), "Survivor"))
                .isFalse();
        assertThat(view.selection().orElseThrow().findIn(run).orElseThrow().gcId())
                .hasValue(34);
        assertThat(view.time()).isEqualTo(TimeFormat.Mode.UTC);
    }

    private static void assertNotes(List<Note> notes) {
        List<Note> inOrder = notes.stream().sorted(Note.BY_TIME).toList();

        assertThat(inOrder)
                .extracting(Note::kind, Note::text)
                .containsExactly(
                        tuple(Note.Kind.RANGE, "The load test"),
                        tuple(Note.Kind.PAUSE, "clearCaches calls \"System.gc()\"\nAsk <ops> & check"));
        assertRange(inOrder.get(0).range(), 3.867, 7.929);
        assertRange(inOrder.get(1).range(), 7.777, 7.808);
    }

    private static void assertRange(TimeRange range, double from, double to) {
        assertThat(range.from()).isCloseTo(from, within(0.001));
        assertThat(range.to()).isCloseTo(to, within(0.001));
    }
}
