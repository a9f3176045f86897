package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemKindsTest {
    @TempDir
    Path folder;

    private static List<ProblemKind> kinds(Timeline run) {
        return run.diagnostics().warnings().stream().map(Problem::kind).toList();
    }

    private static List<ProblemKind> kinds(String log) throws IOException {
        return kinds(Logs.plainRun(log));
    }

    /** The start of the second line of a collection. */
    private static int inside(int gcId) {
        return Logs.UNIFIED.indexOf('\n', Logs.UNIFIED.indexOf("GC(" + gcId + ") Pause")) + 1;
    }

    private static int before(int gcId) {
        return Logs.UNIFIED.lastIndexOf('\n', Logs.UNIFIED.indexOf("GC(" + gcId + ")")) + 1;
    }

    @Test
    void eachWayOfCuttingALogHasItsKind() throws IOException {
        String log = Logs.UNIFIED;

        assertThat(kinds(log)).isEmpty();
        assertThat(kinds(log.substring(0, inside(3)))).containsExactly(ProblemKind.CUT_SHORT);
        assertThat(kinds(log.substring(inside(1)))).containsExactly(ProblemKind.BEGINS_MIDWAY);
        assertThat(kinds(log.substring(0, inside(2)) + log.substring(before(3))))
                .containsExactly(ProblemKind.DAMAGED);
        assertThat(kinds(log.substring(0, before(2)) + log.substring(before(30))))
                .containsExactly(ProblemKind.MISSING);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-leak, GC(3) Pause, GC(3) Pxuse",
        "jdk17-g1-plain, GC(3) Pause, GC(3) Pxuse",
        "jdk8-parallel-details, [Full GC, [Fxll GC"
    })
    void aPauseThatIsLostToAGarbledNameMakesTheLogIncomplete(String name, String whole, String garbled)
            throws IOException {
        String log = Logs.text(name);
        Timeline run = Logs.plainRun(log.replace(whole, garbled));

        assertThat(run.pauses().size()).isLessThan(Logs.plainRun(log).pauses().size());
        assertThat(run.diagnostics().isIncomplete()).isTrue();
    }

    @Test
    void theRestOfACutArchiveIsUnreadable() throws IOException {
        byte[] packed = Logs.gzip(Logs.UNIFIED);
        Path cut = Files.write(folder.resolve("gc.log.gz"), Arrays.copyOf(packed, packed.length / 2));

        assertThat(kinds(Logs.onlyRun(cut))).contains(ProblemKind.UNREADABLE);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-leak, GC(3) P, GC(3) Pause Young, ms",
        "jdk17-g1-plain, GC(3) P, GC(3) Pause Young, ms",
        "jdk8-parallel-details, [Full GC, [Full GC, secs]",
        "jdk8-cms-heapatgc, [GC (Alloc, [GC (Alloc, secs]"
    })
    void aLogThatIsCutAnywhereInsideAPauseIsIncomplete(String name, String first, String last, String end)
            throws IOException {
        String log = Logs.text(name);
        int from = log.indexOf(first) + first.length();
        int closing = name.equals("jdk17-g1-leak") ? log.indexOf(last, from) : from;
        for (int cut = from; cut <= log.indexOf(end, closing); cut += 1 + (cut - from) / 40) {
            assertThat(Logs.plainRun(log.substring(0, cut)).diagnostics().isIncomplete())
                    .as(log.substring(from, cut))
                    .isTrue();
        }
    }

    @Test
    void aLogWithoutStartLinesShowsByItsPhasesThatItEndsInsideAPause() throws IOException {
        String log = Logs.UNIFIED.replaceAll("(?m)^.*gc,start.*\n", "");

        assertThat(kinds(log.substring(0, log.indexOf('\n', log.indexOf("GC(3)   Evacuate")) + 1)))
                .containsExactly(ProblemKind.CUT_SHORT);
    }

    @Test
    void aLogThatBeginsInsideAPauseOrEndsBetweenTwoIsNotIncomplete() throws IOException {
        assertThat(Logs.plainRun(Logs.UNIFIED.substring(inside(1), before(9)))
                        .diagnostics()
                        .isIncomplete())
                .isFalse();
    }

    @Test
    void aThousandHarmlessWarningsDoNotHideTheNext() {
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        for (int line = 1; line <= 1500; line++) {
            run.diagnostics().warn(line, ProblemKind.INEXACT, "the clock was set back");
        }
        assertThat(run.build().diagnostics().isIncomplete()).isFalse();

        run.diagnostics().warn(1501, ProblemKind.CUT_SHORT, "the log ends inside a pause");

        assertThat(run.build().diagnostics().isIncomplete()).isTrue();
        assertThat(run.build().diagnostics().warnings()).hasSize(1001);
    }

    @Test
    void aFileThatCannotBeReadIsALossOnlyToItsOwnLog() throws IOException {
        Files.writeString(folder.resolve("a.log"), Logs.UNIFIED);
        Files.writeString(folder.resolve("b.log"), Logs.LEGACY);
        Files.write(folder.resolve("b.log.1.gz"), Arrays.copyOf(Logs.gzip(Logs.LEGACY), 20));

        assertThat(GcLogs.read(folder))
                .extracting(Timeline::name, run -> kinds(run).get(0))
                .containsExactlyInAnyOrder(
                        tuple("a.log", ProblemKind.OTHER_LEFT_OUT), tuple("b.log", ProblemKind.UNREADABLE));
    }

    @Test
    void anOpenJ9PauseWithoutItsStartIsDamageUnlessItIsTheFirst() throws IOException {
        String log = Files.readString(Logs.FOLDER.resolve("openj9-gencon-written.xml"));
        int first = log.indexOf("<exclusive-start");
        int second = log.lastIndexOf("<exclusive-start", log.indexOf("<gc-start", log.indexOf("<exclusive-end")));
        IntFunction<String> withoutStart = at -> log.substring(0, at)
                + log.substring(log.indexOf("</exclusive-start>", at) + "</exclusive-start>".length());

        assertThat(kinds(withoutStart.apply(first))).containsExactly(ProblemKind.BEGINS_MIDWAY);
        assertThat(kinds(withoutStart.apply(second)))
                .contains(ProblemKind.DAMAGED)
                .doesNotContain(ProblemKind.BEGINS_MIDWAY);
    }

    @Test
    void aSilenceBetweenPartsIsALossOnlyIfTheirNumbersShowIt() throws IOException {
        IntFunction<String> part = start -> IntStream.range(start, start + 20)
                .mapToObj("%d.000: [GC (Allocation Failure)  900K->100K(2000K), 0.0100000 secs]\n"::formatted)
                .collect(Collectors.joining());
        Path first = Files.writeString(folder.resolve("gc.log.0"), part.apply(10));

        assertThat(kinds(Logs.onlyRun(first, Files.writeString(folder.resolve("gc.log.1"), part.apply(200)))))
                .containsExactly(ProblemKind.PERHAPS_MISSING);
        assertThat(kinds(Logs.onlyRun(first, Files.writeString(folder.resolve("gc.log.2"), part.apply(200)))))
                .containsExactly(ProblemKind.MISSING);
    }
}
