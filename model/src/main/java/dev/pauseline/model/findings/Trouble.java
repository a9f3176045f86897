package dev.pauseline.model.findings;

/** Everything that is looked for. Among findings of one severity, that of the earlier row is listed first. */
public enum Trouble implements FindingKind {
    OUT_OF_MEMORY("out-of-memory", "Out of memory", "heap"),
    COLLECTOR_OUTRUN("collector-outrun", "The application outran the collector", "pauses"),
    FULL_GC("full-gc", "Full collections from heap pressure", "pauses"),
    LIVE_SET_GROWTH("live-set-growth", "Live data grows or fills the heap", "heap"),
    EVACUATION_FAILURE("evacuation-failure", "Evacuation failures", "pauses"),
    TIME_PAUSED("time-paused", "Too much time paused", "pauses"),
    LONG_PAUSES("pause-goal-missed", "Long pauses", "phases"),
    HUMONGOUS_PRESSURE("humongous-pressure", "Pressure from humongous objects", "heap"),
    EXPLICIT_GC("explicit-gc", "Collections requested by code or a tool", "pauses"),
    METASPACE_PRESSURE("metaspace-pressure", "Metaspace pressure", "metaspace"),
    CODE_CACHE("code-cache", "The code cache sets off collections", "pauses"),
    PERIODIC_GC("periodic-gc", "A timer sets off collections", "pauses"),
    FRAGMENTATION("fragmentation", "The old generation is fragmented", "heap"),
    LATE_MARKING("late-marking", "Marking is late or slow", "heap"),
    PROMOTION_HEADROOM("promotion-headroom", "No room for the next promotion", "promotion"),
    PREMATURE_PROMOTION("premature-promotion", "Objects are promoted too early", "promotion"),
    REMSET_COST("remset-cost", "Costly remembered-set work", "remset-work"),
    POOR_MIXED_COLLECTIONS("poor-mixed-collections", "Mixed collections are long or free little", "pauses"),
    SLOW_REFERENCES("slow-references", "Slow reference processing", "phases"),
    FREQUENT_YOUNG("frequent-young-collections", "Frequent young collections", "rates"),
    NON_GC_STOPS("non-gc-stops", "Stops that are not collections", "safepoints"),
    STARVED_THREADS("starved-gc-threads", "GC threads are short of CPU", "cpu"),
    KERNEL_TIME("kernel-time", "High kernel time in pauses", "cpu"),
    GC_LOCKER("gc-locker", "Native code holds up collections", "pauses"),
    JVM_SETUP("jvm-setup", "JVM set-up", "heap");

    private final String id;
    private final String title;
    private final String laneId;

    Trouble(String id, String title, String laneId) {
        this.id = id;
        this.title = title;
        this.laneId = laneId;
    }

    /** The name in JSON and in the docs. */
    public String id() {
        return id;
    }

    public String title() {
        return title;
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
