package dev.pauseline.parsers.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TemporaryFileTest {
    @Test
    void outlastsAnInterruptAndLeavesItSet() throws IOException {
        try (TemporaryFile file = new TemporaryFile()) {
            byte[] read = new byte[2];
            Thread.currentThread().interrupt();
            try {
                file.write(5, new byte[] {1, 2, 3}, 0, 3);
                file.readFully(6, read, 0, 2);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            assertThat(read).containsExactly(2, 3);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSpoolGivesBackItsFileWhenTheLastOwnerClosesIt() throws IOException {
        Set<String> before = openTemporaryFiles();
        Spool spool = new Spool();
        Spool.Copy copy = spool.startCopy(FileName.STANDARD_INPUT);
        copy.filling(new ByteArrayInputStream(new byte[] {1, 2, 3})).readAllBytes();
        spool.share().close();

        assertThat(copy.open(1).readAllBytes()).containsExactly(2, 3);
        assertThat(openTemporaryFiles())
                .filteredOn(file -> !before.contains(file))
                .singleElement()
                .asString()
                .endsWith("(deleted)");

        spool.close();

        assertThat(openTemporaryFiles()).isSubsetOf(before);
        assertThatThrownBy(() -> copy.open(0).read()).hasMessageContaining("not kept");
    }

    @Test
    void aNamedFileGoesEvenIfItsUserFails() {
        List<Path> lent = new ArrayList<>();
        assertThatThrownBy(() -> TemporaryFile.withPath(path -> {
                    lent.add(Files.writeString(path, "x"));
                    throw new IOException("failed");
                }))
                .hasMessage("failed");
        assertThat(lent.get(0)).doesNotExist();
    }

    private static Set<String> openTemporaryFiles() throws IOException {
        Set<String> files = new HashSet<>();
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            for (Path descriptor : descriptors.toList()) {
                if (Files.exists(descriptor)) {
                    files.add(Files.readSymbolicLink(descriptor).toString());
                }
            }
        }
        files.removeIf(file -> !file.contains("/pauseline-"));
        return files;
    }
}
