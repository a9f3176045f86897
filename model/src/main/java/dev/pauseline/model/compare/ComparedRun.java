package dev.pauseline.model.compare;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.diagnosis.GoalResult;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A range of a run, measured for setting it against others. */
public final class ComparedRun {
    /** Enough to tell their scatter, and few enough for those of a short run to hold a collection. */
    private static final int SLICES = 6;

    private final RunStatistics whole;
    private final Diagnosis diagnosis;
    private final RunStatistics settled;
    private final List<RunStatistics> slices;
    private final double[] collectionStarts;

    private ComparedRun(RunStatistics run, OptionalDouble goalSeconds) {
        Timeline timeline =
                run.timeline().withAssumptions(run.timeline().assumptions().withGoal(goalSeconds));
        whole = new RunStatistics(timeline, run.range());
        diagnosis = Diagnosis.of(whole);
        Evidence evidence = new Evidence(whole);
        settled = evidence.time.settled.length() > 0 ? new RunStatistics(timeline, evidence.time.settled) : whole;
        collectionStarts = evidence.census.collectionStarts();
        double from = settled.range().from();
        double step = settled.range().length() / SLICES;
        slices = IntStream.range(0, SLICES)
                .mapToObj(slice -> new TimeRange(from + slice * step, from + (slice + 1) * step))
                .map(slice -> new RunStatistics(timeline, slice))
                .toList();
    }

    /** All are held to one goal: that of the first which has one. */
    static List<ComparedRun> all(List<RunStatistics> runs) {
        OptionalDouble goalSeconds = runs.stream()
                .flatMapToDouble(run -> run.timeline().assumptions().goalSeconds().stream())
                .findFirst();
        return runs.stream().map(run -> new ComparedRun(run, goalSeconds)).toList();
    }

    public Timeline timeline() {
        return whole.timeline();
    }

    public RunStatistics whole() {
        return whole;
    }

    public Diagnosis diagnosis() {
        return diagnosis;
    }

    /** The part that follows warm-up, or all of a range that lies within warm-up. */
    public RunStatistics settled() {
        return settled;
    }

    /** After warm-up; NaN if the run lacks it. */
    public double value(Figure figure) {
        return figure.of(settled);
    }

    /** The figure in equal stretches after warm-up. They differ by its noise. */
    double[] sliced(Figure figure) {
        return slices.stream()
                .mapToDouble(slice -> figure == Figure.COLLECTIONS && collectionStarts.length > 0
                        ? Figure.perMinute(
                                collectionsBy(slice.range().to())
                                        - collectionsBy(slice.range().from()),
                                slice)
                        : figure.of(slice))
                .toArray();
    }

    /** With the part of the way to the next one, or a steady pace would seem to jump from slice to slice. */
    private double collectionsBy(double time) {
        int found = Arrays.binarySearch(collectionStarts, time);
        int count = found < 0 ? -found - 1 : found + 1;
        int next = Math.min(count, collectionStarts.length - 1);
        double interval = collectionStarts[next] - startOf(next - 1);
        return count + (interval > 0 ? Math.min(1, (time - startOf(count - 1)) / interval) : 0);
    }

    private double startOf(int collection) {
        return collection < 0 ? whole.range().from() : collectionStarts[collection];
    }

    /** Whether its GC CPU time is known, and has any concurrent work in it. */
    public boolean hasAllGcCpu() {
        return GcCpu.of(settled)
                .filter(cpu -> cpu.scope() != GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK)
                .isPresent();
    }

    /** Of the whole range; NaN if the source does not look beyond the heap. */
    public double peakResidentBytes() {
        return diagnosis.footprint().peakResidentBytes();
    }

    boolean missesGoal() {
        return diagnosis
                .goal()
                .filter(goal -> goal.outcome() == GoalResult.Outcome.MISSED)
                .isPresent();
    }

    double seenSeconds() {
        return timeline().coverage().seenSeconds(settled.range());
    }

    /** The share of its time paused in which a GC thread can have been running; NaN if the source does not tell. */
    double workingShare() {
        return Math.min(1, value(Figure.GC_CPU) / value(Figure.PAUSED));
    }

    boolean leavesWarmUpOut() {
        return settled.range().from() > whole.range().from();
    }

    boolean isOverWithWarmUp(Finding finding) {
        return finding.range().to() < settled.range().from();
    }

    /** A crash or a lack of memory, which no figure makes up for. */
    Optional<Finding> failure() {
        return Stream.of(Trouble.JVM_CRASH, Trouble.OUT_OF_MEMORY)
                .flatMap(trouble -> diagnosis.findings().find(trouble).stream())
                .filter(Finding::isHarmful)
                .findFirst();
    }

    Optional<Doubt> signOfTrouble() {
        return diagnosis.doubt().filter(Doubt::isSignOfTrouble);
    }

    boolean mayLeak() {
        return signOfTrouble().isPresent()
                || diagnosis.findings().find(Trouble.LIVE_SET_GROWTH).isPresent()
                || diagnosis.findings().find(Trouble.NATIVE_MEMORY_GROWTH).isPresent();
    }

    /** Why its input is too thin or too incomplete to vouch for it. */
    Optional<Doubt> thinness() {
        return diagnosis.doubt().filter(doubt -> !doubt.isSignOfTrouble()).or(diagnosis::damage);
    }
}
