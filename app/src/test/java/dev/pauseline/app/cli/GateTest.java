package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's goal on the command line, and {@code check} with a baseline and a report. */
class GateTest {
    @TempDir
    Path folder;

    /** Ten minutes of equal young pauses. */
    private static String log(double intervalSeconds, double pauseMillis) {
        StringBuilder log = new StringBuilder("[0.005s][info][gc] Using G1\n");
        for (int id = 0; (id + 1) * intervalSeconds <= 600; id++) {
            log.append(String.format(
                    Locale.ROOT,
                    "[%.3fs][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 60M->10M(512M) %.3fms\n",
                    (id + 1) * intervalSeconds,
                    id,
                    pauseMillis));
        }
        return log.toString();
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private Path report() {
        return folder.resolve("report.xml");
    }

    private String reported(String path) throws Exception {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newDefaultInstance()
                                .newDocumentBuilder()
                                .parse(report().toFile()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "0ms", "-5ms", "5m", "soon"})
    void whatIsNoGoalIsRefusedBeforeReading(String typed) {
        Run run = Run.of("summary", "missing.log", "--goal=" + typed);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(typed + " is no goal", "such as 5ms");
    }

    /** 12 of the 120 pauses begin in warm-up. */
    @Test
    void theSummarySaysWhetherTheGoalWasMet() throws IOException {
        Path log = file("gc.log", log(5, 8));

        assertThat(Run.of("summary", log, "--goal=8ms").out()).contains("Your goal of 8 ms was met.");
        assertThat(Run.of("summary", "--json", log, "--goal=7ms").json())
                .containsEntry("/runs/0/verdict", "108 pauses of up to 8 ms after start-up missed your goal of 7 ms.")
                .containsEntry("/runs/0/goal/limitMs", 7.0)
                .containsEntry("/runs/0/goal/outcome", "missed")
                .containsEntry("/runs/0/goal/pausesOver", 108.0)
                .containsEntry("/runs/0/goal/pausesOverAtStartUp", 12.0);
        assertThat(Run.of("summary", "--json", log).out()).doesNotContain("\"goal\"");
    }

    @Test
    void aMissedGoalFailsOnAWarning() throws IOException {
        Path log = file("gc.log", log(5, 8));

        assertThat(Run.of("check", log, "--fail-on=warning", "--goal=7ms").code())
                .isEqualTo(1);
        assertThat(Run.of("check", log, "--fail-on=warning", "--goal=8ms").code())
                .isZero();
        assertThat(Run.of("check", log, "--p99=1s", "--goal=7ms").err()).contains("needs --fail-on");
    }

    @Test
    void aRunFailsIfItIsWorseThanItsBaseline() throws IOException {
        Path calm = file("calm.log", log(5, 20));
        Path busy = file("busy.log", log(0.5, 20));

        Run worse = Run.of("check", busy, "--baseline", calm);

        assertThat(worse.code()).isEqualTo(1);
        assertThat(worse.out()).contains("EXCEEDED  --baseline", "calm.log", "worse");
        assertThat(Run.of("check", calm, "--baseline", busy).code()).isZero();
        assertThat(Run.of("check", calm, "--baseline", calm).code()).isZero();
    }

    @Test
    void aRunThatIsBothBetterAndWorseFailsToo() throws IOException {
        Path base = file("base.log", log(1, 30));
        Path mixed = file(
                "mixed.log", log(5, 20).replaceAll("(GC\\(\\d*0\\) Pause) Young .*Pause\\)", "$1 Full (System.gc())"));

        assertThat(Run.of("compare", "--json", base, mixed).json()).containsEntry("/verdict/outcome", "mixed");
        assertThat(Run.of("check", mixed, "--baseline", base).code()).isEqualTo(1);
    }

    @Test
    void aRunThatAloneMissesTheGoalIsWorse() throws IOException {
        Path met = file("met.log", log(5, 8));
        Path missed = file("missed.log", log(10, 16));

        assertThat(Run.of("check", missed, "--baseline", met, "--goal=10ms").code())
                .isEqualTo(1);
    }

    @Test
    void aRunThatCannotBeJudgedDoesNotPassItsBaseline() throws IOException {
        String whole = log(5, 20);
        Path base = file("base.log", whole);
        Path cut = file("cut.log", whole + "[601.000s][info][gc,start] GC(120) Pause Full (G1 Compaction Pause)\n");
        Path stub = file("stub.log", "[0.005s][info][gc] Using G1\n");

        assertThat(Run.of("check", cut, "--baseline", base).code()).isEqualTo(2);
        assertThat(Run.of("check", stub, "--baseline", base).code()).isEqualTo(2);
        assertThat(Run.of("check", base, "--baseline", folder.resolve("none.log"))
                        .code())
                .isEqualTo(2);
    }

    @Test
    void aDamagedLineIsNamedAndALostFullCollectionIsNoAllClear() throws IOException {
        List<Object> healths = new ArrayList<>();
        for (String kind : List.of("Young (Normal) (G1 Evacuation Pause)", "Full (G1 Compaction Pause)")) {
            String torn = "[305.000s][info][gc,start] GC(60) Pause " + kind + "\n";
            Path log = file("gc.log", log(5, 8).replaceFirst(".* GC\\(60\\).*\n", torn));
            healths.add(Run.of("summary", "--json", log).json().get("/runs/0/health"));

            assertThat(Run.of("summary", "--json", log).out()).contains("damaged");
            assertThat(Run.of("check", log, "--fail-on=critical").code()).isEqualTo(2);
        }

        assertThat(healths).containsExactly("healthy", "unknown");
    }

    @Test
    void theReportHasACaseForEachRunAndLimit() throws Exception {
        Path log = file(
                "gc.log", log(5, 8) + "[0.005s][info][gc] Using G1\n[9.000s][info][gc,heap,exit] Heap\n" + log(5, 30));

        Run run = Run.of("check", log, "--max-pause=10ms", "--no-full-gc", "--junit", report());

        assertThat(run.code()).isEqualTo(1);
        assertThat(reported("concat(/testsuites/@tests, /testsuites/@failures, /testsuites/@errors)"))
                .isEqualTo("610");
        assertThat(reported("count(//testsuite[2]/testcase/skipped)")).isEqualTo("2");
        assertThat(reported("//testsuite[3]/testcase[@name='--max-pause']/failure/@message"))
                .isEqualTo("longest pause 30 ms, limit 10 ms");
        assertThat(reported("//testsuite[1]/testcase/@classname"))
                .startsWith("pauseline.gc_log")
                .endsWith("run 1 of 3");
    }

    @Test
    void whatCannotBeAnsweredOrReadIsAnError() throws Exception {
        assertThat(Run.of("check", Run.log("d-profile"), "--p99=1s", "--junit", report())
                        .code())
                .isEqualTo(2);
        assertThat(reported("//testcase[@name='--p99']/error")).contains("only totals");

        assertThat(Run.of("check", folder.resolve("none.log"), "--p99=1s", "--fail-on=warning", "--junit", report())
                        .code())
                .isEqualTo(2);
        assertThat(reported("/testsuites/@errors")).isEqualTo("2");
        assertThat(reported("//testcase[@name='--fail-on']/error/@message")).contains("none.log");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNameStaysText() throws Exception {
        Path log = file("<a b=\"c\">&]]>\u001b\u0001.log", log(5, 8));

        assertThat(Run.of("check", log, "--p99=1s", "--junit", report()).code()).isZero();
        assertThat(reported("//testsuite/@name")).matches("<a b=\"c\">&]]>..\\.log");
    }

    @Test
    void theReportNeverReplacesALog() throws IOException {
        String content = log(5, 8);
        Path xml = file("verbosegc.xml", content);
        Path log = file("gc.log", content);

        for (Run run : List.of(
                Run.of("check", xml, "--p99=1s", "--junit", xml),
                Run.of("check", log, "--baseline", xml, "--junit", xml),
                Run.of("check", "--p99=1s", "--junit", xml, log),
                Run.of("check", "--p99=1s", "--junit", log, xml))) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).contains("Cannot write");
        }
        assertThat(List.of(xml, log)).allSatisfy(each -> assertThat(each).hasContent(content));
    }

    @Test
    void theReportOfTheBuildBeforeIsReplacedAlsoAmongTheLogs() throws IOException {
        file("gc.log", log(5, 8));

        for (int build = 0; build < 2; build++) {
            assertThat(Run.of("check", folder, "--p99=1s", "--junit", report()).code())
                    .isZero();
        }
    }
}
