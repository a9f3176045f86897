package dev.pauseline.parsers.formats.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The capture is of G1 on JDK 21, with the log switched off halfway. Every later Pauseline must read it as it is. */
class CaptureFormatTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/captures/version-1.pauseline.gz");

    /** GC(7) to GC(19) in the log that the JVM wrote for itself. */
    private static final double[] LOGGED_MILLIS = {
        5.621, 8.590, 6.811, 7.555, 7.523, 5.856, 4.543, 13.916, 5.168, 4.847, 6.637, 6.647, 11.402
    };

    private static final int PAUSES_FROM_LOG = 7;

    @TempDir
    Path folder;

    @Test
    void readsVersion1() throws IOException {
        Timeline run = GcLogs.read(VERSION_1).get(0);

        assertThat(run.pauses().size()).isEqualTo(LOGGED_MILLIS.length);
        for (int row = 0; row < LOGGED_MILLIS.length; row++) {
            boolean fromJmx = row >= PAUSES_FROM_LOG;
            assertThat(run.pauses().type(row).has(EventFlag.WHOLE_MILLISECONDS)).isEqualTo(fromJmx);
            assertThat(run.pauses().duration(row) * 1000).isCloseTo(LOGGED_MILLIS[row], within(fromJmx ? 1 : 1e-9));
        }
        assertThat(run.heap().before(Space.EDEN, PAUSES_FROM_LOG)).isEqualTo(60 << 20);
        assertThat(run.span()).isEqualTo(new TimeRange(2.703, 6.751));
        assertThat(run.axis().instantAt(2.788).orElseThrow())
                .isBetween(Instant.parse("2026-12-25T12:08:02.073Z"), Instant.parse("2026-12-25T12:08:02.077Z"));
        assertThat(run.jvm().collector()).contains(Collector.G1);
        assertThat(run.jvm().text(JvmFact.MAIN_CLASS)).contains("Workload");
        assertThat(run.jvm().number(JvmFact.REGION_SIZE)).hasValue(1 << 20);
        assertThat(run.diagnostics().notUnderstood()).isZero();
        assertThat(run.diagnostics().lines()).isEqualTo(text().lines().count());
    }

    @Test
    void leadsFromAPauseToItsLines() throws IOException {
        Timeline run = GcLogs.read(VERSION_1).get(0);
        Event.LineRange lines = run.pauses().get(PAUSES_FROM_LOG).lines().orElseThrow();

        assertThat(run.source().text().orElseThrow().read(lines.first(), lines.last()))
                .singleElement()
                .matches(line -> line.text().contains("\"start\":4.994"));
    }

    @Test
    void keepsEveryWholePauseWhereverItIsCut() throws IOException {
        String whole = text();
        Random random = new Random(4);
        for (int trial = 0; trial < 30; trial++) {
            String cut = whole.substring(0, random.nextInt(CaptureFormat.HEADER.length() + 1, whole.length()));
            long wholePauses = cut.substring(0, cut.lastIndexOf('\n'))
                    .lines()
                    .filter(line -> line.startsWith("{\"type\":\"gc\"") || line.matches(".* Pause Young .*ms"))
                    .count();

            Timeline run = read(cut).get(0);
            assertThat(run.pauses().size()).isEqualTo(wholePauses);
            assertThat(run.diagnostics().warnings())
                    .anyMatch(warning -> warning.message().contains("no end"));
        }
    }

    @Test
    void passesOverNewEntriesAndReportsDamagedOnes() throws IOException {
        Timeline run = read(text().replace("{\"type\":\"log-end\"}", "{\"type\":\"log-end\"}\n{\"type\":\"threads\"}")
                        .replace("\"start\":4.994", "\"start\":["))
                .get(0);

        assertThat(run.pauses().size()).isEqualTo(LOGGED_MILLIS.length - 1);
        assertThat(run.diagnostics().notUnderstood()).isEqualTo(1);
    }

    @Test
    void leavesOutAnOverlongLineAndSaysSo() throws IOException {
        Timeline run = read(text() + "x".repeat(3 << 20) + "\n").get(0);

        assertThat(run.pauses().size()).isEqualTo(LOGGED_MILLIS.length);
        assertThat(run.diagnostics().warnings())
                .anyMatch(warning -> warning.message().contains("more than 1 MB"));
    }

    @Test
    void readsJoinedCapturesAsRuns() throws IOException {
        assertThat(read(text() + text()))
                .hasSize(2)
                .allMatch(run -> run.pauses().size() == LOGGED_MILLIS.length);
    }

    @Test
    void readsACaptureThatIsJoinedToHalfALineAsARunOfItsOwn() throws IOException {
        String killed = text().substring(0, text().lastIndexOf("\"end\"}"));

        assertThat(read(killed + text()))
                .hasSize(2)
                .allMatch(run -> run.pauses().size() == LOGGED_MILLIS.length);
    }

    @Test
    void refusesALaterVersion() {
        assertThatThrownBy(() -> read("pauseline-capture 3\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("edited.pauseline")
                .hasMessageContaining("newer Pauseline");
    }

    private List<Timeline> read(String capture) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("edited.pauseline"), capture));
    }

    private static String text() {
        return new String(TestLogs.unpack(VERSION_1), UTF_8);
    }
}
