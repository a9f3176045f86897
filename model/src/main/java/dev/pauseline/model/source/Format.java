package dev.pauseline.model.source;

import dev.pauseline.model.Coverage;

/** What a run was read from. {@link Coverage}, not this, says what is known of it. */
public enum Format {
    UNIFIED_LOG("Unified GC log"),
    LEGACY_LOG("GC log of JDK 8 or earlier"),
    OPENJ9_LOG("OpenJ9 verbose GC log"),
    JFR("JFR recording"),
    LIVE("Attached JVM"),
    D_PROFILE("D runtime profile"),
    D_SAMPLES("D runtime samples"),
    NATIVE_IMAGE_LOG("GraalVM native image GC log"),
    FATAL_ERROR_LOG("Fatal error log"),
    MEMORY_REPORTS("Memory reports of jcmd");

    private final String label;

    Format(String label) {
        this.label = label;
    }

    /** Whether it tells of the process as a whole, and shows no collection. */
    public boolean isReport() {
        return this == FATAL_ERROR_LOG || this == MEMORY_REPORTS;
    }

    public String label() {
        return label;
    }
}
