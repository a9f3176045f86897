package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.Root;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** The threads of a dump with their stacks, and the roots. These records come in any order, and are tied together at the end. */
final class Threads {
    static final int NO_THREAD = -1;

    /** HotSpot puts this frame on top of the thread whose failed allocation made it write the dump. */
    private static final String MARK = "java.lang.OutOfMemoryError.<init>";

    private record FrameRecord(long method, int classSerial, int line) {}

    private record RootRecord(Root.Kind kind, long id, int threadSerial, int depth) {}

    private final Names names;
    private final Classes classes;
    private final Map<Long, FrameRecord> frames = new HashMap<>();
    private final Map<Integer, long[]> traces = new HashMap<>();
    private final Map<Long, Long> threadIds = new HashMap<>();
    private final List<RootRecord> roots = new ArrayList<>();

    Threads(Names names, Classes classes) {
        this.names = names;
        this.classes = classes;
    }

    void readFrame(DumpInput in) throws IOException {
        long id = in.id();
        long method = in.id();
        in.skip(2L * in.idBytes());
        frames.put(id, new FrameRecord(method, in.s4(), Math.max(0, in.s4())));
    }

    void readTrace(DumpInput in, long length) throws IOException {
        in.s4();
        int threadSerial = in.s4();
        long count = in.u4();
        if (3 * Integer.BYTES + count * in.idBytes() != length) {
            throw in.damage("a thread's stack has an impossible length");
        }
        LongStream.Builder ids = LongStream.builder();
        for (long i = 0; i < count; i++) {
            ids.add(in.id());
        }
        traces.put(threadSerial, ids.build().toArray());
    }

    void addRoot(Root.Kind kind, long id, int threadSerial, int depth) {
        roots.add(new RootRecord(kind, id, threadSerial, depth));
    }

    void addThreadId(long object, long threadId) {
        threadIds.put(object, threadId);
    }

    boolean hasRoots() {
        return !roots.isEmpty();
    }

    /** By serial number. */
    Map<Integer, HeapThread> threads() {
        Map<Integer, Long> ids = new HashMap<>();
        for (RootRecord root : roots) {
            if (root.kind == Root.Kind.THREAD) {
                ids.put(root.threadSerial, threadIds.getOrDefault(root.id, 0L));
            }
        }
        Map<FrameRecord, HeapThread.Call> calls = new HashMap<>();
        Map<Integer, HeapThread> threads = new TreeMap<>();
        traces.forEach((serial, trace) -> {
            List<HeapThread.Call> stack = LongStream.of(trace)
                    .mapToObj(
                            id -> calls.computeIfAbsent(frames.getOrDefault(id, new FrameRecord(0, 0, 0)), this::call))
                    .toList();
            boolean threw = !stack.isEmpty() && stack.get(0).frame().method().equals(MARK);
            threads.put(serial, new HeapThread(ids.getOrDefault(serial, 0L), stack, threw));
        });
        return threads;
    }

    private HeapThread.Call call(FrameRecord frame) {
        long classId = names.classWithSerial(frame.classSerial);
        int known = classes.numberOf(classId);
        String type = known == IdTable.ABSENT ? names.ofClass(classId) : classes.get(known).name;
        return new HeapThread.Call(
                new Frame(type + "." + names.symbol(frame.method), frame.line),
                known == IdTable.ABSENT
                        ? Author.of(type, true)
                        : classes.get(known).author());
    }

    /** Without those whose object is not in the dump. */
    List<Root> roots(Map<Integer, HeapThread> threads, AddressIndex index) {
        return roots.stream()
                .map(root -> new Root(
                        root.kind,
                        index.objectAt(root.id),
                        Optional.ofNullable(threads.get(root.threadSerial)),
                        Math.max(0, root.depth)))
                .filter(root -> root.object() != HeapGraph.NONE)
                .toList();
    }
}
