package dev.pauseline.app.report;

import dev.pauseline.app.notes.Note;
import dev.pauseline.app.notes.NumberedNote;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The part of one run that a command works on.
 *
 * @param range within the run's span
 * @param number the run's place among the {@code runCount} in the input, from 1
 * @param restarted whether the input shows a later run in its place
 * @param notes all that an investigation has on the run
 */
public record RunPart(
        Timeline timeline, TimeRange range, int number, int runCount, boolean restarted, List<Note> notes) {
    public RunPart(Timeline timeline, TimeRange range, int number, int runCount, boolean restarted) {
        this(timeline, range, number, runCount, restarted, List.of());
    }

    public RunPart with(Timeline sameRun) {
        return new RunPart(sameRun, range, number, runCount, restarted, notes);
    }

    public RunPart over(TimeRange other) {
        return new RunPart(timeline, other, number, runCount, restarted, notes);
    }

    public RunPart noted(List<Note> others) {
        return new RunPart(timeline, range, number, runCount, restarted, others);
    }

    public List<NumberedNote> notesInRange() {
        return isWhole() ? NumberedNote.all(notes) : NumberedNote.within(range, notes);
    }

    public boolean isWhole() {
        return range.from() == timeline.span().from()
                && range.to() == timeline.span().to();
    }

    public RunStatistics statistics() {
        return new RunStatistics(timeline, range);
    }

    public Optional<Ending> ending() {
        return Ending.of(timeline, restarted);
    }

    /** These parts as a fleet. */
    public static Fleet fleetOf(List<RunPart> parts) {
        return Fleet.of(
                parts.stream().map(RunPart::statistics).toList(),
                parts.stream().filter(RunPart::restarted).map(RunPart::timeline).collect(Collectors.toSet()));
    }

    /** A fleet of it has made this already. */
    public Diagnosis diagnosis(Optional<Fleet> fleet) {
        return fleet.map(judged -> judged.run(timeline).diagnosis()).orElseGet(() -> Diagnosis.of(statistics()));
    }

    public String title() {
        return runCount == 1 ? timeline.name() : timeline.name() + ", run " + number + " of " + runCount;
    }
}
