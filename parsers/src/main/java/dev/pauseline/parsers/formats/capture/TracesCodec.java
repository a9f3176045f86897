package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.code.Frame;
import dev.pauseline.parsers.text.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples with stacks as JSON. Each line has its own tables, since a live capture drops its oldest lines. */
final class TracesCodec {
    private static final int NO_STACK = -1;

    /** A stack is its top frame on its caller's stack. */
    private record Node(@Nullable Node caller, Frame top, int depth) {}

    private record Maker(List<Frame> frames, String type, String thread) {}

    /** The JVM records no deeper stacks. */
    private static final int MOST_FRAMES = 2049;

    private TracesCodec() {}

    static Map<String, Object> encode(Entry.Traces entry) {
        Map<List<Object>, Integer> frames = new LinkedHashMap<>();
        Map<List<Object>, Integer> stacks = new LinkedHashMap<>();
        Map<List<Object>, Integer> makers = new LinkedHashMap<>();
        List<List<Object>> samples = new ArrayList<>();
        for (Entry.Trace trace : entry.traces()) {
            int stack = NO_STACK;
            for (int i = trace.frames().size() - 1; i >= 0; i--) {
                Frame frame = trace.frames().get(i);
                stack = rowIn(stacks, stack, rowIn(frames, frame.method(), frame.line()));
            }
            List<Object> sample = new ArrayList<>(List.of(
                    Math.rint(trace.time() * 1e6) / 1e6,
                    trace.bytes(),
                    rowIn(makers, stack, trace.type(), trace.thread())));
            sample.addAll(trace.path());
            samples.add(sample);
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "stacks");
        json.put("kind", JsonValue.nameOf(entry.kind()));
        json.put("from", RecordedCodec.rounded(entry.from()));
        json.put("to", RecordedCodec.rounded(entry.to()));
        json.put("frames", List.copyOf(frames.keySet()));
        json.put("stacks", List.copyOf(stacks.keySet()));
        json.put("makers", List.copyOf(makers.keySet()));
        json.put("samples", samples);
        return json;
    }

    private static int rowIn(Map<List<Object>, Integer> table, Object... row) {
        return table.computeIfAbsent(List.of(row), added -> table.size());
    }

    static Optional<Entry.Traces> decode(JsonValue json) {
        Optional<Entry.TraceKind> kind = json.get("kind").constant(Entry.TraceKind.class);
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        List<Frame> frames = json.get("frames")
                .list(row -> new Frame(row.at(0).text(), (int) row.at(1).whole()));
        List<Node> stacks = new ArrayList<>();
        for (JsonValue row : json.get("stacks").list(Function.identity())) {
            Node caller = stackAt(stacks, row.at(0));
            int depth = caller == null ? 1 : caller.depth() + 1;
            if (depth > MOST_FRAMES) {
                throw JsonValue.wrong("stacks");
            }
            stacks.add(new Node(caller, row.at(1).rowOf(frames), depth));
        }
        List<Maker> makers = json.get("makers").list(row -> {
            List<Frame> stack = Stream.iterate(stackAt(stacks, row.at(0)), Objects::nonNull, Node::caller)
                    .map(Node::top)
                    .toList();
            return new Maker(stack, row.at(1).text(), row.at(2).text());
        });
        List<Entry.Trace> traces = json.get("samples").list(row -> {
            Maker maker = row.at(2).rowOf(makers);
            List<String> path = row.list(Function.identity()).stream()
                    .skip(3)
                    .map(JsonValue::text)
                    .toList();
            return new Entry.Trace(
                    row.at(0).number(), row.at(1).whole(), maker.frames(), maker.type(), maker.thread(), path);
        });
        return Optional.of(new Entry.Traces(
                kind.get(), json.get("from").number(), json.get("to").number(), traces));
    }

    private static @Nullable Node stackAt(List<Node> stacks, JsonValue index) {
        return index.whole() == NO_STACK ? null : index.rowOf(stacks);
    }
}
