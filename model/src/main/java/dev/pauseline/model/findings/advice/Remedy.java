package dev.pauseline.model.findings.advice;

import java.util.List;

/**
 * One thing to try.
 *
 * @param flags the JVM arguments that do it, all of which exist on the run's JDK and collector; empty if none
 */
public record Remedy(Kind kind, String advice, List<String> flags) {
    public enum Kind {
        /** Change the application. */
        CODE,
        /** Change the size of the heap, or of a part of it. */
        HEAP_SIZE,
        /** Change another setting of the JVM. */
        SETTING,
        /** Look something up, or record more. */
        INQUIRY
    }

    /** "Give the heap more room: -Xmx4g". */
    public String text() {
        return flags.isEmpty() ? advice + "." : advice + ": " + String.join(" ", flags);
    }
}
