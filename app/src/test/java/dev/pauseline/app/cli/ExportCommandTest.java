package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class ExportCommandTest {
    private static final Path LOG = Path.of("../parsers/src/test/resources/logs/jdk17-g1-remset.log.gz");

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private int export(Path input, Path output, String... more) {
        String[] args = Stream.concat(Stream.of("export", input.toString(), "-o", output.toString()), Stream.of(more))
                .toArray(String[]::new);
        return Cli.run(new Terminal(new ByteArrayOutputStream(), err, StandardCharsets.UTF_8), args);
    }

    @Test
    void aPngHasSizeTimesScalePixelsInTheThemeAskedFor() throws IOException {
        Path png = folder.resolve("out.PNG");

        assertThat(export(LOG, png, "--size", "800x600", "--scale", "2", "--theme", "dark"))
                .isZero();

        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(image.getWidth()).isEqualTo(1600);
        assertThat(image.getHeight()).isEqualTo(1200);
        assertThat(image.getRGB(1, 1) & 0xffffff).isEqualTo(0x0d1117);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no such file names")
    void anSvgHoldsTitleLegendAndUnitsAndKeepsMarkupAsText() throws Exception {
        Path log = Files.copy(LOG, folder.resolve("<script>&\u0001.gz"));
        Path svg = folder.resolve("out.svg");

        assertThat(export(log, svg, "--lanes", "pauses,remset:occupied cards:after gc"))
                .isZero();

        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getDocumentElement().getTextContent())
                .contains("<script>&", "11.9 ms", "Humongous", "Remembered sets: Occupied cards, After GC", "Uptime");
    }

    @Test
    void aPictureAndAReportEachGiveTheAnswerOnRememberedSetsOnce() throws IOException {
        Path log = Run.RESOURCES.resolve("cases/answers/remset-humongous-jdk25.log.gz");
        Path svg = folder.resolve("out.svg");
        Path page = folder.resolve("out.html");

        assertThat(export(log, svg)).isZero();
        assertThat(export(log, page)).isZero();

        assertThat(Files.readString(svg)).containsOnlyOnce("humongous regions hold 100% of 49,861 cards");
        // 498,610 cards in ten summaries from before a collection.
        assertThat(Files.readString(page))
                .containsOnlyOnce("humongous regions hold 100% of 49,861 cards")
                .contains("Cards before GC", "<td>49,861</td>");
    }

    @ParameterizedTest
    @CsvSource({
        "out.png, --lanes, heep, no lane \"heep\"",
        "out.png, --lanes, pauses:Cubic, no switch \"Cubic\"",
        "out.png, --size, wide, is no size",
        "out.png, --size, 800x210, pixels high",
        "out.png, --scale, 90, 100 million pixels",
        "out.gif, --scale, 1, must end in"
    })
    void aRefusalLeavesAnExistingFileAsItWas(String name, String option, String value, String message)
            throws IOException {
        Path output = Files.writeString(folder.resolve(name), "earlier");

        assertThat(export(LOG, output, option, value)).isEqualTo(2);

        assertThat(err.toString(StandardCharsets.UTF_8)).contains(message);
        assertThat(output).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void theInputIsNeverOverwritten() throws IOException {
        Path log = Files.copy(LOG, folder.resolve("log.svg"));

        assertThat(export(log, log)).isEqualTo(2);

        assertThat(log).hasSameBinaryContentAs(LOG);
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThat(export(LOG, folder.resolve("absent/out.png"))).isEqualTo(2);

        assertThat(err.toString(StandardCharsets.UTF_8)).contains("out.png", "folder does not exist");
    }

    @Test
    void anInputWithinAFolderIsNeverOverwrittenButAnEarlierExportIs() throws IOException {
        Path original = LOG.resolveSibling("d-samples.csv");
        Path samples = Files.copy(original, folder.resolve("samples.csv"));

        assertThat(export(folder, samples)).isEqualTo(2);
        assertThat(samples).hasSameBinaryContentAs(original);

        assertThat(export(folder, folder.resolve("events.csv"))).isZero();
        assertThat(export(folder, folder.resolve("events.csv"))).isZero();
    }
}
