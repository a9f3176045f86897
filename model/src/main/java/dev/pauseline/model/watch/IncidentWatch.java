package dev.pauseline.model.watch;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.fleet.Restarts;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.watch.Alert.Ended.Sign;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells of each incident of a growing source once, and of each JVM's end. It goes by the runs' own time, so it gives
 * much the same however often it is asked. A look is linear in the events of the JVMs that still run. For one thread at
 * a time.
 */
public final class IncidentWatch {
    /** How the source stands. */
    public enum Source {
        GROWING,
        /** The user has stopped it. */
        CLOSED,
        /** It has ended by itself. */
        LOST
    }

    /** Within one source this tells its runs apart, also before a run's clock time is known. */
    private record Key(String sender, int start) {
        static Key of(Timeline run) {
            return new Key(run.id().sender(), run.id().start());
        }

        Key step(int starts) {
            return new Key(sender, start + starts);
        }
    }

    private final Map<Key, RunWatch> watches = new HashMap<>();
    private final Map<Key, Timeline> old;

    /** Takes what the source held when the user opened it, which is no news. */
    public IncidentWatch(List<Timeline> seen) {
        old = byKey(seen);
    }

    /** What is new since the last look. */
    public List<Alert> look(List<Timeline> runs, Assumptions assumptions, Source source) {
        List<Alert> alerts = new ArrayList<>();
        Map<Key, Timeline> all = byKey(runs);
        all.forEach((key, read) -> {
            Timeline run = read.withAssumptions(assumptions);
            Optional<Sign> end = signOfEnd(run, all.containsKey(key.step(1)), source);
            RunWatch watch = watches.containsKey(key) ? watches.get(key) : begin(run, all.get(key.step(-1)));
            alerts.addAll(watch.look(run, end, source != Source.GROWING));
        });
        return alerts;
    }

    private RunWatch begin(Timeline run, @Nullable Timeline predecessor) {
        Key key = Key.of(run);
        RunWatch earlier = watches.get(key.step(-1));
        RunWatch watch = new RunWatch(new KnownTroubles());
        if (earlier != null && predecessor != null) {
            double downtime = Restarts.downtime(predecessor, run);
            watch = earlier.successor(predecessor.span().to() + (Double.isNaN(downtime) ? 0 : downtime));
        }
        Timeline seen = old.remove(key);
        if (seen != null && beginsAs(run, seen)) {
            watch.passOver(seen.withAssumptions(run.assumptions()), old.containsKey(key.step(1)) || hasLastWords(seen));
        }
        watches.put(key, watch);
        return watch;
    }

    private static Map<Key, Timeline> byKey(List<Timeline> runs) {
        Map<Key, Timeline> all = new LinkedHashMap<>();
        runs.forEach(run -> all.put(Key.of(run), run));
        return all;
    }

    /** The file may have been replaced since it was opened. */
    private static boolean beginsAs(Timeline run, Timeline seen) {
        Events pauses = run.pauses();
        if (pauses.isEmpty() || seen.pauses().isEmpty()) {
            return true;
        }
        Optional<Event> same = seen.event(pauses.id(0));
        return same.isPresent() && same.get().start() == pauses.start(0);
    }

    private static Optional<Sign> signOfEnd(Timeline run, boolean restarted, Source source) {
        if (restarted) {
            return Optional.of(Sign.RESTART);
        } else if (hasLastWords(run)) {
            return Optional.of(Sign.LAST_WORDS);
        }
        return source == Source.LOST ? Optional.of(Sign.SOURCE_LOST) : Optional.empty();
    }

    private static boolean hasLastWords(Timeline run) {
        return run.coverage().farewell() == Coverage.Farewell.PRINTED
                || FatalError.of(run).isPresent();
    }
}
