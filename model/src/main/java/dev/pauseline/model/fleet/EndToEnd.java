package dev.pauseline.model.fleet;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RunField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The runs of one member as one timeline, to be charted like any other. It has their pauses, stalls and heap readings, and
 * the time between them is a gap.
 *
 * @param diagnosis holds the incidents of all the runs, on this timeline's axis
 */
public record EndToEnd(Member member, FleetClock clock, Timeline timeline, Diagnosis diagnosis) {

    /** Copies every pause, so keep it off a UI thread. Empty unless several of its runs have time stamps. */
    public static Optional<EndToEnd> of(Member member) {
        List<FleetRun> runs = FleetClock.timedRuns(member).toList();
        if (runs.size() < 2) {
            return Optional.empty();
        }
        FleetClock clock = FleetClock.of(List.of(member));
        TimelineBuilder joined = new TimelineBuilder(
                member.name(), member.latestRun().timeline().source().format());
        clock.axis()
                .origin()
                .ifPresent(origin -> joined.origin(origin, clock.axis().zone().orElse(null)));
        joined.withoutUptime();
        describe(joined, runs);
        List<Incident> incidents = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            FleetRun run = runs.get(i);
            double downtime = i + 1 < runs.size()
                    ? Restarts.downtime(run.timeline(), runs.get(i + 1).timeline())
                    : Double.NaN;
            add(joined, run, clock, downtime);
            for (Incident incident : run.diagnosis().incidents()) {
                incidents.add(new Incident(
                        incident.severity(),
                        incident.title(),
                        incident.story(),
                        clock.place(run, incident.range()),
                        incident.findings(),
                        incident.remedies(),
                        Optional.empty()));
            }
        }
        incidents.sort(Comparator.comparing(Incident::severity));
        Diagnosis worst = member.worstRun().diagnosis();
        return Optional.of(new EndToEnd(member, clock, joined.build(), worst.ofSeveralRuns(incidents)));
    }

    private static void describe(TimelineBuilder joined, List<FleetRun> runs) {
        Timeline first = runs.get(0).timeline();
        joined.coverage().runtime(first.coverage().runtime());
        if (runs.stream()
                .allMatch(run ->
                        run.timeline().jvm().collector().equals(first.jvm().collector()))) {
            first.jvm().collector().ifPresent(joined.jvm()::collector);
        }
        if (runs.stream().noneMatch(run -> run.timeline().coverage().has(Coverage.Caveat.STALLS_OMITTED))) {
            joined.coverage().showsStalls();
        }
        if (runs.stream().anyMatch(run -> !run.timeline().coverage().hasEachPause())) {
            joined.coverage().pauses(Coverage.Pauses.NONE);
        }
    }

    private static void add(TimelineBuilder joined, FleetRun run, FleetClock clock, double downtime) {
        Timeline timeline = run.timeline();
        TimeRange placed = clock.place(run, run.range());
        double offset = clock.offset(run);
        joined.gap(joined.latestTime(), placed.from());
        joined.stamp(placed.from());
        for (TimeRange gap : timeline.coverage().gapsWithin(run.range())) {
            joined.gap(gap.from() + offset, gap.to() + offset);
        }
        joined.add(
                placed.from(),
                new Sample<>(RunField.class)
                        .label(run.ending().map(Ending::label).orElse(""))
                        .set(RunField.SECONDS, placed.length())
                        .set(RunField.DOWNTIME_SECONDS, downtime)
                        .set(RunField.DIED, run.died() ? 1 : 0));
        addCollections(joined, timeline, run.statistics().sampledRange(), offset);
        addStalls(joined, timeline.samples(StallField.class), run.statistics().sampledRange(), offset);
        joined.stamp(placed.to());
    }

    /** Readings go in by time, and some belong to no pause, as those of ZGC's cycles. */
    private static void addCollections(TimelineBuilder joined, Timeline run, TimeRange range, double offset) {
        Events pauses = run.pauses();
        Heap heap = run.heap();
        Rows rows = pauses.overlapping(range);
        Rows readings = heap.readings().within(range);
        int next = readings.from();
        for (int row = rows.from(); row < rows.to(); row++) {
            EventDraft pause = copy(pauses, row, offset);
            int own = pauses.heapRow(row, heap);
            if (own >= next) {
                addReadings(joined, heap, new Rows(next, own), offset);
                pause.attachAtEnd(reading(heap, own));
                next = own + 1;
            }
            joined.add(pause);
        }
        addReadings(joined, heap, new Rows(next, Math.max(next, readings.to())), offset);
    }

    private static EventDraft copy(Events pauses, int row, double offset) {
        EventType type = pauses.type(row);
        EventDraft pause = new EventDraft();
        pause.kind = type.kind();
        pause.name = type.name();
        pause.cause = type.cause();
        pause.flags.addAll(type.flags());
        pause.start = pauses.start(row) + offset;
        pause.duration = pauses.duration(row);
        return pause;
    }

    private static void addReadings(TimelineBuilder joined, Heap heap, Rows rows, double offset) {
        for (int row = rows.from(); row < rows.to(); row++) {
            joined.add(heap.timeAfter(row) + offset, reading(heap, row));
        }
    }

    /** Without the spaces, which need not be the same from run to run. */
    private static Sample<HeapField> reading(Heap heap, int row) {
        return copy(
                heap.readings(),
                row,
                HeapField.class,
                List.of(
                        HeapField.LENGTH,
                        HeapField.USED_BEFORE,
                        HeapField.USED_AFTER,
                        HeapField.USED_DURING,
                        HeapField.CAPACITY,
                        HeapField.ALLOCATED_DURING));
    }

    private static void addStalls(TimelineBuilder joined, Samples<StallField> stalls, TimeRange range, double offset) {
        Rows rows = stalls.within(range);
        for (int row = rows.from(); row < rows.to(); row++) {
            joined.add(stalls.time(row) + offset, copy(stalls, row, StallField.class, List.of(StallField.values())));
        }
    }

    private static <F extends Enum<F>> Sample<F> copy(Samples<F> samples, int row, Class<F> type, List<F> fields) {
        Sample<F> sample = new Sample<>(type).label(samples.label(row));
        fields.forEach(field -> sample.set(field, samples.get(field, row)));
        return sample;
    }
}
