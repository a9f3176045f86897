package dev.pauseline.model.diagnosis;

/**
 * Why a lack of incidents does not show that a run is healthy.
 *
 * @param seen what the source shows instead, as a clause
 * @param wouldTell the step that would settle it, as a sentence
 */
public record Doubt(Kind kind, String seen, String wouldTell) {
    /** For a JVM that ended abruptly, of which only the heap was seen. */
    public static final String TO_SEE_A_KILL =
            "To see a kill for memory, attach, or add the container's memory as an overlay and give its limit.";

    public enum Kind {
        /** The source holds next to nothing. */
        TOO_LITTLE,
        /** Part of what it should hold is lost. */
        INCOMPLETE,
        /** It shows a sign of trouble that it cannot settle. */
        UNSETTLED
    }

    public boolean isSignOfTrouble() {
        return kind == Kind.UNSETTLED;
    }
}
