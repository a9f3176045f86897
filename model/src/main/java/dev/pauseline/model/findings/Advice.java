package dev.pauseline.model.findings;

import dev.pauseline.model.Collector;
import dev.pauseline.model.JdkRange;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Gathers remedies, and drops those whose flag this JVM lacks, ignores or already has. */
final class Advice {
    private static final double MB = 1 << 20;

    private final Jvm jvm;
    private final JdkRange jdks;
    private final List<Remedy> remedies = new ArrayList<>();
    private boolean lastWasKept;

    Advice(Timeline timeline) {
        jvm = timeline.jvm();
        jdks = possibleJdks(timeline);
    }

    /** What the source says of its JDK, narrowed by what its format and its collector imply. */
    static JdkRange possibleJdks(Timeline timeline) {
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
    Advice say(String advice) {
        return add(advice, List.of());
    }

    /** Advice with an -X option, which the caller knows this JVM to have. */
    Advice option(String advice, String option) {
        return add(advice, List.of(option));
    }

    Advice set(String advice, Flag flag, Object value) {
        lastWasKept = false;
        String text = value.toString();
        return accepts(flag) && !jvm.flag(flag.jvmName()).orElse("").equals(text)
                ? add(advice, flag.arguments(text))
                : this;
    }

    /** One more flag for the remedy just given, if this JVM has it. */
    Advice with(Flag flag, Object value) {
        if (lastWasKept && accepts(flag)) {
            Remedy last = remedies.remove(remedies.size() - 1);
            List<String> flags = new ArrayList<>(last.flags());
            flags.addAll(flag.arguments(value.toString()));
            add(last.advice(), flags);
        }
        return this;
    }

    /** The usual last resort. Half as much again, where the present limit is known. */
    Advice moreHeap(String advice) {
        OptionalDouble max = jvm.number(JvmFact.MAX_HEAP);
        return option(advice, "-Xmx" + (max.isPresent() ? size(1.5 * max.getAsDouble()) : "<size>"));
    }

    /** Rounded up to a size that people would type: "768m", "6g". */
    static String size(double bytes) {
        long megabytes = (long) Math.ceil(bytes / MB);
        return megabytes > 4096 || megabytes % 1024 == 0 ? (megabytes + 1023) / 1024 + "g" : megabytes + "m";
    }

    /** The flag's whole-number value on this JVM, or the given default. */
    long current(Flag flag, long defaultValue) {
        try {
            long value = Long.parseLong(jvm.flag(flag.jvmName()).orElse("-1"));
            return value < 0 ? defaultValue : value;
        } catch (NumberFormatException withUnit) {
            return defaultValue;
        }
    }

    private boolean accepts(Flag flag) {
        return !jvm.uses(Collector.OPENJ9) && flag.suits(jdks, jvm.collector());
    }

    private Advice add(String advice, List<String> flags) {
        remedies.add(new Remedy(advice, List.copyOf(flags)));
        lastWasKept = true;
        return this;
    }

    List<Remedy> remedies() {
        return List.copyOf(remedies);
    }
}
