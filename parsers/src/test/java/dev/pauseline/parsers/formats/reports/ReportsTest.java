package dev.pauseline.parsers.formats.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.evidence.GrowingPart;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real reports and fatal error logs, as they are and as people save them. Expected values are read off the files. */
class ReportsTest {
    private static final Path CASES = Path.of("src/test/resources/cases/memory");
    private static final double KB = 1024;

    @TempDir
    Path folder;

    private static String text(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(CASES.resolve(name + ".gz")))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private static Footprint footprint(Timeline run) {
        return Diagnosis.of(run).footprint();
    }

    @Test
    void aFatalErrorLogGivesTheProcessAtItsDeath() throws IOException {
        Timeline run = Logs.onlyRun(CASES.resolve("crash-mmap-jdk17/hs_err_pid1233.log.gz"));

        assertThat(run.span().to()).isCloseTo(2.934699, within(0.001));
        assertThat(run.axis().instantAt(2.934699).orElseThrow())
                .isCloseTo("2026-12-30T05:10:20Z", within(1, ChronoUnit.MILLIS));
        assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(900 * KB * KB);
        assertThat(run.jvm().text(JvmFact.VERSION)).contains("17.0.15+6");
        assertThat(run.jvm().collector()).contains(Collector.G1);
        assertThat(footprint(run).residentBytes()).isEqualTo(208_296 * KB);
        assertThat(footprint(run).parts())
                .containsEntry(MemoryPart.HEAP, 202_752 * KB)
                .containsEntry(MemoryPart.CLASSES, 640 * KB)
                .containsEntry(MemoryPart.MALLOC, 8042 * KB);
    }

    @Test
    void jdk8NamesItsCollectorByItsGenerationsAndGivesTheTimeLast() throws IOException {
        Timeline run = Logs.onlyRun(CASES.resolve("crash-segv-jdk8/hs_err_pid14054.log.gz"));

        assertThat(run.span().to()).isEqualTo(14.435027);
        assertThat(run.jvm().collector()).contains(Collector.PARALLEL);
        assertThat(run.jvm().jdk()).contains(JdkRange.exactly(8));
        assertThat(footprint(run).parts()).containsEntry(MemoryPart.HEAP, (17_920 + 44_032) * KB);
        assertThat(footprint(run).threadCount()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"crash-segv-jdk8/hs_err_pid14054.log, CRASH", "crash-malloc-jdk25/hs_err_pid16253.log, OUT_OF_MEMORY"})
    void howeverSoonItBreaksOffItStillEndsTheSameWay(String name, Ending ending) throws IOException {
        String whole = text(name).replace("\n", "\r\n");
        Random random = new Random(24);
        for (int trial = 0; trial < 25; trial++) {
            int length = 200 + random.nextInt(trial < 10 ? 3000 : whole.length() - 200);

            Timeline run = Logs.onlyRun(file("cut.log", whole.substring(0, length)));

            assertThat(Ending.of(run, false)).as("cut at %d", length).contains(ending);
            assertThat(Diagnosis.of(run).health()).isEqualTo(Health.CRITICAL);
        }
    }

    @Test
    void theHeadCountsInTheJvmsOwnOutputToo() throws IOException {
        String log = text("crash-segv-jdk8/hs_err_pid14054.log");

        Timeline run = Logs.onlyRun(file("out.log", Logs.UNIFIED + log.substring(0, log.indexOf("-----"))));

        assertThat(run.pauses().size()).isPositive();
        assertThat(Diagnosis.of(run).incidents()).anyMatch(each -> each.title().contains("SIGSEGV in libjvm.so"));
    }

    @Test
    void itJoinsTheLogOfItsJvmInAZoneThatHasNoClearName() throws IOException {
        String fatal = text("crash-mmap-jdk17/hs_err_pid1233.log").replace("05:10:20 2026 UTC", "10:40:20 2026 IST");

        Timeline run = Logs.onlyRun(CASES.resolve("crash-mmap-jdk17/gc.log.gz"), file("hs_err.log", fatal));

        assertThat(run.jvm().text(JvmFact.REPORT)).contains("hs_err.log");
    }

