package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.formats.hotspot.PauseNames;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import dev.pauseline.parsers.formats.jfr.CollectionRecord.Collection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes the pauses, cycles and concurrent phases of one GC id, named as the text log of the same JVM names them. */
final class EventMaker {
    private static final String UNNAMED_PAUSE = "GC Pause";

    private final Configuration configuration;
    private final PauseNames pauseNames = new PauseNames();
    private boolean sawPauses;

    EventMaker(Configuration configuration) {
        this.configuration = configuration;
    }

    boolean sawPauses() {
        return sawPauses;
    }

    static boolean isCycle(Collection collection) {
        return switch (collection.name()) {
            case "G1Old", "ConcurrentMarkSweep", "Z", "ZGC Minor", "ZGC Major", "Shenandoah" -> true;
            default -> false;
        };
    }

    List<EventDraft> eventsOf(CollectionRecord record, Clock clock, Predicate<Span> failedDuring) {
        sawPauses |= !record.pauses.isEmpty();
        record.collections.sort(Comparator.comparing(Collection::span, Span.OUTER_FIRST));
        record.pauses.sort(Step.OUTER_FIRST);
        record.phases.sort(Step.OUTER_FIRST);
        List<EventDraft> events = new ArrayList<>();
        CollectionDetails details = new CollectionDetails(configuration);
        for (Step step : pausesOf(record)) {
            EventDraft pause = pause(record, step, clock);
            if (pause.kind == EventKind.FULL && configuration.uses(Collector.CMS) && failedDuring.test(step.span())) {
                pause.flags.add(EventFlag.CONCURRENT_MODE_FAILURE);
            }
            events.add(pause);
            details.addPause(step.span(), pause);
        }
        for (Collection collection : record.collections) {
            EventDraft whole = wholePause(collection, events, clock);
            if (whole == null) {
                whole = cycle(record, collection, clock);
                if (failedDuring.test(collection.span())) {
                    whole.flags.add(EventFlag.ABORTED);
                }
                passOnCause(whole, events);
                events.add(whole);
            }
            details.addCollection(collection.span(), whole);
        }
        record.details.forEach(details::read);

        events.forEach(event -> PinnedRegions.tellFromLackOfSpace(event, configuration));
        addConcurrentPhases(record, clock, events);
        return events;
    }

    /** Without pause events, a collection that stops the application from start to end still tells its pause. */
    private static List<Step> pausesOf(CollectionRecord record) {
        return record.pauses.isEmpty()
                ? record.collections.stream()
                        .filter(collection -> !isCycle(collection))
                        .map(collection -> Step.wall(UNNAMED_PAUSE, collection.span()))
                        .toList()
                : record.pauses;
    }

    private EventDraft pause(CollectionRecord record, Step step, Clock clock) {
        EventDraft pause = draft(record, step.span(), clock);
        pauseNames.apply(titleOf(step, record), pause);
        pause.name = generationOf(step, record) + pause.name;
        List<Step> phases = new ArrayList<>(record.phases);
        phases.removeIf(phase -> !step.span().contains(phase.span()));
        if (pause.kind == EventKind.YOUNG || pause.kind == EventKind.MIXED) {
            phases = YoungPhases.asLogged(phases, step.span(), configuration.uses(Collector.G1));
        }
        PhaseTree.addTo(pause, phases);
        ShenandoahSteps.applyUpgrade(pause);
        return pause;
    }

    private static String titleOf(Step pause, CollectionRecord record) {
        return switch (pause.name()) {
            case UNNAMED_PAUSE ->
                record.collections.isEmpty() ? UNNAMED_PAUSE : titleOf(record.collections.get(0), record.g1Type);
            case "Initial Mark" -> "Pause Initial Mark";
            case "Final Mark", "GC remark" -> "Pause Remark";
            case "GC cleanup" -> "Pause Cleanup";
            default -> pause.name();
        };
    }

