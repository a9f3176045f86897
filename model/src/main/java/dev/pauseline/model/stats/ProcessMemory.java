package dev.pauseline.model.stats;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts of a run's process at each moment at which anything of it was read, whatever the sources. The parts are
 * mostly committed bytes, so they need not add up to the resident size. What no source gives is NaN.
 */
public final class ProcessMemory {
    /** From here on, a GC log gives the committed metaspace where it gave the reserved. */
    private static final int FIRST_JDK_WITH_COMMITTED_METASPACE = 16;

    private static final Pattern OF_THE_PROCESS = Pattern.compile("(?i)mem|rss|resident|working.?set|container");
    private static final Pattern OF_SOMETHING_ELSE = Pattern.compile(
            "(?i)heap|jvm.?(mem|buffer|gc)|limit|request|cache|swap|virtual|free|available|metaspace|direct|network|disk|_fs_");

    private final Timeline timeline;
    private final Map<ProcessMemoryField, Readings> readings = new EnumMap<>(ProcessMemoryField.class);
    private final Map<ProcessMemoryField, double[]> columns = new EnumMap<>(ProcessMemoryField.class);
    private final double[] times;
    private final ProcessMemoryField mallocSource;

    public static ProcessMemory of(Timeline timeline) {
        return timeline.derived(ProcessMemory.class, ProcessMemory::new);
    }

    private ProcessMemory(Timeline timeline) {
        this.timeline = timeline;
        Samples<ProcessMemoryField> samples = timeline.samples(ProcessMemoryField.class);
        for (ProcessMemoryField field : ProcessMemoryField.values()) {
            readings.put(field, Readings.of(samples, field));
        }
        if (!timeline.overlays().isEmpty()
                && readings(ProcessMemoryField.RESIDENT).size() <= 1) {
            Spikes.of(timeline).stream()
                    .filter(placed -> isResidentSize(placed.overlay()) && placed.overlapsRun())
                    .findFirst()
                    .ifPresent(this::addResident);
        }
        times = Readings.of(samples.all(), samples::time, row -> 0)
                .mergedWith(readings(ProcessMemoryField.RESIDENT))
                .times();
        if (times.length > 0) {
            addCollections();
        }
        // The first sees the most, but one reading shows no trend.
        mallocSource = Stream.of(
                        ProcessMemoryField.MALLOC_OUTSTANDING,
                        ProcessMemoryField.MALLOC_PROFILED,
                        ProcessMemoryField.TRACKED_FOR_APPLICATION)
                .filter(field -> readings(field).size() >= Math.min(2, times.length))
                .findFirst()
                .orElse(ProcessMemoryField.MALLOC_OUTSTANDING);
        readings.forEach((field, values) -> {
            if (values.size() > 0) {
                columns.put(field, values.at(times));
            }
        });
    }

    /** By the name of its column or its file, as in "container_memory_working_set_bytes" or "Memory usage.csv". */
    private static boolean isResidentSize(Overlay overlay) {
        // The labels of a Prometheus series name the pod, which can be called anything.
        String names = overlay.content().column().replaceAll("\\{.*}", "") + " " + overlay.name();
        return overlay.content().measure() == Overlay.Measure.BYTES
                && OF_THE_PROCESS.matcher(names).find()
                && !OF_SOMETHING_ELSE.matcher(names).find();
    }

    private void addResident(Spikes placed) {
        add(
                ProcessMemoryField.RESIDENT,
                Readings.of(
                        placed.rowsWithin(timeline.span()),
                        placed::time,
                        placed.overlay().values()::value));
    }

    /** Collections tell the heap and the classes too, which serves where those were not read with the rest. */
    private void addCollections() {
        Samples<HeapField> collections = timeline.heap().readings();
        boolean committed = timeline.source().format() == Format.JFR
                || timeline.jvm()
                        .jdk()
                        .filter(jdk -> jdk.oldest() >= FIRST_JDK_WITH_COMMITTED_METASPACE)
                        .isPresent();
        if (readings(ProcessMemoryField.HEAP).size() <= times.length / 2) {
            add(ProcessMemoryField.HEAP, Readings.of(collections, HeapField.CAPACITY));
        }
        if (readings(ProcessMemoryField.CLASSES).size() <= times.length / 2) {
            add(
                    ProcessMemoryField.CLASSES,
                    Readings.of(collections, committed ? HeapField.METASPACE_CAPACITY : HeapField.METASPACE_AFTER));
        }
    }

