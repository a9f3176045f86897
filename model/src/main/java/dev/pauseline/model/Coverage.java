package dev.pauseline.model;

import dev.pauseline.model.source.RuntimeFamily;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a run's source can tell, as its reader declared it. Figures, rules and lanes ask this, and not the format.
 *
 * @param gaps the stretches that are known to be missing, in order and apart from each other
 */
public record Coverage(
        RuntimeFamily runtime, Pauses pauses, Set<Caveat> caveats, List<TimeRange> gaps, Farewell farewell) {
    /** With more of its time missing, a range that looks fine need not be. */
    public static final double MOST_MISSING_PERCENT = 10;

    public enum Pauses {
        /** Each pause is an event, so a run without any had none. */
        EACH,
        /** Only their number and their total, from time to time. */
        TOTALS,
        /** There may have been pauses, but the source does not show them. */
        NONE
    }

    /** HotSpot describes its heap once more as it exits, if its logging is detailed enough. A killed one cannot. */
    public enum Farewell {
        PRINTED,
        /** This logging prints one, so the JVM was still running at the last line or died without warning. */
        MISSING,
        /** This logging prints none, or there is no telling. */
        UNKNOWN
    }

    /** A way in which a source tells less than it seems to. */
    public enum Caveat {
        /** Safepoints below a threshold are left out, so their number and their share mean nothing. */
        SHORT_SAFEPOINTS_OMITTED,
        /** G1's scanning phases include some of the copying. */
        SCANNING_INCLUDES_COPYING,
        /** A pause in which objects could not be copied looks like any other. */
        FAILED_COPIES_UNMARKED,
        /** The collector can make threads wait outside its pauses, and the source would not show that. */
        STALLS_OMITTED,
        /** There is one set of totals, from the end of the run, so there is nothing to chart. */
        FINAL_TOTALS_ONLY,
        /** A full collection began, and the lines with its end are lost. */
        FULL_COLLECTION_LOST
    }

    public boolean hasEachPause() {
        return pauses == Pauses.EACH;
    }

    public boolean has(Caveat caveat) {
        return caveats.contains(caveat);
    }

    /** The parts of the gaps that lie in a range. */
    public List<TimeRange> gapsWithin(TimeRange range) {
        List<TimeRange> within = new ArrayList<>();
        for (int i = firstEndingAfter(range.from());
                i < gaps.size() && gaps.get(i).from() < range.to();
                i++) {
            within.add(gaps.get(i).clippedTo(range));
        }
        return within;
    }

    /** Whether any time between the two is missing, so that no difference can be taken from one to the other. */
    public boolean hasGap(double from, double to) {
        int first = firstEndingAfter(from);
        return first < gaps.size() && gaps.get(first).from() < to;
    }

    public double missingSeconds(TimeRange range) {
        double missing = 0;
        for (int i = firstEndingAfter(range.from());
                i < gaps.size() && gaps.get(i).from() < range.to();
                i++) {
            missing += range.overlap(gaps.get(i).from(), gaps.get(i).to());
        }
        return missing;
    }

    /** 0 for a range without length. */
    public double missingPercent(TimeRange range) {
        return range.length() > 0 ? 100 * missingSeconds(range) / range.length() : 0;
    }

    /** The length of a range without its gaps. Every rate and share of time divides by this. */
    public double seenSeconds(TimeRange range) {
        return Math.max(0, range.length() - missingSeconds(range));
    }

    /** The parts of a range that lie between its gaps. */
    public List<TimeRange> seenWithin(TimeRange range) {
        List<TimeRange> seen = new ArrayList<>();
        double from = range.from();
        for (TimeRange gap : gapsWithin(range)) {
            if (gap.from() > from) {
                seen.add(new TimeRange(from, gap.from()));
            }
            from = gap.to();
        }
        if (range.to() > from) {
            seen.add(new TimeRange(from, range.to()));
        }
        return seen;
    }

    public double longestSeenSeconds(TimeRange range) {
        double longest = 0;
        for (TimeRange part : seenWithin(range)) {
            longest = Math.max(longest, part.length());
        }
        return longest;
    }

    private int firstEndingAfter(double time) {
        int low = 0;
        int high = gaps.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (gaps.get(middle).to() > time) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
