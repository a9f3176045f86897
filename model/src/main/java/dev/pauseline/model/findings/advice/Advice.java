package dev.pauseline.model.findings.advice;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;

/** Gathers remedies, and drops those whose flag this JVM lacks, ignores or already has. */
public final class Advice {
    private static final double MB = 1 << 20;
    private static final int LARGE_REGIONS_JDK = 18;
    private static final int FEWEST_REGIONS = 32;
    private static final int ASYNCHRONOUS_LOG_JDK = 17;

    private final Jvm jvm;
    private final JdkRange jdks;
    private final boolean hotSpot;
    private final DoubleSupplier heapWorthTrying;
    private final List<Remedy> remedies = new ArrayList<>();
    private boolean lastWasKept;

    /**
     * Starts with no remedy.
     *
     * @param heapWorthTrying the heap that the live data calls for: NaN if unknown, zero if more heap is no cure
     */
    public Advice(Timeline timeline, DoubleSupplier heapWorthTrying) {
        this.heapWorthTrying = heapWorthTrying;
        jvm = timeline.jvm();
        jdks = possibleJdks(timeline);
        hotSpot = timeline.coverage().runtime() == RuntimeFamily.HOTSPOT;
    }

    /** What the source says of its JDK, narrowed by what its format and its collector imply. */
    public static JdkRange possibleJdks(Timeline timeline) {
        Jvm jvm = timeline.jvm();
        JdkRange jdks = jvm.jdk().orElse(JdkRange.ANY);
        jdks = switch (timeline.source().format()) {
            case UNIFIED_LOG -> jdks.narrowedBy(JdkRange.atLeast(9));
            case LEGACY_LOG -> jdks.narrowedBy(JdkRange.atMost(8));
            default -> jdks;
        };
        if (jvm.uses(Collector.CMS)) {
            return jdks.narrowedBy(JdkRange.atMost(13));
        }
        return jvm.uses(Collector.Z) ? jdks.narrowedBy(JdkRange.atLeast(11)) : jdks;
    }

    /** Advice that takes no flag. */
    public Advice say(String advice) {
        return add(advice, List.of());
    }

    /** Advice with an -X option, which the caller knows this JVM to have. */
    public Advice option(String advice, String option) {
        return add(advice, List.of(option));
    }

    public Advice set(String advice, Flag flag, Object value) {
        lastWasKept = false;
        String text = value.toString();
        return accepts(flag) && !jvm.flag(flag.jvmName()).orElse("").equals(text)
                ? add(advice, flag.arguments(text))
                : this;
    }

    /** One more flag for the remedy just given, if this JVM has it. */
    public Advice with(Flag flag, Object value) {
        if (lastWasKept && accepts(flag)) {
            Remedy last = remedies.remove(remedies.size() - 1);
            List<String> flags = new ArrayList<>(last.flags());
            flag.arguments(value.toString()).stream()
                    .filter(argument -> !last.flags().contains(argument))
                    .forEach(flags::add);
            add(last.advice(), flags);
        }
        return this;
    }

    /** Nothing is added for a leak, or for a heap that has room enough already. */
    public Advice moreHeap(String advice) {
        double wanted = heapWorthTrying.getAsDouble();
        lastWasKept = false;
        if (Double.isNaN(wanted)) {
            return option(advice, "-Xmx<size>");
        } else if (wanted == 0) {
            return this;
        }
        double size = new HeapLimits(jvm).fit(wanted);
        return size > 1.1 * jvm.number(JvmFact.MAX_HEAP).orElse(0)
                ? option(advice, "-Xmx" + size(size))
                : say("A larger heap would help, but not within this machine's or container's "
                        + Units.bytes(jvm.number(JvmFact.PHYSICAL_MEMORY).orElse(Double.NaN))
                        + ". Give it more memory first");
    }

    /** With -Xms too, unless that is known to be small enough: the JVM refuses to start above its maximum. */
    public Advice lessHeap(String advice, double bytes) {
        String max = "-Xmx" + size(bytes);
        return add(
                advice,
                jvm.number(JvmFact.INITIAL_HEAP).orElse(Double.NaN) <= bytes
                        ? List.of(max)
                        : List.of("-Xms" + size(bytes), max));
    }

