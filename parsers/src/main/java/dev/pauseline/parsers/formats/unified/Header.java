package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what the JVM says of itself as it starts. */
final class Header implements Section {
    private static final Token USING = Token.of("Using ");
    private static final Token REGION_SIZE = Token.of("region size ");
    private static final Token ARGUMENTS = Token.of("jvm_args: ");
    private static final Token COMMAND = Token.of("java_command: ");
    private static final Token AVAILABLE = Token.of(" total, ");
    private static final Token PARALLEL = Token.of(" parallel, ");
    private static final Token TIMES = Token.of(" x ");
    private static final Token MIN = Token.of(" min, ");
    private static final Token SIZE = Token.of("size: ");
    private static final Token MEGABYTES = Token.of(" MB");
    private static final Token OOPS_MODE = Token.of("Compressed Oops mode: ");
    private static final Token MINIMUM_HEAP = Token.of("Minimum heap ");
    private static final Token INITIAL_HEAP = Token.of("Initial heap ");
    private static final Token MAXIMUM_HEAP = Token.of("Maximum heap ");
    private static final int LONGEST_KEY = 40;

    /** What one collector or release or another prints first, ahead of its name. */
    private static final Token[] FIRST_LINES = {
        Token.of("CardTable entry size"),
        Token.of("Card Set container configuration"),
        Token.of("Heap region size"),
        Token.of("Initializing The Z"),
        Token.of("Min heap equals"),
        Token.of("Heuristics ergonomically"),
        Token.of("Consider -XX:"),
        MINIMUM_HEAP
    };

    private final JvmBuilder jvm;

    Header(JvmBuilder jvm) {
        this.jvm = jvm;
    }

    /** Whether the message is "Using G1" or its like. Does not move the cursor. */
    static boolean namesCollector(Line line) {
        return collectorNamed(line) != null;
    }

    /** Whether the message can be the first of a run. Does not move the cursor. */
    static boolean opensRun(Line line) {
        return line.startsWithAny(FIRST_LINES) || namesCollector(line);
    }

    @Override
    public boolean canStartWith(char initial) {
        return true;
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (prefix.hasGcId() || line.peek() == ' ') {
            return readRegionSize(line);
        }
        Collector collector = collectorNamed(line);
        if (collector != null) {
            jvm.collector(collector);
            if (!Double.isNaN(prefix.pid())) {
                jvm.set(JvmFact.PID, Long.toString((long) prefix.pid()));
            }
            return true;
        }
        return line.startsWith(MINIMUM_HEAP) ? readHeapLimits(line) : readSetting(line);
    }

    /** G1's description of its heap, at exit and at debug level, has "region size 1024K". */
    private boolean readRegionSize(Line line) {
        line.skipSpaces();
        boolean read = line.skip(REGION_SIZE) && set(JvmFact.REGION_SIZE, line.size());
        if (read) {
            jvm.inferCollector(Collector.G1);
        }
        return read;
    }

    /** The lines of the tag "arguments". */
    boolean readArguments(Line line) {
        if (line.skip(ARGUMENTS)) {
            jvm.arguments(List.of(line.rest().strip().split(" +", -1)));
        } else if (line.skip(COMMAND)) {
            jvm.set(JvmFact.MAIN_CLASS, line.rest().strip().split(" ", 2)[0]);
        } else {
            return false;
        }
        return true;
    }

    private static @Nullable Collector collectorNamed(Line line) {
        if (!line.startsWith(USING) || line.end() - line.position() > LONGEST_KEY) {
            return null;
        }
        return switch (line.name(line.position() + USING.length(), line.end())) {
            case "G1" -> Collector.G1;
            case "Parallel" -> Collector.PARALLEL;
            case "Serial" -> Collector.SERIAL;
            case "Concurrent Mark Sweep" -> Collector.CMS;
            case "Shenandoah" -> Collector.SHENANDOAH;
            case "The Z Garbage Collector" -> Collector.Z;
            case "Epsilon" -> Collector.EPSILON;
            default -> null;
        };
    }

