package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that was recorded under one GC id. Shenandoah can use an id for more than one collection. */
final class CollectionRecord {
    /** One jdk.GarbageCollection. */
    record Collection(String name, String cause, Span span, boolean paused) {}

    /** Adds an event of one type to its record. */
    interface Reader {
        void read(CollectionRecord record, Struct event, Span span);
    }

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

    private @Nullable Sample<TenuringField> ages;

    CollectionRecord(long id) {
        this.id = id;
    }

    static boolean reads(String type) {
        return STEPS.contains(type) || Detail.TYPES.contains(type);
    }

    /** The JVM writes the heap before a collection at once, but the collection and its pauses only when it ends. */
    boolean isUnfinished() {
        return collections.isEmpty()
                && pauses.isEmpty()
                && details.stream().anyMatch(detail -> detail.type().equals("jdk.GCHeapSummary"));
    }

    void accept(Reader reader, Struct event, Span span) {
        firstNanos = Math.min(firstNanos, span.start());
        reader.read(this, event, span);
    }

    static Reader readerOf(String type) {
        return switch (type) {
            case "jdk.GarbageCollection" ->
                (record, event, span) -> record.collections.add(new Collection(
                        event.text("name"), event.text("cause"), span, event.seconds("sumOfPauses") > 0));
            case "jdk.G1GarbageCollection" -> (record, event, span) -> record.g1Type = event.text("type");
            case "jdk.ZOldGarbageCollection" -> (record, event, span) -> record.oldCollectionNanos = span.start();
            case "jdk.GCPhasePause" -> (record, event, span) -> record.pauses.add(Step.wall(event.text("name"), span));
            case "jdk.GCPhaseConcurrent" ->
                (record, event, span) -> record.concurrentPhases.add(Step.wall(event.text("name"), span));
            case "jdk.GCPhaseParallel" ->
                (record, event, span) -> record.addWorkerStep(event.text("name"), event.whole("gcWorkerId"), span);
            case "jdk.TenuringDistribution" ->
                (record, event, span) -> record.addAge(event.whole("age"), event.number("size"), span);
            default ->
                type.startsWith("jdk.GCPhasePauseLevel")
                        ? (record, event, span) -> record.phases.add(Step.wall(event.text("name"), span))
                        : (record, event, span) -> record.details.add(Detail.of(type, event, span.start()));
        };
    }

    private void addWorkerStep(String name, long worker, Span span) {
        // G1 sends "YoungFreeCSet" and "NonYoungFreeCSet" for every region; "FreeCSet" covers them all.
        if (!name.endsWith("YoungFreeCSet") && worker >= 0 && worker < MAX_WORKERS) {
            phases.add(new Step(name, (int) worker, span));
        }
    }

    /** Each age is an event of its own. One that comes again begins another collection's table. */
    private void addAge(long age, double bytes, Span span) {
        if (age < 1 || age > TenuringField.OLDEST_AGE) {
            return;
        }
        TenuringField field = TenuringField.ofAge((int) age);
        if (ages == null || ages.has(field)) {
            Sample<TenuringField> table = new Sample<>(TenuringField.class);
            details.add(new Detail(
                    "jdk.TenuringDistribution",
                    span.start(),
                    (owner, jvm) -> owner.sample(TenuringField.class).fillFrom(table)));
            ages = table;
        }
        ages.set(field, bytes);
    }
}
