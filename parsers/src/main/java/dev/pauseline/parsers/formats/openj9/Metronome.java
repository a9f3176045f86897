package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.Token;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The metronome policy, which logs a synchronous collection singly but its many short pauses only as "heartbeat"
 * summaries. It commits its whole heap at the start, so the used bytes follow from the free ones.
 */
final class Metronome {
    private static final Token COUNT = Tag.attribute("quantumCount");
    private static final Token MEAN_MS = Tag.attribute("meanTimeMs");
    private static final Token MAX_MS = Tag.attribute("maxTimeMs");
    private static final Token MEAN_FREE = Tag.attribute("meanBytes");
    private static final Token FREE_BEFORE = Tag.attribute("bytesBefore");
    private static final Token FREE_AFTER = Tag.attribute("bytesAfter");

    private final TimelineBuilder timeline;
    private final Header header;
    private @Nullable EventDraft collection;
    private boolean inOperation;
    private double time = Double.NaN;
    private long quanta;
    private double quantaSeconds;
    private double longestQuantumSeconds;

    Metronome(TimelineBuilder timeline, Header header) {
        this.timeline = timeline;
        this.header = header;
    }

    static boolean writes(Tag operation) {
        String type = operation.text(Tag.TYPE);
        return type.equals("heartbeat") || type.equals("syncgc");
    }

    boolean isInOperation() {
        return inOperation;
    }

    TagOutcome begin(Tag operation, double endTime) {
        addCollection();
        inOperation = true;
        time = endTime;
        if (operation.text(Tag.TYPE).equals("heartbeat")) {
            return TagOutcome.UNDERSTOOD;
        }
        EventDraft pause = new EventDraft();
        pause.kind = EventKind.FULL;
        pause.name = "Synchronous GC";
        pause.duration = operation.seconds(Tag.TIME_MS);
        pause.start = endTime - pause.duration;
        pause.includeLine(operation.lineNumber());
        collection = Double.isNaN(pause.duration) ? null : pause;
        return TagOutcome.understoodIf(collection != null);
    }

    TagOutcome read(Tag tag) {
        double heap = header.maxHeapBytes();
        EventDraft pause = collection;
        if (pause != null) {
            pause.includeLine(tag.lineNumber());
        }
        if (tag.name().equals("/gc-op")) {
            addCollection();
        } else if (tag.name().equals("quanta")) {
            return readQuanta(tag);
        } else if (tag.name().equals("free-mem") && !Double.isNaN(heap)) {
            timeline.add(
                    time,
                    new Sample<>(OccupancyField.class)
                            .set(OccupancyField.USED, heap - tag.number(MEAN_FREE))
                            .set(OccupancyField.CAPACITY, heap));
        } else if (tag.name().equals("syncgc-info") && pause != null) {
            pause.cause = tag.text(Tag.REASON);
        } else if (tag.name().equals("free-mem-delta") && pause != null && !Double.isNaN(heap)) {
            pause.heap()
                    .set(HeapField.USED_BEFORE, heap - tag.number(FREE_BEFORE))
                    .set(HeapField.USED_AFTER, heap - tag.number(FREE_AFTER))
                    .set(HeapField.CAPACITY, heap);
        } else {
            return TagOutcome.PASSED_OVER;
        }
        return TagOutcome.UNDERSTOOD;
    }

    private TagOutcome readQuanta(Tag tag) {
        double seconds = tag.number(COUNT) * tag.seconds(MEAN_MS);
        double longest = tag.seconds(MAX_MS);
        if (Double.isNaN(seconds + longest)) {
            return TagOutcome.NOT_UNDERSTOOD;
        }
        quanta += (long) tag.number(COUNT);
        quantaSeconds += seconds;
        longestQuantumSeconds = Math.max(longestQuantumSeconds, longest);
        return TagOutcome.UNDERSTOOD;
    }

    private void addCollection() {
        if (collection != null) {
            timeline.stamp(collection.start);
            timeline.add(collection);
        }
        collection = null;
        inOperation = false;
    }

    void finish() {
        addCollection();
        if (quanta > 0) {
            String message = String.format(
                    Locale.ROOT,
                    "metronome logs its short pauses only in summaries, so the pause figures and the throughput leave"
                            + " out %d of them, %.1f ms in all, the longest %.1f ms",
                    quanta,
                    quantaSeconds * 1e3,
                    longestQuantumSeconds * 1e3);
            timeline.diagnostics().warn(Diagnostics.Problem.NO_LINE, ProblemKind.PAUSES_NOT_LOGGED, message);
            // Reading goes on after a missing part, and no pause may be told of twice.
            quanta = 0;
            quantaSeconds = 0;
            longestQuantumSeconds = 0;
        }
    }
}
