package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Runs;

/** One of the JVMs that write to a stream, and what its lines so far say of the next. */
final class KnownJvm {
    /** The misfit of a line that cannot be this JVM's. */
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** A collection can show up to two ids late. A misfit beyond this is out of sequence. */
    static final double WORST_MISFIT = 3;

    private static final double SAME_START_SECONDS = 0.02;

    /** The clock and the uptime drift apart, so the start is worked out again after this many collections. */
    private static final int IDS_BETWEEN_DATES = 16;

    final ProcessOutput output;

    /** When it started, at the earliest, in seconds after the stream's first JVM. */
    double offset;

    /** Whether it has gone on after a younger JVM's lines. */
    boolean hasResumed;

    private double startEpoch = Double.NaN;

    private double lastUptime = Double.NaN;

    // A lone id is that of the process or of a thread. One thread logs the start-up, and another all young pauses.
    private double startUpId = Double.NaN;
    private double youngPauseId = Double.NaN;
    private boolean idIsOfProcess;

    KnownJvm(Runs runs) {
        output = new ProcessOutput(runs);
    }

    /** Learns from a line that is this JVM's. */
    void note(Line line, Prefix prefix) {
        double uptime = prefix.stamps().uptime();
        if (uptime >= 0) {
            lastUptime = uptime;
            if (Double.isNaN(startEpoch) || (prefix.hasGcId() && (long) prefix.gcId() % IDS_BETWEEN_DATES == 0)) {
                startEpoch = startEpochOf(line, prefix);
            }
        }
        double id = prefix.loneId();
        if (id >= 0 && prefix.hasGcId()) {
            youngPauseId = Headline.isYoungPause(line) ? id : youngPauseId;
            idIsOfProcess |= id == startUpId && Headline.isPause(line);
        } else if (id >= 0 && Header.opensRun(line)) {
            startUpId = id;
        }
    }

    /** NaN if its lines have none. */
    double lastUptime() {
        return output.uptimeReached() > lastUptime ? output.uptimeReached() : lastUptime;
    }

    /** Whether the line's lone id shows that another process wrote it. */
    boolean isRuledOutById(Line line, Prefix prefix) {
        double id = prefix.loneId();
        if (Double.isNaN(id)) {
            return false;
        } else if (idIsOfProcess || (!prefix.hasGcId() && Header.opensRun(line))) {
            return startUpId >= 0 && id != startUpId;
        }
        return youngPauseId >= 0 && id != youngPauseId && Headline.isYoungPause(line);
    }

    /** Whether the line has an id that this JVM has used, or by its date and uptime shows the same start. */
    boolean isNamedBy(Line line, Prefix prefix) {
        double id = prefix.loneId();
        return id == startUpId
                || id == youngPauseId
                || (!hasIds() && secondsBetweenStarts(line, prefix) < SAME_START_SECONDS);
    }

    private boolean hasIds() {
        return startUpId >= 0 || youngPauseId >= 0;
    }

    /** NaN without both date and uptime. */
    double secondsBetweenStarts(Line line, Prefix prefix) {
        return Math.abs(startEpochOf(line, prefix) - startEpoch);
    }

    /** How badly the line goes on from this JVM's, by its uptime and GC id. 0 is a perfect fit. */
    double misfit(Line line, Prefix prefix) {
        if (prefix.stamps().uptime() < output.uptimeReached() - ProcessOutput.USUAL_DISORDER_SECONDS
                || isRuledOutById(line, prefix)) {
            return NEVER;
        }
        double ahead = prefix.hasGcId() ? prefix.gcId() - output.highestGcId() : 0;
        if (ahead >= 0) {
            return ahead <= 1 ? 0 : ahead;
        }
        // A concurrent cycle keeps its id while later pauses take higher ones, and a pause can hold one other.
        boolean takesNewId = Headline.isYoungPause(line) || Headline.isFullPause(line);
        return takesNewId && ahead < -1 ? WORST_MISFIT - ahead : 1;
    }

    private static double startEpochOf(Line line, Prefix prefix) {
        return prefix.stamps().epochMillis(line) / 1e3 - prefix.stamps().uptime();
    }
}
