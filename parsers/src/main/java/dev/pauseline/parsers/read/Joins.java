package dev.pauseline.parsers.read;

import dev.pauseline.model.Format;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Join;
import dev.pauseline.model.build.SameJvm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Joins each recording among the runs of a read to the log of its JVM. */
final class Joins {
    private record Pair(Timeline log, Timeline recording, double shift) {}

    private Joins() {}

    /** The runs in their order, without the recordings that became part of a log. */
    static List<Timeline> of(List<Timeline> runs) {
        List<Pair> pairs = new ArrayList<>();
        for (Timeline recording : runs) {
            if (recording.source().format() == Format.JFR) {
                List<Pair> found = pairsOf(recording, runs);
                if (found.size() == 1) {
                    pairs.addAll(found);
                }
            }
        }
        // Later dumps of one recording repeat the earlier ones, so a log takes only the longest.
        pairs.sort(Comparator.comparingDouble(pair -> -pair.recording().span().length()));
        List<Timeline> joined = new ArrayList<>(runs);
        for (Pair pair : pairs) {
            int place = joined.indexOf(pair.log());
            if (place >= 0) {
                joined.set(place, Join.of(pair.log(), pair.recording(), pair.shift()));
                joined.remove(pair.recording());
            }
        }
        return List.copyOf(joined);
    }

    /** Until the logs are read, a recording beside them is held back, since it may not be a run of its own. */
    static List<Timeline> whileReading(List<Timeline> runs) {
        List<Timeline> logs = new ArrayList<>(runs);
        logs.removeIf(run -> run.source().format() == Format.JFR);
        return logs.isEmpty() ? runs : List.copyOf(logs);
    }

    private static List<Pair> pairsOf(Timeline recording, List<Timeline> runs) {
        List<Pair> pairs = new ArrayList<>();
        for (Timeline log : runs) {
            if (log.source().format() != Format.JFR) {
                SameJvm.shift(log, recording).ifPresent(shift -> pairs.add(new Pair(log, recording, shift)));
            }
        }
        return pairs;
    }
}
