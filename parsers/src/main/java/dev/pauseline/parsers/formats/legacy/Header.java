package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * What a JVM says of itself at the top of each file. It is kept aside until the next event shows whether the file
 * continues the run or begins another.
 */
final class Header {
    private static final int MAX_LINES = 32;
    private static final Token[] VM_NAMES = {Token.of("Java HotSpot(TM) "), Token.of("OpenJDK ")};
    private static final Token JRE = Token.of(" JRE (");
    private static final Token VERSION = Token.of("(1.");
    private static final Token MEMORY = Token.of("Memory: ");
    private static final Token PHYSICAL = Token.of(" page, physical ");
    private static final Token FLAGS = Token.of("CommandLine flags: ");
    private static final Token PRINTED_FLAGS = Token.of("-XX:+PrintCommandLineFlags");
    private static final Token FLAG = Token.of("-XX:");
    private static final Token REGIONS = Token.of("Regions: ");
    private static final Token TIMES = Token.of(" x ");
    private static final Token THREADS = Token.of("GC threads: ");
    private static final Token PARALLEL = Token.of(" parallel, ");
    private static final Token CONCURRENT = Token.of(" concurrent");
    private static final Token MODE = Token.of("Shenandoah GC mode: ");
    private static final Token HEAP = Token.of("Initialize Shenandoah heap: ");
    private static final Token MINIMUM = Token.of(" min, ");
    private static final Token[] SHENANDOAH_SETTINGS = {REGIONS, THREADS, MODE, HEAP};

    private final List<String> lines = new ArrayList<>();
    private String version = "";
    private String flags = "";

    /** "OpenJDK 64-Bit Server VM (25.472-b08) for linux-amd64 JRE (1.8.0_472-b08), built on ...". */
    static boolean isVersion(Line line) {
        return line.startsWithAny(VM_NAMES) && line.contains(JRE) && line.contains(VERSION);
    }

    /** Takes the rest of the line, if it is one of a header. */
    boolean read(Line line) {
        if (isVersion(line)) {
            clear();
            version = line.rest().strip();
        } else if (line.skip(FLAGS) || (line.startsWith(FLAG) && line.contains(PRINTED_FLAGS))) {
            flags = line.rest().strip();
        } else if (line.startsWithAny(SHENANDOAH_SETTINGS) || (line.startsWith(MEMORY) && line.contains(PHYSICAL))) {
            if (lines.size() < MAX_LINES) {
                lines.add(line.rest());
            }
        } else {
            return false;
        }
        line.moveTo(line.end());
        return true;
    }

    /** Each start finds another amount of memory free. So does each rotated file, whose header is of the same JVM. */
    boolean isOfAnotherStartThan(Header earlier) {
        return !lines.isEmpty()
                && !earlier.lines.isEmpty()
                && !lines.get(0).equals(earlier.lines.get(0))
                && !earlier.flags.contains("+UseGCLogFileRotation");
    }

    boolean isEmpty() {
        return !announcesJvm() && lines.isEmpty();
    }

    boolean announcesJvm() {
        return !version.isEmpty() || !flags.isEmpty();
    }

    /** The line that names the JVM's build; empty if there was none. */
    String version() {
        return version;
    }

    boolean printsDetails() {
        return flags.contains("-XX:+PrintGCDetails");
    }

    boolean is32Bit() {
        return !version.isEmpty() && !version.contains("64-Bit");
    }

    void clear() {
        lines.clear();
        version = "";
        flags = "";
    }

    void describe(JvmBuilder jvm) {
        if (!version.isEmpty()) {
            describeVersion(jvm);
        }
        if (!flags.isEmpty()) {
            describeFlags(jvm);
        }
        for (String text : lines) {
            describeSetting(Line.of(text), jvm);
        }
    }

