package dev.pauseline.model.stats;

import java.util.List;
import java.util.Optional;

/** The work of a G1 young or mixed pause, in categories that mean the same from JDK 7 on. */
public enum PhaseCategory {
    ROOTS(
            "Roots",
            "Ext Root Scanning",
            "Code Root Scanning",
            "Code Root Marking",
            "AOT Root Scanning",
            "Code Root Scan",
            "Optional Code Root Scan",
            "Optional Code Root Scanning"),
    /** Refining cards up to JDK 13, merging them later. Only its sum with the scan compares across that change. */
    REMSET_UPDATE(
            "Remset update",
            "Update RS",
            "Scan HCC",
            "Merge Heap Roots",
            "Merge Optional Heap Roots",
            "Merge Refinement Table"),
    REMSET_SCAN("Remset scan", "Scan RS", "Optional Scan RS", "Scan Heap Roots", "Optional Scan Heap Roots"),
    COPY("Object copy", "Object Copy", "Optional Object Copy"),
    TERMINATION("Termination", "Termination", "Optional Termination"),
    REFERENCES("References", "Ref Proc", "Ref Enq", "Reference Processing", "Reference Enqueuing", "Weak Processing"),
    /** From JDK 17 on, this work is inside Weak Processing and counts there. */
    STRING_DEDUP("String dedup", "String Dedup Fixup", "String Deduplication"),
    /** From JDK 17 on, an estimate from the workers' averages. */
    EVACUATION_FAILURE(
            "Evacuation failure",
            "Evacuation Failure",
            "Remove Self Forwards",
            "Restore Preserved Marks",
            "Restore Retained Regions",
            "Clear Retained Region Bitmaps",
            "Restore Evacuation Failed Regions",
            "Process Evacuation Failed Regions"),
    /** The pause cannot move the survivors until concurrent marking has scanned them. */
    ROOT_REGION_WAIT("Root region wait", "Root Region Scan Waiting");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> phaseNames;

    PhaseCategory(String label, String... phaseNames) {
        this.label = label;
        this.phaseNames = List.of(phaseNames);
    }

    public String label() {
        return label;
    }

    public static Optional<PhaseCategory> of(String phaseName) {
        for (PhaseCategory category : values()) {
            if (category.phaseNames.contains(phaseName)) {
                return Optional.of(category);
            }
        }
        return Optional.empty();
    }
}
