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
import java.util.Arrays;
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

    private final List<String> said = new ArrayList<>();

    private Notebook notebook() {
        return new Notebook(folder, said::add);
    }

    private static Timeline read(Path log) throws IOException {
        return GcLogs.read(log).get(0);
    }

    private static void put(Notebook notebook, Path log, Note note) throws IOException {
        notebook.put(List.of(Source.of(log)), read(log), note);
    }

    @Test
    void twoInstancesKeepEachOthersNotes() throws IOException {
        Timeline run = read(G1);
        List<Notebook> instances = List.of(notebook(), notebook());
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
            assertThat(notebook().notesOf(run)).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void aNoteFollowsItsRunAndNotItsFileName() throws IOException {
        Path log = Files.copy(G1, folder.resolve("gc.log.gz"));
        put(notebook(), log, NOTE);
        Path moved = Files.move(log, folder.resolve("monday.gz"));
        Files.copy(OTHER_G1, log);

        assertThat(notebook().notesOf(read(moved))).containsExactly(NOTE);
        assertThat(notebook().notesOf(read(log))).isEmpty();
        assertThat(notebook().writtenOn(List.of(Source.of(log))))
                .flatMap(SavedRun::notes)
                .containsExactly(NOTE);
    }

    @Test
    void aDamagedFileIsSetAside() throws IOException {
        Files.writeString(folder.resolve("notes.json"), "{\"text\": \"my wor");
        put(notebook(), G1, NOTE);

        assertThat(notebook().notesOf(read(G1))).containsExactly(NOTE);
        assertThat(folder.toFile().listFiles(file -> file.getName().contains("damaged"))[0])
                .hasContent("{\"text\": \"my wor");
    }

    private List<Note> writeFiveNotes() throws IOException {
        List<Note> notes = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            notes.add(Note.atMoment(0.1 * i).saying("note {" + i + "} says \"on\": é"));
            put(notebook(), i < 3 ? G1 : OTHER_G1, notes.get(i));
        }
        return notes;
    }

    @Test
    void aFileThatLacksItsEndGivesEveryNoteAndSaysSo() throws IOException {
        List<Note> notes = writeFiveNotes();
        assertThat(notebook().isInDoubt()).isFalse();
        Path file = folder.resolve("notes.json");
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 3));

        assertThat(notebook().notesOf(read(G1))).isEqualTo(notes.subList(0, 3));
        assertThat(notebook().writtenOn(List.of(Source.of(OTHER_G1))))
                .flatMap(SavedRun::notes)
                .isEqualTo(notes.subList(3, 5));
        assertThat(said).singleElement().asString().contains("notes.json was damaged", "recovered 5 notes");
        assertThat(notebook().isInDoubt()).isTrue();
    }

    @Test
    void threeBytesLostAnywhereCostAtMostOneNoteAndNeverUnsaid() throws IOException {
        writeFiveNotes();
        Path file = folder.resolve("notes.json");
        String whole = Files.readString(file);
        Random random = new Random(22);
        for (int i = 0; i < 200; i++) {
            int at = random.nextInt(whole.length() - 3);
            Files.writeString(file, whole.substring(0, at) + whole.substring(at + 3));
            said.clear();

            int left = notebook().tabs().stream().mapToInt(SavedTab::noteCount).sum();

            assertThat(left).as("without 3 bytes at %d", at).isBetween(said.isEmpty() ? 5 : 4, 5);
        }
    }

    @Test
    void aRepeatedNameIsDamage() throws IOException {
        List<Note> notes = writeFiveNotes();
        Path file = folder.resolve("notes.json");
        Files.writeString(file, Files.readString(file).replaceFirst("\\{", "{\"currentTab\": 0,"));

        assertThat(notebook().notesOf(read(G1))).isEqualTo(notes.subList(0, 3));
        assertThat(said).hasSize(1);
    }

    @Test
    void aLaterReleasesFileIsLeftAloneAndTheNoteStillHolds() throws IOException {
        String later = "{\"format\": \"pauseline-investigation\", \"version\": 3}";
        Path file = Files.writeString(folder.resolve("notes.json"), later);
        Notebook notebook = notebook();

        assertThatThrownBy(() -> put(notebook, G1, NOTE)).hasMessageContaining("later Pauseline");
        assertThat(file).hasContent(later);
        assertThat(notebook.isInDoubt()).isTrue();
        assertThat(said.get(0)).contains("later Pauseline");
        assertThat(notebook.notesOf(read(G1))).containsExactly(NOTE);
    }
}
