package dev.pauseline.model.diagnosis;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Runs;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/** A run whose figures can be worked out by hand. Times are seconds and sizes megabytes. */
public final class Scenario {
    public static final double MB = 1 << 20;

    private record Step(double time, Runnable action) {}

    private final TimelineBuilder run;
    private final double seconds;
    private final List<Step> steps = new ArrayList<>();
    private double heapMegabytes = 1000;
    private Timeline built;

    private Scenario(TimelineBuilder run, double seconds) {
        this.run = run;
        this.seconds = seconds;
    }

    /** From the JVM's start, in a heap of 1000 MB. The first tenth of it is warm-up. */
    public static Scenario of(Collector collector, double seconds) {
        return new Scenario(Runs.of(collector, seconds), seconds).heap(1000);
    }

    public Scenario heap(double megabytes) {
        heapMegabytes = megabytes;
        return fact(JvmFact.MAX_HEAP, megabytes * MB);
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
        steps.add(new Step(time, () -> run.add(happening.draft(time, heapMegabytes))));
        return this;
    }

    public Scenario at(double time, Sample<?> sample) {
        steps.add(new Step(time, () -> run.add(time, sample)));
        return this;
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

    public Scenario outOfMemory(double time, OutOfMemoryField what) {
        steps.add(new Step(time, () -> run.outOfMemory(time, what)));
        return this;
    }

    public Timeline timeline() {
        if (built == null) {
            steps.stream()
                    .sorted(Comparator.comparingDouble(Step::time))
                    .forEach(step -> step.action().run());
            built = run.build();
        }
        return built;
    }

    public Diagnosis diagnosis() {
        return Diagnosis.of(timeline());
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
