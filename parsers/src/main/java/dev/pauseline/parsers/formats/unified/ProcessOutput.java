package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Runs;
import org.jspecify.annotations.Nullable;

/**
 * Splits a sequence of lines into runs where the JVM restarted.
 *
 * <p>No single line proves a restart: headers get repeated, threads log out of order, and a line can be damaged. So a
 * start-up line, a falling uptime or a second GC(0) only raises a doubt. Lines are then kept back until the next one with a
 * GC id, which settles it.
 */
final class ProcessOutput {
    /** A thread takes its stamp before it gets its turn to write. */
    static final double USUAL_DISORDER_SECONDS = 0.05;

    private static final double WORST_DISORDER_SECONDS = 5;

    private final Runs runs;
    private @Nullable RunReader run;
    private @Nullable TimelineBuilder timeline;
    private double lastUptime = Double.NaN;
    private double uptimeBeforeLast = Double.NaN;
    private double highestGcId = -1;
    private boolean collectorNamed;

    private final StartUps startUps = new StartUps();
    private final KeptLines kept = new KeptLines();
    private boolean keptStartUp;
    private boolean keptNaming;
    private boolean keptFirstGc;
    private double lowestKeptUptime;
    private double lastKeptUptime;

    ProcessOutput(Runs runs) {
        this.runs = runs;
    }

    /** Takes a line whose prefix begins at {@code from} and has been read. */
    void read(Line line, int from, Prefix prefix) {
        if (startUps.startsAgain(line, prefix)) {
            // Lines that wait are a whole start of their own, or else the first of this one.
            if (keptNaming && !kept.isEmpty()) {
                release(isRestart(Double.NaN));
            }
            release(true);
        }
        if (kept.isEmpty() && !raisesDoubt(line, prefix)) {
            pass(line, prefix);
            return;
        }
        boolean settles = prefix.hasGcId() && !kept.isEmpty();
        keep(line, from, prefix);
        if (settles || kept.isFull()) {
            release(isRestart(prefix.gcId()));
        }
    }

    /** Of the current run; -1 before the first. */
    double highestGcId() {
        return highestGcId;
    }

    boolean isInDoubt() {
        return !kept.isEmpty();
    }

    /** Says that the lines are this process's again. */
    void resume() {
        if (timeline != null) {
            runs.resume(timeline);
        }
    }

    /** Accounts for a line that belongs to no run. */
    void passOver() {
        if (timeline != null) {
            timeline.diagnostics().passedOver();
        }
    }

    void settle() {
        if (run != null) {
            run.settle();
        }
    }

    void finish() {
        if (!kept.isEmpty()) {
            release(isRestart(Double.NaN));
        }
        if (run != null) {
            run.finish();
        }
    }

    private void pass(Line line, Prefix prefix) {
        if (!Double.isNaN(prefix.stamps().uptime())) {
            uptimeBeforeLast = lastUptime;
            lastUptime = prefix.stamps().uptime();
        }
        if (prefix.hasGcId()) {
            highestGcId = Math.max(highestGcId, prefix.gcId());
        } else if (!collectorNamed) {
            collectorNamed = Header.namesCollector(line);
        }
        if (run == null) {
            timeline = runs.start();
            run = new RunReader(timeline);
        }
        run.read(line, prefix);
    }

    private boolean keptUptimeFell() {
        return lowestKeptUptime < uptimeReached() - USUAL_DISORDER_SECONDS;
    }

    private boolean raisesDoubt(Line line, Prefix prefix) {
        if (prefix.stamps().uptime() < uptimeReached() - USUAL_DISORDER_SECONDS) {
            return true;
        } else if (prefix.hasGcId()) {
            // The other collectors can still be in their first cycle after later collections.
            return prefix.gcId() == 0 && highestGcId > 1 && Headline.isYoungPause(line);
        }
        return highestGcId >= 0 ? Header.opensRun(line) : collectorNamed && Header.namesCollector(line);
    }

    /** The lower of two stamps, so that one damaged stamp does not make the next seem to fall. */
    double uptimeReached() {
        return uptimeBeforeLast < lastUptime ? uptimeBeforeLast : lastUptime;
    }

    private void keep(Line line, int from, Prefix prefix) {
        if (kept.isEmpty()) {

            keptStartUp = false;
            keptNaming = false;
            keptFirstGc = false;
            lowestKeptUptime = Double.POSITIVE_INFINITY;
            lastKeptUptime = Double.NaN;
        }
        kept.add(line, from);
        keptStartUp |= !prefix.hasGcId() && Header.opensRun(line);
        keptNaming |= Header.namesCollector(line);
        keptFirstGc |= prefix.gcId() == 0;
        if (!Double.isNaN(prefix.stamps().uptime())) {
            lowestKeptUptime = Math.min(lowestKeptUptime, prefix.stamps().uptime());
            lastKeptUptime = prefix.stamps().uptime();
        }
    }

    /** The GC id is that of the line that settles the doubt; NaN if none came. */
    private boolean isRestart(double gcId) {
        double stillBehind = uptimeReached() - lastKeptUptime;
        if (keptStartUp && highestGcId < 0) {
            return keptUptimeFell();
        } else if (keptStartUp) {
            boolean nothingToGoBy = Double.isNaN(gcId) && Double.isNaN(lastKeptUptime);
            return keptFirstGc || nothingToGoBy || stillBehind > USUAL_DISORDER_SECONDS;
        }
        boolean countsAfresh = keptFirstGc && highestGcId > 1 && gcId <= 1;
        return (kept.size() > 1 && stillBehind > WORST_DISORDER_SECONDS)
                || (countsAfresh && !(lastKeptUptime > uptimeReached() / 2 && lowestKeptUptime < uptimeReached()));
    }

    private void release(boolean restarted) {
        if (restarted && run != null) {
            run.finish();
            run = null;
            lastUptime = Double.NaN;
            highestGcId = -1;
            collectorNamed = false;
        }
        kept.release((line, from, prefix) -> pass(line, prefix));
    }
}
