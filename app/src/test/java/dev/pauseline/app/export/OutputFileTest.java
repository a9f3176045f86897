package dev.pauseline.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    /** Is ended in the middle of its second write. */
    static final class EndedWriter {
        private EndedWriter() {}

        public static void main(String[] args) throws Exception {
            Path folder = Path.of(args[0]);
            OutputFile.write(folder.resolve("first"), out -> out.write('n'));
            Field remembered = Class.forName("java.io.DeleteOnExitHook").getDeclaredField("files");
            remembered.setAccessible(true);
            int paths = ((Set<?>) remembered.get(null)).size();
            OutputFile.write(folder.resolve("second"), out -> System.exit(40 + paths));
        }
    }

    @Test
    void aWriteThatIsDoneIsForgottenAndOneThatIsCutOffLeavesNothing() throws Exception {
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-opens=java.base/java.io=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        EndedWriter.class.getName(),
                        folder.toString())
                .start();

        assertThat(writer.waitFor()).as("40 and the paths to delete on exit").isEqualTo(40);
        assertThat(files()).containsExactly(folder.resolve("first"));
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
