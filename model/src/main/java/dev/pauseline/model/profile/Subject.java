package dev.pauseline.model.profile;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.MemoryPart;
import java.util.Optional;

/** What a run's stacks can tell of. */
public enum Subject {
    ALLOCATIONS("Allocations"),
    LEAKS("Leak suspects"),
    HUMONGOUS("Humongous objects"),
    SYSTEM_GC("Calls of System.gc()"),
    THREAD_STARTS("Threads that have not ended"),
    MALLOC("Native memory not freed");

    private final String title;

    Subject(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whose stacks show where a part beyond the heap is made, if any do. */
    public static Optional<Subject> makerOf(MemoryPart part) {
        return switch (part) {
            case THREADS -> Optional.of(THREAD_STARTS);
            case DIRECT, MALLOC, UNEXPLAINED -> Optional.of(MALLOC);
            default -> Optional.empty();
        };
    }

    public Profile profile(Timeline timeline, TimeRange range) {
        return switch (this) {
            case ALLOCATIONS -> Profile.allocations(timeline, range);
            case LEAKS -> Leaks.of(timeline, range).profile(timeline, range);
            case HUMONGOUS -> Profile.humongous(timeline, range);
            case SYSTEM_GC -> Profile.systemGcs(timeline, range);
            case THREAD_STARTS -> Profile.threadsLeft(timeline, range);
            case MALLOC -> Profile.unfreedBlocks(timeline, range);
        };
    }
}
