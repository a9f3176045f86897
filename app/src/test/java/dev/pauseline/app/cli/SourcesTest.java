package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @TempDir
    Path folder;

    @Test
    void aStarMatchesAsItDoesOnWindows() throws IOException {
        for (String name : List.of("gc[1].log.1", "GC[1].log", "gc1.log", "gc[1]xlog")) {
            Files.createFile(folder.resolve(name));
        }

        assertThat(Sources.matching(folder + "/gc[1].log*"))
                .containsExactly(folder.resolve("GC[1].log"), folder.resolve("gc[1].log.1"));
        assertThatThrownBy(() -> Sources.matching(folder + "/none/*.jfr")).hasMessageStartingWith("No file matches");
    }
}
