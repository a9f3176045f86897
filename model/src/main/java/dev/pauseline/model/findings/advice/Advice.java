package dev.pauseline.model.findings.advice;

import dev.pauseline.model.Collector;
import dev.pauseline.model.JdkRange;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.RuntimeFamily;
import dev.pauseline.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** Gathers remedies, and drops those whose flag this JVM lacks, ignores or already has. */
public final class Advice {
    private static final double MB = 1 << 20;
    private static final double LARGEST_REGION_BYTES = 32 * MB;
    private static final int ASYNCHRONOUS_LOG_JDK = 17;

    private final Jvm jvm;
    private final JdkRange jdks;
    private final boolean hotSpot;
    private final List<Remedy> remedies = new ArrayList<>();
    private boolean lastWasKept;

    public Advice(Timeline timeline) {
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
            flags.addAll(flag.arguments(value.toString()));
            add(last.advice(), flags);
        }
        return this;
    }

    /** The usual last resort. Half as much again, where the present limit is known. */
    public Advice moreHeap(String advice) {
        OptionalDouble max = jvm.number(JvmFact.MAX_HEAP);
        return option(advice, "-Xmx" + (max.isPresent() ? size(1.5 * max.getAsDouble()) : "<size>"));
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

    /** Twice as large, up to the limit of JDK 17. */
    public Advice largerRegions(String advice) {
        double now = jvm.number(JvmFact.REGION_SIZE).orElse(Double.NaN);
        return now >= LARGEST_REGION_BYTES
                ? this
                : set(advice, Flag.G1_HEAP_REGION_SIZE, Double.isNaN(now) ? "<size>" : size(2 * now));
    }

    public Advice largerSurvivors(String advice) {
        return set(advice, Flag.SURVIVOR_RATIO, Math.max(1, current(Flag.SURVIVOR_RATIO, 8) / 2));
    }

    /** G1 sizes its young generation itself, by the heap and the pause goal. */
    public Advice largerYoungGeneration(String advice) {
        if (!jvm.uses(Collector.G1)) {
            return option(advice, "-Xmn<size>");
        }
        return fixesYoungSize()
                ? say(advice + ". Remove -Xmn, NewSize and NewRatio, and let G1 size it")
                : moreHeap(advice + ". G1 needs a looser pause goal or a larger heap for that");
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
            String value = jvm.flag(flag.jvmName()).orElse("").toLowerCase(Locale.ROOT);
            int power = value.isEmpty() ? 0 : "kmgt".indexOf(value.charAt(value.length() - 1)) + 1;
            long number = parse(power == 0 ? value : value.substring(0, value.length() - 1));
            if (number > 0) {
                return number * Math.pow(1024, power);
            }
        }
        return Double.NaN;
    }

    /** Rounded up to a size that people would type: "768m", "6g". */
    public static String size(double bytes) {
        long megabytes = (long) Math.ceil(bytes / MB);
        return megabytes > 4096 || megabytes % 1024 == 0 ? (megabytes + 1023) / 1024 + "g" : megabytes + "m";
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
