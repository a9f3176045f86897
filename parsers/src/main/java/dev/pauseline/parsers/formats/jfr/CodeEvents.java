package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A chunk's events that tell which code allocated, leaked or called System.gc(). */
final class CodeEvents {
    private final SampleWeights weights = new SampleWeights();
    private final OldObjects oldObjects = new OldObjects();
    private final Map<RecordedOrigin, RecordedOrigin> knownOrigins = new HashMap<>();
    private final List<CodeEvent> sampled = new ArrayList<>();

    /** One for each new TLAB, which stands for the whole buffer, and one for each object that went outside a TLAB. */
    private final List<CodeEvent> buffers = new ArrayList<>();

    private final List<CodeEvent> large = new ArrayList<>();
    private final List<CodeEvent> systemGcs = new ArrayList<>();
    private boolean anyNewBuffer;

    void accept(String type, Struct event, long nanos) {
        switch (type) {
            case "jdk.ObjectAllocationSample" -> sampled.add(allocation(event, nanos, "weight"));
            case "jdk.ObjectAllocationInNewTLAB" -> {
                anyNewBuffer = true;
                buffers.add(allocation(event, nanos, "tlabSize"));
            }
            case "jdk.ObjectAllocationOutsideTLAB" -> {
                CodeEvent object = allocation(event, nanos, "allocationSize");
                buffers.add(object);
                if (object.bytes >= Code.LARGE_BYTES) {
                    large.add(object);
                }
            }
            case "jdk.SystemGC" -> systemGcs.add(new CodeEvent(nanos, 0, RecordedOrigin.of(event, Struct.NONE)));
            case "jdk.OldObjectSample" -> oldObjects.accept(event, nanos);
            case "jdk.ThreadStart" -> weights.threadStarted(event);
            default -> throw new IllegalStateException(type);
        }
    }

    private CodeEvent allocation(Struct event, long nanos, String sizeField) {
        RecordedOrigin origin = RecordedOrigin.of(event, event.part("objectClass"));
        return new CodeEvent(
                nanos, Math.max(0, event.whole(sizeField)), knownOrigins.computeIfAbsent(origin, same -> same));
    }

    boolean isEmpty() {
        return sampled.isEmpty() && !anyNewBuffer && large.isEmpty() && systemGcs.isEmpty() && oldObjects.isEmpty();
    }

    void release(CodeBuilder code, Clock clock, ChunkHeader chunk) {
        Origins origins = new Origins(code);
        List<CodeEvent> allocations = allocations();
        for (CodeEvent event : allocations) {
            if (event.bytes > 0) {
                code.allocation(clock.time(event.nanos), event.bytes, origins.of(event.origin));
            }
        }
        if (!allocations.isEmpty()) {
            code.sampled(clock.time(chunk.startNanos()), clock.time(chunk.endNanos()));
        }
        large.sort(CodeEvent.BY_TIME);
        large.forEach(event -> code.largeObject(clock.time(event.nanos), event.bytes, origins.of(event.origin)));
        systemGcs.sort(CodeEvent.BY_TIME);
        systemGcs.forEach(event -> code.systemGc(clock.time(event.nanos), origins.of(event.origin)));
        oldObjects.release(code, origins, clock);
        clear();
    }

    /** In order of time. Both kinds count the same bytes, and the TLAB events are not throttled. */
    private List<CodeEvent> allocations() {
        if (!sampled.isEmpty()) {
            sampled.sort(CodeEvent.BY_TIME);
            weights.correct(sampled);
        }
        if (anyNewBuffer && (hasStacks(buffers) || !hasStacks(sampled))) {
            buffers.sort(CodeEvent.BY_TIME);
            return buffers;
        }
        return sampled;
    }

    private static boolean hasStacks(List<CodeEvent> events) {
        return events.stream().anyMatch(event -> event.origin.stack().exists());
    }

    /** The next chunk does not follow the last. */
    void breakOff() {
        weights.restart();
    }

    void clear() {
        knownOrigins.clear();
        sampled.clear();
        buffers.clear();
        large.clear();
        systemGcs.clear();
        oldObjects.clear();
        anyNewBuffer = false;
    }
}
