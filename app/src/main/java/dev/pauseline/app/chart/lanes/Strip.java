package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.lanes.heap.HeapLanes;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.FleetClock;
import dev.pauseline.model.fleet.FleetRun;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The small chart of one member of a fleet, reduced once to columns so that it is quick to paint at any width. Places
 * and heights run from 0 to 1. The strips of a fleet share the time axis and the scale of the pauses.
 *
 * @param incidents worst last
 */
public record Strip(List<Run> runs, List<Pause> pauses, List<Stretch> incidents, List<Stretch> gaps) {
    /** What a legend says of it. */
    public static final String MEANING =
            "Area: heap after GC, as a share of the heap. Bars: pauses, on one scale, full collections in red. Shading: incidents.";

    private static final int COLUMNS = 300;

    public record Point(double x, double height) {}

    /** The heap is what collections left in use. */
    public record Run(double from, double to, boolean died, List<Point> heap) {}

    public record Pause(double x, double height, boolean full) {}

    public record Stretch(double from, double to, Hue hue) {}

    /** One for each member, in order. It goes through all their pauses. */
    public static List<Strip> of(Fleet fleet) {
        TimeRange whole = rangeOf(fleet);
        double longest = fleet.members().stream()
                .mapToDouble(member -> member.figures().longestPauseSeconds())
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        return fleet.members().stream()
                .map(member -> of(member, fleet.clock(), whole, longest))
                .toList();
    }

    /** The time from 0 to 1, on the fleet's clock. */
    public static TimeRange rangeOf(Fleet fleet) {
        return fleet.clock()
                .rangeOf(fleet.members())
                .filter(range -> range.length() > 0)
                .orElse(new TimeRange(0, 1));
    }

    private static Strip of(Member member, FleetClock clock, TimeRange whole, double longest) {
        Strip strip = new Strip(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        FleetClock.timedRuns(member)
                .forEach(run -> strip.add(
                        run, new TimeRange(whole.from() - clock.offset(run), whole.to() - clock.offset(run)), longest));
        return strip;
    }

    /** Heights of pauses go by square root, so that ordinary ones stay visible beside a spike. */
    private void add(FleetRun run, TimeRange whole, double longest) {
        DoubleUnaryOperator x = time -> Math.max(0, Math.min(1, (time - whole.from()) / whole.length()));
        Events events = run.timeline().pauses();
        for (int row : Columns.of(events.overlapping(run.range()), events::start, whole, COLUMNS)
                .pick(events::longest)) {
            pauses.add(new Pause(
                    x.applyAsDouble(events.start(row)),
                    longest > 0 ? Math.sqrt(events.duration(row) / longest) : 0,
                    events.kind(row) == EventKind.FULL));
        }
        runs.add(new Run(
                x.applyAsDouble(run.range().from()),
                x.applyAsDouble(run.range().to()),
                run.died(),
                heap(run, whole, x)));
        for (Incident incident : run.diagnosis().incidents()) {
            incidents.add(
                    0,
                    new Stretch(
                            x.applyAsDouble(incident.range().from()),
                            x.applyAsDouble(incident.range().to()),
                            Colors.of(incident.severity())));
        }
        for (TimeRange gap : run.timeline().coverage().gapsWithin(run.range())) {
            gaps.add(new Stretch(x.applyAsDouble(gap.from()), x.applyAsDouble(gap.to()), Hue.GREY));
        }
    }

    private static List<Point> heap(FleetRun run, TimeRange whole, DoubleUnaryOperator x) {
        Timeline timeline = run.timeline();
        Heap heap = timeline.heap();
        double limit = timeline.jvm()
                .number(JvmFact.MAX_HEAP)
                .orElseGet(() -> run.statistics().tally(HeapField.CAPACITY).max());
        IntToDoubleFunction left = row -> HeapLanes.onlyMarks(timeline, row) ? Double.NaN : heap.usedAfter(row) / limit;
        int[] lows = Columns.of(heap.readings().within(run.range()), heap::timeAfter, whole, COLUMNS)
                .pick(rows -> IntStream.range(rows.from(), rows.to())
                        .filter(row -> Double.isFinite(left.applyAsDouble(row)))
                        .reduce((one, other) -> heap.usedAfter(other) < heap.usedAfter(one) ? other : one)
                        .orElse(-1));
        return Arrays.stream(lows)
                .mapToObj(row -> new Point(x.applyAsDouble(heap.timeAfter(row)), Math.min(1, left.applyAsDouble(row))))
                .toList();
    }
}
