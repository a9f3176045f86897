package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a recording says of the JVM and its collector. */
final class Configuration {
    /** "... JRE (25.0.3+9-LTS), built on", or with a vendor's name first: "JRE (Zulu 8.90) (1.8.0_472-b08), built on". */
    private static final Pattern VERSION = Pattern.compile("\\(((?:1\\.)?(\\d{1,2})[^()]*)\\), built on");

    private static final Set<String> NOT_CHOSEN_BY_THE_USER = Set.of("Default", "Ergonomic", "Internal");

    private final Map<JvmFact, String> texts = new EnumMap<>(JvmFact.class);
    private final Map<JvmFact, Double> numbers = new EnumMap<>(JvmFact.class);
    private final Map<String, String> chosenFlags = new HashMap<>();
    private List<String> arguments = List.of();
    private @Nullable Collector collector;
    private @Nullable Long startEpochNanos;
    private int jdk;
    private boolean describesGc;
    private double maxTenuringThreshold = Double.NaN;
    private double pauseGoalSeconds = Double.NaN;
    private double regionBytes = Double.NaN;
    private double memoryLimitBytes = Double.NaN;
    private String shenandoahMode = "";

    /** What reads the events of a type. Null for most, which say nothing that is wanted. */
    @Nullable
    Consumer<Struct> readerOf(String type) {
        return switch (type) {
            case "jdk.JVMInformation" -> this::readJvm;
            case "jdk.GCConfiguration" -> this::readCollector;
            case "jdk.GCHeapConfiguration" -> this::readHeap;
            case "jdk.GCSurvivorConfiguration" -> event -> maxTenuringThreshold = event.number("maxTenuringThreshold");
            case "jdk.PhysicalMemory" -> event -> numbers.put(JvmFact.PHYSICAL_MEMORY, event.number("totalSize"));
            // In a container the JVM has fewer processors than jdk.CPUInformation counts.
            case "jdk.CPUInformation" -> event -> numbers.putIfAbsent(JvmFact.CPUS, event.number("hwThreads"));
            case "jdk.ContainerConfiguration" ->
                event -> {
                    numbers.put(JvmFact.CPUS, event.number("effectiveCpuCount"));
                    memoryLimitBytes = event.number("memoryLimit");
                };
            case "jdk.BooleanFlag",
                    "jdk.IntFlag",
                    "jdk.UnsignedIntFlag",
                    "jdk.LongFlag",
                    "jdk.UnsignedLongFlag",
                    "jdk.DoubleFlag",
                    "jdk.StringFlag" -> this::readFlag;
            default -> null;
        };
    }

    private void readHeap(Struct event) {
        numbers.put(JvmFact.INITIAL_HEAP, event.number("initialSize"));
        numbers.put(JvmFact.MAX_HEAP, event.number("maxSize"));
        String enabled = "Enabled (" + event.text("compressedOopsMode") + ")";
        texts.put(JvmFact.COMPRESSED_OOPS, event.isTrue("usesCompressedOops") ? enabled : "Disabled");
    }

    private void readJvm(Struct event) {
        startEpochNanos = event.whole("jvmStartTime") * 1_000_000;
        texts.put(JvmFact.VM_NAME, event.text("jvmName"));
        texts.put(JvmFact.MAIN_CLASS, event.text("javaArguments").split(" ", 2)[0]);
        if (event.has("pid")) {
            texts.put(JvmFact.PID, Long.toString(event.whole("pid")));
        }
        Matcher version = VERSION.matcher(event.text("jvmVersion"));
        if (version.find()) {
            texts.put(JvmFact.VERSION, version.group(1));
            jdk = Integer.parseInt(version.group(2));
        }
        arguments = Arrays.stream(event.text("jvmArguments").split(" +(?=-)"))
                .filter(argument -> !argument.isEmpty())
                .toList();
    }

    private void readCollector(Struct event) {
        describesGc = true;
        String young = event.text("youngCollector");
        sawCollection(young);
        // Whichever young collector goes with it, the old one tells CMS from Serial.
        sawCollection(event.text("oldCollector"));
        if (young.equals("ZGC Minor") || young.equals("Shenandoah Young")) {
            texts.put(JvmFact.MODE, "generational");
        }
        putIfPositive(JvmFact.PARALLEL_WORKERS, event.number("parallelGCThreads"));
        putIfPositive(JvmFact.CONCURRENT_WORKERS, event.number("concurrentGCThreads"));
    }

    private void readFlag(Struct event) {
        String name = event.text("name");
        String value = event.printed("value");
        switch (name) {
            case "MaxGCPauseMillis" -> pauseGoalSeconds = event.number("value") / 1e3;
            case "G1HeapRegionSize" -> regionBytes = event.number("value");
            case "ShenandoahGCMode" -> shenandoahMode = event.text("value");
            case "UseEpsilonGC" -> collector = event.isTrue("value") ? Collector.EPSILON : collector;
            default -> {}
        }
        if (value != null && !NOT_CHOSEN_BY_THE_USER.contains(event.text("origin"))) {
            chosenFlags.put(name, value);
        }
    }

    private void putIfPositive(JvmFact fact, double value) {
        if (value > 0) {
            numbers.put(fact, value);
        }
    }

    /** Takes the collector from the name of one of its collections. SerialOld serves as the full one of several. */
    void sawCollection(String name) {
        collector = switch (name) {
            case "DefNew" -> collector == null ? Collector.SERIAL : collector;
            case "ParallelScavenge", "ParallelOld" -> Collector.PARALLEL;
            case "ParNew", "ConcurrentMarkSweep" -> Collector.CMS;
            case "G1New", "G1Old", "G1Full" -> Collector.G1;
            case "Z", "ZGC Minor", "ZGC Major" -> Collector.Z;
            default -> name.startsWith("Shenandoah") ? Collector.SHENANDOAH : collector;
        };
    }

    boolean describesGc() {
        return describesGc;
    }

    boolean uses(Collector candidate) {
        return collector == candidate;
    }

    @Nullable
    Long startEpochNanos() {
        return startEpochNanos;
    }

    /** Zero if unknown. */
    int jdk() {
        return jdk;
    }

    double maxHeapBytes() {
        return numbers.getOrDefault(JvmFact.MAX_HEAP, Double.NaN);
    }

    /** The container's; NaN if it has none. */
    double memoryLimitBytes() {
        return memoryLimitBytes > 0 ? memoryLimitBytes : Double.NaN;
    }

    double maxTenuringThreshold() {
        return maxTenuringThreshold;
    }

    void describe(JvmBuilder jvm) {
        if (collector != null) {
            jvm.collector(collector);
        }
        if (jdk > 0) {
            jvm.jdk(jdk);
        }
        if (uses(Collector.G1)) {
            jvm.set(JvmFact.REGION_SIZE, regionBytes);
            jvm.set(JvmFact.PAUSE_GOAL, pauseGoalSeconds);
        } else if (uses(Collector.SHENANDOAH)) {
            texts.putIfAbsent(JvmFact.MODE, shenandoahMode);
        }
        texts.values().removeIf(String::isEmpty);
        texts.forEach(jvm::set);
        numbers.forEach(jvm::set);
        chosenFlags.forEach(jvm::flag);
        jvm.arguments(arguments);
    }
}
