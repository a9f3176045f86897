package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules on the output of real JVMs. benchmarks/workload/findings-logs says how each run was provoked. */
class FindingsOnRealLogsTest {
    /** For each rule: a run that has the trouble, and one that has the data to show it but not the trouble. */
    private static final String CASES = """
            collector-outrun           findings/zgc-stalls            findings/zgc-healthy
            collector-outrun           jdk21-shenandoah-degenerated   ../allocation/jdk25-shenandoah-generational
            full-gc                    findings/g1-pressure           findings/g1-systemgc
            full-gc                    jdk11-serial                   findings/parallel-classes
            live-set-growth            jdk17-g1-leak                  findings/g1-systemgc
            evacuation-failure         findings/g1-pressure           findings/g1-humongous
            time-paused                findings/g1-crossref           findings/g1-healthy
            pause-goal-missed          findings/parallel-one-cpu      findings/parallel-healthy
            humongous-pressure         findings/g1-humongous          findings/g1-pressure
            explicit-gc                findings/g1-systemgc           findings/g1-pressure
            metaspace-pressure         findings/parallel-classes      findings/parallel-healthy
            late-marking               findings/g1-pressure           findings/g1-systemgc
            promotion-headroom         findings/serial-forecast       findings/parallel-healthy
            premature-promotion        jdk17-parallel-adaptive        jdk17-g1-leak
            remset-cost                findings/g1-crossref           findings/g1-healthy
            poor-mixed-collections     findings/g1-slow-mixed         jdk17-g1-leak
            slow-references            findings/g1-references         findings/g1-crossref
            frequent-young-collections findings/g1-crossref           findings/parallel-native
            non-gc-stops               findings/parallel-safepoint    findings/g1-healthy
            starved-gc-threads         findings/parallel-one-cpu      findings/serial-page-faults
            kernel-time                findings/serial-page-faults    findings/parallel-one-cpu
            gc-locker                  findings/parallel-native       findings/parallel-healthy
            code-cache                 ../cases/diagnosis/code-cache  jdk21-g1-humongous
            periodic-gc                findings/g1-periodic           findings/g1-healthy
            fragmentation              ../cases/diagnosis/cms-fragmentation jdk11-cms-freelist
            slow-root-scan             ../cases/verdicts/one-worker-scans-roots findings/g1-crossref
            jvm-setup                  findings/parallel-secrets      findings/parallel-healthy
            """;

    static Stream<String[]> cases() {
        return CASES.lines().map(line -> line.split(" +", -1));
    }

    private static Timeline read(String name) throws IOException {
        return GcLogs.read(TestLogs.path(name)).get(0);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aRuleFiresOnItsTroubleAndPassesWithoutIt(String id, String troubled, String untroubled) throws IOException {
        assertThat(Rules.check(read(troubled)).found()).extracting(Finding::id).contains(id);
        assertThat(Rules.check(read(untroubled)).passed())
                .extracting(Trouble::id)
                .contains(id);
    }

    @Test
    void aLeakThatNoOldCollectionHasConfirmedIsOnlyANote() throws IOException {
        assertThat(Rules.check(read("findings/g1-short-leak"))
                        .find("live-set-growth")
                        .map(Finding::severity))
                .hasValue(Severity.NOTE);
    }

    /** Most sources cannot show those that are named here, so no log passes them. The expected facts have their cases. */
    @Test
    void everyRuleHasACase() {
        assertThat(Stream.concat(
                                cases().map(words -> words[0]),
                                Stream.of(
                                        "out-of-memory",
                                        "dump-in-pause",
                                        "jvm-crash",
                                        "memory-limit",
                                        "native-memory-growth"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Trouble.values()).map(Trouble::id).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"g1-healthy", "parallel-healthy", "zgc-healthy"})
    void aHealthyRunHasNoFindings(String name) throws IOException {
        assertThat(Rules.check(read("findings/" + name)).found()).isEmpty();
    }

    @Test
    void aRuleWithoutItsDataDoesNotPass() throws IOException {
        Findings findings = Rules.check(read("jdk17-g1-plain"));

        assertThat(findings.unchecked())
                .extracting(unchecked -> unchecked.trouble().id())
                .contains("remset-cost", "non-gc-stops", "kernel-time", "premature-promotion");
        assertThat(Rules.check(read("jdk8-parallel-verbose")).unchecked())
                .extracting(unchecked -> unchecked.trouble().id())
                .contains("time-paused");
    }

    static Stream<Path> everyLog() throws IOException {
        try (Stream<Path> top = Files.list(TestLogs.FOLDER);
                Stream<Path> made = Files.list(TestLogs.FOLDER.resolve("findings"))) {
            return Stream.concat(top.filter(log -> log.getFileName().toString().matches("jdk.*\\.log\\.gz")), made)
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("everyLog")
    void findingsAreWholeForAnyRange(Path log) throws IOException {
        Timeline run = GcLogs.read(log).get(0);
        TimeRange span = run.span();
        for (TimeRange range : List.of(
                span,
                new TimeRange(span.middle(), span.to()),
                new TimeRange(span.middle(), span.middle()),
                new TimeRange(span.to() + 5, span.to() + 9))) {
            assertThat(Rules.check(run, range).found())
                    .isSortedAccordingTo(Comparator.comparing(Finding::severity))
                    .allSatisfy(finding -> {
                        assertThat(finding.measurement().value()).isFinite();
                        assertThat(finding.explanation() + finding.measurement().text())
                                .doesNotContain(Units.ABSENT);
                        assertThat(finding.remedies()).isNotEmpty();
                    });
        }
    }
}
