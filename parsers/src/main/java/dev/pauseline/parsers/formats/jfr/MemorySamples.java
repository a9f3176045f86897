package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import dev.pauseline.parsers.formats.reports.TrackedCategories;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A chunk's readings of the whole process. Those of one moment come as many events, and become one row. */
final class MemorySamples {
    /** The JVM sends its periodic events one after the other, and most of them once a second. */
    private static final long MOMENT_NANOS = 200_000_000;

    private record Figure(long nanos, ProcessMemoryField field, double value) {}

    /** A category of Native Memory Tracking, or one of the code heaps. */
    private record Piece(long nanos, String name, double bytes) {}

    private final List<Figure> figures = new ArrayList<>();
    private final List<Piece> categories = new ArrayList<>();
    private final List<Piece> codeHeaps = new ArrayList<>();

    /** Null for a type that says nothing of memory. */
    @Nullable
    Consumer<Struct> readerOf(String type) {
        return switch (type) {
            case "jdk.ResidentSetSize" ->
                event -> {
                    add(event, ProcessMemoryField.RESIDENT, "size");
                    add(event, ProcessMemoryField.PEAK_RESIDENT, "peak");
                };
            case "jdk.DirectBufferStatistics" ->
                event -> {
                    add(event, ProcessMemoryField.DIRECT, "memoryUsed");
                    add(event, ProcessMemoryField.DIRECT_LIMIT, "maxCapacity");
                };
            case "jdk.ContainerMemoryUsage" -> event -> add(event, ProcessMemoryField.CONTAINER_USED, "memoryUsage");
            case "jdk.JavaThreadStatistics" -> event -> add(event, ProcessMemoryField.THREAD_COUNT, "activeCount");
            case "jdk.GCHeapMemoryUsage" -> event -> add(event, ProcessMemoryField.HEAP, "committed");
            case "jdk.NativeMemoryUsage" ->
                event -> categories.add(new Piece(event.startNanos(), event.text("type"), event.number("committed")));
            case "jdk.CodeCacheStatistics" ->
                event -> codeHeaps.add(new Piece(
                        event.startNanos(),
                        event.text("codeBlobType"),
                        event.number("reservedTopAddress")
                                - event.number("startAddress")
                                - event.number("unallocatedCapacity")));
            default -> null;
        };
    }

    private void add(Struct event, ProcessMemoryField field, String name) {
        figures.add(new Figure(event.startNanos(), field, event.number(name)));
    }

    /** The limit is NaN if there is none. */
    void release(TimelineBuilder timeline, Clock clock, double limitBytes) {
        NavigableMap<Long, Sample<ProcessMemoryField>> rows = new TreeMap<>();
        for (Figure figure : figures) {
            rowAt(rows, figure.nanos()).set(figure.field(), figure.value());
        }
        addUp(codeHeaps, rows, (sum, heap) -> TrackedCategories.addTo(sum, ProcessMemoryField.CODE, heap.bytes()));
        addUp(categories, rows, (sum, category) -> TrackedCategories.add(sum, category.name(), category.bytes()));
        rows.forEach((nanos, row) ->
                timeline.add(clock.time(nanos), row.set(ProcessMemoryField.CONTAINER_LIMIT, limitBytes)));
        clear();
    }

    /** The sums replace what the rows have. A piece that comes twice in a moment counts once. */
    private static void addUp(
            List<Piece> pieces,
            NavigableMap<Long, Sample<ProcessMemoryField>> rows,
            BiConsumer<Sample<ProcessMemoryField>, Piece> adder) {
        NavigableMap<Long, Sample<ProcessMemoryField>> sums = new TreeMap<>();
        Set<List<Object>> counted = new HashSet<>();
        for (Piece piece : pieces) {
            Sample<ProcessMemoryField> sum = rowAt(sums, piece.nanos());
            if (counted.add(List.of(sum, piece.name()))) {
                adder.accept(sum, piece);
            }
        }
        sums.forEach((nanos, sum) -> {
            Sample<ProcessMemoryField> row = rowAt(rows, nanos);
            sum.fillFrom(row);
            for (ProcessMemoryField field : ProcessMemoryField.values()) {
                row.set(field, sum.get(field));
            }
        });
    }

    private static Sample<ProcessMemoryField> rowAt(NavigableMap<Long, Sample<ProcessMemoryField>> rows, long nanos) {
        Long near = rows.floorKey(nanos + MOMENT_NANOS);
        return rows.computeIfAbsent(
                near != null && near >= nanos - MOMENT_NANOS ? near : nanos,
                any -> new Sample<>(ProcessMemoryField.class));
    }

    void clear() {
        figures.clear();
        categories.clear();
        codeHeaps.clear();
    }
}
