package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.jfr.chunk.Chunk;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import dev.pauseline.parsers.formats.jfr.chunk.Type;
import dev.pauseline.parsers.spi.Runs;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The chunks of one JVM. Events are gathered as they come, and go to the timeline in order when a chunk ends. */
final class RecordedRun {
    /** The JVM notes its start time only once it is initialised, a moment after its counter starts. */
    private static final long LONGEST_START_UP_NANOS = 5_000_000_000L;

    private static final double SHORTEST_GAP_SECONDS = 1;

    private final Runs runs;
    private final @Nullable Instant liveOrigin;
    private final Configuration configuration = new Configuration();
    private final EventSettings settings = new EventSettings();
    private final CollectionBuffer collections = new CollectionBuffer(configuration);
    private final Safepoints safepoints = new Safepoints();
    private final LooseSamples samples = new LooseSamples();
    private final AllocatedBytes allocated = new AllocatedBytes();
    private final CodeEvents code = new CodeEvents();
    private final ThrottlingSamples throttling = new ThrottlingSamples();
    private final MemorySamples memory = new MemorySamples();
    private final NativeOrigins nativeOrigins = new NativeOrigins();
    private final List<Problem> warnings = new ArrayList<>();
    /** The chunks for which the events of pauses were switched off. */
    private final List<TimeRange> withoutPauses = new ArrayList<>();

    private @Nullable TimelineBuilder timeline;
    private Clock clock = new Clock(0);
    private boolean showsGc;
    private boolean lastChunkIsOpen;

    RecordedRun(Runs runs, @Nullable Instant liveOrigin) {
        this.liveOrigin = liveOrigin;
        this.runs = runs;
    }

    /** Takes the events of one chunk. Follow it with {@link #endChunk}, or with {@link #dropChunk} if it fails. */
    void read(Chunk chunk) {
        settings.beginChunk(chunk.types());
        chunk.read(this::readerOf);
    }

    private @Nullable Consumer<Struct> readerOf(Type eventType) {
        settings.saw(eventType);
        String type = eventType.name();
        Consumer<Struct> ofMemory = memory.readerOf(type);
        if (ofMemory != null) {
            return ofMemory;
        }
        return switch (type) {
            case "jdk.SafepointBegin",
                    "jdk.SafepointStateSynchronization",
                    "jdk.SafepointWaitBlocked",
                    "jdk.SafepointEnd",
                    "jdk.ExecuteVMOperation" -> event -> safepoints.accept(type, event, Span.of(event));
            case "jdk.G1HeapRegionInformation" -> event -> samples.regionState(event, "type", Span.of(event));
            case "jdk.ShenandoahHeapRegionInformation" -> event -> samples.regionState(event, "state", Span.of(event));
            case "jdk.G1HeapRegionTypeChange", "jdk.ShenandoahHeapRegionStateChange" ->
                event -> samples.regionChange(event, Span.of(event));
            case "jdk.ZAllocationStall" -> event -> samples.stall(event, StallField.SECONDS, Span.of(event));
            case "jdk.ZThreadPhase" -> event -> samples.threadPhase(event, Span.of(event));
            case "jdk.ObjectAllocationSample", "jdk.ObjectAllocationInNewTLAB", "jdk.ObjectAllocationOutsideTLAB" ->
                event -> {
                    long nanos = event.startNanos();
                    allocated.accept(type, event, nanos);
                    code.accept(type, event, nanos);
                };
            case "jdk.SystemGC", "jdk.OldObjectSample" -> event -> code.accept(type, event, event.startNanos());
            case "jdk.ThreadStart" ->
                event -> {
                    code.accept(type, event, event.startNanos());
                    nativeOrigins.threadStarted(event);
                };
            case "jdk.ThreadEnd" -> nativeOrigins::threadEnded;
            case "profiler.Malloc" -> nativeOrigins::allocated;
            case "profiler.Free" -> nativeOrigins::freed;
            case "jdk.ContainerCPUThrottling" -> throttling::accept;
            case "jdk.MetaspaceOOM" -> event -> samples.outOfMemory(OutOfMemoryField.METASPACE, Span.of(event));
            case "jdk.DumpReason" ->
                event -> {
                    // No event records the error itself, but the JVM writes its recordings out when it crashes on one.
                    if (event.text("reason").equals("Out of Memory")) {
                        samples.outOfMemory(OutOfMemoryField.UNSTATED, Span.of(event));
                    }
                };
            case "jdk.ActiveSetting" -> settings::setting;
            default -> CollectionRecord.reads(type) ? collections.readerOf(eventType) : configuration.readerOf(type);
        };
    }

