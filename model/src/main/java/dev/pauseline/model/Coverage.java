package dev.pauseline.model;

import java.util.List;
import java.util.Set;

/**
 * What a run's source can tell, as its reader declared it. Figures, rules and lanes ask this, and not the format.
 *
 * @param gaps the stretches that are known to be missing, in order and apart from each other
 */
public record Coverage(RuntimeFamily runtime, Pauses pauses, Set<Caveat> caveats, List<TimeRange> gaps) {
    public enum Pauses {
        /** Each pause is an event, so a run without any had none. */
        EACH,
        /** Only their number and their total, from time to time. */
        TOTALS,
        /** There may have been pauses, but the source does not show them. */
        NONE
    }

    /** A way in which a source tells less than it seems to. */
    public enum Caveat {
        /** Safepoints below a threshold are left out, so their number and their share mean nothing. */
        SHORT_SAFEPOINTS_OMITTED,
        /** G1's scanning phases include some of the copying. */
        SCANNING_INCLUDES_COPYING,
        /** A pause in which objects could not be copied looks like any other. */
        FAILED_COPIES_UNMARKED,
        /** There is one set of totals, from the end of the run, so there is nothing to chart. */
        FINAL_TOTALS_ONLY
    }

    public boolean hasEachPause() {
        return pauses == Pauses.EACH;
    }

    public boolean has(Caveat caveat) {
        return caveats.contains(caveat);
    }
}
