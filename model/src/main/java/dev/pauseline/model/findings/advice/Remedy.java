package dev.pauseline.model.findings.advice;

import java.util.List;

/**
 * One thing to try.
 *
 * @param flags the JVM arguments that do it, all of which exist on the run's JDK and collector; empty if none
 */
public record Remedy(String advice, List<String> flags) {
    /** "Give the heap more room: -Xmx4g". */
    public String text() {
        return flags.isEmpty() ? advice + "." : advice + ": " + String.join(" ", flags);
    }
}