    private boolean readHeapLimits(Line line) {
        return line.skipPast(INITIAL_HEAP)
                && set(JvmFact.INITIAL_HEAP, line.integer())
                && line.skipPast(MAXIMUM_HEAP)
                && set(JvmFact.MAX_HEAP, line.integer());
    }

    private boolean readSetting(Line line) {
        int colon = line.indexOf(':');
        if (colon < 0 || colon - line.position() > LONGEST_KEY) {
            return false;
        }
        String key = line.name(line.position(), colon);
        line.moveTo(colon + 1);
        line.skipSpaces();
        return switch (key) {
            case "Version" -> readVersion(line);
            case "CPUs" -> line.skipPast(AVAILABLE) && set(JvmFact.CPUS, line.integer());
            case "Memory" -> set(JvmFact.PHYSICAL_MEMORY, line.size());
            case "Heap Region Size", "Heap region size" -> set(JvmFact.REGION_SIZE, line.size());
            case "Regions" -> line.skipPast(TIMES) && set(JvmFact.REGION_SIZE, line.size());
            case "Heap Initial Capacity", "Initial Capacity" -> set(JvmFact.INITIAL_HEAP, line.size());
            case "Heap Max Capacity", "Max Capacity" -> set(JvmFact.MAX_HEAP, line.size());
            case "Initialize Shenandoah heap" ->
                set(JvmFact.INITIAL_HEAP, line.size()) && line.skipPast(MIN) && set(JvmFact.MAX_HEAP, line.size());
            case "Heap address" -> readHeapAddress(line);
            case "Parallel Workers", "Parallel GC threads" -> set(JvmFact.PARALLEL_WORKERS, line.integer());
            case "Concurrent Workers", "Concurrent GC threads", "GC Workers", "GC Workers Max" ->
                set(JvmFact.CONCURRENT_WORKERS, line.integer());
            case "Workers", "GC threads" -> readBothWorkers(line);
            case "Compressed Oops" -> set(JvmFact.COMPRESSED_OOPS, line.rest().strip());
            case "Mode", "Shenandoah GC mode" ->
                jvm.collector() != Collector.Z && set(JvmFact.MODE, line.rest().strip());
            case "GC Workers for Old Generation" -> set(JvmFact.MODE, "generational");
            default -> false;
        };
    }

    /** "17.0.15+6-LTS (release)". */
    private boolean readVersion(Line line) {
        int from = line.position();
        double release = line.integer();
        int end = line.indexOf('(');
        if (end < 0 || !(release >= WordingClues.FIRST_UNIFIED_JDK)) {
            return false;
        }
        jvm.jdk((int) release);
        return set(JvmFact.VERSION, line.text(from, end).strip());
    }

    /** "0x00000000fc000000, size: 64 MB, Compressed Oops mode: 32-bit", which is all that JDK 11 says of either. */
    private boolean readHeapAddress(Line line) {
        double megabytes = line.skipPast(SIZE) ? line.integer() : Double.NaN;
        if (!line.skip(MEGABYTES) || !line.skipPast(OOPS_MODE)) {
            return false;
        }
        set(
                JvmFact.COMPRESSED_OOPS,
                "Enabled (" + line.rest().split("[,:]", 2)[0].strip() + ")");
        return set(JvmFact.MAX_HEAP, megabytes * (1 << 20));
    }

    private boolean readBothWorkers(Line line) {
        double parallel = line.integer();
        return line.skip(PARALLEL)
                && set(JvmFact.PARALLEL_WORKERS, parallel)
                && set(JvmFact.CONCURRENT_WORKERS, line.integer());
    }

    private boolean set(JvmFact fact, double number) {
        jvm.set(fact, number);
        return !Double.isNaN(number);
    }

    private boolean set(JvmFact fact, String text) {
        jvm.set(fact, text);
        return true;
    }
}
