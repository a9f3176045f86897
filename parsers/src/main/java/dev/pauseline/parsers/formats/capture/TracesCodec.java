package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.code.Frame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
            samples.add(List.of(
                    Math.rint(trace.time() * 1e6) / 1e6,
                    trace.bytes(),
                    rowIn(makers, stack, trace.type(), trace.thread())));
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "stacks");
        json.put("kind", Members.name(entry.kind()));
        json.put("from", Members.rounded(entry.from()));
        json.put("to", Members.rounded(entry.to()));
        json.put("frames", List.copyOf(frames.keySet()));
        json.put("stacks", List.copyOf(stacks.keySet()));
        json.put("makers", List.copyOf(makers.keySet()));
        json.put("samples", samples);
        return json;
    }

    private static int rowIn(Map<List<Object>, Integer> table, Object... row) {
        return table.computeIfAbsent(List.of(row), added -> table.size());
    }

    static Optional<Entry> decode(Map<String, Object> json) throws IOException {
        Optional<Entry.TraceKind> kind = Members.constant(Entry.TraceKind.class, json.get("kind"));
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        List<Frame> frames = Members.list(json.get("frames"), value -> {
            List<?> row = Members.row(value, 2);
            return new Frame(Members.text(row.get(0)), (int) Members.whole(row.get(1)));
        });
        List<Node> stacks = new ArrayList<>();
        for (List<?> row : Members.<List<?>>list(json.get("stacks"), value -> Members.row(value, 2))) {
            Node caller = stackAt(stacks, row.get(0));
            int depth = caller == null ? 1 : caller.depth() + 1;
            if (depth > MOST_FRAMES) {
                throw new IOException("a stack is too deep");
            }
            stacks.add(new Node(caller, Members.at(frames, row.get(1)), depth));
        }
        List<Maker> makers = Members.list(json.get("makers"), value -> {
            List<?> row = Members.row(value, 3);
            List<Frame> stack = Stream.iterate(stackAt(stacks, row.get(0)), Objects::nonNull, Node::caller)
                    .map(Node::top)
                    .toList();
            return new Maker(stack, Members.text(row.get(1)), Members.text(row.get(2)));
        });
        List<Entry.Trace> traces = Members.list(json.get("samples"), value -> {
            List<?> row = Members.row(value, 3);
            Maker maker = Members.at(makers, row.get(2));
            return new Entry.Trace(
                    Members.number(row.get(0)),
                    Members.whole(row.get(1)),
                    maker.frames(),
                    maker.type(),
                    maker.thread());
        });
        return Optional.of(
                new Entry.Traces(kind.get(), Members.number(json.get("from")), Members.number(json.get("to")), traces));
    }

    private static @Nullable Node stackAt(List<Node> stacks, @Nullable Object index) throws IOException {
        return Members.whole(index) == NO_STACK ? null : Members.at(stacks, index);
    }
}
