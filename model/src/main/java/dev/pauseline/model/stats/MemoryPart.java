package dev.pauseline.model.stats;

/** What the memory of a JVM's process is made of. */
public enum MemoryPart {
    HEAP("Heap"),
    CLASSES("Classes"),
    CODE("Compiled code"),
    THREADS("Threads"),
    DIRECT("Direct buffers"),
    GC("Collector"),
    /** The rest of what Native Memory Tracking counts for the JVM itself. */
    JVM("Rest of the JVM"),
    /** Taken by native code, Unsafe or an arena, and not freed. */
    MALLOC("Native memory"),
    /** At most this much is freed, but kept by the C library. */
    ALLOCATOR("Freed, but kept"),
    /** Resident, and in no other part. */
    UNEXPLAINED("Unexplained");

    private final String label;

    MemoryPart(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
