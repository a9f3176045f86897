package dev.pauseline.app.cli;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.stats.Tally;
import java.io.IOException;

/** The part of the JSON summary on the heap and what flows through it. */
final class MemoryJson {
    private final Json json;
    private final Timeline timeline;
    private final TimeRange range;

    MemoryJson(Json json, Timeline timeline, TimeRange range) {
        this.json = json;
        this.timeline = timeline;
        this.range = range;
    }

    void write(KeyFigures figures) throws IOException {
        heap();
        if (figures.allocationBytesPerSecond().isPresent()) {
            json.object("allocation");
            json.whole("bytesPerSecond", figures.allocationBytesPerSecond().getAsDouble());
            json.flag("lowerBound", figures.allocationIsLowerBound());
            json.end();
        }
        promotion();
    }

    private Tally heapTally(HeapField field) {
        return Tally.of(timeline.heap().readings(), field, range);
    }

    private void heap() throws IOException {
        Tally before = heapTally(HeapField.USED_BEFORE);
        Tally after = heapTally(HeapField.USED_AFTER);
        if (before.count() + after.count() == 0) {
            return;
        }
        Tally capacity = heapTally(HeapField.CAPACITY);
        json.object("heap");
        json.whole("maxUsedBeforeBytes", before.max());
        json.whole("maxUsedAfterBytes", after.max());
        json.whole("lastUsedAfterBytes", after.last());
        json.whole("maxCapacityBytes", capacity.max());
        json.whole("lastCapacityBytes", capacity.last());
        json.end();
    }

    private void promotion() throws IOException {
        Samples<PromotionField> logged = timeline.samples(PromotionField.class);
        if (!logged.isEmpty()) {
            json.object("promotion");
            json.whole("lastAverageBytes", Tally.of(logged, PromotionField.AVERAGE, range).last());
            json.whole("lastPaddedAverageBytes", Tally.of(logged, PromotionField.PADDED_AVERAGE, range).last());
            json.end();
        }
    }
}
