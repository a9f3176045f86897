package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.diagnosis.sizing.ContainerSize;
import dev.pauseline.model.diagnosis.sizing.HeapLimits;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers remedies, and drops those whose flag this JVM lacks, ignores or already has. */
public final class Advice {
    private static final double MB = 1 << 20;

    private static final int ASYNCHRONOUS_LOG_JDK = 17;

    private final Evidence evidence;
    private final Setup setup;
    private final Jvm jvm;
    private final HeapPlan heapPlan;
    private final Optional<GoalPlan> goalPlan;
    private final List<Remedy> remedies = new ArrayList<>();
    private @Nullable Subject stacksThatTell;
    private boolean lastWasKept;

    Advice(Evidence evidence, HeapPlan heapPlan, Optional<GoalPlan> goalPlan) {
        this.goalPlan = goalPlan;
        this.evidence = evidence;
        this.heapPlan = heapPlan;
        setup = evidence.setup;
        jvm = evidence.timeline.jvm();
    }

    /** Says which stacks would name the code behind the trouble. */
    public Advice explainedBy(Subject subject) {
        stacksThatTell = subject;
        return this;
    }

    /** General advice, which gives way to the line of code if these stacks name it. */
    public Advice changeCode(Subject subject, String advice) {
        return explainedBy(subject).add(Remedy.Kind.CODE, advice, List.of());
    }

    public Advice allocateLess() {
        return changeCode(Subject.ALLOCATIONS, "Allocate less");
    }

    /** Advice that takes no flag. */
    public Advice say(String advice) {
        return add(Remedy.Kind.INQUIRY, advice, List.of());
    }

    /** A change of the JVM, with any -X options that the caller knows it to have. */
    public Advice option(String advice, String... options) {
        return add(Remedy.Kind.SETTING, advice, List.of(options));
    }

    /** The size is rounded to one that people would type. Where it is NaN, the advice only names the flag. */
    public Advice setSize(String advice, Flag flag, double bytes) {
        return Double.isNaN(bytes)
                ? name(advice, flag)
                : set(advice, flag, size(HeapLimits.of(evidence).fit(bytes)));
    }

    /** For a flag whose value the source cannot tell. */
    public Advice name(String advice, Flag flag) {
        lastWasKept = false;
        return setup.accepts(flag)
                ? add(Remedy.Kind.SETTING, advice + ", with -XX:" + flag.jvmName(), List.of())
                : this;
    }

    public Advice set(String advice, Flag flag, Object value) {
        lastWasKept = false;
        String text = value.toString();
        return setup.accepts(flag) && !jvm.flag(flag.jvmName()).orElse("").equals(text)
                ? add(Remedy.Kind.SETTING, advice, flag.arguments(text))
                : this;
    }

    /** One more flag for the remedy just given, if this JVM has it. */
    public Advice with(Flag flag, Object value) {
        return setup.accepts(flag) ? with(flag.arguments(value.toString())) : this;
    }

    private Advice with(List<String> arguments) {
        if (lastWasKept) {
            Remedy last = remedies.remove(remedies.size() - 1);
            add(
                    last.kind(),
                    last.advice(),
                    Stream.concat(last.flags().stream(), arguments.stream())
                            .distinct()
                            .toList());
        }
        return this;
    }

    /** Only a heap that the sizing calls too small gets more. One that started small gets a larger start. */
    public Advice moreHeap(String advice) {
        return add(heapPlan.moreHeap(advice));
    }

    public Advice lessHeap(String advice, double atMostBytes) {
        return add(heapPlan.lessHeap(advice, atMostBytes));
    }

    public Advice fixedHeap(String advice) {
        return add(heapPlan.fixedHeap(advice));
    }

    /** A heap that leaves room for the rest of the process, if the live data allows one; and the limit that would do. */
    public Advice fitInto(double limitBytes, double heapBytes, double beyondHeapBytes) {
        double fits = HeapLimits.roundedDown(ContainerSize.heapWithin(limitBytes, beyondHeapBytes));
        Optional<Remedy> smaller =
                fits < heapBytes ? heapPlan.lessHeap("Leave room for the rest of the process", fits) : Optional.empty();
        return add(smaller)
                .say((smaller.isPresent() ? "Or give" : "Give") + " the process "
                        + Units.bytes(ContainerSize.limitFor(heapBytes, beyondHeapBytes)) + " of memory, or more");
    }

    /** So many times its present size, as far as the heap has room and the user's goal allows longer pauses. */
    public Advice largerYoungGeneration(String advice, double factor) {
        double allowed = goalPlan.map(plan -> 1 / plan.youngGap()).orElse(Double.POSITIVE_INFINITY);
        return allowed < HeapPlan.LEAST_YOUNG_STEP
                ? this
                : add(heapPlan.largerYoung(advice, Math.min(factor, allowed)));
    }

    /** A third of the heap. */
    public Advice usualYoungGeneration(String advice) {
        return add(heapPlan.usualYoung(advice));
    }

