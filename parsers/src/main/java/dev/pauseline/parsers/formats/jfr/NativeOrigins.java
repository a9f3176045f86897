package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events that tell which code started threads, and, from async-profiler's "nativemem", which called malloc. */
final class NativeOrigins {
    /** A thread or a block comes to be, or with no origin is gone. The key is a thread's id or a block's address. */
    private record Change(
            long nanos, long key, double bytes, @Nullable RecordedOrigin origin) {}

    private record Block(double time, double bytes, Origin origin) {}

    private final List<Change> threadChanges = new ArrayList<>();
    private final List<Change> blockChanges = new ArrayList<>();
    private final Map<Long, Origin> starters = new HashMap<>();
    /** Oldest first. */
    private final Map<Long, Block> unfreed = new LinkedHashMap<>();

    private double unfreedBytes;
    private double nextReading = Double.NEGATIVE_INFINITY;
    /** Its option "nofree" leaves them out, and then nothing tells what was kept. */
    private boolean recordsFrees;

    void threadStarted(Struct event) {
        if (event.part("stackTrace").exists()) {
            RecordedOrigin starter =
                    new RecordedOrigin(event.part("stackTrace"), Struct.NONE, event.part("parentThread"));
            threadChanges.add(
                    new Change(event.startNanos(), event.part("thread").key(), 0, starter));
        }
    }

    void threadEnded(Struct event) {
        threadChanges.add(new Change(event.startNanos(), event.part("thread").key(), 0, null));
    }

    void allocated(Struct event) {
        blockChanges.add(new Change(
                event.startNanos(),
                event.whole("address"),
                event.number("size"),
                RecordedOrigin.of(event, Struct.NONE)));
    }

    void freed(Struct event) {
        recordsFrees = true;
        blockChanges.add(new Change(event.startNanos(), event.whole("address"), 0, null));
    }

    boolean hasBlocks() {
        return recordsFrees;
    }

    void release(TimelineBuilder timeline, Clock clock) {
        CodeBuilder code = timeline.code();
        Origins origins = Origins.ofJavaFrames(code);
        threadChanges.sort(Comparator.comparingLong(Change::nanos));
        for (Change change : threadChanges) {
            Origin starter = change.origin() == null ? starters.remove(change.key()) : origins.of(change.origin());
            if (starter != null) {
                code.threads(clock.time(change.nanos()), change.origin() == null ? -1 : 1, starter);
            }
            if (change.origin() != null) {
                starters.put(change.key(), starter);
            }
        }
        blockChanges.sort(Comparator.comparingLong(Change::nanos));
        blockChanges.forEach(change -> apply(change, clock.time(change.nanos()), origins, timeline));
        clear();
    }

    private void apply(Change change, double time, Origins origins, TimelineBuilder timeline) {
        if (recordsFrees && time >= nextReading) {
            timeline.add(
                    time, new Sample<>(ProcessMemoryField.class).set(ProcessMemoryField.MALLOC_PROFILED, unfreedBytes));
            nextReading = time + 1;
        }
        Block gone = unfreed.remove(change.key());
        unfreedBytes -= gone == null ? 0 : gone.bytes();
        if (change.origin() != null) {
            unfreed.put(change.key(), new Block(time, change.bytes(), origins.of(change.origin())));
            unfreedBytes += change.bytes();
        }
    }

    /** Only now is it known which blocks were never freed. */
    void finish(CodeBuilder code) {
        if (recordsFrees) {
            unfreed.values().forEach(block -> code.unfreedBlock(block.time(), block.bytes(), block.origin()));
        }
        unfreed.clear();
    }

    void clear() {
        threadChanges.clear();
        blockChanges.clear();
    }
}
