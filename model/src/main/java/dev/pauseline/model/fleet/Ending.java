package dev.pauseline.model.fleet;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.FatalError;
import java.util.Optional;
import java.util.stream.Stream;

/** How a run ended, as far as its source shows. */
public enum Ending {
    EXIT("exit", "Exit"),
    OUT_OF_MEMORY("outOfMemory", "Out of memory"),
    /** A fatal error that is no lack of memory. */
    CRASH("crash", "Crash"),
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
        Optional<FatalError> fatal = FatalError.of(run);
        if (fatal.isPresent()) {
            return Optional.of(fatal.get().isOutOfMemory() ? OUT_OF_MEMORY : CRASH);
        }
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
        if (last < 0
                || Stream.of(OutOfMemoryField.values())
                        .anyMatch(what ->
                                errors.get(what, last) > 0 && FatalError.mayBeQuoted(run, what, errors.time(last)))) {
            return false;
        }
        double time = errors.time(last);
        Events pauses = run.pauses();
        double dying = Math.max(
                SHORTEST_DYING_SECONDS,
                Math.min(LONGEST_DYING_SECONDS, run.span().length() / 10));
        return run.span().to() - time <= dying && (gone || pauses.isEmpty() || pauses.start(pauses.size() - 1) <= time);
    }
}
