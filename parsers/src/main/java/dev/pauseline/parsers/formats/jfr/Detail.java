package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.Map;
import java.util.Set;

/** The figures of a summary or a statistic, kept until it is known which pause or cycle they describe. */
record Detail(String type, long nanos, Content content) {
    interface Content {
        void addTo(EventDraft owner, Configuration configuration);
    }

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

    static Detail of(String type, Struct event, long nanos) {
        return new Detail(
                type,
                nanos,
                switch (type) {
                    case "jdk.GCCPUTime" -> cpuTimes(event);
                    case "jdk.YoungGarbageCollection", "jdk.ZYoungGarbageCollection" -> tenuring(event);
                    case "jdk.EvacuationFailed" -> (owner, jvm) -> owner.flags.add(EventFlag.EVACUATION_FAILURE);
                    case "jdk.PromotionFailed" -> (owner, jvm) -> owner.flags.add(EventFlag.PROMOTION_FAILURE);
                    case "jdk.G1EvacuationYoungStatistics" -> copied(event, PromotionField.SURVIVED);
                    case "jdk.G1EvacuationOldStatistics" -> copied(event, PromotionField.PROMOTED);
                    case "jdk.ShenandoahEvacuationInformation" -> plan(event);
                    default -> summary(type, event);
                });
    }

    private static Content cpuTimes(Struct event) {
        double user = event.seconds("userTime");
        double system = event.seconds("systemTime");
        double real = event.seconds("realTime");
        return (owner, jvm) -> {
            if (owner.kind.isPause()) {
                owner.userSeconds = user;
                owner.systemSeconds = system;
                owner.realSeconds = real;
            }
        };
    }

    private static Content tenuring(Struct event) {
        double threshold = event.number("tenuringThreshold");
        return (owner, jvm) -> owner.sample(TenuringField.class)
                .set(TenuringField.THRESHOLD, threshold)
                .set(TenuringField.MAX_THRESHOLD, jvm.maxTenuringThreshold());
    }

    /** In a mixed pause, what is copied to old regions includes objects that were old already. */
    private static Content copied(Struct event, PromotionField field) {
        Struct statistics = event.part("statistics");
        double bytes = statistics.number("used") + statistics.number("directAllocated");
        return (owner, jvm) -> {
            if (owner.kind == EventKind.YOUNG) {
                owner.sample(PromotionField.class).set(field, bytes);
            }
        };
    }

    private static Content plan(Struct event) {
        Sample<EvacuationPlanField> plan = new Sample<>(EvacuationPlanField.class);
        PLAN.forEach((name, field) -> plan.set(field, event.number(name)));
        return (owner, jvm) -> owner.attachAtEnd(plan);
    }

    private static Content summary(String type, Struct event) {
        HeapSummary summary = new HeapSummary(event.text("when").equals("After GC"));
        switch (type) {
            case "jdk.GCHeapSummary" ->
                summary.whole(event.number("heapUsed"), event.part("heapSpace").number("committedSize"));
            case "jdk.G1HeapSummary" -> {
                summary.space(Space.EDEN, event.number("edenUsedSize"), event.number("edenTotalSize"));
                summary.space(Space.SURVIVOR, event.number("survivorUsedSize"), Double.NaN);
                summary.space(Space.OLD, event.number("oldGenUsedSize"), Double.NaN);
            }
            case "jdk.PSHeapSummary" -> {
                summary.space(Space.EDEN, event.part("edenSpace"), "size");
                summary.space(Space.SURVIVOR, event.part("fromSpace"), "size");
                summary.space(Space.OLD, event.part("oldObjectSpace"), "size");
            }
            default -> summary.space(Space.METASPACE, event.part("metaspace"), "committed");
        }
        return summary;
    }
}
