package dev.pauseline.parsers.overlay;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a file of any kind, and accounts for those that give no value. Times are in seconds. */
final class Readings {
    /** What the times count from. */
    enum Origin {
        EPOCH,
        JVM_START,
        UNKNOWN
    }

    private final OverlayContext context;
    private final Origin origin;
    private final TimedValues.Builder builder = new TimedValues.Builder();
    private final List<Double> unanswered = new ArrayList<>();
    private @Nullable TimedValues values;
    private long zero;
    private long zoneSeconds;
    private long taken;
    private long unread;
    private String firstUnread = "";

    Readings(OverlayContext context, Origin origin) {
        this.context = context;
        this.origin = origin;
    }

    void add(double at, double value) {
        zero = taken++ == 0 && origin == Origin.EPOCH ? (long) at : zero;
        builder.add(RowTimes.since(zero, at), value);
    }

    /** A request that has no latency, as when it timed out. */
    void addUnanswered(double at) {
        unanswered.add(at);
    }

    void leaveOut(long line, String cause) {
        if (unread++ == 0) {
            firstUnread = "line " + Units.count(line) + ", " + cause;
        }
    }

    /** Call it after the last row. Says what was left out, and whether there is any value. */
    boolean finish() throws RefusedInputException {
        if (unread > taken) {
            throw context.refusal("has more rows that cannot be read than rows that can. In " + firstUnread);
        } else if (unread > 0) {
            context.note(Units.count(unread, "row") + (unread == 1 ? " was" : " were") + " left out. In " + firstUnread
                    + ".");
        }
        return taken > 0;
    }

    TimedValues values() {
        if (values == null) {
            values = builder.build();
        }
        return values;
    }

    /** From the first row to the last, as they were given. */
    TimeRange extent() {
        return new TimeRange((double) zero + values().time(0), (double) zero + values().time(values().size() - 1));
    }

    /** Says that the times were given as if in UTC, and are those of this zone. */
    void setZone(ZoneOffset zone) {
        zoneSeconds = zone.getTotalSeconds();
    }

    Overlay overlay(String column, List<String> columns, Measure measure, Stamping stamping) {
        return new Overlay(
                context.source(),
                new Overlay.Content(
                        context.name(),
                        column,
                        columns,
                        measure,
                        values(),
                        // A summary lacks a value where there were no requests.
                        stamping.row() == Stamping.Row.REQUEST
                                ? unanswered.stream()
                                        .map(at -> RowTimes.since(zero, at))
                                        .toList()
                                : List.of(),
                        origin == Origin.EPOCH
                                ? Optional.of(Instant.ofEpochSecond(zero - zoneSeconds))
                                : Optional.empty(),
                        origin == Origin.JVM_START,
                        stamping,
                        context.notes()));
    }
}
