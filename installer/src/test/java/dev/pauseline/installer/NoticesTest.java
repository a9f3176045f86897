package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    private static final Path LICENCES = Path.of("licenses");

    @TempDir
    Path folder;

    @Test
    void shipsTheIndexTheLicencesAndEachLibrarysOwnNotice() throws IOException {
        Path to = folder.resolve("out");

        Notices.write(LICENCES, List.of(jar("commons-csv-1.14.1.jar")), to);

        assertThat(to.resolve(Notices.INDEX)).hasSameTextualContentAs(LICENCES.resolve(Notices.INDEX));
        assertThat(to.resolve("Apache-2.0.txt")).isNotEmptyFile();
        assertThat(to.resolve("commons-csv/NOTICE.txt")).hasContent("the library's notice");
    }

    @Test
    void aLibraryWithoutAnEntryFailsTheBuild() throws IOException {
        List<Path> jars = List.of(jar("commons-2.0.jar"));

        assertThatThrownBy(() -> Notices.write(LICENCES, jars, folder.resolve("out")))
                .hasMessageContaining("commons has no entry");
    }

    private Path jar(String name) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("META-INF/NOTICE.txt"));
            zip.write("the library's notice".getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }
}
