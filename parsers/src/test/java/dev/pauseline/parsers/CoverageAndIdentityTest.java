package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.RuntimeFamily;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageAndIdentityTest {
    @TempDir
    Path folder;

    @Test
    void unrelatedFilesDoNotChangeWhatARunKnows() throws IOException {
        List<Path> inputs = new ArrayList<>(List.of(TestLogs.path("jdk21-epsilon")));
        for (int i = 0; i < 5; i++) {
            inputs.add(Files.writeString(folder.resolve("notes" + i + ".txt"), "Nothing about memory.\n"));
        }

        Timeline run = GcLogs.read(inputs.toArray(Path[]::new)).get(0);

        assertThat(run.diagnostics().warnings()).hasSize(5);
        assertThat(KeyFigures.of(run).throughputPercent()).hasValue(100);
        assertThat(KeyFigures.of(run).knownFullCount()).hasValue(0);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-plain.log.gz, HOTSPOT, EACH",
        "unified/jdk11-zgc-plain.log.gz, HOTSPOT, NONE",
        "openj9-gencon-written.xml, OPENJ9, EACH",
        "d-profile.log.gz, D, TOTALS",
        "d-samples.csv, D, TOTALS"
    })
    void eachReaderSaysWhatItKnows(String file, RuntimeFamily runtime, Coverage.Pauses pauses) throws IOException {
        Timeline run = GcLogs.read(TestLogs.FOLDER.resolve(file)).get(0);

        assertThat(run.coverage().runtime()).isEqualTo(runtime);
        assertThat(run.coverage().pauses()).isEqualTo(pauses);
        assertThat(KeyFigures.of(run).knownFullCount().isPresent()).isEqualTo(pauses == Coverage.Pauses.EACH);
    }

    @Test
    void aRunIsFoundAgainWhenOthersComeBeforeIt() throws IOException {
        Path log = Files.writeString(folder.resolve("gc.log"), start("12:00", 2) + start("13:00", 3));
        RunId atNoon = GcLogs.read(log).get(0).id();

        Files.writeString(log, start("11:00", 1) + start("12:00", 2) + start("13:00", 3));
        Files.writeString(folder.resolve("another.log"), start("12:00", 4));

        assertThat(atNoon.findIn(GcLogs.read(folder)).orElseThrow().pauses().duration(0))
                .isEqualTo(0.002);
        assertThat(atNoon.findIn(GcLogs.read(Files.writeString(log, start("13:00", 3)))))
                .isEmpty();
    }

    @Test
    void withoutAClockTheOrderOfStartsTellsRunsApart() throws IOException {
        Path log = Files.writeString(
                folder.resolve("gc.log"), TestLogs.text("jdk17-g1-plain") + TestLogs.text("jdk17-g1-plain"));
        List<Timeline> again = GcLogs.read(log);

        assertThat(GcLogs.read(log).get(1).id().findIn(again)).containsSame(again.get(1));
    }

    private static String start(String clock, int pauseMillis) {
        return "[2026-03-01T" + clock + ":00.004+0000][0.004s][info][gc] Using Serial\n" + "[2026-03-01T" + clock
                + ":01.000+0000][1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 17M->3M(61M) " + pauseMillis
                + ".000ms\n";
    }
}
