package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenCharactersTest {
    /** An override, an isolate, a mark, a zero-width space, a line separator and a tag. */
    private static final int[] HIDDEN = {0x202e, 0x2067, 0x200f, 0x200b, 0x2028, 0xe0041};

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"csv", "svg", "html", "summary", "--json"})
    void noneGetsThrough(String output) throws IOException {
        String hidden = new String(HIDDEN, 0, HIDDEN.length);
        Path log = Files.writeString(folder.resolve("gc.log"), """
            [1.000s][info][gc,start] GC(0) Pause Full (Evil)
            [1.400s][info][gc,phases] GC(0) Phase 1: Evil 300.000ms
            [1.500s][info][gc] GC(0) Pause Full (Evil) 60M->59M(64M) 500.000ms
            [2.000s][info][gc] GC(1) Concurrent Evil
            [3.000s][info][gc] GC(1) Concurrent Evil 1000.000ms
            [4.000s][info][gc] GC(2) Pause Evil 60M->59M(64M) 900.000ms
            """.replace("Evil", "Evil" + hidden + "txt"));

        assertThat(written(output, log)).contains("Evil").doesNotContainPattern("[" + hidden + "]|&#(8\\d{3}|x20)");
    }

    private String written(String output, Path log) throws IOException {
        Path file = folder.resolve("out." + output);
        Run run = switch (output) {
            case "summary" -> Run.of("summary", log);
            case "--json" -> Run.of("summary", "--json", log);
            case "svg" -> Run.of("export", log, "-o", file, "--lanes", "pauses,phases,concurrent");
            default -> Run.of("export", log, "-o", file);
        };
        assertThat(run.code()).as(run.err()).isZero();
        return Files.exists(file) ? Files.readString(file) : run.out();
    }
}
