package dev.pauseline.model.profile;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;

/** What a run's stacks can tell of. */
public enum Subject {
    ALLOCATIONS("Allocations"),
    LEAKS("Leak suspects"),
    HUMONGOUS("Humongous objects"),
    SYSTEM_GC("Calls of System.gc()");

    private final String title;

    Subject(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public Profile profile(Timeline timeline, TimeRange range) {
        return switch (this) {
            case ALLOCATIONS -> Profile.allocations(timeline, range);
            case LEAKS -> Leaks.of(timeline, range).profile(timeline, range);
            case HUMONGOUS -> Profile.humongous(timeline, range);
            case SYSTEM_GC -> Profile.systemGcs(timeline, range);
        };
    }
}
