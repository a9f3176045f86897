package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.lineStart;
import static dev.pauseline.parsers.Logs.plainRun;
import static dev.pauseline.parsers.Logs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lines that were repeated, lost or shuffled on their way. */
class DisorderTest {
    /** Uptime only, and one line for each of its 67 pauses. */
    private static final String LOG = Logs.text("jdk17-g1-plain");

    @TempDir
    Path folder;

    private static String part(double from, double to) {
        return LOG.substring(lineStart(LOG, from), lineStart(LOG, to));
    }

    @Test
    void countsAPauseThatWasDeliveredTwiceOnce() throws IOException {
        Timeline run = plainRun(part(0, 0.6) + part(0.4, 1));

        assertThat(run.pauses().size()).isEqualTo(67);
        assertThat(warnings(run)).singleElement().asString().contains("repeated");
    }

    @Test
    void warnsOfPausesThatGoBackInTime() throws IOException {
        Timeline run = plainRun(part(0, 0.4) + part(0.6, 0.8) + part(0.4, 0.6) + part(0.8, 1));

        assertThat(run.pauses().size()).isEqualTo(67);
        assertThat(warnings(run)).anyMatch(warning -> warning.contains("back in time"));
    }

    @Test
    void warnsOfTwoJvmsLinesInTurnEvenWithoutTimes() throws IOException {
        String log = Logs.eachLine(
                LOG.replaceAll("(?m)^\\[.*?] (?=GC)", ""),
                line -> line.startsWith("GC(4") ? line + "\n" + line.replace("GC(4", "GC(3") : line);

        assertThat(warnings(plainRun(log))).anyMatch(warning -> warning.contains("several JVMs"));
    }

    @Test
    void saysHowManyCollectionsAreMissing() throws IOException {
        Timeline run = plainRun(LOG.replaceAll("(?m)^.* GC\\([23]\\d\\) .*\n", ""));

        assertThat(warnings(run)).singleElement().asString().contains("the 20 collections before this line");
    }

    @Test
    void missesNothingWhenTheLogBeginsAmidALongCycle() throws IOException {
        String log = """
                [900.000s][info][gc] GC(100) Concurrent Mark Cycle 95000.000ms
                [901.000s][info][gc] GC(140) Pause Young (Normal) (G1 Evacuation Pause) 60M->20M(64M) 2.000ms
                """;

        assertThat(warnings(plainRun(log))).isEmpty();
    }

    @Test
    void putsPartsInOrderWhoseGcIdsMeet() throws IOException {
        Path file = Files.writeString(folder.resolve("all.log"), part(0.6, 1) + part(0, 0.6));

        assertThat(Logs.events(Logs.onlyRun(file))).isEqualTo(Logs.events(Logs.plainRun(LOG)));
    }

    /** The end of one JVM's log and the start of the next look just the same. */
    @Test
    void warnsOfPartsJoinedOutOfOrderWithNothingToProveIt() throws IOException {
        Path file = Files.writeString(folder.resolve("all.log"), part(0.6, 1) + part(0, 0.3));

        assertThat(GcLogs.read(file))
                .hasSize(2)
                .allMatch(run -> warnings(run).toString().contains("open the parts"));
    }

    @Test
    void takesARestartForNoDisorder() throws IOException {
        for (String log : List.of(LOG, LEGACY)) {
            Path file = Files.writeString(folder.resolve("all.log"), log + log);

            assertThat(GcLogs.read(file))
                    .hasSize(2)
                    .allMatch(run -> warnings(run).isEmpty());
        }
    }
}
