package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.formats.jfr.CollectionRecord.Age;
import dev.pauseline.parsers.formats.jfr.CollectionRecord.Detail;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import org.jspecify.annotations.Nullable;

/** Adds the summaries and statistics of one GC id to the pauses and cycles that they describe. */
final class CollectionDetails {
    static final Set<String> TYPES = Set.of(
            "jdk.GCHeapSummary",
            "jdk.G1HeapSummary",
            "jdk.PSHeapSummary",
            "jdk.MetaspaceSummary",
            "jdk.GCCPUTime",
            "jdk.YoungGarbageCollection",
            "jdk.ZYoungGarbageCollection",
            "jdk.TenuringDistribution",
            "jdk.EvacuationFailed",
            "jdk.PromotionFailed",
            "jdk.G1EvacuationYoungStatistics",
            "jdk.G1EvacuationOldStatistics",
            "jdk.ShenandoahEvacuationInformation");

    private static final Map<String, EvacuationPlanField> PLAN = Map.ofEntries(
            Map.entry("cSetRegions", EvacuationPlanField.COLLECTION_SET_REGIONS),
            Map.entry("cSetUsedBefore", EvacuationPlanField.COLLECTION_SET_USED_BYTES),
            Map.entry("cSetUsedAfter", EvacuationPlanField.COLLECTION_SET_LIVE_BYTES),
            Map.entry("collectedOld", EvacuationPlanField.OLD_BYTES_TO_COPY),
            Map.entry("collectedPromoted", EvacuationPlanField.PROMOTED_BYTES_TO_COPY),
            Map.entry("collectedYoung", EvacuationPlanField.YOUNG_BYTES_TO_COPY),
            Map.entry("regionsPromotedHumongous", EvacuationPlanField.HUMONGOUS_REGIONS_PROMOTED_IN_PLACE),
            Map.entry("regionsPromotedRegular", EvacuationPlanField.REGULAR_REGIONS_PROMOTED_IN_PLACE),
            Map.entry("regularPromotedGarbage", EvacuationPlanField.PROMOTED_IN_PLACE_GARBAGE_BYTES),
            Map.entry("regularPromotedFree", EvacuationPlanField.PROMOTED_IN_PLACE_FREE_BYTES),
            Map.entry("freeRegions", EvacuationPlanField.FREE_REGIONS),
            Map.entry("regionsImmediate", EvacuationPlanField.IMMEDIATE_REGIONS),
            Map.entry("immediateBytes", EvacuationPlanField.IMMEDIATE_BYTES));

    private final Configuration configuration;
    private final NavigableMap<Long, EventDraft> pauses = new TreeMap<>();
    private final NavigableMap<Long, EventDraft> collections = new TreeMap<>();

    CollectionDetails(Configuration configuration) {
        this.configuration = configuration;
    }

    void addPause(Span span, EventDraft pause) {
        pauses.put(span.start(), pause);
    }

    void addCollection(Span span, EventDraft pauseOrCycle) {
        collections.put(span.start(), pauseOrCycle);
    }

    void read(Detail detail) {
        boolean ofPause =
                detail.type().equals("jdk.GCCPUTime") || detail.type().equals("jdk.ShenandoahEvacuationInformation");
        EventDraft owner = ownerAt(detail.nanos(), ofPause);
        if (owner != null) {
            read(detail.type(), detail.event(), owner);
        }
    }

    void read(Age age) {
        EventDraft owner = ownerAt(age.nanos(), false);
        if (owner != null && age.age() >= 1 && age.age() <= TenuringField.OLDEST_AGE) {
            owner.sample(TenuringField.class).set(TenuringField.ofAge(age.age()), age.bytes());
        }
    }

    private @Nullable EventDraft ownerAt(long nanos, boolean ofPause) {
        NavigableMap<Long, EventDraft> owners =
                (ofPause && !pauses.isEmpty()) || collections.isEmpty() ? pauses : collections;
        // A summary can be stamped just outside what it describes.
        Map.Entry<Long, EventDraft> owner = owners.floorEntry(nanos);
        owner = owner == null ? owners.firstEntry() : owner;
        return owner == null ? null : owner.getValue();
    }

