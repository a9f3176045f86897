package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The summaries of all test inputs against the published schema, both ways: nothing is renamed, added or lost. */
class SummarySchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path SCHEMA = Path.of("../docs/summary.schema.json");
    private static final Map<Path, JsonNode> SUMMARIES = new LinkedHashMap<>();

    @BeforeAll
    static void summariseEveryInput() throws IOException {
        try (Stream<Path> files = Files.walk(Run.RESOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Run run = Run.of("summary", "--json", "--heap", "512m", file);
                if (run.code() == 0) {
                    SUMMARIES.put(file, JSON.readTree(run.out()));
                }
            }
        }
    }

    @BeforeAll
    static void summariseAnOverlay() throws IOException {
        Run run = Run.of("summary", "--json", OverlayCommandsTest.LOG, "--overlay", OverlayCommandsTest.LATENCY);
        SUMMARIES.put(Path.of("with an overlay"), JSON.readTree(run.out()));
        SUMMARIES.put(
                Path.of("with a skewed clock"),
                JSON.readTree(OverlayCommandsTest.withClockAhead().out()));
    }

    @BeforeAll
    static void summariseAProcessWithALimitAndAJoinedReport() throws IOException {
        Path cases = Run.RESOURCES.resolve("cases/memory");
        for (Path input : List.of(cases.resolve("killed-jdk21.jfr.gz"), cases.resolve("crash-mmap-jdk17"))) {
            Run run = Run.of("summary", "--json", input, "--memory-limit", "1g", "--goal", "5ms");
            SUMMARIES.put(input.resolve("with a limit"), JSON.readTree(run.out()));
        }
    }

    @BeforeAll
    static void summariseHeapDumps(@TempDir Path folder) throws Exception {
        Path dumps = LeakingJvm.dumps();
        byte[] whole = Files.readAllBytes(dumps.resolve("early.hprof"));
        Path cut = Files.write(folder.resolve("cut.hprof"), Arrays.copyOf(whole, whole.length / 2));
        SUMMARIES.put(
                dumps, JSON.readTree(Run.of("summary", "--json", dumps, cut).out()));
    }

    @BeforeAll
    static void summariseAnInvestigation() throws IOException {
        SUMMARIES.put(
                InvestigationCommandsTest.VERSION_1,
                JSON.readTree(Run.of("summary", "--json", InvestigationCommandsTest.VERSION_1)
                        .out()));
    }

    @Test
    void theSchemaNamesAllThatIsWritten() throws IOException {
        JsonNode published = JSON.readTree(SCHEMA.toFile());
        // For users the schema is open to later fields. Here, a field that it lacks is a fault.
        objectsIn(published).forEach(object -> ((ObjectNode) object).put("additionalProperties", false));
        JsonSchema schema =
                JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(published);

        assertThat(SUMMARIES).hasSizeGreaterThan(100);
        SUMMARIES.forEach((file, summary) ->
                assertThat(schema.validate(summary)).as(file.toString()).isEmpty());
    }

    @Test
    void allThatTheSchemaNamesIsWritten() throws IOException {
        JsonNode schema = JSON.readTree(SCHEMA.toFile());
        Set<JsonNode> written = Collections.newSetFromMap(new IdentityHashMap<>());
        SUMMARIES.values().forEach(summary -> visit(summary, schema, schema, written));

        Set<String> unwritten = new TreeSet<>();
        for (JsonNode object : objectsIn(schema)) {
            object.get("properties").forEachEntry((name, property) -> {
                if (!written.contains(property)) {
                    unwritten.add(name);
                }
            });
        }
        assertThat(unwritten).isEmpty();
    }

    /** The parts of a schema that list the fields of an object. */
    private static List<JsonNode> objectsIn(JsonNode schema) {
        List<JsonNode> objects = new ArrayList<>(schema.has("properties") ? List.of(schema) : List.of());
        schema.forEach(child -> objects.addAll(objectsIn(child)));
        return objects;
    }

    private static void visit(JsonNode value, JsonNode declared, JsonNode schema, Set<JsonNode> visited) {
        visited.add(declared);
        JsonNode type =
                declared.has("$ref") ? schema.at(declared.get("$ref").asText().substring(1)) : declared;
        if (value.isArray()) {
            value.forEach(element -> visit(element, type.path("items"), schema, visited));
        }
        value.forEachEntry((name, member) -> visit(
                member,
                type.has("properties") ? type.get("properties").path(name) : type.path("additionalProperties"),
                schema,
                visited));
    }
}
