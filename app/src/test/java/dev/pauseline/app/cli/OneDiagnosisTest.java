package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whoever asks about a run is told the same. */
class OneDiagnosisTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cases/code/culprits-jdk17.jfr.gz",
                "cases/diagnosis/leak.log.gz",
                "cases/diagnosis/giants.log.gz"
            })
    void summaryCompareAndTheLibraryGiveTheSameFindingsAndRemedies(String name) throws Exception {
        Path input = Run.RESOURCES.resolve(name);
        List<String> ofLibrary = new ArrayList<>();
        for (Finding finding : Rules.check(GcLogs.read(input).get(0)).found()) {
            ofLibrary.add(finding.explanation());
            for (Remedy remedy : finding.remedies()) {
                ofLibrary.add(remedy.advice());
                ofLibrary.addAll(remedy.flags());
            }
        }

        assertThat(ofLibrary).isNotEmpty();
        assertThat(said(Run.of("summary", "--json", input), "/runs/0/findings/\\d+"))
                .containsExactlyElementsOf(ofLibrary);
        assertThat(said(Run.of("compare", "--json", input, input), "/findings/\\d+/base"))
                .containsExactlyInAnyOrderElementsOf(ofLibrary);
    }

    @Test
    void theLibraryNamesTheLineThatCallsSystemGc() throws Exception {
        Timeline run = GcLogs.read(Run.RESOURCES.resolve("cases/code/culprits-jdk17.jfr.gz"))
                .get(0);

        assertThat(Rules.check(run)
                        .find("explicit-gc")
                        .orElseThrow()
                        .remedies()
                        .get(0)
                        .advice())
                .contains("Culprits.clearCaches");
    }

    private static List<String> said(Run run, String finding) throws IOException {
        return run.json().entrySet().stream()
                .filter(field -> field.getKey().matches(finding + "/(explanation|remedies/\\d+/(advice|flags/\\d+))"))
                .map(field -> field.getValue().toString())
                .toList();
    }
}
