package dev.pauseline.model.stats;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.Optional;
import java.util.stream.IntStream;

/** The error that ended a JVM, from its fatal error log or from the head of that in its output. */
public record FatalError(Samples<FatalErrorField> rows) {
    /** Writing the log takes a moment, and older builds give its time to the second. */
    private static final double DYING_SECONDS = 2;
    /** Empty too if the collections go on after it: then the output only quotes that of another JVM. */
    public static Optional<FatalError> of(Timeline run) {
        FatalError error = new FatalError(run.samples(FatalErrorField.class));
        boolean announced = error.isOutOfMemory() || error.is(FatalErrorField.CRASH);
        return announced
                        && run.pauses().firstFrom(error.time() + DYING_SECONDS)
                                == run.pauses().size()
                ? Optional.of(error)
                : Optional.empty();
    }

    /**
     * Whether an OutOfMemoryError of the heap at this time may be another process's, which the output only quotes. A JVM collects
     * all of its heap before it gives up, unless the GC locker stops it. With no collections to go by, the report stands.
     */
    public static boolean mayBeQuoted(Timeline run, OutOfMemoryField what, double time) {
        Events pauses = run.pauses();
        return (what == OutOfMemoryField.HEAP || what == OutOfMemoryField.UNSTATED)
                && of(run).filter(FatalError::isOutOfMemory).isEmpty()
                && pauses.types().stream().anyMatch(type -> type.kind() == EventKind.YOUNG)
                && IntStream.range(0, pauses.firstFrom(Math.nextUp(time)))
                        .mapToObj(pauses::type)
                        .distinct()
                        .noneMatch(FatalError::precedesGivingUp);
    }

    private static boolean precedesGivingUp(EventType pause) {
        Trigger trigger = Trigger.of(pause);
        return trigger == Trigger.GC_LOCKER || (pause.kind() == EventKind.FULL && trigger != Trigger.REQUEST);
    }

    public double time() {
        return rows.time(rows.size() - 1);
    }

    public boolean isOutOfMemory() {
        return is(FatalErrorField.OUT_OF_MEMORY);
    }

    public boolean is(FatalErrorField field) {
        return get(field) > 0;
    }

    /** NaN if it was not given. */
    public double get(FatalErrorField field) {
        int row = rows.highest(field, rows.all());
        return row < 0 ? Double.NaN : rows.get(field, row);
    }
}
