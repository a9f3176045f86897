package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One program under three collectors. After warm-up, their longest pauses are logged as 42.065, 295.562 and 3.045 ms. */
class CompareCommandTest {
    private static final Path G1 = Run.RESOURCES.resolve("pairs/choose-g1.log.gz");
    private static final Path PARALLEL = Run.RESOURCES.resolve("pairs/choose-parallel.log.gz");
    private static final Path ZGC = Run.RESOURCES.resolve("pairs/choose-zgc.log.gz");

    @TempDir
    Path folder;

    private static Run choose(Object... options) {
        return Run.of(Stream.concat(Stream.of("compare", G1, PARALLEL, ZGC), Stream.of(options))
                .toArray());
    }

    @Test
    void threeRunsHaveAWinnerForTheGoal() throws IOException {
        assertThat(choose("--goal", "10ms", "--json").json())
                .containsEntry("/choice/goalMs", 10.0)
                .containsEntry("/choice/outcome", "winner")
                .containsEntry("/choice/index", 2.0)
                .containsEntry("/runs/0/standing", "missesGoal")
                .containsEntry("/runs/0/figures/maxPause/value", 42.065)
                .containsEntry("/runs/0/gcCpuComplete", "false")
                .containsEntry("/runs/1/gcCpuComplete", "true")
                .doesNotContainKey("/runs/2/figures/gcCpuPerMinute/value");
        assertThat(choose("--goal", "1ms").out())
                .containsPattern("Longest pause +42.1 ms +296 ms +3.0. ms")
                .contains("No run meets your goal of 1 ms. choose-zgc.log.gz comes nearest");
    }

    @Test
    void theyAreWrittenAsAPictureOrAReport() throws IOException {
        Path marked = Files.copy(G1, folder.resolve("a&b.log.gz"));
        Run.of("compare", marked, PARALLEL, ZGC, "--goal", "10ms", "-o", folder.resolve("c.html"));
        choose("-o", folder.resolve("c.png"), "--size", "900x900");

        assertThat(Files.readString(folder.resolve("c.html")))
                .contains("<svg", "Goal 10 ms", "296 ms</td>", "Its price", "a&amp;b")
                .doesNotContain("a&b");
        assertThat(ImageIO.read(folder.resolve("c.png").toFile()).getHeight()).isEqualTo(900);
        assertThat(choose("-o", folder.resolve("low.png"), "--size", "900x300").code())
                .isEqualTo(2);
        assertThat(folder.resolve("low.png")).doesNotExist();
    }

    @Test
    void aLeakThatFilledTheHeapCannotWinThoughItsLogHasNoError() throws IOException {
        assertThat(Run.of("compare", G1, PARALLEL, Run.RESOURCES.resolve("cases/diagnosis/leak-fatal.log.gz"), "--json")
                        .json())
                .containsEntry("/runs/2/standing", "failed");
    }

    @Test
    void aWinnerWhoseLogBreaksOffIsSaidTo() throws IOException {
        Path killed = folder.resolve("killed.log");
        try (InputStream log = new GZIPInputStream(Files.newInputStream(ZGC))) {
            String text = new String(log.readAllBytes(), StandardCharsets.UTF_8);
            int collection = text.lastIndexOf("Minor Collection (Allocation Rate) ", text.length() / 2);
            Files.writeString(killed, text.substring(0, text.indexOf('\n', collection) + 1));
        }

        assertThat(Run.of("compare", G1, PARALLEL, killed).out()).contains("make sure that it was not killed");
        assertThat(choose().out()).doesNotContain("killed");
    }

    @Test
    void moreThanEightAreRefusedBeforeAnyIsRead() {
        assertThat(choose("d", "e", "f", "g", "h", "i").err()).contains("At most 8 inputs");
    }

    @Test
    void twoRunsAreHeldToTheGoalToo() {
        assertThat(Run.of("compare", ZGC, G1, "--goal", "5ms").out())
                .contains("The other run is worse after warm-up: only the other run misses your goal of 5 ms");
    }

    @Test
    void rememberedSetsAreCompared() throws IOException {
        Path cases = Run.RESOURCES.resolve("cases/answers");
        Map<String, Object> json = Run.of(
                        "compare",
                        cases.resolve("remset-old-jdk17.log.gz"),
                        cases.resolve("remset-humongous-jdk25.log.gz"),
                        "--json")
                .json();

        // The mean of the "entries by Old regions" in the base's summaries before a collection.
        assertThat((Double) json.get("/remsets/oldCardsBeforeGc/base")).isCloseTo(81_281, within(1.0));
        assertThat(json)
                .containsEntry("/remsets/humongousCardsBeforeGc/base", 0.0)
                .containsEntry("/remsets/scannedCardsPerPause/outcome", "worse");
    }
}
