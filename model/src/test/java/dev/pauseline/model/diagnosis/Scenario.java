package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Runs;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.Moment;
import dev.pauseline.model.stats.RunStatistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** A run whose figures can be worked out by hand. Times are seconds and sizes megabytes. */
public final class Scenario {
    public static final double MB = 1 << 20;

    private record Step(double time, Runnable action) {}

    private final TimelineBuilder run;
    private final double seconds;
    private final List<Step> steps = new ArrayList<>();
    private final List<Moment> moments = new ArrayList<>();
    private double heapMegabytes = 1000;
    private boolean statesMaximum = true;
    private Assumptions assumptions = Assumptions.NONE;
    private TimeRange range;
    private Timeline built;
    private Diagnosis diagnosis;

    private Scenario(TimelineBuilder run, double seconds) {
        this.run = run;
        this.seconds = seconds;
    }

    /** From the JVM's start, in a heap of 1000 MB. The first tenth of it is warm-up. */
    public static Scenario of(Collector collector, double seconds) {
        return of(Format.UNIFIED_LOG, collector, seconds);
    }

    public static Scenario of(Format format, Collector collector, double seconds) {
        return new Scenario(Runs.of(format, collector, seconds), seconds);
    }

    /** A log of JDK 8 without time stamps. The times of its steps give only their order. */
    public static Scenario untimed(Collector collector) {
        return of(Format.LEGACY_LOG, collector, Double.NaN);
    }

    public Scenario heap(double megabytes) {
        heapMegabytes = megabytes;
        return this;
    }

    /** The source does not say how large the heap may get. */
    public Scenario withoutMaximum() {
        statesMaximum = false;
        return this;
    }

    /** As a rotated log does. */
    public Scenario beginningAt(double time) {
        return with(builder -> builder.dropBefore(time));
    }

    public Scenario gap(double from, double to) {
        return with(builder -> builder.gap(from, to));
    }

    public Scenario caveat(Coverage.Caveat caveat) {
        return with(builder -> builder.coverage().caveat(caveat, true));
    }

    /** Only this part of the run is judged. */
    public Scenario within(double from, double to) {
        range = new TimeRange(from, to);
        return this;
    }

    /** The user's own limit for a pause. */
    public Scenario goal(double limitSeconds) {
        assumptions = assumptions.withGoal(OptionalDouble.of(limitSeconds));
        return this;
    }

    public Scenario arguments(String... arguments) {
        return with(builder -> builder.jvm().arguments(List.of(arguments)));
    }

    public Scenario size(JvmFact fact, double megabytes) {
        return fact(fact, megabytes * MB);
    }

    public Scenario fact(JvmFact fact, String text) {
        return with(builder -> builder.jvm().set(fact, text));
    }

    public Scenario jdk(int release) {
        return with(builder -> builder.jvm().jdk(release));
    }

    public Scenario flag(String name, Object value) {
        return with(builder -> builder.jvm().flag(name, value.toString()));
    }

    public Scenario fact(JvmFact fact, double value) {
        return with(builder -> builder.jvm().set(fact, value));
    }

    public Scenario with(Consumer<TimelineBuilder> anythingElse) {
        anythingElse.accept(run);
        return this;
    }

    public Scenario at(double time, Happening happening) {
        steps.add(new Step(
                time, () -> run.add(happening.draft(Double.isNaN(seconds) ? Double.NaN : time, heapMegabytes))));
        return this;
    }

    public Scenario at(double time, Sample<?> sample) {
        steps.add(new Step(time, () -> run.add(time, sample)));
        return this;
    }

    public Scenario marked(Moment moment) {
        moments.add(moment);
        return this;
    }

    public Scenario atTheEnd(Happening happening) {
        return at(seconds, happening);
    }

    public Scenario repeat(int count, double from, double interval, Happening happening) {
        for (int i = 0; i < count; i++) {
            at(from + i * interval, happening);
        }
        return this;
    }

    /** All through the run, first after one interval. */
    public Scenario every(double interval, DoubleFunction<Happening> atTime) {
        for (int i = 1; i * interval < seconds; i++) {
            at(i * interval, atTime.apply(i * interval));
        }
        return this;
    }

    public Scenario every(double interval, Happening happening) {
        return every(interval, time -> happening);
    }

    /** A short System.gc() at each interval measures the live data. */
    public Scenario liveData(double interval, DoubleUnaryOperator megabytesAtTime) {
        return every(interval, time -> Happening.measuring(megabytesAtTime.applyAsDouble(time)));
    }

    /** Such measurements, one after another. */
    public Scenario liveData(double from, double interval, double... megabytes) {
        for (int i = 0; i < megabytes.length; i++) {
            at(from + i * interval, Happening.measuring(megabytes[i]));
        }
        return this;
    }