    /** What would meet the user's goal, for a run that misses one. */
    public Advice towardsGoal() {
        goalPlan.ifPresent(plan -> plan.advise(this));
        return this;
    }

    /** For a JVM that was given a tighter goal than G1's own, or than the user's calls for. */
    public Advice looserPauseGoal(String advice) {
        long millis = goalPlan.map(GoalPlan::aimMillis).orElse(Math.round(1000 * PauseCost.G1_GOAL_SECONDS));
        boolean hasRoom = goalPlan.filter(GoalPlan::isMissed).isEmpty();
        return hasRoom && 1000 * evidence.cost.statedGoalSeconds() < millis
                ? set(advice, Flag.MAX_GC_PAUSE_MILLIS, millis)
                : this;
    }

    /** G1 is told the user's goal. Nothing is added where it would not meet that. */
    public Advice changeToG1(String advice) {
        lastWasKept = false;
        if (goalPlan.filter(GoalPlan::rulesOutG1).isEmpty()) {
            set(advice, Flag.USE_G1_GC, true).withoutPresentCollector();
            goalPlan.ifPresent(plan -> with(Flag.MAX_GC_PAUSE_MILLIS.arguments(Long.toString(plan.aimMillis()))));
        }
        return this;
    }

    /** @param opening ends with the verb */
    Advice changeToZ(String opening) {
        String price = ", which pauses for under a millisecond at the price of more CPU time and more heap";
        if (!setup.accepts(Flag.USE_Z_GC)) {
            return setup.isHotSpot() ? option(opening + " to the ZGC of JDK 21 or later" + price) : this;
        }
        set(opening + " to ZGC" + price, Flag.USE_Z_GC, true).withoutPresentCollector();
        if (Flag.Z_GENERATIONAL.suits(setup.possibleJdks(), Optional.of(Collector.Z))) {
            with(Flag.Z_GENERATIONAL.arguments("true"));
        }
        return with(heapPlan.heapForZ(
                evidence.statistics.figures().allocationBytesPerSecond().orElse(0)));
    }

    /** The JVM refuses to start with two collectors. */
    private void withoutPresentCollector() {
        with(setup.uses(Collector.G1) ? Flag.USE_G1_GC.arguments("false") : List.of())
                .with(Flag.USE_SERIAL_GC, false)
                .with(Flag.USE_PARALLEL_GC, false)
                .with(Flag.USE_CONC_MARK_SWEEP_GC, false);
        for (Flag companion : List.of(Flag.USE_PAR_NEW_GC, Flag.USE_PARALLEL_OLD_GC)) {
            if (jvm.flag(companion.jvmName()).orElse("").equals("true")) {
                with(companion, false);
            }
        }
    }

    /** By half. */
    public Advice smallerYoungGeneration() {
        if (!setup.uses(Collector.G1)) {
            return smallerYoungGeneration(
                    "A smaller young generation has less to copy in each pause", evidence.shape.youngBytes() / 2);
        }
        return evidence.shape.hasFixedYoung()
                ? say("Remove -Xmn, NewSize and NewRatio: a fixed young size keeps G1 from meeting its goal")
                : capG1Young("If copying takes longest, cap the young generation");
    }

    Advice smallerYoungGeneration(String advice, double bytes) {
        return add(heapPlan.smallerYoung(advice, bytes));
    }

    /** G1 refuses a largest young size below its smallest, and a log seldom tells that, so both are set. */
    private Advice capG1Young(String advice) {
        long most = Math.max(5, setup.whole(Flag.G1_MAX_NEW_SIZE_PERCENT, 60) / 2);
        return set(advice, Flag.G1_MAX_NEW_SIZE_PERCENT, most)
                .with(Flag.G1_NEW_SIZE_PERCENT, Math.min(most, setup.whole(Flag.G1_NEW_SIZE_PERCENT, 5)));
    }

    /** For G1 and CMS. */
    public Advice earlierMarking() {
        String advice = "Start marking earlier";
        Flag threshold = setup.accepts(Flag.G1_IHOP) ? Flag.G1_IHOP : Flag.INITIATING_HEAP_OCCUPANCY_PERCENT;
        long g1 = setup.whole(threshold, setup.whole(Flag.INITIATING_HEAP_OCCUPANCY_PERCENT, 45));
        long cms = setup.whole(Flag.CMS_INITIATING_OCCUPANCY_FRACTION, 80);
        return set(advice, threshold, Math.max(g1 - 10, g1 / 2))
                .with(Flag.G1_USE_ADAPTIVE_IHOP, false)
                .set(advice, Flag.CMS_INITIATING_OCCUPANCY_FRACTION, Math.max(cms - 10, cms / 2))
                .with(Flag.USE_CMS_INITIATING_OCCUPANCY_ONLY, true);
    }

