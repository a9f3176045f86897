package dev.pauseline.model.fleet;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One time axis for the runs of several members. A run without time stamps has no place on it. */
public final class FleetClock {
    /** On the clock, logs of different days would each be a sliver. */
    private static final double LEAST_TYPICAL_SHARE = 0.05;

    /** The room between two runs whose downtime is unknown, as a share of the earlier one. */
    private static final double UNKNOWN_DOWNTIME_SHARE = 0.03;

    private final TimeAxis axis;
    private final Map<Timeline, Double> offsets;

    private FleetClock(TimeAxis axis, Map<Timeline, Double> offsets) {
        this.axis = axis;
        this.offsets = offsets;
    }

    /** The clock if all have one and they ran at about the same time. Otherwise each begins at zero. */
    public static FleetClock of(List<Member> members) {
        return byClock(members).filter(clock -> clock.suits(members)).orElseGet(() -> fromEachStart(members));
    }

    private static Optional<FleetClock> byClock(List<Member> members) {
        List<Timeline> runs = members.stream()
                .flatMap(FleetClock::timedRuns)
                .map(FleetRun::timeline)
                .toList();
        if (runs.isEmpty() || runs.stream().anyMatch(run -> run.axis().origin().isEmpty())) {
            return Optional.empty();
        }
        TimeAxis first = runs.stream()
                .map(Timeline::axis)
                .min(Comparator.comparing(each -> each.origin().orElseThrow()))
                .orElseThrow();
        boolean oneZone = runs.stream().allMatch(run -> run.axis().zone().equals(first.zone()));
        TimeAxis axis =
                new TimeAxis(TimeAxis.Kind.ELAPSED, first.origin(), first.zone().filter(zone -> oneZone));
        Map<Timeline, Double> offsets = new HashMap<>();
        runs.forEach(run ->
                offsets.put(run, run.axis().origin().flatMap(axis::timeAt).orElseThrow()));
        return Optional.of(new FleetClock(axis, offsets));
    }

    private boolean suits(List<Member> members) {
        double[] lengths = members.stream()
                .flatMap(member -> rangeOf(List.of(member)).stream())
                .mapToDouble(TimeRange::length)
                .sorted()
                .toArray();
        return lengths[lengths.length / 2]
                >= LEAST_TYPICAL_SHARE * rangeOf(members).orElseThrow().length();
    }

    private static FleetClock fromEachStart(List<Member> members) {
        Map<Timeline, Double> offsets = new HashMap<>();
        for (Member member : members) {
            FleetRun earlier = null;
            double end = 0;
            for (FleetRun run : timedRuns(member).toList()) {
                double offset = -run.range().from();
                if (earlier != null) {
                    double down = Restarts.downtime(earlier.timeline(), run.timeline());
                    offset = Double.isNaN(down)
                            ? offset
                                    + end
                                    + UNKNOWN_DOWNTIME_SHARE * earlier.range().length()
                            : end + down;
                }
                offsets.put(run.timeline(), offset);
                end = offset + run.range().to();
                earlier = run;
            }
        }
        return new FleetClock(new TimeAxis(TimeAxis.Kind.ELAPSED, Optional.empty(), Optional.empty()), offsets);
    }

    /** Those of its runs that have a place. */
    public static Stream<FleetRun> timedRuns(Member member) {
        return member.runs().stream().filter(run -> run.timeline().axis().isTimed());
    }

    public TimeAxis axis() {
        return axis;
    }

    /** What to add to a time of this run. NaN if it has no place. */
    public double offset(FleetRun run) {
        return offsets.getOrDefault(run.timeline(), Double.NaN);
    }

    /** A range of a run that has a place, on this axis. */
    public TimeRange place(FleetRun run, TimeRange range) {
        return new TimeRange(range.from() + offset(run), range.to() + offset(run));
    }

    /** All that these members cover. */
    public Optional<TimeRange> rangeOf(List<Member> members) {
        return members.stream()
                .flatMap(FleetClock::timedRuns)
                .map(run -> place(run, run.range()))
                .reduce(TimeRange::joinedWith);
    }

    /** The member's run that is nearest to a time on this axis. */
    public Optional<FleetRun> runNear(Member member, double time) {
        return timedRuns(member)
                .min(Comparator.comparingDouble(run -> Math.max(
                        run.range().from() + offset(run) - time,
                        time - run.range().to() - offset(run))));
    }
}
