package dev.pauseline.app.investigation;

import dev.pauseline.model.Events;
import dev.pauseline.model.RunId;
import dev.pauseline.model.Timeline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a run again on another day or machine. Its id alone is not enough: a file can be moved, and a restarted JVM
 * writes to the old name, often with no clock to tell the runs apart. So a few of its pauses go with the id.
 */
public record RunKey(RunId id, List<EventTime> pauses) {
    private static final int PAUSES = 4;

    /** With the pauses from this time on, which will last as long as that part of a rotated log does. */
    public static RunKey of(Timeline run, double near) {
        Events all = run.pauses();
        int first = Math.max(0, Math.min(all.firstFrom(near), all.size() - PAUSES));
        return new RunKey(
                run.id(),
                IntStream.range(first, Math.min(all.size(), first + PAUSES))
                        .mapToObj(row -> new EventTime(all.start(row), all.duration(row)))
                        .toList());
    }

    public boolean isOf(Timeline run) {
        RunId other = run.id();
        boolean clocks = id.jvmStart().isPresent() && other.jvmStart().isPresent();
        boolean sameStart = new RunId(other.log(), other.sender(), id.start(), id.jvmStart())
                .findIn(List.of(run))
                .isPresent();
        if (pauses.isEmpty() && clocks && id.jvmStart().equals(other.jvmStart())) {
            // An idle JVM that was attached, and is now read from its capture.
            return true;
        } else if (pauses.isEmpty() || !pauses.stream().allMatch(pause -> pause.rowIn(run.pauses()) >= 0)) {
            return hasSameLog(run) && sameStart && (clocks || pauses.isEmpty());
        }
        boolean distinctive = pauses.size() == PAUSES && run.axis().isTimed();
        return clocks ? sameStart : distinctive || hasSameLog(run);
    }

    public Optional<Timeline> findIn(List<Timeline> runs) {
        return runs.stream()
                .filter(this::isOf)
                .min(Comparator.comparing((Timeline run) -> !hasSameLog(run))
                        .thenComparingInt(run -> Math.abs(run.id().start() - id.start())));
    }

    private boolean hasSameLog(Timeline run) {
        return slashed(id.log()).equals(slashed(run.id().log()))
                && id.sender().equals(run.id().sender());
    }

    /** A log is named by a path, or as "member in path". */
    RunKey moved(String from, String to) {
        String log = slashed(id.log())
                .replaceFirst("(^| in )" + Pattern.quote(slashed(from)), "$1" + Matcher.quoteReplacement(slashed(to)));
        return new RunKey(new RunId(log, id.sender(), id.start(), id.jvmStart()), pauses);
    }

    private static String slashed(String path) {
        return path.replace('\\', '/');
    }
}
