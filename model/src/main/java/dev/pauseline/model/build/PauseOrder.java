package dev.pauseline.model.build;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.source.ProblemKind;

/**
 * Holds each pause against those before it. One JVM's pauses follow one another, so one that does not was delivered
 * twice, is out of order, or is another JVM's.
 */
final class PauseOrder {
    private static final int REMEMBERED = 256;

    /** Stamps are rounded to the millisecond. */
    private static final double SLACK_SECONDS = 0.002;

    private final DiagnosticsBuilder diagnostics;
    private transient long[] fingerprints = new long[REMEMBERED];
    private transient int next;
    private transient long sinceCut;
    private transient boolean lookedBack;
    private double latestStart = Double.NEGATIVE_INFINITY;
    private double latestEnd = Double.NEGATIVE_INFINITY;

    /** Only young collections are sure to take a new id each, and to end in the order of their ids. */
    private double lastYoungGcId = Double.NaN;

    private transient boolean warnedOfRepeats;
    private transient boolean warnedOfDisorder;

    PauseOrder(DiagnosticsBuilder diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** False for a pause that has been added before. */
    boolean admits(EventDraft pause) {
        // Only lines of text get repeated or shuffled on their way.
        if (pause.firstLine == 0) {
            return true;
        }
        long fingerprint = fingerprintOf(pause);
        boolean young = pause.kind == EventKind.YOUNG;
        boolean idGoesBack = young && pause.gcId <= lastYoungGcId;
        double end = pause.start + pause.duration;
        // Two pauses shorter than a millisecond can share stamp and duration, and still both be real.
        boolean cannotFollow = idGoesBack || pause.start <= latestEnd - SLACK_SECONDS;
        lookedBack |= cannotFollow;
        if (cannotFollow && !Double.isNaN(pause.start) && isRemembered(fingerprint)) {
            if (!warnedOfRepeats) {
                diagnostics.warn(
                        pause.firstLine,
                        ProblemKind.REPEATED,
                        "lines are repeated; a pause that is there twice counts once");
            }
            warnedOfRepeats = true;
            return false;
        }
        boolean goesBack = idGoesBack || end < latestStart - SLACK_SECONDS;
        if (goesBack && !warnedOfDisorder) {
            diagnostics.warn(
                    pause.firstLine,
                    ProblemKind.OUT_OF_ORDER,
                    "pauses go back in time, so the lines are out of order or from several JVMs and the figures mix"
                            + " them");
            warnedOfDisorder = true;
        }
        remember(fingerprint);
        sinceCut++;
        latestStart = pause.start > latestStart ? pause.start : latestStart;
        latestEnd = end > latestEnd ? end : latestEnd;
        lastYoungGcId = young ? pause.gcId : lastYoungGcId;
        return true;
    }

    void cut() {
        sinceCut = 0;
        lookedBack = false;
    }

    /** Whether a pause since the cut had to be held against more than the one before it. */
    boolean hasLookedBack() {
        return lookedBack;
    }

    /** Remembers that one's pauses in place of its own from before the cut. */
    void takeOver(PauseOrder earlier) {
        for (int ago = (int) Math.min(sinceCut, REMEMBERED); ago > 0; ago--) {
            earlier.remember(fingerprints[Math.floorMod(next - ago, REMEMBERED)]);
        }
        fingerprints = earlier.fingerprints;
        next = earlier.next;
        warnedOfRepeats = earlier.warnedOfRepeats;
        warnedOfDisorder = earlier.warnedOfDisorder;
    }

    private void remember(long fingerprint) {
        fingerprints[next] = fingerprint;
        next = (next + 1) % REMEMBERED;
    }

    private boolean isRemembered(long fingerprint) {
        for (long earlier : fingerprints) {
            if (earlier == fingerprint) {
                return true;
            }
        }
        return false;
    }

    private static long fingerprintOf(EventDraft pause) {
        long hash = Double.doubleToLongBits(pause.start);
        hash = 31 * hash + Long.rotateLeft(Double.doubleToLongBits(pause.duration), 17);
        hash = 31 * hash + Double.hashCode(pause.gcId);
        return 31 * hash + pause.name.hashCode();
    }
}
