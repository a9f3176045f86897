package dev.pauseline.app.json;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.RegionHistory;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The part of the JSON summary on the heap and what flows through it. */
final class MemoryJson {
    private static final List<Space> REGION_SPACES =
            List.of(Space.EDEN, Space.SURVIVOR, Space.OLD, Space.HUMONGOUS, Space.ARCHIVE);

    private final Json json;
    private final RunStatistics statistics;
    private final Timeline timeline;

    MemoryJson(Json json, RunStatistics statistics) {
        this.json = json;
        this.statistics = statistics;
        this.timeline = statistics.timeline();
    }

    void write() throws IOException {
        heap();
        metaspace();
        regions();
        KeyFigures figures = statistics.figures();
        if (figures.allocationBytesPerSecond().isPresent()) {
            json.object("allocation");
            json.whole("bytesPerSecond", figures.allocationBytesPerSecond().getAsDouble());
            json.flag("lowerBound", figures.allocationIsLowerBound());
            json.end();
        }
        promotion(statistics.promotion());
        tenuring(timeline.samples(TenuringField.class));
    }

    private void heap() throws IOException {
        Tally before = statistics.tally(HeapField.USED_BEFORE);
        Tally after = statistics.tally(HeapField.USED_AFTER);
        if (before.count() + after.count() == 0) {
            return;
        }
        Tally capacity = statistics.tally(HeapField.CAPACITY);
        json.object("heap");
        json.whole("maxUsedBeforeBytes", before.max());
        json.whole("maxUsedAfterBytes", after.max());
        json.whole("lastUsedAfterBytes", after.last());
        json.whole("maxCapacityBytes", capacity.max());
        json.whole("lastCapacityBytes", capacity.last());
        json.end();
    }

    private void metaspace() throws IOException {
        Tally after = statistics.tally(HeapField.METASPACE_AFTER);
        if (after.count() > 0) {
            json.object("metaspace");
            json.whole("maxUsedAfterBytes", after.max());
            json.whole("lastUsedAfterBytes", after.last());
            json.end();
        }
    }

    /** From a G1 log's counts after each pause, or else from a recording's region events. */
    private void regions() throws IOException {
        Map<String, Tally> counts = new LinkedHashMap<>();
        for (Space space : REGION_SPACES) {
            Tally after = statistics.tally(HeapField.of(space, HeapField.Figure.REGIONS_AFTER));
            if (after.count() > 0) {
                counts.put(space.label(), after);
            }
        }
        if (counts.isEmpty() && !timeline.samples(RegionField.class).isEmpty()) {
            countRegionEvents(RegionHistory.of(timeline), counts);
        }
        if (counts.isEmpty()) {
            return;
        }
        json.object("regions");
        for (Map.Entry<String, Tally> type : counts.entrySet()) {
            json.object(type.getKey());
            json.whole("last", type.getValue().last());
            json.whole("max", type.getValue().max());
            json.end();
        }
        json.end();
    }

    private void countRegionEvents(RegionHistory history, Map<String, Tally> counts) {
        TimeRange range = statistics.sampledRange();
        for (String type : history.types()) {
            Tally tally = new Tally();
            for (int step = 0; step < history.size(); step++) {
                tally.add(range.contains(history.time(step)) ? history.count(type, step) : Double.NaN);
            }
            if (tally.count() > 0) {
                counts.put(type, tally);
            }
        }
    }

    private void promotion(PromotionForecast forecast) throws IOException {
        Rows rows = forecast.within(statistics.sampledRange());
        Tally promoted = forecast.promoted(statistics.sampledRange());
        int last = rows.to() - 1;
        if (rows.isEmpty() || (promoted.count() == 0 && Double.isNaN(forecast.paddedAverage(last)))) {
            return;
        }
        json.object("promotion");
        json.whole("totalBytes", promoted.total());
        json.whole("maxBytes", promoted.max());
        json.whole("bytesPerSecond", forecast.rate(statistics.sampledRange()).orElse(Double.NaN));
        if (!Double.isNaN(forecast.paddedAverage(last))) {
            json.whole("lastAverageBytes", forecast.average(last));
            json.whole("lastPaddedAverageBytes", forecast.paddedAverage(last));
            json.whole("lastFreeOldBytes", forecast.freeOld(last));
            json.flag("averageComputed", forecast.isAverageComputed(last));
            json.flag("paddedAverageComputed", forecast.isComputed(last));
            json.flag("approximate", forecast.isApproximate());
        }
        json.end();
    }

    private void tenuring(Samples<TenuringField> tables) throws IOException {
        Rows rows = tables.within(statistics.sampledRange());
        if (rows.isEmpty()) {
            return;
        }
        int last = rows.to() - 1;
        json.object("tenuring");
        json.whole("sampleCount", rows.count());
        json.whole("minThreshold", statistics.tally(TenuringField.THRESHOLD).min());
        json.object("last");
        json.whole("threshold", tables.get(TenuringField.THRESHOLD, last));
        json.whole("maxThreshold", tables.get(TenuringField.MAX_THRESHOLD, last));
        json.whole("desiredSurvivorBytes", tables.get(TenuringField.DESIRED_SURVIVOR_BYTES, last));
        if (tables.has(TenuringField.AGE_1)) {
            json.object("bytesByAge");
            for (int age = 1; age <= TenuringField.OLDEST_AGE; age++) {
                json.whole(Integer.toString(age), tables.get(TenuringField.ofAge(age), last));
            }
            json.end();
        }
        json.end();
        json.end();
    }
}
