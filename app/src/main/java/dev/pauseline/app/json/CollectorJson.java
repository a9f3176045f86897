package dev.pauseline.app.json;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.io.IOException;
import java.util.Optional;

/** The part of the JSON summary that only some collectors have. */
final class CollectorJson {
    private final Json json;
    private final Timeline timeline;
    private final TimeRange range;

    CollectorJson(Json json, Timeline timeline, TimeRange range) {
        this.json = json;
        this.timeline = timeline;
        this.range = range;
    }

    void write(Optional<RemsetAnswer> answer) throws IOException {
        remset(timeline.samples(RemsetField.class), answer);
        deduplication(timeline.samples(DeduplicationField.class));
        evacuationPlans(timeline.samples(EvacuationPlanField.class));
        freeSpace(timeline.samples(FreeSpaceField.class));
        runtimeTotals(timeline.samples(RuntimeTotalsField.class));
    }

    private void remset(Samples<RemsetField> summaries, Optional<RemsetAnswer> answer) throws IOException {
        Rows rows = summaries.within(range);
        if (rows.isEmpty() && answer.isEmpty()) {
            return;
        }
        json.object("remset");
        if (answer.isPresent()) {
            json.object("answer");
            json.text(
                    "dominantType", answer.get().dominantType().map(Json::name).orElse(""));
            json.text(
                    "costliestPhase",
                    answer.get().costliestPhase().map(Json::name).orElse(""));
            json.text("sentence", answer.get().sentence());
            FindingsJson.remedies(json, answer.get().remedies());
            json.end();
        }
        if (!rows.isEmpty()) {
            remsetSummaries(summaries, rows);
        }
        json.end();
    }

    private void remsetSummaries(Samples<RemsetField> summaries, Rows rows) throws IOException {
        int cumulativeCount = 0;
        int cumulative = -1;
        int largest = -1;
        double most = -1;
        for (int row = rows.from(); row < rows.to(); row++) {
            if (summaries.label(row).equals(RemsetField.CUMULATIVE)) {
                cumulativeCount++;
                cumulative = row;
            } else if (remsetBytes(summaries, row) > most) {
                most = remsetBytes(summaries, row);
                largest = row;
            }
        }
        json.whole("periodicCount", rows.count() - cumulativeCount);
        json.whole("cumulativeCount", cumulativeCount);
        remsetSummary("last", summaries, rows.to() - 1);
        remsetSummary("peak", summaries, largest);
        remsetSummary("cumulative", summaries, cumulative);
    }

    private static double remsetBytes(Samples<RemsetField> summaries, int row) {
        Tally bytes = new Tally();
        for (RegionType type : RegionType.values()) {
            bytes.add(summaries.get(RemsetField.of(type, Measure.BYTES), row));
        }
        return bytes.total();
    }

    private void remsetSummary(String name, Samples<RemsetField> summaries, int row) throws IOException {
        if (row < 0) {
            return;
        }
        json.object(name);
        json.text("kind", summaries.label(row));
        if (timeline.axis().isTimed()) {
            json.seconds("atSeconds", summaries.time(row));
        }
        for (RegionType type : RegionType.values()) {
            if (!Double.isNaN(summaries.get(RemsetField.of(type, Measure.BYTES), row))) {
                json.object(Json.name(type));
                for (Measure measure : Measure.values()) {
                    json.whole(Json.name(measure), summaries.get(RemsetField.of(type, measure), row));
                }
                json.end();
            }
        }
        json.whole("largestRegionIndex", summaries.get(RemsetField.LARGEST_REGION_INDEX, row));
        json.whole("largestRegionBytes", summaries.get(RemsetField.LARGEST_REGION_BYTES, row));
        json.whole("largestRegionCards", summaries.get(RemsetField.LARGEST_REGION_CARDS, row));
        json.whole("coarsenings", summaries.get(RemsetField.COARSENINGS, row));
        json.whole("refinedCards", summaries.get(RemsetField.REFINED_CARDS, row));
        json.whole("refinedBuffers", summaries.get(RemsetField.REFINED_BUFFERS, row));
        json.whole("mutatorBuffers", summaries.get(RemsetField.MUTATOR_BUFFERS, row));
        json.millis("refinementMs", summaries.get(RemsetField.REFINEMENT_SECONDS, row));
        json.millis("samplingMs", summaries.get(RemsetField.SAMPLING_SECONDS, row));
        json.end();
    }

    private void deduplication(Samples<DeduplicationField> passes) throws IOException {
        if (!passes.within(range).isEmpty()) {
            json.object("stringDeduplication");
            json.whole("count", passes.within(range).count());
            json.millis(
                    "totalMs",
                    Tally.of(passes, DeduplicationField.SECONDS, range).total());
            json.whole(
                    "newBytes",
                    Tally.of(passes, DeduplicationField.NEW_BYTES, range).total());
            json.whole(
                    "savedBytes",
                    Tally.of(passes, DeduplicationField.SAVED_BYTES, range).total());
            json.end();
        }
    }

