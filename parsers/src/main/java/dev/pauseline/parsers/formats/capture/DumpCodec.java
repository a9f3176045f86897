package dev.pauseline.parsers.formats.capture;

import static dev.pauseline.parsers.text.JsonValue.object;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.ClassTotal;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.DumpSource;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.heapgraph.holders.PathStep;
import dev.pauseline.model.heapgraph.holders.RetainedGroup;
import dev.pauseline.model.heapgraph.holders.Waste;
import dev.pauseline.parsers.text.JsonValue;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The analysis of a heap dump as JSON: names and sizes, and nothing of any object's content. */
final class DumpCodec {
    private DumpCodec() {}

    static Map<String, Object> encode(HeapDump dump) {
        DumpAnalysis analysis = dump.analysis();
        DumpSource source = analysis.source();
        return object(
                "type", "dump",
                "name", source.name(),
                "takenAt", source.takenAt().toString(),
                "jvm", source.jvm(),
                "damage", source.damage(),
                "threw", source.threw().map(DumpCodec::encode),
                "objects", analysis.objectCount(),
                "bytes", analysis.totalBytes(),
                "reachable", analysis.reachableBytes(),
                "mostUnreachable", analysis.mostUnreachable(),
                "classes",
                        each(
                                analysis.classes(),
                                type -> List.of(type.name(), type.count(), type.shallowBytes(), type.retainedBytes())),
                "holdings", each(analysis.holdings(), DumpCodec::encode),
                "holders",
                        each(analysis.bytesByHolder().entrySet(), sum -> List.of(encode(sum.getKey()), sum.getValue())),
                "waste",
                        each(
                                analysis.waste(),
                                waste -> List.of(
                                        JsonValue.nameOf(waste.kind()),
                                        encode(waste.holder()),
                                        waste.count(),
                                        waste.bytes())),
                "picture", dump.picture().map(DumpCodec::encode));
    }

    static HeapDump decode(JsonValue json) {
        DumpSource source = new DumpSource(
                json.textOrEmpty("name"),
                json.get("takenAt").parsed(Instant::parse),
                json.find("jvm").map(JsonValue::whole),
                json.find("damage").map(JsonValue::text),
                json.find("threw").map(DumpCodec::thread));
        Map<Holder, Long> sums = new HashMap<>();
        json.listOrEmpty("holders", sum -> sum)
                .forEach(sum -> sums.put(holder(sum.at(0)), sum.at(1).whole()));
        DumpAnalysis analysis = new DumpAnalysis(
                source,
                json.get("objects").whole(),
                json.get("bytes").whole(),
                json.get("reachable").whole(),
                json.listOrEmpty(
                        "classes",
                        row -> new ClassTotal(
                                row.at(0).text(),
                                row.at(1).whole(),
                                row.at(2).whole(),
                                row.at(3).whole())),
                json.find("mostUnreachable").map(JsonValue::text),
                json.listOrEmpty("holdings", DumpCodec::holding),
                sums,
                json.listOrEmpty(
                        "waste",
                        row -> new Waste(
                                row.at(0).known(Waste.Kind.class),
                                holder(row.at(1)),
                                row.at(2).whole(),
                                row.at(3).whole())));
        return new HeapDump(analysis, Optional.empty(), json.find("picture").map(DumpCodec::group));
    }

    private static <T> List<Object> each(Collection<T> items, Function<T, Object> encode) {
        return items.stream().map(encode).toList();
    }

    private static Object encode(Holder holder) {
        return List.of(holder.name(), JsonValue.nameOf(holder.kind()));
    }

    private static Holder holder(JsonValue json) {
        return new Holder(json.at(0).text(), json.at(1).known(Holder.Kind.class));
    }

    private static Object encode(Holding holding) {
        return object(
                "holder",
                encode(holding.holder()),
                "sharers",
                each(holding.sharers(), DumpCodec::encode),
                "bytes",
                holding.retainedBytes(),
                "percent",
                holding.percent(),
                "container",
                holding.container(),
                "element",
                holding.element(),
                "count",
                holding.elementCount(),
                "ownClass",
                holding.ownClass(),
                "within",
                holding.within().map(DumpCodec::encode),
                "loaders",
                holding.leakedLoaders(),
                "path",
                each(holding.path(), DumpCodec::encode),
                "thread",
                holding.thread().map(DumpCodec::encode),
                "threads",
                holding.threadCount());
    }

    private static Holding holding(JsonValue json) {
        List<PathStep> path = json.get("path").list(DumpCodec::step);
        if (path.isEmpty()) {
            throw JsonValue.wrong("path");
        }
        return new Holding(
                holder(json.get("holder")),
                json.listOrEmpty("sharers", DumpCodec::holder),
                json.get("bytes").whole(),
                json.get("percent").number(),
                json.find("container").map(JsonValue::text),
                json.textOrEmpty("element"),
                json.get("count").whole(),
                json.find("ownClass").map(JsonValue::text),
                json.find("within").map(DumpCodec::holder),
                (int) json.get("loaders").whole(),
                path,
                json.find("thread").map(DumpCodec::thread),
                (int) json.get("threads").whole());
    }

    private static Object encode(PathStep step) {
        return object(
                "way", step.way(),
                "field",
                        step.field()
                                .map(field -> List.of(
                                        field.declaredBy(),
                                        field.name(),
                                        field.isStatic(),
                                        JsonValue.nameOf(field.author()))),
                "class", step.type(),
                "times", step.times(),
                "bytes", step.retainedBytes());
    }

    private static PathStep step(JsonValue json) {
        return new PathStep(
                json.textOrEmpty("way"),
                json.find("field")
                        .map(field -> new Field(
                                field.at(0).text(),
                                field.at(1).text(),
                                field.at(2).isTrue(),
                                field.at(3).known(Author.class))),
                json.textOrEmpty("class"),
                (int) json.get("times").whole(),
                HeapGraph.NONE,
                json.get("bytes").whole());
    }

    private static Object encode(HeapThread thread) {
        return object(
                "id", thread.id(),
                "threw", thread.ranOutOfMemory(),
                "stack",
                        each(
                                thread.stack(),
                                call -> List.of(
                                        call.frame().method(), call.frame().line(), JsonValue.nameOf(call.author()))));
    }

    private static HeapThread thread(JsonValue json) {
        return new HeapThread(
                json.get("id").whole(),
                json.listOrEmpty(
                        "stack",
                        call -> new HeapThread.Call(
                                new Frame(call.at(0).text(), (int) call.at(1).whole()),
                                call.at(2).known(Author.class))),
                json.get("threw").isTrue());
    }

    private static Object encode(RetainedGroup group) {
        return List.of(
                group.field(),
                group.type(),
                JsonValue.nameOf(group.author()),
                group.count(),
                group.bytes(),
                each(group.children(), DumpCodec::encode));
    }

    private static RetainedGroup group(JsonValue json) {
        return new RetainedGroup(
                json.at(0).text(),
                json.at(1).text(),
                json.at(2).known(Author.class),
                json.at(3).whole(),
                json.at(4).whole(),
                HeapGraph.NONE,
                json.at(5).list(DumpCodec::group));
    }
}