    private void describeVersion(JvmBuilder jvm) {
        jvm.set(JvmFact.VM_NAME, version.substring(0, version.indexOf(" (")));
        // A vendor's own version can come first: "JRE (Zulu 8.90.0.19) (1.8.0_472-b08)".
        Line line = Line.of(version);
        if (line.skipPast(JRE)) {
            line.moveTo(line.position() - 1);
        }
        int open = line.indexOf(VERSION);
        if (line.skipPast(VERSION)) {
            double release = line.integer();
            int close = line.indexOf(')');
            if (release >= 6 && release <= 8 && close > 0) {
                jvm.jdk((int) release);
                jvm.set(JvmFact.VERSION, line.text(open + 1, close));
            }
        }
    }

    private void describeFlags(JvmBuilder jvm) {
        // A value can hold spaces, as that of OnOutOfMemoryError does.
        List<String> arguments = List.of(flags.split(" +(?=-XX:)"));
        jvm.arguments(arguments);
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            double value = equals < 0 ? Double.NaN : number(argument.substring(equals + 1));
            switch (equals < 0 ? argument : argument.substring(0, equals)) {
                case "-XX:+UseSerialGC" -> jvm.collector(Collector.SERIAL);
                case "-XX:+UseParallelGC", "-XX:+UseParallelOldGC" -> jvm.collector(Collector.PARALLEL);
                case "-XX:+UseConcMarkSweepGC" -> jvm.collector(Collector.CMS);
                case "-XX:+UseG1GC" -> jvm.collector(Collector.G1);
                case "-XX:+UseShenandoahGC" -> jvm.collector(Collector.SHENANDOAH);
                case "-XX:+UseCompressedOops" -> jvm.set(JvmFact.COMPRESSED_OOPS, "Enabled");
                case "-XX:-UseCompressedOops" -> jvm.set(JvmFact.COMPRESSED_OOPS, "Disabled");
                case "-XX:InitialHeapSize" -> jvm.set(JvmFact.INITIAL_HEAP, value);
                case "-XX:MaxHeapSize" -> jvm.set(JvmFact.MAX_HEAP, value);
                case "-XX:G1HeapRegionSize" -> jvm.set(JvmFact.REGION_SIZE, value);
                case "-XX:ParallelGCThreads" -> jvm.set(JvmFact.PARALLEL_WORKERS, value);
                case "-XX:ConcGCThreads" -> jvm.set(JvmFact.CONCURRENT_WORKERS, value);
                case "-XX:ActiveProcessorCount" -> jvm.set(JvmFact.CPUS, value);
                case "-XX:MaxGCPauseMillis" -> jvm.set(JvmFact.PAUSE_GOAL, value / 1e3);
                default -> {}
            }
        }
    }

    /** Zero leaves the choice to the JVM. */
    private static double number(String text) {
        Line line = Line.of(text);
        double value = line.integer();
        return line.atEnd() && value > 0 ? value : Double.NaN;
    }

    private static void describeSetting(Line line, JvmBuilder jvm) {
        if (line.skip(MEMORY) && line.skipPast(PHYSICAL)) {
            double kilobytes = line.integer();
            jvm.set(JvmFact.PHYSICAL_MEMORY, line.skip('k') ? kilobytes * 1024 : Double.NaN);
        } else if (line.skip(REGIONS) && !Double.isNaN(line.integer()) && line.skip(TIMES)) {
            jvm.set(JvmFact.REGION_SIZE, line.size());
        } else if (line.skip(THREADS)) {
            double parallel = line.integer();
            double concurrent = line.skip(PARALLEL) ? line.integer() : Double.NaN;
            if (line.skip(CONCURRENT)) {
                jvm.set(JvmFact.PARALLEL_WORKERS, parallel);
                jvm.set(JvmFact.CONCURRENT_WORKERS, concurrent);
            }
        } else if (line.skip(MODE)) {
            jvm.collector(Collector.SHENANDOAH);
            jvm.set(JvmFact.MODE, line.rest().strip());
        } else if (line.skip(HEAP)) {
            jvm.collector(Collector.SHENANDOAH);
            jvm.set(JvmFact.INITIAL_HEAP, line.size());
            jvm.set(JvmFact.MAX_HEAP, line.sizeAfter(MINIMUM));
        }
    }
}
