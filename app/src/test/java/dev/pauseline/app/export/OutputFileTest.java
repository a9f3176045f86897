package dev.pauseline.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class OutputFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-r-----", "rw-rw-r--"})
    void aFileThatIsReplacedKeepsItsPermissions(String permissions) throws IOException {
        Path target = Files.writeString(folder.resolve("report.html"), "old");
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString(permissions));

        OutputFile.write(target, out -> out.write('n'));

        assertThat(target).hasContent("n");
        assertThat(permissions(target)).isEqualTo(permissions);
    }

    @Test
    void aNewFileIsLikeAnyOtherUnlessItIsPrivate() throws IOException {
        Path usual = Files.writeString(folder.resolve("usual"), "");
        Path target = folder.resolve("new");

        OutputFile.write(target, out -> out.write('n'));
        assertThat(permissions(target)).isEqualTo(permissions(usual));

        OutputFile.writePrivate(target, out -> out.write('n'));
        assertThat(permissions(target)).isEqualTo("rw-------");
    }

    @Test
    void nobodyElseCanReachADraft() throws IOException {
        List<String> meanwhile = new ArrayList<>();

        OutputFile.write(folder.resolve("new"), out -> {
            for (Path file : files()) {
                meanwhile.add(permissions(file));
            }
        });

        assertThat(meanwhile).containsExactly("rwx------");
        assertThat(files()).containsExactly(folder.resolve("new"));
    }

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
        Path target = Files.writeString(folder.resolve("report.html"), "old");

        assertThatThrownBy(() -> OutputFile.write(target, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .hasMessage("Cannot write " + target + ": the disk is full.");

        assertThat(target).hasContent("old");
        assertThat(files()).containsExactly(target);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static String permissions(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
