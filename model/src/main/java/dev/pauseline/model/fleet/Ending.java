package dev.pauseline.model.fleet;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.Trigger;
import java.util.List;
import java.util.Optional;

/** How a run ended, as far as its source shows. */
public enum Ending {
    EXIT("exit", "Exit"),
    OUT_OF_MEMORY("outOfMemory", "Out of memory"),
    /** Killed, crashed, or its machine went down: a GC log cannot tell which. */
    ABRUPT("abrupt", "Abrupt");

    /** An error this long before the end, or a tenth of the run if that is less, is one that the JVM outlived. */
    private static final double LONGEST_DYING_SECONDS = 30;

    private static final double SHORTEST_DYING_SECONDS = 1;

    private final String id;
    private final String label;

    Ending(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** The name in JSON. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /**
     * Empty for a JVM that may still be running, and for logging that cannot tell.
     *
     * @param restarted whether the input shows a later start in its place, as {@link Restarts} finds out
     */
    public static Optional<Ending> of(Timeline run, boolean restarted) {
        Coverage.Farewell farewell = run.coverage().farewell();
        if (endsInError(run, restarted || farewell == Coverage.Farewell.PRINTED)) {
            return Optional.of(OUT_OF_MEMORY);
        }
        return switch (farewell) {
            case PRINTED -> Optional.of(EXIT);
            case MISSING -> restarted ? Optional.of(ABRUPT) : Optional.empty();
            case UNKNOWN -> Optional.empty();
        };
    }

    /** A JVM can outlive an OutOfMemoryError. Unless it is known to be gone, no collection may follow the error. */
    private static boolean endsInError(Timeline run, boolean gone) {
        Samples<OutOfMemoryField> errors = run.samples(OutOfMemoryField.class);
        int last = errors.size() - 1;
        if (last < 0 || mayBeQuoted(run, errors, last)) {
            return false;
        }
        double time = errors.time(last);
        Events pauses = run.pauses();
        double dying = Math.max(
                SHORTEST_DYING_SECONDS,
                Math.min(LONGEST_DYING_SECONDS, run.span().length() / 10));
        return run.span().to() - time <= dying && (gone || pauses.isEmpty() || pauses.start(pauses.size() - 1) <= time);
    }

    /** A JVM collects all of its heap before it gives up, unless the GC locker stops it. Else the error may be another's. */
    private static boolean mayBeQuoted(Timeline run, Samples<OutOfMemoryField> errors, int row) {
        List<EventKind> kinds =
                run.pauses().types().stream().map(EventType::kind).toList();
        return (errors.get(OutOfMemoryField.HEAP, row) > 0 || errors.get(OutOfMemoryField.UNSTATED, row) > 0)
                && kinds.contains(EventKind.YOUNG)
                && !kinds.contains(EventKind.FULL)
                && run.pauses().types().stream().noneMatch(type -> Trigger.of(type) == Trigger.GC_LOCKER);
    }
}
