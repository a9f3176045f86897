package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;

/** Folds the repeats of one trouble, added in order of time, and keeps the stretch around the worst. */
public final class Occurrences {
    /** After a quiet minute, or a quiet twentieth of a shorter range, a trouble has come back rather than gone on. */
    private static final double LONGEST_GAP_SECONDS = 60;

    private static final double GAPS_IN_RANGE = 20;

    private final Events pauses;
    private final double gap;
    private final Tally scores = new Tally();
    private final Tally seconds = new Tally();
    private double stretchFrom;
    private double stretchTo = Double.NEGATIVE_INFINITY;
    private boolean stretchHoldsWorst;
    private final List<TimeRange> earlierStretches = new ArrayList<>();
    private final BitSet pauseRows = new BitSet();
    private double worstFrom;
    private double worstTo;
    private long worstEventId = -1;

    public Occurrences(Evidence evidence) {
        pauses = evidence.timeline.pauses();
        gap = gapWithin(evidence.time.range);
    }

    /** What lies closer together than this belongs together. */
    public static double gapWithin(TimeRange examined) {
        return Math.min(LONGEST_GAP_SECONDS, examined.length() / GAPS_IN_RANGE);
    }

    /** These pauses, of which the longest is the worst. */
    public static Occurrences of(Evidence evidence, int[] pauseRows) {
        Occurrences occurrences = new Occurrences(evidence);
        for (int row : pauseRows) {
            occurrences.addPause(row, evidence.timeline.pauses().duration(row));
        }
        return occurrences;
    }

    /** The rows of a series, each at one moment. */
    public static <F extends Enum<F>> Occurrences ofSamples(Evidence evidence, Class<F> series) {
        Samples<F> samples = evidence.timeline.samples(series);
        Occurrences occurrences = new Occurrences(evidence);
        Rows rows = samples.within(evidence.statistics.sampledRange());
        for (int row = rows.from(); row < rows.to(); row++) {
            occurrences.add(row, samples.time(row), samples.time(row), -1, 0);
        }
        return occurrences;
    }

    /** A concurrent event, scored by its length. */
    public void addEvent(Events concurrent, int row) {
        add(row, concurrent.start(row), concurrent.end(row), concurrent.id(row), concurrent.duration(row));
    }

    /** A higher score is worse. */
    public void addPause(int row, double score) {
        add(row, pauses.start(row), pauses.end(row), pauses.id(row), score);
        seconds.add(pauses.duration(row));
        pauseRows.set(row);
    }

    /** The event id is -1 for an occurrence that is no event. */
    public void add(int row, double from, double to, long eventId, double score) {
        if (isEmpty() || from > stretchTo + gap) {
            if (!isEmpty()) {
                earlierStretches.add(new TimeRange(stretchFrom, stretchTo));
            }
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

    public boolean isEmpty() {
        return scores.count() == 0;
    }

    public long count() {
        return scores.count();
    }

    boolean hasPause(int row) {
        return pauseRows.get(row);
    }

    /** Of the last. */
    public double end() {
        return stretchTo;
    }

    public int worstRow() {
        return scores.maxRow();
    }

    public double worstScore() {
        return scores.max();
    }

    public double totalScore() {
        return scores.total();
    }

    /** Of those that were added as pauses. */
    public double longestPause() {
        return seconds.max();
    }

    public double totalPause() {
        return seconds.total();
    }

    /** For a trouble of which one occurrence is too many. */
    public Measurement counted(String name) {
        return new Measurement(name, (double) count(), 0, Quantity.COUNT);
    }

    /** "for 3.1 s in all, 412 ms at the longest", where the scores are seconds. */
    public String lasting() {
        return Wording.lasting(count(), totalScore(), worstScore());
    }

    /** "3 full collections stopped the application for ...". */
    public String stopped(String noun) {
        return Units.count(count(), noun) + " stopped the application "
                + Wording.lasting(count(), totalPause(), longestPause());
    }

    /** "a full collection took 99 ms", or "3 full collections took 1.2 s". The noun must begin with a consonant. */
    public String took(String noun) {
        return (count() == 1 ? "a " + noun : Units.count(count(), noun)) + " took " + Units.duration(totalPause());
    }

    /** "a full collection of 412 ms", or "3 full collections of up to 412 ms". */
    public String ofLength(String noun) {
        return (count() == 1 ? "a " + noun + " of " : Units.count(count(), noun) + " of up to ")
                + Units.duration(longestPause());
    }

    public Episode episode() {
        List<TimeRange> stretches = new ArrayList<>(earlierStretches);
        stretches.add(new TimeRange(stretchFrom, stretchTo));
        return new Episode(
                new TimeRange(worstFrom, worstTo),
                count(),
                worstEventId < 0 ? OptionalLong.empty() : OptionalLong.of(worstEventId),
                List.copyOf(stretches),
                pauseRows::get);
    }
}
