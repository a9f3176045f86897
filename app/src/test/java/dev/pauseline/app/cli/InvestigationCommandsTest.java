package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.HandOvers;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.investigation.Locator;
import dev.pauseline.app.investigation.SavedOverlay;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvestigationCommandsTest {
    /** Written from the documented format, not by Pauseline. It holds a log of 35 pauses, zoomed to 0.1 to 0.3 s. */
    static final Path VERSION_1 = Path.of("src/test/resources/version-1.pauseline-investigation");

    @TempDir
    Path folder;

    private Path save(Path log, List<SavedOverlay> overlays, boolean withData) throws IOException {
        SavedRun noted = SavedRun.of(GcLogs.read(log).get(0), Note.atMoment(5).saying("load test begins"));
        return HandOvers.save(
                folder.resolve("case" + InvestigationFile.SUFFIX),
                withData ? HandOver.Choice.SHOWN : HandOver.Choice.POINTERS,
                HandOvers.tabOn(log).withRuns(List.of(noted)).withOverlays(overlays));
    }

    @Test
    void theSummaryHasTheWholeRunItsStartTimeAndItsNotes() throws IOException {
        assertThat(Run.of("summary", "--json", Files.copy(VERSION_1, folder.resolve("renamed.zip")))
                        .json())
                .containsEntry("/runs/0/pauses/count", 35.0)
                .containsEntry("/runs/0/notes/0/range/fromSeconds", 0.15)
                .containsEntry("/runs/0/notes/1/text", "after the zoom");
        assertThat(Run.of("summary", VERSION_1).out())
                .contains("14:30:00.150", "second line")
                .doesNotContain("\u001b");
    }

    @Test
    void exportsShowTheSavedViewAndItsNotesAsText() throws IOException {
        for (String name : List.of("report.html", "charts.svg")) {
            assertThat(Run.of("export", VERSION_1, "-o", folder.resolve(name)).code())
                    .isZero();
            assertThat(Files.readString(folder.resolve(name)))
                    .contains("&lt;script&gt;deploy", "Pauses: Log")
                    .doesNotContain("<script", "\u001b", "after the zoom");
        }
        Run.of("export", VERSION_1, "--from", "0", "-o", folder.resolve("whole.html"));
        assertThat(Files.readString(folder.resolve("whole.html"))).contains("after the zoom");
    }

    @Test
    void overlaysComeAlongWithTheirLimit() throws IOException {
        SavedOverlay latency = new SavedOverlay(
                Source.of(Path.of(OverlayCommandsTest.LATENCY)),
                OverlaySource.of("").withSlow(OptionalDouble.of(0.123)));
        assertThat(Run.of("summary", "--json", save(Path.of(OverlayCommandsTest.LOG), List.of(latency), true))
                        .json())
                .containsEntry("/runs/0/overlays/0/slowMs", 123.0)
                .containsEntry("/runs/0/notes/0/text", "load test begins");
    }

    /** Weights are stored to the byte, and the times of stacks to the microsecond. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "logs/jdk17-g1-rotated", "logs/jdk17-g1-remset.log.gz", "logs/jdk17-serial-nodecorators.log.gz",
                        "logs/jdk7-cms-fls.log.gz",
                "logs/jdk21-zgc-generational.log.gz", "logs/jdk21-g1-regions-recording.jfr.gz",
                        "logs/openj9-gencon-written.xml", "logs/d-profile.log.gz",
                "allocation/jdk17-zgc.jfr.gz", "cases/code/spring-cache.jfr.gz", "fleet/killed-and-restarted.log.gz",
                        "fleet/leaking-pod.tar.gz",
                "released/capture-2-g1-flight-recording.pauseline.gz"
            })
    void theDefaultHandOverHasTheSummaryOfItsSource(String name) throws IOException {
        Path source =
                Path.of("../parsers/src/test/resources", name).toAbsolutePath().normalize();
        Path file = HandOvers.save(
                folder.resolve("all" + InvestigationFile.SUFFIX), HandOver.Choice.SHOWN, HandOvers.tabOn(source));

        assertThat(Run.of("summary", "--json", file).json())
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) <= 1e-5 * (1 + Math.abs(one)), Double.class)
                .isEqualTo(Run.of("summary", "--json", source).json());
    }

    @Test
    void anOverlayInAHandOverSaysWhatItsFileDid() throws IOException {
        Path log = Path.of(OverlayCommandsTest.LOG);
        SavedOverlay latency = new SavedOverlay(Source.of(Path.of(OverlayCommandsTest.LATENCY)), OverlaySource.of(""));
        Path file = HandOvers.save(
                folder.resolve("all" + InvestigationFile.SUFFIX),
                HandOver.Choice.SHOWN,
                HandOvers.tabOn(log).withOverlays(List.of(latency)));

        assertThat(Run.of("summary", file).out())
                .isEqualTo(Run.of("summary", log, "--overlay", OverlayCommandsTest.LATENCY)
                        .out());
    }

    @Test
    void aSourceThatIsNotTheAuthorsMustBeNamed() throws IOException {
        Path log = Files.copy(Path.of(OverlayCommandsTest.LOG), folder.resolve("gc.log.gz"));
        Path file = save(log, List.of(), false);
        assertThat(Run.of("summary", file).out()).contains("load test begins");

        Path moved = Files.move(log, folder.resolve("moved.gz"));
        Files.copy(Path.of(Run.log("jdk11-serial")), log);
        Run refused = Run.of("summary", file);
        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("gc.log.gz is only pointed to", "Name your copy");
        assertThat(Run.of("summary", file, moved).out()).contains("load test begins");
    }

    @Test
    void anInvestigationInAFolderDoesNotDoubleItsLogs() throws IOException {
        save(Files.copy(Path.of(OverlayCommandsTest.LOG), folder.resolve("gc.log.gz")), List.of(), true);
        assertThat(Run.of("summary", "--json", folder).json())
                .containsKey("/runs/0/run")
                .doesNotContainKey("/runs/1/run");
    }

    private Path pointingTo(Path... logs) throws IOException {
        return HandOvers.save(
                folder.resolve("pointers" + InvestigationFile.SUFFIX),
                HandOver.Choice.POINTERS,
                Stream.of(logs).map(HandOvers::tabOn).toArray(SavedTab[]::new));
    }

    /** The Serial log has full collections, and the healthy one has none. */
    @Test
    void checkPassesNoInvestigationThatLacksASource() throws IOException {
        Path sick = Files.copy(Path.of(Run.log("jdk11-serial")), folder.resolve("sick.gz"));
        Path healthy = Files.copy(Path.of(Run.log("findings/g1-healthy")), folder.resolve("healthy.gz"));
        assertThat(Run.of("check", pointingTo(healthy), "--no-full-gc").code()).isZero();
        Path file = pointingTo(healthy, sick);
        assertThat(Run.of("check", file, "--no-full-gc").code()).isEqualTo(1);

        Files.delete(sick);
        Run run = Run.of("check", file, "--no-full-gc");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("sick.gz is only pointed to", "Not all");
    }

    @Test
    void compareTakesAnInvestigationLikeItsLog() throws IOException {
        Path log = Path.of(OverlayCommandsTest.LOG).toAbsolutePath();
        Run run = Run.of("compare", save(log, List.of(), true), log);
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("Neither run is clearly better");
    }

    /** To open a pipe that nobody writes to would wait for ever. */
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeIsNeitherFollowedNorTakenForAnInvestigation() throws Exception {
        Path log = Files.copy(Path.of(OverlayCommandsTest.LOG), folder.resolve("gc.log.gz"));
        Path file = pointingTo(log);
        Files.delete(log);
        Path piped = folder.resolve("piped" + InvestigationFile.SUFFIX);
        assertThat(new ProcessBuilder("mkfifo", log.toString(), piped.toString())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(Run.of("summary", file).err()).contains("gc.log.gz is only pointed to");
        assertThat(Run.of("summary", piped).err()).contains("is no investigation");
        assertThat(new Locator().find(Source.of(log))).isEmpty();
    }
}
