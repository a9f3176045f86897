package dev.pauseline.model.stats;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.text.Units;
import java.util.Locale;
import java.util.Optional;

/**
 * The phase that grew most in a long pause, against the usual pause of its kind. "Usual" is the median.
 *
 * @param phase a segment of {@link PhaseBreakdown}
 */
public record PhaseGrowth(
        EventKind kind,
        double pauseSeconds,
        double usualPauseSeconds,
        String phase,
        double phaseSeconds,
        double usualPhaseSeconds) {
    private static final int FEWEST_PEERS = 3;

    /** Enough for a steady median, and few enough for a click to feel instant. */
    private static final int MOST_PEERS = 1000;

    private static final double LONG_PAUSE_FACTOR = 1.5;

    /** Absent for a pause that is not long for its kind, has no phases, or has too few others of its kind. */
    public static Optional<PhaseGrowth> of(Timeline timeline, int pauseRow) {
        Events pauses = timeline.pauses();
        int[] peers = peers(pauses, pauseRow);
        if (peers.length < FEWEST_PEERS || pauses.phaseRows(pauseRow).isEmpty()) {
            return Optional.empty();
        }
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        double[] own = breakdown.split(pauseRow);
        double[][] bySegment = new double[own.length][peers.length];
        double[] durations = new double[peers.length];
        double[] split = new double[own.length];
        for (int peer = 0; peer < peers.length; peer++) {
            durations[peer] = pauses.duration(peers[peer]);
            breakdown.split(peers[peer], split);
            for (int segment = 0; segment < own.length; segment++) {
                bySegment[segment][peer] = split[segment];
            }
        }
        double usualPause = median(durations);
        if (pauses.duration(pauseRow) <= LONG_PAUSE_FACTOR * usualPause) {
            return Optional.empty();
        }
        double[] usual = new double[own.length];
        int grown = 0;
        for (int segment = 0; segment < own.length; segment++) {
            usual[segment] = median(bySegment[segment]);
            if (own[segment] - usual[segment] > own[grown] - usual[grown]) {
                grown = segment;
            }
        }
        return Optional.of(new PhaseGrowth(
                pauses.kind(pauseRow),
                pauses.duration(pauseRow),
                usualPause,
                breakdown.segments().get(grown),
                own[grown],
                usual[grown]));
    }

    /** Other pauses of the same kind, spread evenly over the run. */
    private static int[] peers(Events pauses, int pauseRow) {
        EventKind kind = pauses.kind(pauseRow);
        int[] all = new int[pauses.size()];
        int count = 0;
        for (int row = 0; row < all.length; row++) {
            if (row != pauseRow && pauses.kind(row) == kind) {
                all[count++] = row;
            }
        }
        int[] peers = new int[Math.min(count, MOST_PEERS)];
        for (int i = 0; i < peers.length; i++) {
            peers[i] = all[(int) ((long) i * count / peers.length)];
        }
        return peers;
    }

    private static double median(double[] values) {
        return new Percentiles(values).at(50).orElseThrow();
    }

    /** Workers that have run out of work wait in termination, or outside any phase. */
    boolean isOfWaiting() {
        return phase.equals(PhaseBreakdown.OTHER) || phase.equals(PhaseCategory.TERMINATION.label());
    }

    /** "The usual young pause takes 8 ms. Object copy grew most, from 5 ms to 61 ms." */
    public String sentence() {
        String subject = phase.equals(PhaseBreakdown.OTHER) ? "Time outside the logged phases" : phase;
        return "The usual " + kind.label().toLowerCase(Locale.ROOT) + " pause takes "
                + Units.duration(usualPauseSeconds) + ". " + subject + " grew most, from "
                + Units.duration(usualPhaseSeconds) + " to " + Units.duration(phaseSeconds) + ".";
    }
}
