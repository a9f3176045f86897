package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Join;
import dev.pauseline.model.build.SameJvm;
import dev.pauseline.model.build.SameProcess;
import dev.pauseline.model.source.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** Joins each recording, memory report and fatal error log among the runs of a read to the log of its JVM. */
final class Joins {
    private record Pair(Timeline log, Timeline recording, double shift) {}

    private Joins() {}

    /** The runs in their order, without the recordings that became part of another run. */
    static List<Timeline> of(List<Timeline> runs) {
        // With jfrsync, async-profiler appends its samples to the JVM's own recording as if they were another.
        List<Timeline> recordings = join(
                runs,
                run -> isRecording(run) && run.coverage().hasEachPause(),
                run -> isRecording(run) && !run.coverage().hasEachPause());
        List<Timeline> logs = join(recordings, run -> !isRecording(run) && !isReport(run), Joins::isRecording);
        List<Timeline> read = join(logs, run -> !isReport(run), run -> is(run, Format.MEMORY_REPORTS));
        return join(read, run -> !is(run, Format.FATAL_ERROR_LOG), run -> is(run, Format.FATAL_ERROR_LOG));
    }

    private static boolean isReport(Timeline run) {
        return run.source().format().isReport();
    }

    private static boolean is(Timeline run, Format format) {
        return run.source().format() == format;
    }

    private static boolean isRecording(Timeline run) {
        return is(run, Format.JFR);
    }

    private static List<Timeline> join(List<Timeline> runs, Predicate<Timeline> takes, Predicate<Timeline> gives) {
        List<Timeline> logs = runs.stream().filter(takes).toList();
        List<Pair> pairs = new ArrayList<>();
        for (Timeline recording : runs) {
            List<Pair> found = gives.test(recording) ? pairsOf(recording, logs) : List.of();
            if (found.size() == 1) {
                pairs.addAll(found);
            }
        }
        // Later dumps of one recording repeat the earlier ones, so a log takes only the longest.
        pairs.sort(Comparator.comparingDouble(pair -> -pair.recording().span().length()));
        List<Timeline> joined = new ArrayList<>(runs);
        for (Pair pair : pairs) {
            int place = joined.indexOf(pair.log());
            if (place >= 0) {
                joined.set(place, join(pair, runs));
                joined.remove(pair.recording());
            }
        }
        return List.copyOf(joined);
    }

    /** Two halves of one file were numbered as its runs, which they no longer are. */
    private static Timeline join(Pair pair, List<Timeline> runs) {
        List<Timeline> ofFile = runs.stream()
                .filter(run -> run.id().log().equals(pair.log().id().log()))
                .toList();
        return ofFile.size() == 2 && ofFile.contains(pair.recording())
                ? Join.of(RunNames.unnumbered(pair.log()), RunNames.unnumbered(pair.recording()), pair.shift())
                : Join.of(pair.log(), pair.recording(), pair.shift());
    }

    /** Until the logs are read, a recording beside them is held back, since it may not be a run of its own. */
    static List<Timeline> whileReading(List<Timeline> runs) {
        List<Timeline> logs = new ArrayList<>(runs);
        logs.removeIf(run -> isRecording(run) || isReport(run));
        return logs.isEmpty() ? runs : List.copyOf(logs);
    }

    /** A profile of malloc alone has nothing that shows the pauses, just as a report has not. */
    private static OptionalDouble shift(Timeline log, Timeline other) {
        boolean onlyMalloc = !other.code().unfreedBlocks().isEmpty()
                && other.code().allocations().isEmpty()
                && !other.coverage().hasEachPause();
        return isReport(other) || onlyMalloc ? SameProcess.shift(log, other) : SameJvm.shift(log, other);
    }

    private static List<Pair> pairsOf(Timeline recording, List<Timeline> logs) {
        List<Pair> pairs = new ArrayList<>();
        for (Timeline log : logs) {
            shift(log, recording).ifPresent(shift -> pairs.add(new Pair(log, recording, shift)));
        }
        return pairs;
    }
}
