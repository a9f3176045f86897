package dev.pauseline.model.findings;

/** Everything that is looked for. Among findings of one severity, that of the earlier row is listed first. */
public enum Trouble implements FindingKind {
    JVM_CRASH("jvm-crash", "The JVM crashed", "crashes", "heap"),
    OUT_OF_MEMORY("out-of-memory", "Out of memory", "running out of memory", "heap"),
    MEMORY_LIMIT("memory-limit", "The memory limit is too near", "the memory limit", "process-memory"),
    COLLECTOR_OUTRUN("collector-outrun", "The application outran the collector", "stalls", "pauses"),
    FULL_GC("full-gc", "Full collections from heap pressure", "full collections", "pauses"),
    LIVE_SET_GROWTH("live-set-growth", "Live data grows or fills the heap", "leaks", "heap"),
    NATIVE_MEMORY_GROWTH(
            "native-memory-growth", "Memory beyond the heap grows", "memory beyond the heap", "process-memory"),
    EVACUATION_FAILURE("evacuation-failure", "Evacuation failures", "evacuation failures", "pauses"),
    TIME_PAUSED("time-paused", "Too much time paused", "time paused", "pauses"),
    LONG_PAUSES("pause-goal-missed", "Long pauses", "long pauses", "phases"),
    HUMONGOUS_PRESSURE("humongous-pressure", "Pressure from humongous objects", "humongous objects", "heap"),
    DUMP_IN_PAUSE("dump-in-pause", "Full collections write heap dumps", "heap dumps", "phases"),
    EXPLICIT_GC("explicit-gc", "Collections requested by code or a tool", "System.gc()", "pauses"),
    METASPACE_PRESSURE("metaspace-pressure", "Metaspace pressure", "metaspace", "metaspace"),
    CODE_CACHE("code-cache", "The code cache sets off collections", "the code cache", "pauses"),
    PERIODIC_GC("periodic-gc", "A timer sets off collections", "periodic collections", "pauses"),
    FRAGMENTATION("fragmentation", "The old generation is fragmented", "fragmentation", "heap"),
    LATE_MARKING("late-marking", "Marking is late or slow", "marking", "heap"),
    PROMOTION_HEADROOM("promotion-headroom", "No room for the next promotion", "room to promote", "promotion"),
    PREMATURE_PROMOTION("premature-promotion", "Objects are promoted too early", "early promotion", "promotion"),
    REMSET_COST("remset-cost", "Costly remembered-set work", "remembered sets", "remset"),
    POOR_MIXED_COLLECTIONS(
            "poor-mixed-collections", "Mixed collections are long or free little", "mixed collections", "pauses"),
    SLOW_REFERENCES("slow-references", "Slow reference processing", "references", "phases"),
    SLOW_ROOT_SCAN("slow-root-scan", "One worker scans roots while the others wait", "root scanning", "phases"),
    FREQUENT_YOUNG("frequent-young-collections", "Frequent young collections", "young collections", "rates"),
    NON_GC_STOPS("non-gc-stops", "Stops that are not collections", "safepoints", "safepoints"),
    STARVED_THREADS("starved-gc-threads", "GC threads are short of CPU", "CPU starvation", "cpu"),
    KERNEL_TIME("kernel-time", "High kernel time in pauses", "kernel time", "cpu"),
    GC_LOCKER("gc-locker", "Native code holds up collections", "the GC locker", "pauses"),
    JVM_SETUP("jvm-setup", "JVM set-up", "settings", "heap");

    private final String id;
    private final String title;
    private final String topic;
    private final String laneId;

    Trouble(String id, String title, String topic, String laneId) {
        this.id = id;
        this.title = title;
        this.topic = topic;
        this.laneId = laneId;
    }

    /** The name in JSON and in the docs. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** A word or two, for a list of what could not be checked. */
    public String topic() {
        return topic;
    }

    /** The lane that usually shows it. */
    public String laneId() {
        return laneId;
    }

    @Override
    public boolean matches(Finding finding) {
        return finding.trouble() == this;
    }
}