    private void add(ProcessMemoryField field, Readings more) {
        readings.put(field, more.mergedWith(readings(field)));
    }

    private Readings readings(ProcessMemoryField field) {
        return Objects.requireNonNull(readings.get(field));
    }

    public int size() {
        return times.length;
    }

    public double time(int row) {
        return times[row];
    }

    public Rows within(TimeRange range) {
        int from = Arrays.binarySearch(times, range.from());
        int to = Arrays.binarySearch(times, range.to());
        return new Rows(from < 0 ? -from - 1 : from, to < 0 ? -to - 1 : to + 1);
    }

    public boolean has(ProcessMemoryField field) {
        return columns.containsKey(field);
    }

    public double get(ProcessMemoryField field, int row) {
        double[] column = columns.get(field);
        return column == null ? Double.NaN : column[row];
    }

    /** The rows of a range from the first reading of a field to its last. Beyond them it only seems to be level. */
    public Rows measured(ProcessMemoryField field, TimeRange range) {
        return readings(field)
                .span()
                .filter(span -> span.isNear(range, 0))
                .map(span -> within(span.clippedTo(range)))
                .orElse(new Rows(0, 0));
    }

    /** The container's limit: the user's, or else the latest that was read by then. NaN if none is known. */
    public double limitAt(double time) {
        if (timeline.assumptions().memoryLimitBytes().isPresent()) {
            return timeline.assumptions().memoryLimitBytes().getAsDouble();
        }
        int row = Math.max(0, within(new TimeRange(time, time)).to() - 1);
        double limit = get(ProcessMemoryField.CONTAINER_LIMIT, row);
        return Double.isNaN(limit) ? get(ProcessMemoryField.CONTAINER_LIMIT, times.length - 1) : limit;
    }

    /** The resident size without the mapped files, as far as those are known. The kernel drops them before it kills. */
    public double heldBytes(int row) {
        return get(ProcessMemoryField.RESIDENT, row) - orZero(get(ProcessMemoryField.RESIDENT_FILES, row));
    }

    /** The field that a part is read from. */
    public ProcessMemoryField sourceOf(MemoryPart part) {
        return switch (part) {
            case HEAP -> ProcessMemoryField.HEAP;
            case CLASSES -> ProcessMemoryField.CLASSES;
            case CODE -> ProcessMemoryField.CODE;
            case THREADS -> ProcessMemoryField.THREADS;
            case DIRECT -> ProcessMemoryField.DIRECT;
            case GC -> ProcessMemoryField.GC;
            case JVM -> ProcessMemoryField.JVM;
            case MALLOC -> mallocSource;
            case ALLOCATOR -> ProcessMemoryField.MALLOC_RETAINED;
            case UNEXPLAINED -> ProcessMemoryField.RESIDENT;
        };
    }

    /** Never negative. */
    public double bytes(MemoryPart part, int row) {
        double read = get(sourceOf(part), row);
        return switch (part) {
            case MALLOC -> Math.max(0, read - orZero(get(ProcessMemoryField.DIRECT, row)) - mallocOfTheJvm(row));
            case ALLOCATOR -> Math.min(read, rest(row));
            case UNEXPLAINED -> rest(row) - orZero(bytes(MemoryPart.ALLOCATOR, row));
            default -> read;
        };
    }

    /** The C library's figure includes it, and so do the JVM's own parts. */
    private double mallocOfTheJvm(int row) {
        return sourceOf(MemoryPart.MALLOC) == ProcessMemoryField.MALLOC_OUTSTANDING
                ? orZero(get(ProcessMemoryField.TRACKED_MALLOC, row)
                        - get(ProcessMemoryField.TRACKED_FOR_APPLICATION, row))
                : 0;
    }

    private double rest(int row) {
        double rest = get(ProcessMemoryField.RESIDENT, row);
        for (MemoryPart part : EnumSet.range(MemoryPart.HEAP, MemoryPart.MALLOC)) {
            rest -= orZero(bytes(part, row));
        }
        return Math.max(0, rest);
    }

    public static double orZero(double value) {
        return Double.isNaN(value) ? 0 : value;
    }
}
