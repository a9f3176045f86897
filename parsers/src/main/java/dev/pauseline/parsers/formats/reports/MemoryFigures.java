package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the figures of the process out of the lines of a fatal error log, of VM.info or of VM.native_memory. */
public final class MemoryFigures {
    public static final int FIRST_JDK_WITH_INFO = 9;

    private static final Token RESIDENT = Token.of("Resident Set Size: ");
    private static final Token WORKING_SET =
            Token.of("current process WorkingSet (physical memory assigned to process): ");
    private static final Token PEAK = Token.of("peak: ");
    private static final Token FILES = Token.of("file: ");
    private static final Token OUTSTANDING = Token.of("C-Heap outstanding allocations: ");
    private static final Token RETAINED = Token.of("retained: ");
    private static final Token WRAPPED = Token.of("may have wrapped");
    private static final Token CONTAINER_LIMIT = Token.of("memory_limit_in_bytes:");
    private static final Token CONTAINER_USED = Token.of("memory_usage_in_bytes:");
    private static final Token KILOBYTES = Token.of(" k");
    private static final Token METASPACE = Token.of("Metaspace  ");
    private static final Token CODE_HEAP = Token.of("CodeHeap '");
    private static final Token CODE_CACHE = Token.of("CodeCache: ");
    private static final Token COMMITTED = Token.of("committed ");
    private static final Token USED = Token.of(" used=");
    private static final Token JAVA_THREAD = Token.of(" JavaThread \"");

    /** A generation or a whole heap, in the words of Shenandoah, of G1 from JDK 24, of ZGC, and of all the others. */
    private static final Pattern HEAP_SIZE = Pattern.compile(
            " (\\d+[BKMG]) committed|, committed (\\d+K)|^ ZHeap .*?, capacity (\\d+M)| total (\\d+K), used");

    private final Sample<ProcessMemoryField> reading = new Sample<>(ProcessMemoryField.class);
    private final TrackingReport tracking = new TrackingReport();

    /** The heading above the line, up to the next empty line. */
    private String section = "";

    /** Of a whole answer. */
    public static Sample<ProcessMemoryField> of(String text) {
        MemoryFigures figures = new MemoryFigures();
        text.lines().forEach(figures::read);
        return figures.reading();
    }

    void read(String text) {
        if (text.isBlank() || text.equals("Heap:") || text.startsWith("Java Threads:")) {
            section = text;
            return;
        }
        Line line = Line.of(text);
        line.skipSpaces();
        if (line.skip(METASPACE)) {
            // Later ones are those of past collections.
            if (!reading.has(ProcessMemoryField.CLASSES)) {
                reading.set(ProcessMemoryField.CLASSES, line.sizeAfter(COMMITTED));
            }
            section = "";
        } else if (section.equals("Heap:")) {
            readHeap(text);
        } else if (section.startsWith("Java Threads:") && line.contains(JAVA_THREAD)) {
            TrackedCategories.addTo(reading, ProcessMemoryField.THREAD_COUNT, 1);
        } else {
            readProcess(line);
            tracking.read(text);
        }
    }

    private void readHeap(String text) {
        Matcher size = HEAP_SIZE.matcher(text);
        if (size.find() && !text.toLowerCase(Locale.ROOT).contains("perm")) {
            for (int group = 1; group <= size.groupCount(); group++) {
                if (size.group(group) != null) {
                    TrackedCategories.addTo(
                            reading,
                            ProcessMemoryField.HEAP,
                            Line.of(size.group(group)).size());
                }
            }
        }
    }

    private void readProcess(Line line) {
        if (line.skip(RESIDENT) || line.skip(WORKING_SET)) {
            reading.set(ProcessMemoryField.RESIDENT, line.size())
                    .set(ProcessMemoryField.PEAK_RESIDENT, line.sizeAfter(PEAK))
                    .set(ProcessMemoryField.RESIDENT_FILES, line.sizeAfter(FILES));
        } else if (line.skip(OUTSTANDING) && !line.contains(WRAPPED)) {
            reading.set(ProcessMemoryField.MALLOC_OUTSTANDING, line.size())
                    .set(ProcessMemoryField.MALLOC_RETAINED, line.sizeAfter(RETAINED));
        } else if (line.skip(CONTAINER_LIMIT)) {
            reading.set(ProcessMemoryField.CONTAINER_LIMIT, containerBytes(line));
        } else if (line.skip(CONTAINER_USED)) {
            reading.set(ProcessMemoryField.CONTAINER_USED, containerBytes(line));
        } else if (line.skip(CODE_HEAP)) {
            TrackedCategories.addTo(reading, ProcessMemoryField.CODE, line.sizeAfter(USED));
        } else if (line.skip(CODE_CACHE)) {
            reading.set(ProcessMemoryField.CODE, line.sizeAfter(USED));
        }
    }

    /** NaN for each way to say that there is none: "unlimited", "-1", or a number of 19 digits. */
    private static double containerBytes(Line line) {
        line.skipSpaces();
        double number = line.integer();
        return number > 0 ? number * (line.skip(KILOBYTES) ? 1024 : 1) : Double.NaN;
    }

    Sample<ProcessMemoryField> reading() {
        Sample<ProcessMemoryField> all = tracking.reading().orElseGet(() -> new Sample<>(ProcessMemoryField.class));
        all.fillFrom(reading);
        return all;
    }
}
