package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.CoverageBuilder;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * The heap as PrintHeapAtGC prints it around each collection, and as the JVM prints it at exit. It gives the spaces
 * that the pause's own line leaves out.
 */
final class HeapPrintout {
    private static final Token BEFORE = Token.of("{Heap before ");
    private static final Token AFTER = Token.of("Heap after ");
    private static final Token INVOCATIONS = Token.of(" invocations=");
    private static final Token HEAP = Token.of("Heap");
    private static final Token END_OF_THREAD_DUMP = Token.of("JNI global references: ");
    private static final Token G1_HEAP = Token.of("garbage-first heap ");
    private static final Token REGION_SIZE = Token.of("region size ");
    private static final Token YOUNG_REGIONS = Token.of(" young (");
    private static final Token SURVIVOR_REGIONS = Token.of(" survivors (");
    private static final Token EDEN = Token.of("eden space ");
    private static final Token FROM = Token.of("from space ");
    private static final Token TOTAL = Token.of("total ");
    private static final Token USED = Token.of("used ");
    private static final Token RESERVED = Token.of("reserved ");
    private static final Token HEX = Token.of("0x");
    private static final Token[] OTHER_SPACES = {
        Token.of("to   space "),
        Token.of("object space "),
        Token.of("the space "),
        Token.of("class space "),
        Token.of("ro space "),
        Token.of("rw space "),
        Token.of("No shared spaces configured")
    };

    private final JvmBuilder jvm;
    private final CoverageBuilder coverage;
    /** The printouts around the coming or latest pause. */
    private @Nullable Sample<HeapField> reading;

    private @Nullable Sample<HeapField> unclaimed;
    private Figure used = Figure.BEFORE;
    private double invocations = Double.NaN;
    private boolean sawExit;
    private boolean afterThreadDump;

    HeapPrintout(TimelineBuilder timeline) {
        jvm = timeline.jvm();
        coverage = timeline.coverage();
    }

    static boolean beginsPause(Line line) {
        return line.startsWith(BEFORE) && line.contains(INVOCATIONS);
    }

    /** For a pause that begins: the reading of the printout before it, to which the one after it will be added. */
    @Nullable
    Sample<HeapField> claim() {
        Sample<HeapField> claimed = unclaimed;
        unclaimed = null;
        reading = claimed;
        sawExit = false;
        afterThreadDump = false;
        coverage.farewell(false);
        return claimed;
    }

    /** The JVM's count of collections, from the latest printout before a pause. */
    double invocations() {
        return invocations;
    }

    /** Whether the heap was printed on its own since the latest pause, as at exit or in a thread dump. */
    boolean sawExit() {
        return sawExit;
    }

    /** Moves past a line of a printout at the cursor, as far as it has figures to keep. */
    boolean read(Line line) {
        int from = line.position();
        afterThreadDump |= line.startsWith(END_OF_THREAD_DUMP);
        if (readHeading(line) || readSpace(line)) {
            return true;
        }
        line.moveTo(from);
        return false;
    }

    private boolean readHeading(Line line) {
        if (line.skip(BEFORE)) {
            reading = new Sample<>(HeapField.class);
            unclaimed = reading;
            used = Figure.BEFORE;
            int from = line.position();
            invocations = line.skipPast(INVOCATIONS) ? line.integer() : Double.NaN;
            line.moveTo(from);
        } else if (line.skip(AFTER)) {
            used = Figure.AFTER;
        } else if (line.skip('}')) {
            boolean closes = used == Figure.AFTER;
            reading = null;
            used = Figure.BEFORE;
            return closes;
        } else {
            return false;
        }
        return line.contains(INVOCATIONS);
    }

    private boolean readSpace(Line line) {
        Generation generation = Generation.readInPrintout(line);
        if (generation != null) {
            double total = line.sizeAfter(TOTAL);
            double bytes = line.sizeAfter(USED);
            if (Double.isNaN(bytes)) {
                return false;
            }
            generation.describe(jvm);
            store(generation.space, bytes, Double.isNaN(total) ? line.sizeAfter(RESERVED) : total);
        } else if (line.skip(EDEN)) {
            readContiguous(line, Space.EDEN);
        } else if (line.skip(FROM)) {
            readContiguous(line, Space.SURVIVOR);
        } else if (line.skip(G1_HEAP)) {
            jvm.inferCollector(Collector.G1);
        } else if (line.skip(REGION_SIZE)) {
            jvm.set(JvmFact.REGION_SIZE, line.size());
            double young = line.sizeAfter(YOUNG_REGIONS);
            double survivors = line.sizeAfter(SURVIVOR_REGIONS);
            store(Space.EDEN, young - survivors, Double.NaN);
            store(Space.SURVIVOR, survivors, Double.NaN);
        } else if (line.skip(HEAP)) {
            line.skipSpaces();
            if (line.atEnd()) {
                sawExit = true;
                coverage.farewell(!afterThreadDump);
                afterThreadDump = false;
            }
            return line.atEnd();
        } else {
            return line.startsWithAny(OTHER_SPACES);
        }
        return true;
    }

    /** "13184K,  86% used [0xfc000000, 0xfcb1a2c0, 0xfcce0000)": bottom and top give the bytes exactly. */
    private void readContiguous(Line line, Space space) {
        double capacity = line.size();
        double bottom = addressAfter(line);
        store(space, addressAfter(line) - bottom, capacity);
    }

    private static double addressAfter(Line line) {
        if (!line.skipPast(HEX)) {
            return Double.NaN;
        }
        double address = 0;
        for (int digit = Character.digit(line.peek(), 16); digit >= 0; digit = Character.digit(line.peek(), 16)) {
            address = address * 16 + digit;
            line.moveTo(line.position() + 1);
        }
        return line.peek() == ',' ? address : Double.NaN;
    }

    private void store(Space space, double bytes, double capacity) {
        if (reading != null && bytes >= 0 && !(bytes > capacity)) {
            reading.set(HeapField.of(space, used), bytes);
            if (used == Figure.AFTER) {
                reading.set(HeapField.of(space, Figure.CAPACITY), capacity);
            }
        }
    }
}