    private void evacuationPlans(Samples<EvacuationPlanField> plans) throws IOException {
        Rows rows = plans.within(range);
        if (rows.isEmpty()) {
            return;
        }
        json.object("shenandoah");
        json.whole("evacuationCount", rows.count());
        json.object("totals");
        for (EvacuationPlanField field : EvacuationPlanField.values()) {
            json.whole(nameOf(field), Tally.of(plans, field, range).total());
        }
        json.end();
        json.object("last");
        for (EvacuationPlanField field : EvacuationPlanField.values()) {
            json.whole(nameOf(field), plans.get(field, rows.to() - 1));
        }
        json.end();
        json.end();
    }

    /** After the fields of jdk.ShenandoahEvacuationInformation. */
    private static String nameOf(EvacuationPlanField field) {
        return switch (field) {
            case COLLECTION_SET_REGIONS -> "collectionSetRegions";
            case COLLECTION_SET_USED_BYTES -> "collectionSetUsedBefore";
            case COLLECTION_SET_LIVE_BYTES -> "collectionSetUsedAfter";
            case OLD_BYTES_TO_COPY -> "collectedOld";
            case PROMOTED_BYTES_TO_COPY -> "collectedPromoted";
            case YOUNG_BYTES_TO_COPY -> "collectedYoung";
            case HUMONGOUS_REGIONS_PROMOTED_IN_PLACE -> "regionsPromotedHumongous";
            case REGULAR_REGIONS_PROMOTED_IN_PLACE -> "regionsPromotedRegular";
            case PROMOTED_IN_PLACE_GARBAGE_BYTES -> "regularPromotedGarbage";
            case PROMOTED_IN_PLACE_FREE_BYTES -> "regularPromotedFree";
            case FREE_REGIONS -> "freeRegions";
            case IMMEDIATE_REGIONS -> "regionsImmediate";
            case IMMEDIATE_BYTES -> "immediateSize";
            case COLLECTION_SET_GARBAGE_BYTES -> "collectionSetGarbage";
        };
    }

    private void freeSpace(Samples<FreeSpaceField> samples) throws IOException {
        Rows rows = samples.within(range);
        if (rows.isEmpty()) {
            return;
        }
        int last = rows.to() - 1;
        json.object("freeSpace");
        json.whole("sampleCount", rows.count());
        json.whole(
                "minFreeBytes",
                Tally.of(samples, FreeSpaceField.FREE_BYTES, range).min());
        json.whole(
                "minLargestBlockBytes",
                Tally.of(samples, FreeSpaceField.LARGEST_BLOCK_BYTES, range).min());
        json.object("last");
        json.whole("poolBytes", samples.get(FreeSpaceField.POOL_BYTES, last));
        json.whole("usedBytes", samples.get(FreeSpaceField.USED_BYTES, last));
        json.whole("freeBytes", samples.get(FreeSpaceField.FREE_BYTES, last));
        json.whole("freeListBytes", samples.get(FreeSpaceField.FREE_LIST_BYTES, last));
        json.whole("largestBlockBytes", samples.get(FreeSpaceField.LARGEST_BLOCK_BYTES, last));
        json.whole("blocks", samples.get(FreeSpaceField.FREE_BLOCKS, last));
        json.whole("largeObjects", samples.get(FreeSpaceField.LARGE_OBJECTS, last));
        json.whole("reserveBytes", samples.get(FreeSpaceField.RESERVE_BYTES, last));
        json.number("fragmentation", samples.get(FreeSpaceField.FRAGMENTATION, last));
        json.number("internalFragmentation", samples.get(FreeSpaceField.INTERNAL_FRAGMENTATION, last));
        json.end();
        json.end();
    }

    private void runtimeTotals(Samples<RuntimeTotalsField> totals) throws IOException {
        Rows rows = totals.within(range);
        if (rows.isEmpty()) {
            return;
        }
        int last = rows.to() - 1;
        json.object("runtimeTotals");
        json.whole("collections", totals.get(RuntimeTotalsField.COLLECTIONS, last));
        json.millis("pauseMs", totals.get(RuntimeTotalsField.PAUSE_SECONDS, last));
        json.millis("longestPauseMs", totals.get(RuntimeTotalsField.LONGEST_PAUSE_SECONDS, last));
        json.millis("collectionMs", totals.get(RuntimeTotalsField.COLLECTION_SECONDS, last));
        json.millis("longestCollectionMs", totals.get(RuntimeTotalsField.LONGEST_COLLECTION_SECONDS, last));
        json.millis("prepareMs", totals.get(RuntimeTotalsField.PREPARE_SECONDS, last));
        json.millis("markMs", totals.get(RuntimeTotalsField.MARK_SECONDS, last));
        json.millis("sweepMs", totals.get(RuntimeTotalsField.SWEEP_SECONDS, last));
        json.whole("peakPoolBytes", totals.get(RuntimeTotalsField.PEAK_POOL_BYTES, last));
        json.whole("allocatedBytes", totals.get(RuntimeTotalsField.ALLOCATED_BYTES, last));
        json.end();
    }
}
