package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.text.Units;
import java.util.Arrays;

/** Which runtime and collector a run had, and how they were set. */
public final class Setup {
    private static final int FIRST_JDK_WITH_ONLY_GENERATIONAL_ZGC = 24;

    private final Timeline timeline;
    private final Jvm jvm;

    public Setup(Timeline timeline) {
        this.timeline = timeline;
        this.jvm = timeline.jvm();
    }

    public boolean uses(Collector collector) {
        return jvm.uses(collector);
    }

    public boolean isHotSpot() {
        return timeline.coverage().runtime() == RuntimeFamily.HOTSPOT;
    }

    public boolean usesConcurrentCollector() {
        return jvm.collector().filter(Collector::isConcurrent).isPresent();
    }

    /** Whether young objects are collected in pauses of their own. An unnamed collector is one of these. */
    public boolean hasYoungPauses() {
        return !uses(Collector.Z) && !uses(Collector.SHENANDOAH) && !uses(Collector.EPSILON);
    }

    /** Whether ZGC or Shenandoah ran with generations. */
    public boolean hasYoungCycles() {
        return timeline.concurrent().types().stream().anyMatch(type -> type.kind() == EventKind.YOUNG_CYCLE)
                || jvm.text(JvmFact.MODE).orElse("").equalsIgnoreCase("generational");
    }

    /** How often a page of the heap can count as resident. ZGC without generations maps each three times. */
    int heapMappings() {
        return uses(Collector.Z) && !hasYoungCycles() && possibleJdks().oldest() < FIRST_JDK_WITH_ONLY_GENERATIONAL_ZGC
                ? 3
                : 1;
    }

    /** What the source says of its JDK, narrowed by what its format and its collector imply. */
    public JdkRange possibleJdks() {
        JdkRange jdks = jvm.jdk().orElse(JdkRange.ANY);
        jdks = switch (timeline.source().format()) {
            case UNIFIED_LOG -> jdks.narrowedBy(JdkRange.atLeast(9));
            case LEGACY_LOG -> jdks.narrowedBy(JdkRange.atMost(8));
            default -> jdks;
        };
        if (uses(Collector.CMS)) {
            return jdks.narrowedBy(JdkRange.atMost(13));
        }
        return uses(Collector.Z) ? jdks.narrowedBy(JdkRange.atLeast(11)) : jdks;
    }

    /** Whether the flag exists on every JDK that this can be, and suits the collector. */
    public boolean accepts(Flag flag) {
        return isHotSpot() && flag.suits(possibleJdks(), jvm.collector());
    }

    /** NaN if the source does not give it. */
    public double number(JvmFact fact) {
        return jvm.number(fact).orElse(Double.NaN);
    }

    /** The flag's value as the source gives it; empty if it does not. */
    public String text(Flag flag) {
        return jvm.flag(flag.jvmName()).orElse("");
    }

    /** The flag's whole-number value, or the given default. */
    public long whole(Flag flag, long defaultValue) {
        String text = text(flag);
        return text.matches("\\d{1,18}") ? Long.parseLong(text) : defaultValue;
    }

    /** The size that the first of these flags was given, or NaN. A JVM ignores a flag that it no longer has. */
    public double bytes(Flag... flags) {
        return Arrays.stream(flags)
                .filter(flag -> flag.mayExistOn(possibleJdks()))
                .mapToDouble(flag -> Units.parseBytes(text(flag)))
                .filter(bytes -> bytes > 0)
                .findFirst()
                .orElse(Double.NaN);
    }

    public boolean fixesYoungSize() {
        return jvm.arguments().stream().anyMatch(argument -> argument.startsWith("-Xmn"))
                || jvm.flag("NewSize").isPresent()
                || jvm.flag("NewRatio").isPresent();
    }
}