    void endChunk(ChunkHeader header) {
        showsGc |= configuration.describesGc() || collections.showsCollections();
        if (timeline == null && (showsGc || !collections.isEmpty() || !code.isEmpty() || nativeOrigins.hasBlocks())) {
            timeline = begin(header);
        }
        if (timeline == null) {
            dropChunk();
            return;
        }
        if (liveOrigin != null && !header.countsUptime()) {
            // The processor's counter drifts against uptime, which the rest of a live timeline goes by.
            clock = new Clock(Duration.between(Instant.EPOCH, liveOrigin).toNanos() - header.originEpochNanos());
        }
        timeline.stamp(clock.time(header.startNanos()));
        timeline.stamp(clock.time(header.endNanos()));
        lastChunkIsOpen = header.open();
        collections.releaseSettled(timeline, clock, liveOrigin != null);
        safepoints.releaseSettled(timeline, clock);
        samples.release(timeline, clock);
        throttling.release(timeline, clock);
        memory.release(timeline, clock, configuration.memoryLimitBytes());
        nativeOrigins.release(timeline, clock);
        code.release(timeline.code(), clock, header);
        timeline.coverage().pauses(settings.recordsPauses() ? Coverage.Pauses.EACH : Coverage.Pauses.NONE);
        if (settings.chunkOmitsPauses() && liveOrigin == null) {
            withoutPauses.add(new TimeRange(clock.time(header.startNanos()), clock.time(header.endNanos())));
        }
        // These free memory while the application allocates. For the others, the heap's growth is exact.
        if (!settings.recordsPauses()
                || configuration.uses(Collector.Z)
                || configuration.uses(Collector.SHENANDOAH)
                || configuration.uses(Collector.CMS)) {
            allocated.release(timeline, clock, header.startNanos());
        }
        allocated.clear();
    }

    void breakOffSamples() {
        code.breakOff();
        allocated.breakOff();
    }

    /** The time between these chunks was not recorded. */
    void gap(ChunkHeader before, ChunkHeader after) {
        if (timeline != null) {
            timeline.gap(clock.time(before.endNanos()), clock.time(after.startNanos()));
        }
    }

    /** Forgets what came since the last chunk ended, as a damaged chunk's figures cannot be trusted. */
    void dropChunk() {
        collections.dropChunk();
        safepoints.clear();
        samples.clear();
        throttling.clear();
        memory.clear();
        nativeOrigins.clear();
        code.clear();
        allocated.clear();
    }

    void warn(ProblemKind kind, String message) {
        warnings.add(new Problem(kind, message));
    }

    /** Returns whether there was anything to make a timeline of. */
    boolean finish() {
        if (timeline == null) {
            return false;
        }
        collections.releaseAll(timeline, clock);
        safepoints.releaseAll(timeline, clock);
        nativeOrigins.finish(timeline.code());
        configuration.describe(timeline.jvm());
        if (lastChunkIsOpen) {
            timeline.coverage().expectFarewell();
        }
        if (configuration.uses(Collector.Z) && settings.recordsStalls()) {
            timeline.coverage().showsStalls();
        }
        warnings.addAll(settings.warnings());
        if (settings.recordsPauses()) {
            warnings.addAll(collections.warnings());
            leaveOutChunksWithoutPauses(timeline);
        }
        warnings.forEach(timeline.diagnostics()::warn);
        return true;
    }

    /** Another recording can have had the events on for part of the time. A JVM also rotates its chunk as one starts. */
    private void leaveOutChunksWithoutPauses(TimelineBuilder run) {
        withoutPauses.removeIf(chunk -> chunk.length() < SHORTEST_GAP_SECONDS);
        withoutPauses.forEach(chunk -> run.gap(chunk.from(), chunk.to()));
        if (!withoutPauses.isEmpty()) {
            warn(ProblemKind.MISSING, "the GC events were off for part of the recording, which counts in no figure");
        }
    }

    private TimelineBuilder begin(ChunkHeader first) {
        TimelineBuilder builder = runs.start();
        // The stock settings keep only the long safepoints, and a recording need not say what its settings were.
        builder.coverage().caveat(Coverage.Caveat.SHORT_SAFEPOINTS_OMITTED, true);
        builder.coverage().caveat(Coverage.Caveat.SCANNING_INCLUDES_COPYING, true);
        Long started = configuration.startEpochNanos();
        // The counter of async-profiler, which writes no collections, runs from the start of the machine.
        if (!first.countsUptime() || (!showsGc && started != null)) {
            if (started == null) {
                builder.withoutUptime();
                clock = new Clock(first.startNanos());
            } else {
                long startUp = started - first.originEpochNanos();
                clock = new Clock(startUp >= 0 && startUp < LONGEST_START_UP_NANOS ? 0 : startUp);
            }
        }
        builder.origin(Instant.EPOCH.plusNanos(first.originEpochNanos() + clock.zeroNanos()), null);
        return builder;
    }
}
