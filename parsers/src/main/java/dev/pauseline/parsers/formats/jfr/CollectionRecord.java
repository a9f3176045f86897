package dev.pauseline.parsers.formats.jfr;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;

/** All that was recorded under one GC id. Shenandoah can use an id for more than one collection. */
final class CollectionRecord {
    /** One jdk.GarbageCollection. */
    record Collection(String name, String cause, Span span, boolean paused) {}

    /** An event that is read only once it is known which pause or cycle it describes. */
    record Detail(String type, RecordedEvent event, long nanos) {}

    private static final int MAX_WORKERS = 4096;

    private static final Set<String> STEPS = Set.of(
            "jdk.GarbageCollection",
            "jdk.GCPhasePause",
            "jdk.GCPhasePauseLevel1",
            "jdk.GCPhasePauseLevel2",
            "jdk.GCPhasePauseLevel3",
            "jdk.GCPhasePauseLevel4",
            "jdk.GCPhaseParallel",
            "jdk.GCPhaseConcurrent",
            "jdk.G1GarbageCollection",
            "jdk.ZOldGarbageCollection",
            "jdk.ConcurrentModeFailure");

    final long id;
    final List<Collection> collections = new ArrayList<>(1);
    final List<Step> pauses = new ArrayList<>(1);
    final List<Step> phases = new ArrayList<>();
    final List<Step> concurrentPhases = new ArrayList<>(0);
    final List<Detail> details = new ArrayList<>();
    String g1Type = "";
    long oldCollectionNanos = Long.MAX_VALUE;
    long firstNanos = Long.MAX_VALUE;

    CollectionRecord(long id) {
        this.id = id;
    }

    static boolean reads(String type) {
        return STEPS.contains(type) || CollectionDetails.TYPES.contains(type);
    }

    static long idOf(RecordedEvent event) {
        return event.getLong(event.hasField("gcId") ? "gcId" : "statistics.gcId");
    }

    /** The JVM writes the heap before a collection at once, but the collection and its pauses only when it ends. */
    boolean isUnfinished() {
        return collections.isEmpty()
                && pauses.isEmpty()
                && details.stream().anyMatch(detail -> detail.type().equals("jdk.GCHeapSummary"));
    }

    void accept(String type, RecordedEvent event, Span span) {
        firstNanos = Math.min(firstNanos, span.start());
        switch (type) {
            case "jdk.GarbageCollection" ->
                collections.add(new Collection(
                        Fields.text(event, "name"),
                        Fields.text(event, "cause"),
                        span,
                        Fields.seconds(event, "sumOfPauses") > 0));
            case "jdk.G1GarbageCollection" -> g1Type = Fields.text(event, "type");
            case "jdk.ZOldGarbageCollection" -> oldCollectionNanos = span.start();
            case "jdk.GCPhasePause" -> pauses.add(Step.wall(Fields.text(event, "name"), span));
            case "jdk.GCPhaseConcurrent" -> concurrentPhases.add(Step.wall(Fields.text(event, "name"), span));
            case "jdk.GCPhaseParallel" -> {
                String name = Fields.text(event, "name");
                long worker = event.getLong("gcWorkerId");
                // G1 sends "YoungFreeCSet" and "NonYoungFreeCSet" for every region; "FreeCSet" covers them all.
                if (!name.endsWith("YoungFreeCSet") && worker >= 0 && worker < MAX_WORKERS) {
                    phases.add(new Step(name, (int) worker, span));
                }
            }
            default -> {
                if (type.startsWith("jdk.GCPhasePauseLevel")) {
                    phases.add(Step.wall(Fields.text(event, "name"), span));
                } else {
                    details.add(new Detail(type, event, span.start()));
                }
            }
        }
    }
}
