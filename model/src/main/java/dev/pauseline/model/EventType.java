package dev.pauseline.model;

import java.util.List;
import java.util.Set;

/**
 * What many events have in common.
 *
 * @param name as the runtime words it, without the cause: "Pause Young (Mixed)"
 * @param cause as the runtime words it: "G1 Evacuation Pause", "System.gc()". Empty if it gave none
 */
public record EventType(EventKind kind, String name, String cause, Set<EventFlag> flags) {
    private static final List<String> OWN_STEPS = List.of(
            "Mark Start",
            "Mark End",
            "Relocate Start",
            "Init Mark",
            "Final Mark",
            "Init Update Refs",
            "Final Update Refs",
            "Final Evac",
            "Final Roots");

    public boolean has(EventFlag flag) {
        return flags.contains(flag);
    }

    /** Whether live objects could not be copied for lack of space. */
    public boolean failedToCopy() {
        return has(EventFlag.EVACUATION_FAILURE) || has(EventFlag.PROMOTION_FAILURE);
    }

    /** The kind in the collector's own words: ZGC's "Mark End" and Shenandoah's "Final Mark" are G1's "Remark". */
    public String label() {
        for (String step : OWN_STEPS) {
            if (name.contains("Pause " + step)) {
                return step;
            }
        }
        return kind.label();
    }

    /** Whether it is one of Shenandoah's pauses that end a concurrent phase. */
    public boolean isFinalStep() {
        return name.contains("Pause Final ");
    }
}