    /** With -Xmx too, since the JVM reports a maximum that is rounded up from the one it was given. */
    public Advice fixedHeap(String advice) {
        OptionalDouble max = jvm.number(JvmFact.MAX_HEAP);
        if (jvm.number(JvmFact.INITIAL_HEAP).orElse(0) >= max.orElse(Double.NaN)) {
            return this;
        }
        return max.isPresent()
                ? add(advice, List.of("-Xms" + size(max.getAsDouble()), "-Xmx" + size(max.getAsDouble())))
                : option(advice, "-Xms<as -Xmx>");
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

    /** G1 refuses a largest young size below its smallest, and a log seldom tells that, so both are set. */
    public Advice capG1Young(String advice) {
        long most = Math.max(5, current(Flag.G1_MAX_NEW_SIZE_PERCENT, 60) / 2);
        return set(advice, Flag.G1_MAX_NEW_SIZE_PERCENT, most)
                .with(Flag.G1_NEW_SIZE_PERCENT, Math.min(most, current(Flag.G1_NEW_SIZE_PERCENT, 5)));
    }

    /** For G1 and CMS. */
    public Advice earlierMarking() {
        String advice = "Start marking earlier";
        long g1 = current(Flag.INITIATING_HEAP_OCCUPANCY_PERCENT, 45);
        long cms = current(Flag.CMS_INITIATING_OCCUPANCY_FRACTION, 80);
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
        double largest = Math.min((jdks.oldest() >= LARGE_REGIONS_JDK ? 512 : 32) * MB, (double)
                Long.highestOneBit((long) (heap / FEWEST_REGIONS)));
        return now >= largest
                ? this
                : set(
                        advice,
                        Flag.G1_HEAP_REGION_SIZE,
                        Double.isNaN(now) ? "<size>" : size(Math.min(4 * now, largest)));
    }

    public Advice largerSurvivors(String advice) {
        return set(advice, Flag.SURVIVOR_RATIO, Math.max(1, current(Flag.SURVIVOR_RATIO, 8) / 2));
    }

    /** So many times the present size, which is NaN if unknown, and at most a third of the heap. G1 sizes it itself. */
    public Advice largerYoungGeneration(String advice, double factor, double youngBytes, double heapBytes) {
        if (jvm.uses(Collector.G1)) {
            return fixesYoungSize()
                    ? say(advice + ". Remove -Xmn, NewSize and NewRatio, and let G1 size it")
                    : moreHeap(advice + ". G1 makes it larger in a larger heap")
                            .say(
                                    "If -Xmn, NewSize or NewRatio is set, remove it, and let G1 size the young generation");
        }
        double size = Math.min(factor * youngBytes, heapBytes / 3);
        if (size >= 1.5 * youngBytes) {
            return option(advice, "-Xmn" + size(size));
        }
        return Double.isNaN(size) || fixesYoungSize()
                ? option(advice, "-Xmn<size>")
                : moreHeap(advice + ", and it grows with the heap");
    }

    public boolean fixesYoungSize() {
        for (String argument : jvm.arguments()) {
            if (argument.startsWith("-Xmn")) {
                return true;
            }
        }
        return jvm.flag("NewSize").isPresent() || jvm.flag("NewRatio").isPresent();
    }

    public Advice asynchronousLog() {
        return hotSpot && jdks.oldest() >= ASYNCHRONOUS_LOG_JDK
                ? option("Keep a slow log disk from holding up pauses", "-Xlog:async")
                : say("Keep the GC log on a disk that is not busy");
    }

    /** The size that one of these flags was given, or NaN. */
    public double currentBytes(Flag... flags) {
        for (Flag flag : flags) {
            double bytes = Units.parseBytes(jvm.flag(flag.jvmName()).orElse(""));
            if (bytes > 0) {
                return bytes;
            }
        }
        return Double.NaN;
    }

    /** In whole megabytes, as a flag takes it: "768m", "6g". */
    public static String size(double bytes) {
        long megabytes = Math.max(1, (long) (bytes / MB));
        return megabytes % 1024 == 0 ? megabytes / 1024 + "g" : megabytes + "m";
    }

    /** The flag's whole-number value on this JVM, or the given default. */
    public long current(Flag flag, long defaultValue) {
        long value = parse(jvm.flag(flag.jvmName()).orElse(""));
        return value < 0 ? defaultValue : value;
    }

    private static long parse(String number) {
        try {
            return number.isEmpty() ? -1 : Long.parseLong(number);
        } catch (NumberFormatException notWhole) {
            return -1;
        }
    }

    private boolean accepts(Flag flag) {
        return hotSpot && flag.suits(jdks, jvm.collector());
    }

    private Advice add(String advice, List<String> flags) {
        remedies.add(new Remedy(advice, List.copyOf(flags)));
        lastWasKept = true;
        return this;
    }

    public List<Remedy> remedies() {
        return List.copyOf(remedies);
    }
}
