package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetCommandsTest {
    private static final Path PODS = Run.RESOURCES.resolve("fleet/leaking-pod.tar.gz");
    private static final Path RESTARTS = Run.RESOURCES.resolve("fleet/killed-and-restarted.log.gz");

    @TempDir
    Path folder;

    @Test
    void theSummaryBeginsWithTheFleet() throws IOException {
        String text = Run.of("summary", PODS).out();

        assertThat(text.substring(0, text.indexOf("-----")))
                .containsSubsequence("8 JVMs", "shop-6e0f6.log stands out", "shop-6e0f6.log   Critical", "Fine");
        assertThat(Run.of("summary", "--json", PODS).json())
                .containsEntry("/fleet/0/source", "shop-6e0f6.log")
                .containsEntry("/fleet/0/run", 3.0)
                .containsEntry("/fleet/1/outlier", "false");
    }

    @Test
    void oneRunKeepsTheEndingThatTheOthersShow() throws IOException {
        assertThat(Run.of("summary", "--json", "--run", "1", RESTARTS).json())
                .containsEntry("/runs/0/ending", "abrupt")
                .doesNotContainKey("/fleet/0/run");
        assertThat(Run.of("summary", RESTARTS).out()).contains("Crash loop: 3 runs in a row ended abruptly");
    }

    @Test
    void namesStayTextInTheFleetsExports() throws IOException {
        Path pods = Files.createDirectory(folder.resolve("pods"));
        Files.copy(RESTARTS, pods.resolve("=1+1&.log.gz"));
        Files.copy(Path.of(Run.log("jdk17-g1-remset")), pods.resolve("other.log.gz"));
        for (String suffix : List.of("csv", "html", "png", "svg")) {
            assertThat(Run.of("export", pods, "--fleet", "-o", folder.resolve("fleet." + suffix))
                            .code())
                    .isZero();
        }

        assertThat(Files.readAllLines(folder.resolve("fleet.csv")))
                .hasSize(3)
                .anyMatch(line -> line.startsWith("'=1+1&.log.gz,Critical,4,"));
        assertThat(Files.readString(folder.resolve("fleet.html")))
                .contains("=1+1&amp;.log.gz", "Abrupt")
                .doesNotContain("1&.log");
        assertThat(ImageIO.read(folder.resolve("fleet.png").toFile()).getWidth())
                .isEqualTo(1600);
    }

    @Test
    void aComparisonIsWrittenAsAPictureOrAReport() throws IOException {
        String base = Run.log("jdk17-g1-remset");
        Run png = Run.of(
                "compare",
                base,
                RESTARTS,
                "-o",
                folder.resolve("c.png"),
                "--size",
                "1200x700",
                "--lanes",
                "heap,remset");
        Run html = Run.of("compare", base, RESTARTS, "-o", folder.resolve("c.html"));

        assertThat(png.out()).startsWith("Base:").isEqualTo(html.out());
        assertThat(ImageIO.read(folder.resolve("c.png").toFile()).getHeight()).isEqualTo(700);
        // The longest pause of the base is 11.878 ms.
        assertThat(Files.readString(folder.resolve("c.html"))).contains("<svg", "11.9 ms</td>");
        assertThat(Run.of("compare", base, RESTARTS, "-o", folder.resolve("c.csv"))
                        .err())
                .contains("must end in .png, .svg or .html");
    }

    /** Each of its first three runs was killed after about 2.9 s. */
    @Test
    void aRangeThatStopsShortOfTheEndingsDoesNotDenyThem() {
        assertThat(Run.of("summary", Run.RESOURCES.resolve("fleet/killed-and-restarted.log.gz"), "--to", "1")
                        .out())
                .contains("Restarted 3 times.", "After the range")
                .doesNotContain("does not show how", "Not shown");
    }

    /** The first workload leaks 6 MB a second, and has not filled its heap yet. */
    @Test
    void aJvmWhoseLiveDataGrowsIsNotListedAsFine() {
        String out = Run.of("summary", Run.log("findings/serial-leak-growing-heap"), Run.log("findings/g1-healthy"))
                .out();
        assertThat(out.substring(0, out.indexOf("-----")))
                .containsPattern("growing-heap\\S* +Growing")
                .containsPattern("g1-healthy\\S* +Fine")
                .contains("live data grows", "serial-leak-growing-heap.log.gz has no incident yet");
    }
}
