package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Joins the events of each safepoint, of which the settings may have kept any. */
final class Safepoints {
    private static final class Safepoint {
        Span whole;
        String operation = "";

        @Nullable
        Span begin;

        @Nullable
        Span waiting;

        Safepoint(Span first) {
            whole = first;
        }
    }

    private final TreeMap<Long, Safepoint> byId = new TreeMap<>();

    void accept(String type, Struct event, Span span) {
        if (type.equals("jdk.ExecuteVMOperation") && !event.isTrue("safepoint")) {
            return;
        }
        Safepoint safepoint = byId.computeIfAbsent(event.whole("safepointId"), id -> new Safepoint(span));
        safepoint.whole = safepoint.whole.union(span);
        switch (type) {
            case "jdk.SafepointBegin" -> safepoint.begin = span;
            case "jdk.SafepointStateSynchronization", "jdk.SafepointWaitBlocked" ->
                safepoint.waiting = safepoint.waiting == null ? span : safepoint.waiting.union(span);
            // A nested operation ends, and so is written, before the one that asked for the safepoint.
            case "jdk.ExecuteVMOperation" -> safepoint.operation = event.text("operation");
            default -> {}
        }
    }

    /** A chunk ends inside a safepoint, so the last one is held for its other half. */
    void releaseSettled(TimelineBuilder timeline, Clock clock) {
        if (!byId.isEmpty()) {
            release(byId.headMap(byId.lastKey()), timeline, clock);
        }
    }

    void releaseAll(TimelineBuilder timeline, Clock clock) {
        release(byId, timeline, clock);
    }

    void clear() {
        byId.clear();
    }

    private static void release(Map<Long, Safepoint> settled, TimelineBuilder timeline, Clock clock) {
        for (Safepoint safepoint : settled.values()) {
            Sample<SafepointField> sample = new Sample<>(SafepointField.class)
                    .label(safepoint.operation)
                    .set(SafepointField.SECONDS, safepoint.whole.seconds());
            Span begin = safepoint.begin;
            if (begin != null) {
                // Up to JDK 22 the beginning also holds the JVM's clean-up tasks, so prefer the end of the waiting.
                long reached = safepoint.waiting == null ? begin.end() : safepoint.waiting.end();
                sample.set(SafepointField.SECONDS_TO_REACH, new Span(begin.start(), reached).seconds());
            }
            timeline.add(clock.time(safepoint.whole.start()), sample);
        }
        settled.clear();
    }
}