    /**
     * Plays G1, Serial or Parallel for 200 collections of an application whose live data takes this course. Each
     * promotes some garbage too. The old generation is collected when it is full, and G1 marks it from 45% on. Live data
     * that does not fit throws the error. Sizes are shares of the room that old objects have.
     */
    public Scenario serving(DoubleUnaryOperator liveAtShareOfTheRun, double promotedGarbage) {
        boolean marks = run.jvm().collector() == Collector.G1;
        double room = marks ? heapMegabytes : heapMegabytes * 2 / 3;
        double pause = seconds / 100_000;
        double used = 0;
        double live = 0;
        for (int i = 1; i <= 200; i++) {
            double time = i * seconds / 200 - 3 * pause;
            double before = used;
            double now = Math.min(1, liveAtShareOfTheRun.applyAsDouble(i / 200.0));
            used += Math.max(0, now - live) + promotedGarbage;
            live = now;
            Happening collection = Happening.young(Math.min(0.01, pause));
            if (used >= 1) {
                collection = Happening.full(Math.min(0.1, pause));
                used = live;
            } else if (marks && used > 0.45 && i % 5 == 0) {
                at(time - pause, Happening.remark(0));
                used = live + (used - live) / 10;
                before = Math.min(before, used);
            }
            at(time, collection.old(before * room, used * room, room));
            if (live == 1) {
                outOfMemory(time + 2 * pause, OutOfMemoryField.HEAP);
            }
        }
        return this;
    }

    /** A wait that ends at this time. */
    public Scenario stall(double time, StallField kind, double length) {
        return with(builder -> builder.coverage().showsStalls())
                .at(time, new Sample<>(StallField.class).set(kind, length));
    }

    /** Its length includes the time that it took to reach. */
    public Scenario safepoint(double time, String operation, double length, double toReach) {
        return at(
                time,
                new Sample<>(SafepointField.class)
                        .label(operation)
                        .set(SafepointField.SECONDS, length)
                        .set(SafepointField.SECONDS_TO_REACH, toReach));
    }

    /** A stack of a recording, the top frame first. Each frame is at line 7, and "" stands for those that were cut off. */
    public Origin origin(String... methods) {
        return run.code()
                .origin(
                        run.code()
                                .stack(Stream.of(methods)
                                        .map(method -> method.isEmpty() ? Frame.TRUNCATED : new Frame(method, 7))
                                        .toList()),
                        "byte[]",
                        "main");
    }

    /** Samples of a recording of the whole run, evenly spread over a stretch. */
    public Scenario allocating(int count, double from, double to, double megabytesEach, String... stack) {
        for (int i = 0; i < count; i++) {
            double time = from + (i + 0.5) * (to - from) / count;
            steps.add(new Step(time, () -> run.code().allocation(time, megabytesEach * MB, origin(stack))));
        }
        return with(builder -> builder.code().sampled(0, seconds));
    }

    public Scenario largeObjects(int count, double time, double megabytesEach, String... stack) {
        for (int i = 0; i < count; i++) {
            steps.add(new Step(time, () -> run.code().largeObject(time, megabytesEach * MB, origin(stack))));
        }
        return this;
    }

    public Scenario outOfMemory(double time, OutOfMemoryField what) {
        steps.add(new Step(time, () -> run.outOfMemory(time, what)));
        return this;
    }

    public Timeline timeline() {
        if (built == null) {
            if (statesMaximum && !run.jvm().has(JvmFact.MAX_HEAP)) {
                size(JvmFact.MAX_HEAP, heapMegabytes);
            }
            steps.stream()
                    .sorted(Comparator.comparingDouble(Step::time))
                    .forEach(step -> step.action().run());
            built = run.build().withMoments(moments).withAssumptions(assumptions);
        }
        return built;
    }

    public Diagnosis diagnosis() {
        if (diagnosis == null) {
            diagnosis = Diagnosis.of(statistics());
        }
        return diagnosis;
    }

    public RunStatistics statistics() {
        return new RunStatistics(timeline(), range == null ? timeline().span() : range);
    }

    public Evidence evidence() {
        return new Evidence(statistics());
    }

    /** The worst incident. */
    public Incident verdict() {
        return diagnosis().incidents().stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError("No incident in " + diagnosis()));
    }

    /** To assert what the user is told of a trouble. */
    public Told told(Trouble trouble) {
        return new Told(this, trouble);
    }

    public Optional<Finding> find(Trouble trouble) {
        return diagnosis().findings().find(trouble);
    }

    public Finding finding(Trouble trouble) {
        return find(trouble)
                .orElseThrow(() -> new AssertionError(
                        "No " + trouble + " in " + diagnosis().findings()));
    }

    public Sizing sizing() {
        return diagnosis().sizing().orElseThrow();
    }

    /** What the user is told of a trouble: "critical", "warning", "note", "passed", "unchecked" or "not applicable". */
    public String outcome(Trouble trouble) {
        Findings findings = diagnosis().findings();
        if (findings.passed().contains(trouble)) {
            return "passed";
        }
        return findings.find(trouble)
                .map(finding -> finding.severity().id())
                .orElse(findings.isUnchecked(trouble) ? "unchecked" : "not applicable");
    }

    /** Those of all remedies of a trouble, in order. */
    public List<String> flags(Trouble trouble) {
        return finding(trouble).remedies().stream()
                .flatMap(remedy -> remedy.flags().stream())
                .toList();
    }
}
