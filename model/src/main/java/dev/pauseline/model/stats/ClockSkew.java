package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A shift of a file's clock at which its worst spikes meet pauses that they now miss. A load generator on another
 * machine is often off by more than a pause is long, which would clear the collector of every spike.
 *
 * @param seconds to add to the file's times, in whole milliseconds
 */
public record ClockSkew(double seconds) {
    private static final double MOST_SECONDS = 5;
    private static final int MOST_REQUESTS = 20;

    /** Any one request can be shifted onto a pause, and by chance a second one with it. */
    private static final int FEWEST_MATCHES = 3;

    /** How often we may find a skew where spikes and pauses have nothing to do with each other. */
    private static final double FALSE_ALARMS = 0.05;

    /** Of time stamps, and of a pause's end in a log. */
    private static final double ROUNDING_SECONDS = 0.002;

    /**
     * Looks for the shift that puts most pauses inside a request, of which they fill at least half.
     *
     * @param requests the time of each spike's slowest request
     * @param gcSpikes how many of them meet a pause without a shift
     */
    static Optional<ClockSkew> find(List<TimeRange> requests, long gcSpikes, Events pauses) {
        List<TimeRange> fits = new ArrayList<>();
        worstApart(requests).forEach(request -> addFittingShifts(request, pauses, fits));
        double[] froms = fits.stream().mapToDouble(TimeRange::from).sorted().toArray();
        double[] tos = fits.stream().mapToDouble(TimeRange::to).sorted().toArray();
        int most = 0;
        double shift = 0;
        for (int opened = 0, closed = 0; opened < froms.length; opened++) {
            while (tos[closed] < froms[opened]) {
                closed++;
            }
            if (opened + 1 - closed > most) {
                most = opened + 1 - closed;
                shift = (froms[opened] + tos[closed]) / 2;
            }
        }
        return most >= FEWEST_MATCHES && most > 2 * gcSpikes && chanceOf(most, fits) < FALSE_ALARMS
                ? Optional.of(new ClockSkew(Math.rint(shift * 1e3) / 1e3))
                : Optional.empty();
    }

    /** Requests that one hold-up made slow together count once. */
    private static List<TimeRange> worstApart(List<TimeRange> requests) {
        List<TimeRange> worst = new ArrayList<>();
        requests.stream()
                .sorted(Comparator.comparingDouble(TimeRange::length).reversed())
                .forEachOrdered(request -> {
                    if (worst.size() < MOST_REQUESTS && worst.stream().noneMatch(other -> other.isNear(request, 0))) {
                        worst.add(request);
                    }
                });
        return worst;
    }

    private static void addFittingShifts(TimeRange request, Events pauses, List<TimeRange> fits) {
        Rows near = pauses.overlapping(new TimeRange(request.from() - MOST_SECONDS, request.to() + MOST_SECONDS));
        for (int row = near.from(); row < near.to(); row++) {
            double least = pauses.end(row) - request.to() - ROUNDING_SECONDS;
            double most = pauses.start(row) - request.from() + ROUNDING_SECONDS;
            if (least <= most && pauses.end(row) - pauses.start(row) >= Spikes.LEAST_SHARE * request.length()) {
                fits.add(new TimeRange(least, most));
            }
        }
    }

    /** An upper bound: each fit is tried, and the others fall on it as a Poisson count does. */
    private static double chanceOf(int matches, List<TimeRange> fits) {
        double usual = fits.stream().mapToDouble(TimeRange::length).sum() / (2 * MOST_SECONDS);
        double chance = fits.size();
        for (int others = 1; others < matches; others++) {
            chance *= usual / others;
        }
        return chance;
    }
}
