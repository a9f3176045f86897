package dev.pauseline.app.export;

import dev.pauseline.app.format.EventText;
import dev.pauseline.app.format.LogText;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.EventsByType;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.store.Rows;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The pauses and concurrent events of a range as CSV, in order of their start. An unknown figure is an empty cell. */
public final class EventsCsv {
    private static final List<String> COLUMNS = List.of(
            "start_s",
            "start_time",
            "gc_id",
            "is_pause",
            "kind",
            "name",
            "cause",
            "flags",
            "duration_ms",
            "heap_before_bytes",
            "heap_after_bytes",
            "heap_capacity_bytes",
            "young_before_bytes",
            "young_after_bytes",
            "old_before_bytes",
            "old_after_bytes",
            "metaspace_after_bytes",
            "promoted_bytes",
            "user_ms",
            "system_ms",
            "real_ms");

    private final Timeline timeline;
    private final CSVPrinter csv;
    private final PhaseBreakdown breakdown;
    private final PromotionForecast promotion;
    private final double[] split;
    private final List<Integer> segments = new ArrayList<>();

    private EventsCsv(Timeline timeline, CSVPrinter csv, PromotionForecast promotion) {
        this.timeline = timeline;
        this.csv = csv;
        this.promotion = promotion;
        this.breakdown = new PhaseBreakdown(timeline);
        this.split = new double[breakdown.segments().size()];
    }

    public static void write(Timeline timeline, TimeRange range, OutputStream out) throws IOException {
        RunStatistics statistics = new RunStatistics(timeline, range);
        CSVPrinter csv =
                CSVFormat.RFC4180.print(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)));
        new EventsCsv(timeline, csv, statistics.promotion()).write(statistics);
        csv.flush();
    }

    private void write(RunStatistics statistics) throws IOException {
        Events pauses = timeline.pauses();
        Events concurrent = timeline.concurrent();
        Rows rows = pauses.overlapping(statistics.sampledRange());
        EventsByType others = statistics.concurrentByType();
        List<Integer> byStart = Arrays.stream(others.rows(others.types()))
                .boxed()
                .sorted(Comparator.comparingDouble(concurrent::start))
                .toList();
        findSegments(rows);
        header();
        int next = 0;
        for (int row = rows.from(); row < rows.to(); row++) {
            while (next < byStart.size() && concurrent.start(byStart.get(next)) < pauses.start(row)) {
                event(concurrent, byStart.get(next++));
            }
            event(pauses, row);
        }
        for (int row : byStart.subList(next, byStart.size())) {
            event(concurrent, row);
        }
    }

    /** Only the segments that some pause has get a column. */
    private void findSegments(Rows rows) {
        boolean[] used = new boolean[split.length];
        for (int row = rows.from(); row < rows.to(); row++) {
            if (!timeline.pauses().phaseRows(row).isEmpty()) {
                breakdown.split(row, split);
                for (int segment = 0; segment < split.length; segment++) {
                    used[segment] |= split[segment] > 0;
                }
            }
        }
        IntStream.range(0, used.length).filter(segment -> used[segment]).forEach(segments::add);
    }

    private void header() throws IOException {
        List<String> columns = new ArrayList<>(COLUMNS);
        for (int segment : segments) {
            columns.add(text("phase_ms: " + breakdown.segments().get(segment)));
        }
        csv.printRecord(columns);
    }

    private void event(Events events, int row) throws IOException {
        EventType type = events.type(row);
        boolean pause = type.kind().isPause();
        number(timeline.axis().isTimed() ? events.start(row) : Double.NaN, 6);
        csv.print(timeline.axis().millisecondAt(events.start(row)).orElse(null));
        number(events.gcId(row), 0);
        csv.print(pause);
        csv.print(type.kind().label());
        csv.print(text(type.name()));
        csv.print(text(type.cause()));
        csv.print(EventText.flags(type, "; "));
        millis(events.duration(row));
        memory(events.heapRow(row, timeline.heap()));
        int promotionRow = pause ? promotion.rowOfPause(row) : -1;
        number(promotionRow < 0 ? Double.NaN : promotion.promoted(promotionRow), 0);
        millis(events.userSeconds(row));
        millis(events.systemSeconds(row));
        millis(events.realSeconds(row));
        boolean hasPhases = pause && !events.phaseRows(row).isEmpty();
        if (hasPhases) {
            breakdown.split(row, split);
        }
        for (int segment : segments) {
            millis(hasPhases ? split[segment] : Double.NaN);
        }
        csv.println();
    }

    private void memory(int reading) throws IOException {
        Heap heap = timeline.heap();
        boolean read = reading >= 0;
        number(read ? heap.usedBefore(reading) : Double.NaN, 0);
        number(read ? heap.usedAtEnd(reading) : Double.NaN, 0);
        number(read ? heap.capacity(reading) : Double.NaN, 0);
        for (Space space : List.of(Space.YOUNG, Space.OLD)) {
            number(read ? heap.before(space, reading) : Double.NaN, 0);
            number(read ? heap.after(space, reading) : Double.NaN, 0);
        }
        number(read ? heap.after(Space.METASPACE, reading) : Double.NaN, 0);
    }

    private void millis(double seconds) throws IOException {
        number(seconds * 1000, 6);
    }

    private void number(double value, int places) throws IOException {
        csv.print(
                Double.isFinite(value)
                        ? BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places)
                                .stripTrailingZeros()
                                .toPlainString()
                        : null);
    }

    /** A spreadsheet would run a cell that begins like a formula, also one that it cut off at a semicolon. */
    static String text(String fromLog) {
        return fromLog.isEmpty() || fromLog.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == ' ')
                ? fromLog
                : LogText.oneLine(fromLog).replaceAll("(^|;)([\\s\"]*[=+@-])", "$1'$2");
    }
}
