package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import dev.pauseline.parsers.formats.jfr.chunk.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts collections in order. The pauses of a concurrent cycle are written when the cycle ends, which can be many
 * young collections and several chunks after they happened, so all that follows a cycle's start is held until then.
 */
final class CollectionBuffer {
    /** Always held, for a cycle that began before the recording did and so has shown no sign yet. */
    private static final int FEWEST_HELD = 256;

    /** A cycle that has not ended after this many collections was lost with a damaged chunk. */
    private static final int MOST_HELD = 10_000;

    /** A failure is stamped just before the pause that it causes, and just after the cycle that it ends. */
    private static final long FAILURE_SLACK_NANOS = 100_000;

    /** What the JVM writes for work outside any collection, such as Shenandoah's uncommitting. */
    private static final long NO_GC_ID = 0xFFFF_FFFFL;

    private final Configuration configuration;
    private final EventMaker maker;
    private final TreeMap<Long, CollectionRecord> records = new TreeMap<>();
    private final NavigableSet<Long> modeFailures = new TreeSet<>();
    private final List<Long> idsOfThisChunk = new ArrayList<>();
    private final List<EventDraft> ready = new ArrayList<>();

    /** Of this chunk. Most events belong to the same collection as the one before. */
    private @Nullable CollectionRecord latest;

    private boolean lacksPauses;
    private boolean hasUnfinishedCycle;

    CollectionBuffer(Configuration configuration) {
        this.configuration = configuration;
        this.maker = new EventMaker(configuration);
    }

    /** What reads the events of a type that {@link CollectionRecord#reads}. */
    Consumer<Struct> readerOf(Type eventType) {
        String type = eventType.name();
        if (type.equals("jdk.ConcurrentModeFailure")) {
            // Its GC id is that of the cycle on some JDKs and that of the full collection on others.
            return event -> modeFailures.add(event.nanos("startTime"));
        }
        boolean namesCollector = type.equals("jdk.GarbageCollection");
        boolean idInStatistics = eventType.has("statistics");
        CollectionRecord.Reader reader = CollectionRecord.readerOf(type);
        return event -> {
            if (namesCollector) {
                configuration.sawCollection(event.text("name"));
            }
            long id = (idInStatistics ? event.part("statistics") : event).whole("gcId");
            if (id >= 0 && id < NO_GC_ID) {
                recordOf(id).accept(reader, event, Span.of(event));
            }
        };
    }

    private CollectionRecord recordOf(long id) {
        if (latest == null || latest.id != id) {
            latest = records.get(id);
            if (latest == null) {
                latest = new CollectionRecord(id);
                records.put(id, latest);
                idsOfThisChunk.add(id);
            }
        }
        return latest;
    }

    boolean isEmpty() {
        return records.isEmpty();
    }

    /** False for the heap summaries alone, which async-profiler writes. */
    boolean showsCollections() {
        return records.values().stream().anyMatch(record -> !record.collections.isEmpty() || !record.pauses.isEmpty());
    }

    List<Problem> warnings() {
        if (lacksPauses && !maker.sawPauses()) {
            return List.of(new Problem(
                    ProblemKind.PAUSES_NOT_LOGGED,
                    "jdk.GCPhasePause was not recorded, so the pauses of concurrent cycles are missing"));
        }
        return hasUnfinishedCycle
                ? List.of(new Problem(
                        ProblemKind.NOT_LOGGED,
                        "any pauses of an unfinished cycle are missing, as the JVM writes them when the cycle ends"))
                : List.of();
    }

    void dropChunk() {
        idsOfThisChunk.forEach(records::remove);
        idsOfThisChunk.clear();
        latest = null;
    }

    /** In a hurry, the pauses of a cycle that began before the recording can come out of order. */
    void releaseSettled(TimelineBuilder timeline, Clock clock, boolean hurry) {
        idsOfThisChunk.clear();
        latest = null;
        while (records.size() > MOST_HELD
                || (records.size() > (hurry ? 0 : FEWEST_HELD)
                        && !records.firstEntry().getValue().isUnfinished())) {
            convert(records.pollFirstEntry().getValue(), clock);
        }
        release(
                records.isEmpty()
                        ? Double.POSITIVE_INFINITY
                        : clock.time(records.firstEntry().getValue().firstNanos),
                timeline);
    }

    void releaseAll(TimelineBuilder timeline, Clock clock) {
        while (!records.isEmpty()) {
            convert(records.pollFirstEntry().getValue(), clock);
        }
        release(Double.POSITIVE_INFINITY, timeline);
    }

    private void convert(CollectionRecord record, Clock clock) {
        lacksPauses |= record.pauses.isEmpty()
                && record.collections.stream().anyMatch(one -> one.paused() && EventMaker.isCycle(one));
        hasUnfinishedCycle |= record.isUnfinished();
        ready.addAll(maker.eventsOf(record, clock, this::failedDuring));
    }

    private boolean failedDuring(Span span) {
        Long failure = modeFailures.ceiling(span.start() - FAILURE_SLACK_NANOS);
        return failure != null && failure <= span.end() + FAILURE_SLACK_NANOS;
    }

    private void release(double until, TimelineBuilder timeline) {
        foldNestedPauses();
        // The heap readings of pauses and cycles share a series, which runs in the order of their ends.
        ready.sort(Comparator.comparingDouble(CollectionBuffer::endOf));
        int count = 0;
        while (count < ready.size() && endOf(ready.get(count)) <= until) {
            EventDraft event = ready.get(count++);
            timeline.stamp(event.start);
            timeline.add(event);
        }
        ready.subList(0, count).clear();
    }

    /** CMS can run a young collection inside its remark pause. That is one pause, with the young one's heap reading. */
    private void foldNestedPauses() {
        ready.sort(Comparator.comparingDouble(event -> event.start));
        List<EventDraft> kept = new ArrayList<>();
        EventDraft outer = null;
        for (EventDraft event : ready) {
            if (outer != null && event.kind == EventKind.YOUNG && endOf(event) <= endOf(outer)) {
                outer.attachAtEnd(event.heap());
                continue;
            }
            outer = event.kind == EventKind.REMARK ? event : outer;
            kept.add(event);
        }
        ready.clear();
        ready.addAll(kept);
    }

    private static double endOf(EventDraft event) {
        return event.start + event.duration;
    }
}