    private void read(String type, RecordedEvent event, EventDraft owner) {
        switch (type) {
            case "jdk.GCCPUTime" -> {
                if (owner.kind.isPause()) {
                    owner.userSeconds = Fields.seconds(event, "userTime");
                    owner.systemSeconds = Fields.seconds(event, "systemTime");
                    owner.realSeconds = Fields.seconds(event, "realTime");
                }
            }
            case "jdk.YoungGarbageCollection", "jdk.ZYoungGarbageCollection" ->
                owner.sample(TenuringField.class)
                        .set(TenuringField.THRESHOLD, Fields.number(event, "tenuringThreshold"))
                        .set(TenuringField.MAX_THRESHOLD, configuration.maxTenuringThreshold());
            case "jdk.EvacuationFailed" -> owner.flags.add(EventFlag.EVACUATION_FAILURE);
            case "jdk.PromotionFailed" -> owner.flags.add(EventFlag.PROMOTION_FAILURE);
            case "jdk.G1EvacuationYoungStatistics" -> readCopied(event, owner, PromotionField.SURVIVED);
            case "jdk.G1EvacuationOldStatistics" -> readCopied(event, owner, PromotionField.PROMOTED);
            case "jdk.ShenandoahEvacuationInformation" -> {
                Sample<EvacuationPlanField> plan = new Sample<>(EvacuationPlanField.class);
                PLAN.forEach((name, field) -> plan.set(field, Fields.number(event, name)));
                owner.attachAtEnd(plan);
            }
            default -> readSummary(type, event, owner);
        }
    }

    /** In a mixed pause, what is copied to old regions includes objects that were old already. */
    private static void readCopied(RecordedEvent event, EventDraft owner, PromotionField field) {
        if (owner.kind == EventKind.YOUNG) {
            RecordedObject statistics = Fields.part(event, "statistics");
            double bytes = Fields.number(statistics, "used") + Fields.number(statistics, "directAllocated");
            owner.sample(PromotionField.class).set(field, bytes);
        }
    }

    private void readSummary(String type, RecordedEvent event, EventDraft owner) {
        boolean after = Fields.text(event, "when").equals("After GC");
        // Young pauses run inside a G1 or CMS cycle, so its "before" and "after" are no transition. The "after" of one
        // that was given up dates from before the full collection that replaced it.
        boolean spansPauses = owner.kind == EventKind.CYCLE
                && (configuration.uses(Collector.G1) || configuration.uses(Collector.CMS));
        if (spansPauses && (!after || owner.flags.contains(EventFlag.ABORTED))) {
            return;
        }
        Reading reading = new Reading(owner.heap(), after);
        switch (type) {
            case "jdk.GCHeapSummary" -> {
                owner.heap()
                        .set(after ? HeapField.USED_AFTER : HeapField.USED_BEFORE, Fields.number(event, "heapUsed"));
                if (after) {
                    owner.heap()
                            .set(HeapField.CAPACITY, Fields.number(Fields.part(event, "heapSpace"), "committedSize"));
                }
            }
            case "jdk.G1HeapSummary" -> {
                reading.set(Space.EDEN, Fields.number(event, "edenUsedSize"), Fields.number(event, "edenTotalSize"));
                reading.set(Space.SURVIVOR, Fields.number(event, "survivorUsedSize"), Double.NaN);
                reading.set(Space.OLD, Fields.number(event, "oldGenUsedSize"), Double.NaN);
            }
            case "jdk.PSHeapSummary" -> {
                reading.set(Space.EDEN, Fields.part(event, "edenSpace"), "size");
                reading.set(Space.SURVIVOR, Fields.part(event, "fromSpace"), "size");
                reading.set(Space.OLD, Fields.part(event, "oldObjectSpace"), "size");
            }
            default -> reading.set(Space.METASPACE, Fields.part(event, "metaspace"), "committed");
        }
    }

    private record Reading(Sample<HeapField> heap, boolean after) {
        void set(Space space, @Nullable RecordedObject sizes, String capacityField) {
            set(space, Fields.number(sizes, "used"), after ? Fields.number(sizes, capacityField) : Double.NaN);
        }

        void set(Space space, double used, double capacity) {
            heap.set(HeapField.of(space, after ? Figure.AFTER : Figure.BEFORE), used);
            if (after) {
                heap.set(HeapField.of(space, Figure.CAPACITY), capacity);
            }
        }
    }
}
