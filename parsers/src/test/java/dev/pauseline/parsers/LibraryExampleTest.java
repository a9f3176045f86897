package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
    @Test
    void theExampleInTheDocsCompilesAndRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/library.md"));
        int start = page.indexOf("```java") + "```java".length();
        Path source = Files.writeString(
                folder.resolve("FullCollections.java"), page.substring(start, page.indexOf("```", start)));
        Path log = Files.writeString(folder.resolve("gc.log"), """
                [0.004s][info][gc] Using Serial
                [1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 17M->3M(61M) 4.000ms
                [2.000s][info][gc] GC(1) Pause Full (System.gc()) 9M->2M(61M) 250.000ms
                """);

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        log.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .containsExactly("p99 0.25", "full 0.25 System.gc()");
        assertThat(java.waitFor()).isZero();
    }
}
