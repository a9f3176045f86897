package dev.pauseline.app.investigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebookTest {
    private static final Path LOGS = Path.of("../parsers/src/test/resources/logs");
    /** Neither has a clock. */
    private static final Path G1 = LOGS.resolve("jdk17-g1-remset.log.gz");

    private static final Path OTHER_G1 = LOGS.resolve("jdk17-g1-plain.log.gz");
    private static final Note NOTE = Note.atMoment(0.2).saying("deploy of v2\n\"größer\" \u202e");

    @TempDir
    Path folder;

    private static Timeline read(Path log) throws IOException {
        return GcLogs.read(log).get(0);
    }

    private static void put(Notebook notebook, Path log, Note note) throws IOException {
        notebook.put(List.of(Source.of(log)), read(log), note);
    }

    @Test
    void twoInstancesKeepEachOthersNotes() throws IOException {
        Timeline run = read(G1);
        List<Notebook> instances = List.of(new Notebook(folder), new Notebook(folder));
        List<Note> expected = new ArrayList<>();
        Random random = new Random(15);
        for (int i = 0; i < 60; i++) {
            Notebook notebook = instances.get(random.nextInt(2));
            Note note = expected.isEmpty() || random.nextBoolean()
                    ? Note.atMoment(random.nextDouble())
                    : expected.remove(random.nextInt(expected.size()));
            if (random.nextInt(4) == 0) {
                notebook.remove(note.id());
            } else {
                expected.add(note.saying("take " + i));
                notebook.put(List.of(Source.of(G1)), run, note.saying("take " + i));
            }
            assertThat(new Notebook(folder).notesOf(run)).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void aNoteFollowsItsRunAndNotItsFileName() throws IOException {
        Path log = Files.copy(G1, folder.resolve("gc.log.gz"));
        put(new Notebook(folder), log, NOTE);
        Path moved = Files.move(log, folder.resolve("monday.gz"));
        Files.copy(OTHER_G1, log);

        assertThat(new Notebook(folder).notesOf(read(moved))).containsExactly(NOTE);
        assertThat(new Notebook(folder).notesOf(read(log))).isEmpty();
        assertThat(new Notebook(folder).writtenOn(List.of(Source.of(log))))
                .flatMap(SavedRun::notes)
                .containsExactly(NOTE);
    }

    @Test
    void aDamagedFileIsSetAside() throws IOException {
        Files.writeString(folder.resolve("notes.json"), "{\"text\": \"my wor");
        put(new Notebook(folder), G1, NOTE);

        assertThat(new Notebook(folder).notesOf(read(G1))).containsExactly(NOTE);
        assertThat(folder.toFile().listFiles(file -> file.getName().contains("damaged"))[0])
                .hasContent("{\"text\": \"my wor");
    }

    @Test
    void aLaterReleasesFileIsLeftAloneAndTheNoteStillHolds() throws IOException {
        String later = "{\"format\": \"pauseline-investigation\", \"version\": 2}";
        Path file = Files.writeString(folder.resolve("notes.json"), later);
        Notebook notebook = new Notebook(folder);

        assertThatThrownBy(() -> put(notebook, G1, NOTE)).hasMessageContaining("later Pauseline");
        assertThat(file).hasContent(later);
        assertThat(notebook.notesOf(read(G1))).containsExactly(NOTE);
    }
}
