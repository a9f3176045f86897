package dev.pauseline.model.build;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers the stretches that a run's source is known to lack, and fits them between the pauses that it has. */
final class GapsBuilder {
    /** Stamps are rounded to the millisecond. */
    private static final double SLACK_SECONDS = 0.002;

    private final List<TimeRange> certain = new ArrayList<>();
    private final List<TimeRange> breaks = new ArrayList<>();

    void add(double from, double to) {
        if (from < to) {
            certain.add(new TimeRange(from, to));
        }
    }

    /** Lines were lost between two stamps. That is a gap unless the GC ids show that no collection was among them. */
    void addBreak(double from, double to) {
        if (from < to) {
            breaks.add(new TimeRange(from, to));
        }
    }

    void append(GapsBuilder later) {
        certain.addAll(later.certain);
        breaks.addAll(later.breaks);
    }

    void dropBefore(double time) {
        certain.removeIf(gap -> gap.to() <= time);
        breaks.removeIf(gap -> gap.to() <= time);
    }

    List<TimeRange> build(Events pauses, TimeRange span) {
        List<TimeRange> all = new ArrayList<>(certain);
        for (TimeRange between : breaks) {
            if (!idsRunOn(pauses, between)) {
                all.add(between);
            }
        }
        if (all.isEmpty()) {
            return List.of();
        }
        all.sort(Comparator.comparingDouble(TimeRange::from));
        List<TimeRange> gaps = new ArrayList<>();
        for (TimeRange raw : all) {
            TimeRange gap = withoutPausesAtEnds(raw.clippedTo(span), pauses);
            int last = gaps.size() - 1;
            if (last >= 0 && joins(gaps.get(last), gap, pauses)) {
                gaps.set(
                        last,
                        new TimeRange(
                                gaps.get(last).from(), Math.max(gaps.get(last).to(), gap.to())));
            } else if (gap.length() > SLACK_SECONDS) {
                gaps.add(gap);
            }
        }
        return List.copyOf(gaps);
    }

    private static boolean idsRunOn(Events pauses, TimeRange between) {
        int next = pauses.overlapping(new TimeRange(between.to(), Double.POSITIVE_INFINITY))
                .from();
        double step = next > 0 && next < pauses.size() ? pauses.gcId(next) - pauses.gcId(next - 1) : Double.NaN;
        return step == 0 || step == 1;
    }

    /** A line is stamped with the start of its pause or with the end, and either way the pause itself was seen. */
    private static TimeRange withoutPausesAtEnds(TimeRange gap, Events pauses) {
        Rows first = around(gap.from(), pauses);
        Rows last = around(gap.to(), pauses);
        double from = first.isEmpty() ? gap.from() : Math.max(gap.from(), pauses.end(first.from()));
        double to = last.isEmpty() ? gap.to() : Math.min(gap.to(), pauses.start(last.to() - 1));
        return new TimeRange(from, Math.max(from, to));
    }

    /** A lone pause between two gaps, as a filter leaves them, shows nothing of how the time was shared. */
    private static boolean joins(TimeRange earlier, TimeRange later, Events pauses) {
        Rows between = around(earlier.to(), pauses);
        double seenUntil = between.isEmpty() ? earlier.to() : Math.max(earlier.to(), pauses.end(between.to() - 1));
        return later.from() <= seenUntil + SLACK_SECONDS;
    }

    private static Rows around(double time, Events pauses) {
        return pauses.overlapping(new TimeRange(time - SLACK_SECONDS, time + SLACK_SECONDS));
    }
}