    /** Twice as many, as far as there are CPUs for them. */
    public Advice moreConcurrentThreads() {
        double now = jvm.number(JvmFact.CONCURRENT_WORKERS).orElse(Double.NaN);
        double more = Math.min(2 * now, jvm.number(JvmFact.CPUS).orElse(Double.POSITIVE_INFINITY));
        // G1 refuses to start with more concurrent threads than parallel ones.
        more = Math.min(more, jvm.number(JvmFact.PARALLEL_WORKERS).orElse(more));
        String advice = "Give the concurrent work more threads";
        if (Double.isNaN(more)) {
            return name(advice, Flag.CONC_GC_THREADS);
        }
        return more > now ? set(advice, Flag.CONC_GC_THREADS, Math.round(more)) : this;
    }

    /** The size that humongous objects call for, so that a run gets only one. Else four times as large, if there is room. */
    public Advice largerRegions(String advice) {
        double now = setup.number(JvmFact.REGION_SIZE);
        double largest = RegionSizes.largest(evidence);
        double wanted = RegionSizes.forHumongousObjects(evidence);
        double size = wanted <= largest ? wanted : Math.min(4 * now, largest);
        return now >= largest ? this : setSize(advice, Flag.G1_HEAP_REGION_SIZE, size);
    }

    /** Nothing is added where no region that the heap has room for would be large enough. */
    public Advice regionsForHumongousObjects() {
        double wanted = RegionSizes.forHumongousObjects(evidence);
        double largest = RegionSizes.largest(evidence);
        if (wanted > largest || setup.number(JvmFact.REGION_SIZE) >= largest) {
            return this;
        }
        return Double.isNaN(wanted)
                ? name(
                        "Once you know the humongous objects' size, make regions more than twice as large",
                        Flag.G1_HEAP_REGION_SIZE)
                : set("Make regions so large that these are ordinary objects", Flag.G1_HEAP_REGION_SIZE, size(wanted));
    }

    /** A log seldom states the flag, but a longer series of mixed pauses shows that its default would change nothing. */
    public Advice moreMixedPauses() {
        int[] mixed = evidence.census.rows(EventKind.MIXED);
        int longestSeries = 0;
        for (int i = 0, series = 0; i < mixed.length; i++) {
            series = i > 0 && mixed[i - 1] == mixed[i] - 1 ? series + 1 : 1;
            longestSeries = Math.max(longestSeries, series);
        }
        long target = 2 * Math.max(longestSeries, setup.whole(Flag.G1_MIXED_GC_COUNT_TARGET, 8));
        return set("Spread the old regions over more pauses", Flag.G1_MIXED_GC_COUNT_TARGET, target);
    }

    public Advice largerSurvivors(String advice) {
        return set(advice, Flag.SURVIVOR_RATIO, Math.max(1, setup.whole(Flag.SURVIVOR_RATIO, 8) / 2));
    }

    /** G1's phases with the time of each worker, at a level of unified logging. */
    public Advice workerTimes(String advice, String level) {
        return evidence.timeline.source().format() == Format.LEGACY_LOG || !setup.uses(Collector.G1)
                ? this
                : option(advice, "-Xlog:gc*,gc+phases=" + level + ",safepoint:file=gc.log:time,uptime,level,tags");
    }

    /** For G1, on any JDK. */
    public Advice detailedPhases(String advice) {
        return workerTimes(advice, "debug").set(advice, Flag.PRINT_GC_DETAILS, true);
    }

    /** With time stamps, details and safepoints. */
    public Advice fullLog(String advice) {
        return evidence.timeline.source().format() == Format.UNIFIED_LOG
                ? option(advice, "-Xlog:gc*,safepoint:file=gc.log:time,uptime,level,tags")
                : set(advice, Flag.PRINT_GC_APPLICATION_STOPPED_TIME, true)
                        .with(Flag.PRINT_GC_DETAILS, true)
                        .with(Flag.PRINT_GC_DATE_STAMPS, true);
    }

    public Advice asynchronousLog() {
        return setup.isHotSpot() && setup.possibleJdks().oldest() >= ASYNCHRONOUS_LOG_JDK
                ? option("Keep a slow log disk from holding up pauses", "-Xlog:async")
                : say("Keep the GC log on a disk that is not busy");
    }

    /** In whole megabytes, as a flag takes it: "768m", "6g". */
    public static String size(double bytes) {
        long megabytes = Math.max(1, (long) (bytes / MB));
        return megabytes % 1024 == 0 ? megabytes / 1024 + "g" : megabytes + "m";
    }

    private Advice add(Optional<Remedy> planned) {
        planned.filter(remedy -> !remedies.contains(remedy)).ifPresent(remedies::add);
        lastWasKept = false;
        return this;
    }

    private Advice add(Remedy.Kind kind, String advice, List<String> flags) {
        remedies.add(new Remedy(kind, advice, List.copyOf(flags)));
        lastWasKept = true;
        return this;
    }

    List<Remedy> remedies() {
        return List.copyOf(remedies);
    }

    Optional<Subject> stacksThatTell() {
        return Optional.ofNullable(stacksThatTell);
    }
}