    @ParameterizedTest
    @CsvSource({"05:10:20 2026, 05:10:25 2026", "17.0.15, 21.0.10", "g1 gc, serial gc", "2.934699 seconds, 9.9 seconds"
    })
    void thatOfAnotherJvmStaysApart(String own, String other) throws IOException {
        String fatal = text("crash-mmap-jdk17/hs_err_pid1233.log").replace(own, other);

        assertThat(GcLogs.read(CASES.resolve("crash-mmap-jdk17/gc.log.gz"), file("hs_err.log", fatal)))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Wed Dec 30 05:04:04 UTC 2026
            Wed Dec 30 06:04:04 CET 2026
            Tue Dec 29 09:04:04 PM PST 2026
            Wed 30 Dec 2026 05:04:04 AM UTC
            === Wed Dec 30 08:04:04 +03 2026 ===
            2026-12-30T10:34:04+05:30
            2026-12-30 05:04:04 UTC
            1798607044
            """)
    void eachWayToPrintTheDateGivesTheSameMoment(String line) {
        assertThat(ReportTime.in(line).map(ReportTime::instant)).contains(Instant.parse("2026-12-30T05:04:04Z"));
    }

    @Test
    void aReportThatBreaksOffIsLeftOutRatherThanReadAsAFall() throws IOException {
        String loop = text("nmt-loop-threads-jdk17/nmt.txt");
        int reports = loop.split(TrackingReport.HEADING, -1).length - 1;

        Timeline run = Logs.onlyRun(file("nmt.txt", loop.substring(0, loop.lastIndexOf("Code (reserved"))));

        assertThat(run.samples(ProcessMemoryField.class).size()).isEqualTo(reports - 1);
        assertThat(run.diagnostics().warnings())
                .extracting(Diagnostics.Problem::kind)
                .containsExactly(ProblemKind.CUT_SHORT);
        assertThat(footprint(run).growing()).extracting(GrowingPart::part).containsExactly(MemoryPart.THREADS);
    }

    @Test
    void oneReportWithoutATimeBelongsAtTheEndOfItsLog() throws IOException {
        String loop = text("nmt-loop-threads-jdk17/nmt.txt");
        Path report = file("nmt.txt", loop.substring(loop.indexOf("12957:"), loop.indexOf("Wed", 1)));

        Timeline run = Logs.onlyRun(CASES.resolve("nmt-loop-threads-jdk17/gc.log.gz"), report);

        assertThat(footprint(run).threadCount()).isEqualTo(52);
        assertThat(footprint(run).parts())
                .containsEntry(MemoryPart.THREADS, 4323 * KB)
                .containsEntry(MemoryPart.GC, 39_582 * KB);
        assertThat(Diagnosis.of(Logs.onlyRun(report)).health()).isEqualTo(Health.UNKNOWN);
    }

    @Test
    void jdk8CountsWholeStacksAndBooksBuffersAsInternal() throws IOException {
        String loop = text("nmt-loop-healthy-jdk8/nmt.txt");

        Footprint first = footprint(Logs.onlyRun(file("nmt.txt", loop.substring(0, loop.indexOf("Wed", 1)))));

        assertThat(first.parts()).doesNotContainKey(MemoryPart.THREADS).containsEntry(MemoryPart.MALLOC, 3293 * KB);
    }

    @Test
    void aNewPidIsANewRun() throws IOException {
        String loop = text("nmt-loop-threads-jdk17/nmt.txt");

        assertThat(GcLogs.read(file("nmt.txt", loop + text("nmt-loop-healthy-jdk8/nmt.txt"))))
                .hasSize(2);
    }

    @Test
    void withoutTrackingTheFlagIsNamed() throws IOException {
        Path answer = file("nmt.txt", "4312:\nNative memory tracking is not enabled\n");

        assertThatThrownBy(() -> GcLogs.read(answer)).hasMessageContaining("-XX:NativeMemoryTracking=summary");
    }

    @ParameterizedTest
    @CsvSource({"524288 k, 536870912", "536870912, 536870912", "unlimited, NaN", "-1, NaN", "9223372036854771712, NaN"})
    void eachJdkWritesTheContainersLimitInItsOwnWay(String written, double bytes) {
        assertThat(MemoryFigures.of("memory_limit_in_bytes: " + written).get(ProcessMemoryField.CONTAINER_LIMIT))
                .isEqualTo(Double.valueOf(bytes));
    }
}
