package dev.pauseline.parsers.formats.capture;

import static dev.pauseline.parsers.text.JsonValue.object;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.RunId;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.StoredRows;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.RunName;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Secrets;
import dev.pauseline.parsers.text.JsonValue;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** What is known of a run as a whole, as JSON and without its secrets. */
final class RunCodec {
    /** A line that was not understood can be anything, such as the application's. */
    private static final String UNKNOWN_LINE = "(its text was not saved)";

    private RunCodec() {}

    static Map<String, Object> encode(Timeline run) {
        Timeline.Source source = run.source();
        RunId id = run.id();
        RunName name = source.name();
        TimeAxis axis = run.axis();
        return object(
                "type", "run",
                "id",
                        object(
                                "log",
                                id.log(),
                                "sender",
                                id.sender(),
                                "start",
                                id.start(),
                                "jvmStart",
                                id.jvmStart().map(Instant::toString)),
                "name", object("source", name.source(), "sender", name.sender(), "number", name.number()),
                "format", source.format(),
                "axis", axis.kind(),
                "origin", axis.origin().map(Instant::toString),
                "zone", axis.zone().map(ZoneOffset::getId),
                "span", encode(run.span()),
                "sampled",
                        run.code().sampled().stream()
                                .map(stretch -> List.of(stretch.from(), stretch.to()))
                                .toList(),
                "jvm", encode(Secrets.masked(run.jvm())),
                "coverage", encode(run.coverage()),
                "reading", encode(run.diagnostics()));
    }

    static Timeline decode(JsonValue json, StoredRows rows, CodeBuilder code, Optional<SourceText> text) {
        JsonValue id = json.get("id");
        JsonValue name = json.get("name");
        json.listOrEmpty("sampled", RunCodec::range).forEach(range -> code.sampled(range.from(), range.to()));
        return rows.build(
                new Timeline.Source(
                        new RunId(
                                id.textOrEmpty("log"),
                                id.textOrEmpty("sender"),
                                (int) id.get("start").whole(),
                                instant(id, "jvmStart")),
                        new RunName(name.textOrEmpty("source"), name.textOrEmpty("sender"), (int)
                                name.get("number").whole()),
                        json.get("format").known(Format.class),
                        coverage(json.get("coverage")),
                        text,
                        diagnostics(json.get("reading"))),
                jvm(json.get("jvm")),
                new TimeAxis(
                        json.get("axis").known(TimeAxis.Kind.class),
                        instant(json, "origin"),
                        json.find("zone").map(zone -> zone.parsed(ZoneOffset::of))),
                range(json.get("span")),
                code.build());
    }

    private static Object encode(Jvm jvm) {
        return object(
                "collector", jvm.collector(),
                "collectorInferred", jvm.collectorInferred(),
                "jdk", jvm.jdk().map(jdk -> List.of(jdk.oldest(), jdk.newest())),
                "jdkInferred", jvm.jdkInferred(),
                "texts", byName(jvm.texts()),
                "numbers", byName(jvm.numbers()),
                "inferred", names(jvm.inferred()),
                "arguments", jvm.arguments(),
                "flags", jvm.flags());
    }

    private static Jvm jvm(JsonValue json) {
        return new Jvm(
                json.find("collector").map(collector -> collector.known(Collector.class)),
                json.get("collectorInferred").isTrue(),
                json.find("jdk")
                        .map(jdk -> new JdkRange(
                                (int) jdk.at(0).whole(), (int) jdk.at(1).whole())),
                json.get("jdkInferred").isTrue(),
                facts(json.get("texts"), JsonValue::text),
                facts(json.get("numbers"), JsonValue::number),
                constants(json, "inferred", JvmFact.class),
                json.listOrEmpty("arguments", JsonValue::text),
                Collections.unmodifiableMap(new TreeMap<>(json.get("flags").map(JsonValue::text))));
    }

    private static Object encode(Coverage coverage) {
        return object(
                "runtime", coverage.runtime(),
                "pauses", coverage.pauses(),
                "caveats", names(coverage.caveats()),
                "gaps", coverage.gaps().stream().map(RunCodec::encode).toList(),
                "farewell", coverage.farewell());
    }

    private static Coverage coverage(JsonValue json) {
        return new Coverage(
                json.get("runtime").known(RuntimeFamily.class),
                json.get("pauses").known(Coverage.Pauses.class),
                constants(json, "caveats", Coverage.Caveat.class),
                json.listOrEmpty("gaps", RunCodec::range),
                json.get("farewell").known(Coverage.Farewell.class));
    }

    private static Object encode(Diagnostics lines) {
        return object(
                "understood", lines.understood(),
                "passedOver", lines.passedOver(),
                "application", lines.application(),
                "notUnderstood", lines.notUnderstood(),
                "warnings",
                        lines.warnings().stream()
                                .map(warning -> object(
                                        "line", warning.line(), "kind", warning.kind(), "message", warning.message()))
                                .toList(),
                "unknownLines",
                        lines.unknownLines().stream()
                                .map(Diagnostics.Problem::line)
                                .toList());
    }

    private static Diagnostics diagnostics(JsonValue json) {
        return new Diagnostics(
                json.get("understood").whole(),
                json.get("passedOver").whole(),
                json.get("application").whole(),
                json.get("notUnderstood").whole(),
                json.listOrEmpty(
                        "warnings",
                        warning -> new Diagnostics.Problem(
                                warning.get("line").whole(),
                                warning.get("kind").known(ProblemKind.class),
                                warning.textOrEmpty("message"))),
                json.listOrEmpty(
                        "unknownLines",
                        line -> new Diagnostics.Problem(line.whole(), ProblemKind.NOT_UNDERSTOOD, UNKNOWN_LINE)));
    }

    private static Object encode(TimeRange range) {
        return List.of(range.from(), range.to());
    }

    private static TimeRange range(JsonValue json) {
        return new TimeRange(json.at(0).number(), json.at(1).number());
    }

    private static Optional<Instant> instant(JsonValue json, String name) {
        return json.find(name).map(text -> text.parsed(Instant::parse));
    }

    private static Map<String, Object> byName(Map<JvmFact, ?> facts) {
        Map<String, Object> json = new TreeMap<>();
        facts.forEach((fact, value) -> json.put(JsonValue.nameOf(fact), value));
        return json;
    }

    private static <T> Map<JvmFact, T> facts(JsonValue json, Function<JsonValue, T> reader) {
        Map<JvmFact, T> facts = new EnumMap<>(JvmFact.class);
        json.map(reader)
                .forEach((name, value) ->
                        JsonValue.constantNamed(JvmFact.class, name).ifPresent(fact -> facts.put(fact, value)));
        return Collections.unmodifiableMap(facts);
    }

    private static List<String> names(Set<? extends Enum<?>> constants) {
        return constants.stream().map(JsonValue::nameOf).sorted().toList();
    }

    private static <E extends Enum<E>> Set<E> constants(JsonValue json, String name, Class<E> type) {
        return Set.copyOf(json.listOrEmpty(name, constant -> constant.constant(type)).stream()
                .flatMap(Optional::stream)
                .toList());
    }
}
