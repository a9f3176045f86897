package dev.pauseline.app.investigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InvestigationFileTest {
    private static final Path G1 = Path.of("../parsers/src/test/resources/logs/jdk17-g1-remset.log.gz");

    @TempDir
    Path folder;

    @BeforeEach
    void resolveLinks() throws IOException {
        folder = folder.toRealPath();
    }

    private Path save(Path source, boolean withSources) throws IOException {
        Path file = Files.createDirectories(folder.resolve("mail")).resolve("x" + InvestigationFile.SUFFIX);
        return HandOvers.save(
                file,
                withSources ? HandOver.Choice.WITH_RAW_SOURCES : HandOver.Choice.POINTERS,
                HandOvers.tabOn(source));
    }

    private Path forge(Source source, String... entries) throws IOException {
        Path file = folder.resolve("forged.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("investigation.json"));
            zip.write(InvestigationJson.write(new Investigation(List.of(SavedTab.of(List.of(source), List.of())), 0)));
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write('x');
            }
        }
        return file;
    }

    private static Optional<Path> found(Path file) throws IOException {
        SavedTab tab = InvestigationFile.read(file).tabs().get(0);
        return new Locator().find((tab.originals().isEmpty() ? tab.sources() : tab.originals()).get(0));
    }

    @Test
    void ofAFolderOnlyTheLogsGoIn() throws IOException {
        Path logs = Files.createDirectories(folder.resolve("logs/pod-1")).getParent();
        Files.copy(G1, logs.resolve("pod-1/gc.log.gz"));
        Files.writeString(logs.resolve("db.properties"), "password=hunter2\n");

        Path copy = found(save(logs, true)).orElseThrow();
        assertThat(copy.toFile().list()).containsExactly("pod-1");
        assertThat(copy.resolve("pod-1/gc.log.gz")).hasSameBinaryContentAs(G1);
    }

    @Test
    void aPointerIsFollowedOnlyToTheAuthorsVeryContent() throws IOException {
        Path log = Files.copy(G1, folder.resolve("gc.log.gz"));
        Path file = save(log, false);
        assertThat(found(file)).contains(log);

        Path beside = Files.move(log, file.resolveSibling("gc.log.gz"));
        assertThat(found(file)).contains(beside);

        Files.write(beside, new byte[(int) Files.size(beside)]);
        assertThat(found(file)).isEmpty();
    }

    @Test
    void aFileCannotVouchForItsOwnPointers() throws IOException {
        Path own = Files.copy(G1, folder.resolve("own.log.gz"));
        for (String path : List.of(own.toString(), "own.log.gz", "-", "", "..", "nul\0")) {
            assertThat(found(forge(Source.of(Source.Kind.FILE, path)))).isEmpty();
            assertThat(found(forge(new Source(Source.Kind.FILE, path, "", Long.MAX_VALUE, "00"))))
                    .isEmpty();
        }
        assertThat(found(forge(Source.held(save(own, true).toString(), "sources"))))
                .isEmpty();
    }

    @Test
    void sharesAndDevicesAreKnownByTheirNames() {
        assertThat(List.of(
                        "\\\\server\\share\\gc.log",
                        "//server/gc.log",
                        "\\\\.\\pipe\\x",
                        "\\??\\UNC\\server\\x",
                        "/var/log/gc.log",
                        "C:\\gc.log"))
                .map(path -> Source.of(Source.Kind.FILE, path).isOnNetwork())
                .containsExactly(true, true, true, true, false, false);
    }

    @Test
    void noEntryLeadsOutOfTheTemporaryFolder() throws IOException {
        List<String> parts = List.of("..", ".", "", "a", "C:", "\\..\\", "CON", ".. ", "\0");
        Random random = new Random(15);
        for (int i = 0; i < 2000; i++) {
            String entry = String.join(
                    "/",
                    random.ints(1 + random.nextInt(45), 0, parts.size())
                            .mapToObj(parts::get)
                            .toList());
            Path place = Unpacking.place(folder, entry);
            assertThat(place.startsWith(folder) && place.equals(place.normalize()))
                    .as(entry)
                    .isTrue();
        }
        String escape = "sources/../../" + folder.getFileName() + "/escaped";
        assertThat(found(forge(Source.held("", escape), escape)).orElseThrow()).hasContent("x");
        assertThat(folder.toFile().list()).containsExactly("forged.zip");
    }

    @Test
    void aDamagedFileGivesASentenceOrTheWholeLog() throws IOException {
        Path file = save(G1, true);
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(15);
        for (int i = 0; i < 150; i++) {
            byte[] damaged = Arrays.copyOf(whole, i % 5 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[
                    i % 2 == 0
                            ? random.nextInt(damaged.length)
                            : Math.max(0, damaged.length - 1 - random.nextInt(200))] ^= 4;
            Files.write(file, damaged);
            try {
                found(file)
                        .filter(Files::isRegularFile)
                        .ifPresent(copy -> assertThat(copy).hasSameBinaryContentAs(G1));
            } catch (IOException refused) {
                assertThat(refused).hasMessageStartingWith(file.toString());
            }
        }
    }

    @Test
    void aValueThatMakesNoSenseIsNamed() {
        String json = """
                {"format": "pauseline-investigation", "version": 1, "tabs": [{"sources": [{"path": "gc.log"}],
                 "runs": [{"id": {}, "notes": [{"id": "a", "fromSeconds": 1e300, "toSeconds": 2}]}]}]}""";
        assertThatThrownBy(() ->
                        InvestigationJson.read(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), "x"))
                .hasMessage("x is damaged: \"fromSeconds\" is missing or makes no sense.");
    }
}
