package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.parsers.formats.hotspot.StoppedTime;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.ArrayList;
import java.util.List;

/** The lines of PrintGCApplicationStoppedTime, PrintGCApplicationConcurrentTime and PrintSafepointStatistics. */
final class Safepoints {
    private static final Token THREAD_COUNTS = Token.of(" [  ");
    private static final Token TIMES = Token.of("]      [");

    private static final int MAX_WAITING = 10_000;

    private final TimelineBuilder timeline;
    private final Clock clock;
    /** Stops without stamps that come before the first pause, and so have no place in time yet. */
    private final List<Sample<SafepointField>> waiting = new ArrayList<>();
    /** Before 7u50 these lines have no stamps, so time is reckoned from the latest pause by adding them up. */
    private double reckoned = Double.NaN;

    private boolean afterPause;
    private String operation = "";
    private int operations;

    Safepoints(TimelineBuilder timeline, Clock clock) {
        this.clock = clock;
        this.timeline = timeline;
    }

    void pauseEnded(double time) {
        reckoned = time;
        afterPause = true;
        release();
    }

    void release() {
        for (int i = 0; i < waiting.size(); i++) {
            timeline.add(clock.first(), waiting.get(i));
        }
        waiting.clear();
    }

    /** The end is NaN for a line without a stamp. */
    boolean readStop(Line line, double end) {
        Sample<SafepointField> stop = StoppedTime.read(line);
        if (stop == null) {
            return false;
        }
        double seconds = stop.get(SafepointField.SECONDS);
        if (!Double.isNaN(end)) {
            reckoned = end;
        } else if (!afterPause) {
            reckoned += seconds;
        }
        // Unless PrintSafepointStatisticsCount is 1 the rows come in batches, long after their stops.
        stop.label(operations == 1 ? operation : "");
        if (Double.isNaN(reckoned) && timeline.pauseCount() == 0 && !afterPause && waiting.size() < MAX_WAITING) {
            waiting.add(stop);
        } else {
            release();
            // The first stop can begin before the first stamp, where no range of the run would count it.
            timeline.add(Math.max(clock.first(), reckoned - seconds), stop);
        }
        afterPause = false;
        operations = 0;
        return true;
    }

    boolean readApplicationTime(Line line) {
        int from = line.position();
        double seconds = line.skip(OpeningWords.RUNNING) ? line.seconds() : Double.NaN;
        if (Double.isNaN(seconds)) {
            line.moveTo(from);
            return false;
        }
        reckoned += seconds;
        return true;
    }

    /** A row of the statistics, from past its stamp: "RevokeBias    [   8   0   1   ]      [   0   0 ...". */
    boolean readOperation(Line line) {
        int counts = line.indexOf(THREAD_COUNTS);
        if (counts < 0 || !line.contains(TIMES)) {
            return false;
        }
        operation = line.name(line.position(), counts);
        operations++;
        line.moveTo(line.end());
        return true;
    }
}
