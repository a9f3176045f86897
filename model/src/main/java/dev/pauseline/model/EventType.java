package dev.pauseline.model;

import java.util.Set;

/**
 * What many events have in common.
 *
 * @param name as the runtime words it, without the cause: "Pause Young (Mixed)"
 * @param cause as the runtime words it: "G1 Evacuation Pause", "System.gc()". Empty if it gave none
 */
public record EventType(EventKind kind, String name, String cause, Set<EventFlag> flags) {
    public boolean has(EventFlag flag) {
        return flags.contains(flag);
    }

    /** Whether live objects could not be copied for lack of space. */
    public boolean failedToCopy() {
        return has(EventFlag.EVACUATION_FAILURE) || has(EventFlag.PROMOTION_FAILURE);
    }
}
