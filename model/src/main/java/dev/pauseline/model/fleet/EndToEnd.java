package dev.pauseline.model.fleet;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Concatenation;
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
    /** Without the spaces, which need not be the same from run to run. */
    private static final List<HeapField> WHOLE_HEAP = List.of(
            HeapField.LENGTH,
            HeapField.USED_BEFORE,
            HeapField.USED_AFTER,
            HeapField.USED_DURING,
            HeapField.CAPACITY,
            HeapField.ALLOCATED_DURING);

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
                        incident.storyParts(),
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
        joined.gap(joined.latestTime(), placed.from());
        Concatenation concatenation = new Concatenation(joined);
        Concatenation.Piece piece = concatenation.piece(timeline, clock.offset(run));
        piece.addSpan(run.range());
        joined.add(
                placed.from(),
                new Sample<>(RunField.class)
                        .label(run.ending().map(Ending::label).orElse(""))
                        .set(RunField.SECONDS, placed.length())
                        .set(RunField.DOWNTIME_SECONDS, downtime)
                        .set(RunField.DIED, run.died() ? 1 : 0));
        TimeRange range = run.statistics().sampledRange();
        Rows pauses = timeline.pauses().overlapping(range);
        piece.addPauseOutlines(pauses);
        piece.addSamples(HeapField.class, readings(timeline, range, pauses), WHOLE_HEAP);
        piece.addSamples(
                StallField.class, timeline.samples(StallField.class).within(range), List.of(StallField.values()));
        concatenation.finish();
    }

    /** Those of the range, and that of a pause which ends after it. */
    private static Rows readings(Timeline run, TimeRange range, Rows pauses) {
        Rows within = run.heap().readings().within(range);
        int last = pauses.count() == 0 ? -1 : run.pauses().heapRow(pauses.to() - 1, run.heap());
        return new Rows(within.from(), Math.max(within.to(), last + 1));
    }
}
