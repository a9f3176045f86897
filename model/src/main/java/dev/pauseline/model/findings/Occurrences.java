package dev.pauseline.model.findings;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.stats.Tally;
import java.util.OptionalLong;

/** Folds the repeats of one trouble, added in order of time, and keeps the stretch around the worst. */
final class Occurrences {
    private static final double LONGEST_GAP_SECONDS = 60;
    private static final double GAPS_IN_RANGE = 20;

    private final Events pauses;
    private final double gap;
    private final Tally scores = new Tally();
    private final Tally seconds = new Tally();
    private double stretchFrom;
    private double stretchTo = Double.NEGATIVE_INFINITY;
    private boolean stretchHoldsWorst;
    private double worstFrom;
    private double worstTo;
    private long worstEventId = -1;

    Occurrences(Evidence evidence) {
        pauses = evidence.pauses;
        gap = Math.min(LONGEST_GAP_SECONDS, evidence.range.length() / GAPS_IN_RANGE);
    }

    /** These pauses, of which the longest is the worst. */
    static Occurrences of(Evidence evidence, int[] pauseRows) {
        Occurrences occurrences = new Occurrences(evidence);
        for (int row : pauseRows) {
            occurrences.addPause(row, evidence.pauses.duration(row));
        }
        return occurrences;
    }

    /** @param score higher is worse */
    void addPause(int row, double score) {
        add(row, pauses.start(row), pauses.end(row), pauses.id(row), score);
        seconds.add(pauses.duration(row));
    }

    /** @param eventId or -1 */
    void add(int row, double from, double to, long eventId, double score) {
        if (isEmpty() || from > stretchTo + gap) {
            stretchFrom = from;
            stretchHoldsWorst = false;
        }
        stretchFrom = Math.min(stretchFrom, from);
        stretchTo = Math.max(stretchTo, to);
        if (isEmpty() || score > scores.max()) {
            stretchHoldsWorst = true;
            worstEventId = eventId;
        }
        if (stretchHoldsWorst) {
            worstFrom = stretchFrom;
            worstTo = stretchTo;
        }
        scores.add(score, row);
    }

    boolean isEmpty() {
        return scores.count() == 0;
    }

    long count() {
        return scores.count();
    }

    int worstRow() {
        return scores.maxRow();
    }

    double worstScore() {
        return scores.max();
    }

    double totalScore() {
        return scores.total();
    }

    /** Of those that were added as pauses. */
    double longestPause() {
        return seconds.max();
    }

    double totalPause() {
        return seconds.total();
    }

    Episode episode() {
        return new Episode(
                new TimeRange(worstFrom, worstTo),
                count(),
                worstEventId < 0 ? OptionalLong.empty() : OptionalLong.of(worstEventId));
    }
}
