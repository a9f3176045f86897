package dev.pauseline.model.stats;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventType;
import java.util.List;
import java.util.Locale;

/** Why a collection ran, from the many ways in which runtimes word the cause. */
public enum Trigger {
    /** The heap, or a part of it, was full. */
    ALLOCATION,
    HUMONGOUS_ALLOCATION,
    /** System.gc(), or a tool: a heap dump, a class histogram, jcmd. */
    REQUEST,
    METASPACE,
    GC_LOCKER,
    /** Compiled code is unloaded only by a collection, from JDK 20 on. */
    CODE_CACHE,
    /** G1's or OpenJ9's collection of an idle JVM. */
    PERIODIC,
    /** The collector's own timer, or its next step. */
    OTHER,
    /** The source gives no cause, as is usual before JDK 8. */
    UNSTATED;

    private static final List<String> REQUESTS = List.of(
            "system",
            "explicit",
            "heap dump",
            "heap inspection",
            "diagnostic command",
            "jvmti",
            "whitebox",
            "rasdump",
            "native out of memory");
    private static final List<String> ALLOCATIONS = List.of(
            "alloc",
            "ergonomics",
            "evacuation",
            "compaction",
            "preventive",
            "promotion",
            "concurrent mode",
            "generation full",
            "upgrade",
            "out of memory",
            "high usage");

    public static Trigger of(EventType type) {
        String cause = type.cause().toLowerCase(Locale.ROOT);
        if (containsAny(cause, REQUESTS)) {
            return REQUEST;
        } else if (cause.contains("metadata") || cause.contains("last ditch") || cause.contains("permanent")) {
            return METASPACE;
        } else if (cause.contains("humongous")) {
            return HUMONGOUS_ALLOCATION;
        } else if (cause.contains("codecache")) {
            return CODE_CACHE;
        } else if (cause.contains("periodic") || cause.contains("vm idle")) {
            return PERIODIC;
        } else if (cause.contains("gclocker")) {
            return GC_LOCKER;
        } else if (containsAny(cause, ALLOCATIONS)
                || type.failedToCopy()
                || type.has(EventFlag.CONCURRENT_MODE_FAILURE)) {
            return ALLOCATION;
        }
        return cause.isEmpty() ? UNSTATED : OTHER;
    }

    private static boolean containsAny(String cause, List<String> words) {
        for (String word : words) {
            if (cause.contains(word)) {
                return true;
            }
        }
        return false;
    }
}
