package dev.pauseline.model.jvm;

/** Something a source can say about the JVM and its machine. */
public enum JvmFact {
    VERSION("Version", Type.TEXT),
    VM_NAME("Virtual machine", Type.TEXT),
    /** Shenandoah's mode or OpenJ9's policy, as the runtime spells it; "generational" for generational ZGC too. */
    MODE("Collector mode", Type.TEXT),
    MAIN_CLASS("Main class", Type.TEXT),
    PID("Process id", Type.TEXT),
    CPUS("CPUs available", Type.COUNT),
    PHYSICAL_MEMORY("Memory", Type.BYTES),
    INITIAL_HEAP("Initial heap", Type.BYTES),
    MAX_HEAP("Maximum heap", Type.BYTES),
    REGION_SIZE("Region size", Type.BYTES),
    PARALLEL_WORKERS("Parallel workers", Type.COUNT),
    CONCURRENT_WORKERS("Concurrent workers", Type.COUNT),
    /** "Disabled", or text that begins with "Enabled". */
    COMPRESSED_OOPS("Compressed oops", Type.TEXT),
    /** Where the clock times come from, for a log that has none of its own. */
    CLOCK_SOURCE("Clock times from", Type.TEXT),
    PAUSE_GOAL("Pause goal", Type.SECONDS),
    /** The name of the recording that was joined to this log. */
    RECORDING("Joined recording", Type.TEXT),
    /** The name of the fatal error log or the memory reports that were joined to this run. */
    REPORT("Joined report", Type.TEXT),
    /** The signal or the failed check that ended the JVM: "SIGSEGV". */
    FATAL_ERROR("Fatal error", Type.TEXT),
    /** Where that happened, without addresses: "libzip.so, newEntry". */
    PROBLEMATIC_FRAME("Problematic frame", Type.TEXT);

    public enum Type {
        TEXT,
        COUNT,
        BYTES,
        SECONDS
    }

    private final String label;
    private final Type type;

    JvmFact(String label, Type type) {
        this.label = label;
        this.type = type;
    }

    public String label() {
        return label;
    }

    public Type type() {
        return type;
    }
}
