package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the summary of each test input against the NAME.expected.json beside it. docs/testing.md gives the keys. */
class ExpectedFactsTest {
    private static final String SUFFIX = ".expected.json";
    private static final List<String> SEVERITIES = List.of("note", "warning", "critical");
    private static final ObjectMapper JSON = new ObjectMapper();

    static List<Path> expectations() throws IOException {
        try (Stream<Path> files = Files.walk(Run.RESOURCES)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("expectations")
    void theSummaryHoldsWhatIsExpected(Path file) throws IOException {
        JsonNode expected = JSON.readTree(file.toFile());
        Path input = inputOf(file);
        JsonNode runs = JSON.readTree(Run.of("summary", "--json", input).out()).path("runs");

        assertThat(runs).hasSize(expected.path("runCount").asInt(1));
        if (expected.path("anyRun").asBoolean()) {
            assertThat(runs).anySatisfy(run -> assertHolds(run, expected));
        } else {
            runs.forEach(run -> assertHolds(run, expected));
        }
        if (expected.has("mustNotPass")) {
            List<Object> command = new ArrayList<>(List.of("check", input));
            expected.get("mustNotPass").forEach(argument -> command.add(argument.asText()));
            assertThat(Run.of(command.toArray()).code()).isNotZero();
        }
    }

    /** The file or folder NAME, with whatever extensions. */
    private static Path inputOf(Path expectation) throws IOException {
        String name = expectation.getFileName().toString().replace(SUFFIX, "");
        try (Stream<Path> files = Files.list(expectation.getParent())) {
            return files.filter(file -> !file.equals(expectation) && (file.getFileName() + ".").startsWith(name + "."))
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
        }
    }

    private static void assertHolds(JsonNode run, JsonNode expected) {
        for (Map.Entry<String, JsonNode> fact : expected.path("facts").properties()) {
            assertFact(fact.getKey(), run.at("/" + fact.getKey().replace('.', '/')), fact.getValue());
        }
        for (JsonNode wanted : expected.path("findings")) {
            assertThat(run.get("findings")).as(wanted.toString()).anyMatch(finding -> fits(finding, wanted));
        }
        for (JsonNode wanted : expected.path("says")) {
            assertThat(spaced(run)).containsPattern(wanted.asText());
        }
        if (expected.has("saysNowhere")) {
            assertThat(spaced(run))
                    .doesNotContainPattern(expected.get("saysNowhere").asText());
        }
        if (expected.has("neverSays")) {
            assertThat(run.get("findings").toString())
                    .doesNotContainPattern(expected.get("neverSays").asText());
        }
    }

    /** On one line, with a space after each name. */
    private static String spaced(JsonNode run) {
        return run.toString().replace("\":", "\": ");
    }

    private static void assertFact(String path, JsonNode actual, JsonNode expected) {
        if (expected.isNull()) {
            assertThat(actual.isMissingNode()).as("%s is absent", path).isTrue();
        } else if (expected.has("matches")) {
            assertThat(actual.asText())
                    .as(path)
                    .containsPattern(expected.get("matches").asText());
        } else if (expected.has("atLeast") || expected.has("atMost")) {
            assertThat(actual.asDouble(Double.NaN))
                    .as(path)
                    .isBetween(
                            expected.path("atLeast").asDouble(-Double.MAX_VALUE),
                            expected.path("atMost").asDouble(Double.MAX_VALUE));
        } else if (expected.isNumber() || expected.has("value")) {
            double value = expected.isNumber()
                    ? expected.asDouble()
                    : expected.get("value").asDouble();
            assertThat(actual.asDouble(Double.NaN))
                    .as(path)
                    .isCloseTo(value, within(expected.path("tolerance").asDouble() + 1e-9));
        } else {
            assertThat(actual.toString()).as(path).isEqualTo(expected.toString());
        }
    }

    private static boolean fits(JsonNode finding, JsonNode wanted) {
        String id = finding.get("id").asText();
        return id.equals(wanted.path("id").asText(id))
                && SEVERITIES.indexOf(finding.get("severity").asText())
                        >= SEVERITIES.indexOf(wanted.path("atLeast").asText("note"))
                && Pattern.compile(wanted.path("textMatches").asText())
                        .matcher(finding.toString())
                        .find();
    }
}
