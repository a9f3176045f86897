package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.model.series.ClassHistogramField;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.GcCpuField;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RunField;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.series.ThrottlingField;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every series of the model. Captures hold the names of these constants and of their fields, so those must stay. */
enum StoredSeries {
    ALLOCATION(AllocationField.class),
    CLASS_HISTOGRAM(ClassHistogramField.class),
    DEDUPLICATION(DeduplicationField.class),
    EVACUATION_PLAN(EvacuationPlanField.class),
    FATAL_ERROR(FatalErrorField.class),
    FREE_SPACE(FreeSpaceField.class),
    GC_CPU(GcCpuField.class),
    GC_LOCKER(GcLockerField.class),
    HEAP(HeapField.class),
    OCCUPANCY(OccupancyField.class),
    OUT_OF_MEMORY(OutOfMemoryField.class),
    PROCESS_MEMORY(ProcessMemoryField.class),
    PROMOTION(PromotionField.class),
    REGION(RegionField.class),
    REMSET(RemsetField.class),
    RUN(RunField.class),
    RUNTIME_TOTALS(RuntimeTotalsField.class),
    SAFEPOINT(SafepointField.class),
    STALL(StallField.class),
    TENURING(TenuringField.class),
    THROTTLING(ThrottlingField.class);

    private static final Map<Class<?>, StoredSeries> BY_FIELDS =
            Stream.of(values()).collect(Collectors.toMap(series -> series.fields, series -> series));

    private final Class<? extends Enum<?>> fields;

    StoredSeries(Class<? extends Enum<?>> fields) {
        this.fields = fields;
    }

    static StoredSeries of(Class<?> fields) {
        return Objects.requireNonNull(BY_FIELDS.get(fields), () -> fields + " needs a row in StoredSeries");
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // An enum's constants cannot each have their own type.
    Sample<?> blank() {
        return new Sample(fields);
    }
}
