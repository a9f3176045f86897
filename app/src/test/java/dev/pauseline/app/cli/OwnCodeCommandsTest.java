package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Spring Boot service whose cache keeps what Jackson parses at PriceService.quote:15, for OrderController.price:15. */
class OwnCodeCommandsTest {
    private static final Path RECORDING = Run.RESOURCES.resolve("cases/code/spring-cache.jfr.gz");

    private static String summary(Run run) {
        assertThat(run.code()).isZero();
        return run.out().replaceAll("\\s+", " ");
    }

    @Test
    void namesTheOwnLineAndWhatWasAssumed() {
        assertThat(summary(Run.of("summary", RECORDING)))
                .contains("PriceService.quote:15, through Jackson, made", "is com.example, judging by the main class")
                .contains("objects that PriceService.quote:15 makes through Jackson");
    }

    @Test
    void theUserCanNarrowTheirCode() {
        assertThat(summary(Run.of("summary", RECORDING, "--own-code", "com/example/shop/OrderController")))
                .contains("OrderController.price:15, through Jackson, made")
                .contains("Your own code is com.example.shop.OrderController.");
    }

    @Test
    void whatIsNoPackageIsRefusedBeforeReading() {
        Run run = Run.of("summary", "missing.log", "--own-code", "com..example");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("com..example is no package");
    }

    @Test
    void foldedStacksHaveOnlyOwnFrames(@TempDir Path folder) throws IOException {
        Path out = folder.resolve("leaks.collapsed");

        assertThat(Run.of("export", RECORDING, "-o", out, "--flame-graph", "leaks", "--fold")
                        .code())
                .isZero();

        assertThat(Files.readAllLines(out))
                .isNotEmpty()
                .allMatch(
                        line -> line.matches(
                                "(com.example.shop.OrderController.price:15;\\(Spring\\);)?com.example.shop.PriceService.quote:15;\\(Jackson\\);[^;]+"));
    }
}
