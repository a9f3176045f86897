package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlameExportTest {
    private static final Path RECORDING = Run.RESOURCES.resolve("cases/code/culprits-jdk17.jfr.gz");

    @TempDir
    Path folder;

    /** The program's own count is 66.4% of 1,237 MB. */
    @Test
    void collapsedStacksAddUpToWhatWasAllocated() throws IOException {
        Path out = folder.resolve("a.collapsed");
        assertThat(Run.of("export", RECORDING, "-o", out).code()).isZero();
        double invoices = Files.readAllLines(out).stream()
                .filter(line -> line.matches("java.lang.Thread.run:\\d+;.*;Culprits.renderInvoice:111;char\\[] \\d+"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
        assertThat(invoices / (1 << 20)).isCloseTo(0.664 * 1237, within(40.0));
    }

    @Test
    void eachSubjectHasAPicture() throws IOException {
        Path out = folder.resolve("a.svg");
        Map.of(
                        "allocations",
                        "Culprits.parseOrder:116",
                        "leaks",
                        "Culprits.rememberSession:126",
                        "system-gc",
                        "Culprits.clearCaches:154")
                .forEach((subject, line) -> {
                    assertThat(Run.of("export", RECORDING, "-o", out, "--flame-graph", subject, "--callers")
                                    .code())
                            .isZero();
                    assertThat(out).content(StandardCharsets.UTF_8).contains(line);
                });
    }

    @Test
    void withoutStacksItSaysHowToGetThem() {
        Run run = Run.of("export", RECORDING, "-o", folder.resolve("a.png"), "--flame-graph", "humongous");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("+jdk.ObjectAllocationOutsideTLAB#enabled=true");
        assertThat(folder).isEmptyDirectory();
    }

    /** The new name is as long as the old, which keeps the recording valid. */
    @ParameterizedTest
    @ValueSource(strings = {"html", "svg", "collapsed"})
    void aMethodsNameStaysText(String suffix) throws IOException {
        String bytes;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(RECORDING))) {
            bytes = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
        Path hostile = Files.writeString(
                folder.resolve("a.jfr"),
                bytes.replace("renderInvoice", "<script>;\n\u001b&a"),
                StandardCharsets.ISO_8859_1);
        Path out = folder.resolve("a." + suffix);
        Run run = suffix.equals("html")
                ? Run.of("export", hostile, "-o", out)
                : Run.of("export", hostile, "-o", out, "--flame-graph", "allocations");
        assertThat(run.code()).isZero();
        String written = Files.readString(out);
        assertThat(written).doesNotContain("\u001b");
        if (suffix.equals("collapsed")) {
            assertThat(written).contains(";Culprits.<script>,  &a:111;");
        } else {
            assertThat(written).contains("&lt;script&gt;").doesNotContain("<script");
        }
        assertThat(Run.of("summary", hostile).out()).contains("<script>").doesNotContain("\u001b");
    }
}