    private static String titleOf(Collection collection, String g1Type) {
        return switch (collection.name()) {
            case "G1Full", "ParallelOld", "SerialOld", "ConcurrentMarkSweep" -> "Pause Full";
            case "DefNew", "ParNew", "ParallelScavenge" -> "Pause Young";
            case "G1New" ->
                switch (g1Type) {
                    case "" -> "Pause Young";
                    case "During Mark" -> "Pause Young (Normal)";
                    case "Initial Mark" -> "Pause Young (Concurrent Start)";
                    default -> "Pause Young (" + g1Type + ")";
                };
            default -> collection.name();
        };
    }

    /** The pause that is this whole collection, or null if the collection is a concurrent cycle. */
    private static @Nullable EventDraft wholePause(Collection collection, List<EventDraft> events, Clock clock) {
        double from = clock.time(collection.span().start());
        double to = clock.time(collection.span().end());
        for (EventDraft event : events) {
            boolean stopsThroughout = event.kind == EventKind.FULL || event.kind == EventKind.DEGENERATED;
            double middle = event.start + event.duration / 2;
            if (event.kind.isPause() && (!isCycle(collection) || (stopsThroughout && middle >= from && middle <= to))) {
                event.cause = causeOf(collection);
                return event;
            }
        }
        return null;
    }

    private static EventDraft cycle(CollectionRecord record, Collection collection, Clock clock) {
        EventDraft cycle = draft(record, collection.span(), clock);
        boolean young = collection.name().equals("ZGC Minor")
                || record.pauses.stream()
                        .anyMatch(pause -> pause.name().contains("(Young)")
                                && collection.span().contains(pause.span()));
        cycle.kind = young ? EventKind.YOUNG_CYCLE : EventKind.CYCLE;
        cycle.name = switch (collection.name()) {
            case "Z" -> "Garbage Collection";
            case "ZGC Minor" -> "Minor Collection";
            case "ZGC Major" -> "Major Collection";
            case "G1Old" -> "Concurrent Mark Cycle";
            default -> "Concurrent Cycle";
        };
        // The cause of a G1 or CMS cycle is only that of the latest pause.
        if (!collection.name().equals("G1Old") && !collection.name().equals("ConcurrentMarkSweep")) {
            cycle.cause = causeOf(collection);
        }
        return cycle;
    }

    private static void passOnCause(EventDraft cycle, List<EventDraft> events) {
        for (EventDraft event : events) {
            if (event.kind.isPause() && event.cause.isEmpty() && event.start >= cycle.start) {
                event.cause = cycle.cause;
            }
        }
    }

    /** Generational ZGC's log marks a step as of a minor cycle, or of the young or the old part of a major one. */
    private static String generationOf(Step step, CollectionRecord record) {
        return switch (record.collections.isEmpty()
                ? ""
                : record.collections.get(0).name()) {
            case "ZGC Minor" -> "y: ";
            case "ZGC Major" -> step.span().start() < record.oldCollectionNanos ? "Y: " : "O: ";
            default -> "";
        };
    }

    private static String causeOf(Collection collection) {
        return collection.cause().equals("unknown GCCause") ? "" : collection.cause();
    }

    /** Shenandoah also records each phase's inner timers as concurrent phases. Only the outer ones are kept. */
    private static void addConcurrentPhases(CollectionRecord record, Clock clock, List<EventDraft> events) {
        record.concurrentPhases.sort(Step.OUTER_FIRST);
        Span outer = null;
        for (Step step : record.concurrentPhases) {
            if (outer == null || !outer.contains(step.span())) {
                outer = step.span();
                EventDraft phase = draft(record, outer, clock);
                phase.kind = EventKind.CONCURRENT_PHASE;
                phase.name = generationOf(step, record) + step.name();
                events.add(phase);
            }
        }
    }

    private static EventDraft draft(CollectionRecord record, Span span, Clock clock) {
        EventDraft event = new EventDraft();
        event.gcId = (double) record.id;
        event.start = clock.time(span.start());
        event.duration = span.seconds();
        return event;
    }
}
