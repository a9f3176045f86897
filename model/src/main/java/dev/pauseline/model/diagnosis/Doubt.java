package dev.pauseline.model.diagnosis;

/**
 * Why a lack of incidents does not show that a run is healthy.
 *
 * @param seen what the source shows instead, as a clause
 * @param wouldTell the step that would settle it, as a sentence
 */
public record Doubt(Kind kind, String seen, String wouldTell) {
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
