package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.diagnosis.sizing.HeapLimits;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Gathers remedies, and drops those whose flag this JVM lacks, ignores or already has. */
public final class Advice {
    private static final double MB = 1 << 20;
    private static final int LARGE_REGIONS_JDK = 18;
    private static final int FEWEST_REGIONS = 32;
    private static final int ASYNCHRONOUS_LOG_JDK = 17;

    private final Evidence evidence;
    private final Setup setup;
    private final Jvm jvm;
    private final Optional<Sizing> sizing;
    private final List<Remedy> remedies = new ArrayList<>();
    private @Nullable Subject stacksThatTell;
    private boolean lastWasKept;

    public Advice(Evidence evidence, Optional<Sizing> sizing) {
        this.evidence = evidence;
        this.sizing = sizing;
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

    /** Advice with an -X option, which the caller knows this JVM to have. */
    public Advice option(String advice, String option) {
        return add(Remedy.Kind.SETTING, advice, List.of(option));
    }

    private Advice resize(String advice, String... options) {
        return add(Remedy.Kind.HEAP_SIZE, advice, List.of(options));
    }

    /** The size is rounded to one that people would type. It is NaN if unknown. */
    public Advice setSize(String advice, Flag flag, double bytes) {
        return set(advice, flag, Double.isNaN(bytes) ? "<size>" : size(new HeapLimits(jvm).fit(bytes)));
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
        if (lastWasKept && setup.accepts(flag)) {
            Remedy last = remedies.remove(remedies.size() - 1);
            List<String> flags = new ArrayList<>(last.flags());
            flag.arguments(value.toString()).stream()
                    .filter(argument -> !last.flags().contains(argument))
                    .forEach(flags::add);
            add(last.kind(), last.advice(), flags);
        }
        return this;
    }

    /** Nothing is added for a leak, or for a heap that has room enough already. */
    public Advice moreHeap(String advice) {
        double wanted = sizing.map(known -> known.need().worthTrying()).orElse(Double.NaN);
        lastWasKept = false;
        if (Double.isNaN(wanted)) {
            return resize(advice, "-Xmx<size>");
        } else if (wanted == 0) {
            return this;
        }
        double size = new HeapLimits(jvm).fit(wanted);
        return size > 1.1 * jvm.number(JvmFact.MAX_HEAP).orElse(0)
                ? resize(advice, "-Xmx" + size(size))
                : say("A larger heap would help, but not within this machine's or container's "
                        + Units.bytes(jvm.number(JvmFact.PHYSICAL_MEMORY).orElse(Double.NaN))
                        + ". Give it more memory first");
    }

    /** With -Xms too, unless that is known to be small enough: the JVM refuses to start above its maximum. */
    public Advice lessHeap(String advice, double atMostBytes) {
        double bytes = new HeapLimits(jvm).fit(atMostBytes);
        String max = "-Xmx" + size(bytes);
        return setup.number(JvmFact.INITIAL_HEAP) <= bytes
                ? resize(advice, max)
                : resize(advice, "-Xms" + size(bytes), max);
    }

    /** With -Xmx too, since the JVM reports a maximum that is rounded up from the one it was given. */
    public Advice fixedHeap(String advice) {
        OptionalDouble max = jvm.number(JvmFact.MAX_HEAP);
        if (jvm.number(JvmFact.INITIAL_HEAP).orElse(0) >= max.orElse(Double.NaN)) {
            return this;
        }
        return max.isPresent()
                ? resize(advice, "-Xms" + size(max.getAsDouble()), "-Xmx" + size(max.getAsDouble()))
                : resize(advice, "-Xms<as -Xmx>");
    }

    /** The JVM refuses to start with two collectors, so the present one is turned off. */
    public Advice changeToG1(String advice) {
        set(advice, Flag.USE_G1_GC, true)
                .with(Flag.USE_SERIAL_GC, false)
                .with(Flag.USE_PARALLEL_GC, false)
                .with(Flag.USE_CONC_MARK_SWEEP_GC, false);
        for (Flag companion : List.of(Flag.USE_PAR_NEW_GC, Flag.USE_PARALLEL_OLD_GC)) {
            if (jvm.flag(companion.jvmName()).orElse("").equals("true")) {
                with(companion, false);
            }
        }
        return this;
    }

    public Advice smallerYoungGeneration() {
        if (!setup.uses(Collector.G1)) {
            double half = new HeapLimits(jvm).fit(evidence.shape.youngBytes() / 2);
            return resize(
                    "A smaller young generation has less to copy in each pause",
                    "-Xmn" + (half > 0 ? size(half) : "<size>"));
        }
        return setup.fixesYoungSize()
                ? say("Remove -Xmn, NewSize and NewRatio: a fixed young size keeps G1 from meeting its goal")
                : capG1Young("If copying takes longest, cap the young generation");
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
        long g1 = setup.whole(Flag.INITIATING_HEAP_OCCUPANCY_PERCENT, 45);
        long cms = setup.whole(Flag.CMS_INITIATING_OCCUPANCY_FRACTION, 80);
        return set(advice, Flag.INITIATING_HEAP_OCCUPANCY_PERCENT, Math.max(g1 - 10, g1 / 2))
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
        return more <= now
                ? this
                : set(
                        "Give the concurrent work more threads",
                        Flag.CONC_GC_THREADS,
                        more > 0 ? Math.round(more) : "<n>");
    }

    /** Four times as large, which takes in objects of up to two of the present regions. */
    public Advice largerRegions(String advice) {
        double now = jvm.number(JvmFact.REGION_SIZE).orElse(Double.NaN);
        double heap = jvm.number(JvmFact.MAX_HEAP).orElse(Double.POSITIVE_INFINITY);
        double largest = Math.min((setup.possibleJdks().oldest() >= LARGE_REGIONS_JDK ? 512 : 32) * MB, (double)
                Long.highestOneBit((long) (heap / FEWEST_REGIONS)));
        return now >= largest
                ? this
                : set(
                        advice,
                        Flag.G1_HEAP_REGION_SIZE,
                        Double.isNaN(now) ? "<size>" : size(Math.min(4 * now, largest)));
    }

    public Advice largerSurvivors(String advice) {
        return set(advice, Flag.SURVIVOR_RATIO, Math.max(1, setup.whole(Flag.SURVIVOR_RATIO, 8) / 2));
    }

    /** So many times the present size, and at most a third of the heap. G1 sizes it itself. */
    public Advice largerYoungGeneration(String advice, double factor) {
        if (jvm.uses(Collector.G1)) {
            return setup.fixesYoungSize()
                    ? say(advice + ". Remove -Xmn, NewSize and NewRatio, and let G1 size it")
                    : moreHeap(advice + ". G1 makes it larger in a larger heap")
                            .say(
                                    "If -Xmn, NewSize or NewRatio is set, remove it, and let G1 size the young generation");
        }
        double youngBytes = evidence.shape.youngBytes();
        double size = Math.min(factor * youngBytes, evidence.shape.heapBytes() / 3);
        if (size >= 1.5 * youngBytes) {
            return resize(advice, "-Xmn" + size(size));
        }
        return Double.isNaN(size) || setup.fixesYoungSize()
                ? resize(advice, "-Xmn<size>")
                : moreHeap(advice + ", and it grows with the heap");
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

    private Advice add(Remedy.Kind kind, String advice, List<String> flags) {
        remedies.add(new Remedy(kind, advice, List.copyOf(flags)));
        lastWasKept = true;
        return this;
    }

    public List<Remedy> remedies() {
        return List.copyOf(remedies);
    }

    Optional<Subject> stacksThatTell() {
        return Optional.ofNullable(stacksThatTell);
    }
}
