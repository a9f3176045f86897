package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.StackSamples;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns a run's stack samples into entries, and entries back into samples. */
final class CodeEntries {
    /** A reader leaves out a line of more than 1 MB, and a character can take six bytes. */
    private static final int MOST_CHARACTERS = 160_000;

    private static final int CHARACTERS_OF_A_ROW = 24;

    private final CodeBuilder into;
    private final List<OldObject> oldObjects = new ArrayList<>();

    CodeEntries(CodeBuilder into) {
        this.into = into;
    }

    /** The samples from a time on. Old objects come all, since each list of them replaces the one before. */
    static List<Entry.Trace> traces(Code code, Entry.TraceKind kind, double since) {
        return switch (kind) {
            case ALLOCATION -> traces(code, code.allocations(), since);
            case LARGE_OBJECT -> traces(code, code.largeObjects(), since);
            case SYSTEM_GC -> traces(code, code.systemGcs(), since);
            case THREAD -> traces(code, code.threads(), since);
            case UNFREED_BLOCK -> traces(code, code.unfreedBlocks(), since);
            case FAILURE ->
                code.failure().isEmpty()
                        ? List.of()
                        : List.of(new Entry.Trace(0, 0, code.failure(), "", "", List.of()));
            case OLD_OBJECT ->
                code.oldObjects().stream()
                        .map(old -> trace(code, old.allocatedAt(), old.heapBytes(), old.origin(), old.path()))
                        .toList();
        };
    }

    private static List<Entry.Trace> traces(Code code, StackSamples samples, double since) {
        return IntStream.range(samples.firstFrom(since), samples.size())
                .mapToObj(row -> trace(code, samples.time(row), samples.bytes(row), samples.origin(row), List.of()))
                .toList();
    }

    private static Entry.Trace trace(Code code, double time, double bytes, Origin origin, List<String> path) {
        return new Entry.Trace(
                time,
                Double.isNaN(bytes) ? -1 : Math.round(bytes),
                code.stacks().frames(origin.stack()),
                origin.type(),
                origin.thread(),
                path);
    }

    /** In as many entries as keep each line short enough. */
    static List<Entry.Traces> split(Entry.TraceKind kind, double from, double to, List<Entry.Trace> traces) {
        List<Entry.Traces> entries = new ArrayList<>();
        Set<Object> counted = new HashSet<>();
        int first = 0;
        int characters = 0;
        for (int i = 0; i < traces.size(); i++) {
            Entry.Trace trace = traces.get(i);
            characters +=
                    CHARACTERS_OF_A_ROW / 4 + String.join(",", trace.path()).length();
            if (counted.add(List.of(trace.frames(), trace.type(), trace.thread()))) {
                characters += CHARACTERS_OF_A_ROW
                        + trace.type().length()
                        + trace.thread().length();
                for (Frame frame : trace.frames()) {
                    characters += counted.add(frame) ? frame.method().length() + CHARACTERS_OF_A_ROW : 3;
                }
            }
            if (characters > MOST_CHARACTERS || i == traces.size() - 1) {
                entries.add(new Entry.Traces(kind, from, to, traces.subList(first, i + 1)));
                counted.clear();
                first = i + 1;
                characters = 0;
            }
        }
        return entries;
    }

    void add(Entry.Traces entry) {
        if (entry.kind() == Entry.TraceKind.OLD_OBJECT) {
            oldObjects.removeIf(old -> old.seenAt() < entry.to());
        }
        for (Entry.Trace trace : entry.traces()) {
            Origin origin = into.origin(into.stack(trace.frames()), trace.type(), trace.thread());
            double bytes = trace.bytes() < 0 ? Double.NaN : (double) trace.bytes();
            switch (entry.kind()) {
                case ALLOCATION -> into.allocation(trace.time(), Math.max(0, (double) trace.bytes()), origin);
                case LARGE_OBJECT -> into.largeObject(trace.time(), Math.max(0, (double) trace.bytes()), origin);
                case SYSTEM_GC -> into.systemGc(trace.time(), origin);
                case THREAD -> into.threads(trace.time(), Long.signum(trace.bytes()), origin);
                case UNFREED_BLOCK -> into.unfreedBlock(trace.time(), Math.max(0, (double) trace.bytes()), origin);
                case FAILURE -> into.failure().set(trace.frames());
                case OLD_OBJECT -> oldObjects.add(new OldObject(trace.time(), entry.to(), origin, bytes, trace.path()));
            }
        }
        if (entry.kind() == Entry.TraceKind.OLD_OBJECT) {
            into.oldObjects(oldObjects);
        }
    }
}
