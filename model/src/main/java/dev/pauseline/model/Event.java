package dev.pauseline.model;

import dev.pauseline.model.source.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One pause, concurrent phase or cycle.
 *
 * @param id stays the same while a live timeline grows
 * @param phases the phase tree, parents before their children
 */
public record Event(
        long id,
        EventType type,
        double start,
        double durationSeconds,
        OptionalLong gcId,
        Optional<CpuTimes> cpu,
        List<Phase> phases,
        Optional<LineRange> lines) {

    public record CpuTimes(double userSeconds, double systemSeconds, double realSeconds) {}

    /** First and last line, as {@link SourceText} numbers them. */
    public record LineRange(long first, long last) {}

    public EventKind kind() {
        return type.kind();
    }
}
