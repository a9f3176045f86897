package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.Stamping.Basis;
import dev.pauseline.model.overlay.TimedValues;
import java.util.Optional;

/** Tells from the requests themselves whether their time stamps mark their starts or their ends. */
final class StampVotes {
    /** Stamps and latencies are cut to whole milliseconds. */
    private static final double ROUNDING_SECONDS = 0.003;

    private static final int STRETCHES = 50;
    private static final int MAJORITY = 3;

    /** A side of a stamp is silent if the other has this many times its rows. */
    private static final int CONTRAST = 4;

    private static final int FEWEST_ROWS = 2;

    private int forStart;
    private int forEnd;

    /** One client cannot send a request before it has the answer to the last. */
    void addConsecutive(double stamp, double latency, double nextStamp, double nextLatency) {
        double gap = nextStamp - stamp + ROUNDING_SECONDS;
        if (gap >= 0) {
            vote(gap >= latency, gap >= nextLatency);
        }
    }

    private void vote(boolean fitsStart, boolean fitsEnd) {
        forStart += fitsStart && !fitsEnd ? 1 : 0;
        forEnd += fitsEnd && !fitsStart ? 1 : 0;
    }

    /**
     * For requests whose clients are not known. While a lone client waits, or the server stands still, no other request
     * is stamped. That silence lies after the stamp of a slow request's start, and before that of its end.
     */
    private void addSilences(TimedValues values) {
        for (long stretch = 0; stretch < STRETCHES; stretch++) {
            int row = values.highest(
                    (int) (stretch * values.size() / STRETCHES), (int) ((stretch + 1) * values.size() / STRETCHES));
            if (row < 0) {
                continue;
            }
            double stamp = values.time(row);
            double latency = values.value(row);
            // The other requests that a pause held up are stamped near its ends.
            double near = Math.max(ROUNDING_SECONDS, latency / 4);
            double far = latency - Math.max(ROUNDING_SECONDS, latency / 10);
            if (far > near && stamp - latency >= values.time(0) && stamp + latency <= values.time(values.size() - 1)) {
                int before = values.firstFrom(stamp - near) - values.firstFrom(stamp - far);
                int after = values.firstFrom(stamp + far) - values.firstFrom(stamp + near);
                vote(
                        before >= Math.max(FEWEST_ROWS, CONTRAST * after),
                        after >= Math.max(FEWEST_ROWS, CONTRAST * before));
            }
        }
    }

    boolean favourEnds() {
        return forEnd > forStart;
    }

    /** One vote is not enough to leave the usual reading. */
    private boolean isSettled() {
        return forStart > MAJORITY * forEnd || (forEnd > MAJORITY * forStart && forEnd > 1);
    }

    /**
     * The user's word wins, then what the file states, then the votes.
     *
     * @param stated whether the heading or the tool says that stamps are ends; empty if neither says
     * @param resolution by how many seconds a stamp may have been cut
     */
    Stamping decide(Optional<Boolean> stated, TimedValues latencies, double resolution, OverlayContext context)
            throws OverlayQuestion {
        int chosen = context.chosen(Setting.STAMP, OverlayReader.STAMPS);
        if (chosen >= 0 || stated.isPresent()) {
            return Stamping.ofRequests(chosen >= 0 ? chosen == 1 : stated.orElseThrow(), Basis.STATED, resolution);
        }
        if (resolution == 0 && !isSettled()) {
            addSilences(latencies);
        }
        return resolution == 0 && isSettled()
                ? Stamping.ofRequests(favourEnds(), Basis.REQUESTS, 0)
                : Stamping.ofRequests(false, Basis.USUAL, resolution);
    }
}
