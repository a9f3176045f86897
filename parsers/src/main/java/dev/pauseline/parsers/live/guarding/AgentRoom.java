package dev.pauseline.parsers.live.guarding;

import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.live.finding.PerfData;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.HeapInfo;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Whether a JVM has the memory for its JMX agent. Without it, the application's own threads get the OutOfMemoryError. */
public final class AgentRoom {
    /** What something that starts in the JVM takes of it. */
    record Need(String what, long heapBytes, long metaspaceBytes) {}

    /** The agent keeps about 2 MB, and needs up to 3 MB while it starts. Its classes take up to 9 MB. */
    private static final Need AGENT = new Need("the JMX agent", 6 << 20, 12 << 20);

    /** With its threads and compiled code. */
    private static final long AGENT_MEMORY_BYTES = 48 << 20;

    /** G1 cannot use the ends of its regions, and needs a free one for new objects. */
    private static final int SPARE_REGIONS = 2;

    /** Shenandoah keeps this much for evacuation. */
    private static final int RESERVE_PERCENT = 5;

    /** A busy heap may only be full of garbage, which a later look shows. */
    private static final int LOOKS = 10;

    private static final long MILLIS_BETWEEN_LOOKS = 100;

    private AgentRoom() {}

    public static void check(DiagnosticCommands jvm, Target.Local target)
            throws IOException, InterruptedException, Unavailable {
        checkHeap(jvm, target, AGENT);
        MemoryRoom.check(MemoryRoom.spareBytes(target.pid()), AGENT.what(), AGENT_MEMORY_BYTES);
    }

    static void checkHeap(DiagnosticCommands jvm, Target target, Need need)
            throws IOException, InterruptedException, Unavailable {
        Map<String, String> flags = Descriptions.flags(jvm);
        checkMetaspace(jvm, number(flags, "MaxMetaspaceSize"), need);
        long limit = number(flags, "MaxHeapSize");
        long reserve = flags.containsKey("UseShenandoahGC") ? limit / 100 * RESERVE_PERCENT : 0;
        long needed = need.heapBytes() + SPARE_REGIONS * number(flags, "G1HeapRegionSize");
        long mostFree = 0;
        for (int look = 0; look < LOOKS; look++) {
            Optional<Long> taken = jvm.command("GC.heap_info")
                    .flatMap(HeapInfo::of)
                    .map(heap -> heap.used() + heap.unusable())
                    .or(() -> countedUse(target));
            if (taken.isEmpty() || limit == 0) {
                throw new Unavailable("it does not say whether its heap has room for " + need.what());
            }
            mostFree = Math.max(mostFree, limit - reserve - taken.get());
            if (mostFree >= needed) {
                return;
            }
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
        }
        throw lacking("heap", mostFree, need);
    }

    /** Early updates of JDK 8 lack GC.heap_info. */
    private static Optional<Long> countedUse(Target target) {
        return target instanceof Target.Local local
                ? ProcessHandle.of(local.pid()).flatMap(PerfData::of).flatMap(PerfData::heapUsed)
                : Optional.empty();
    }

    private static void checkMetaspace(DiagnosticCommands jvm, long limit, Need need) throws IOException, Unavailable {
        if (limit == 0) {
            return;
        }
        OptionalLong committed =
                HeapInfo.committedMetaspace(jvm.command("GC.heap_info").orElse("")
                        + jvm.command("VM.metaspace", "basic").orElse(""));
        long free = Math.max(0, limit - committed.orElse(0));
        if (free < need.metaspaceBytes()) {
            throw lacking("metaspace", free, need);
        }
    }

    private static Unavailable lacking(String memory, long free, Need need) {
        return new Unavailable(
                "its " + memory + " has " + (free < Limits.MB ? "under 1 MB" : "only " + Units.bytes((double) free))
                        + " free, and " + need.what() + " could exhaust it");
    }

    /** 0 for a flag that is not set. */
    private static long number(Map<String, String> flags, String name) {
        String value = flags.getOrDefault(name, "");
        return value.matches("\\d{1,18}") ? Long.parseLong(value) : 0;
    }
}
