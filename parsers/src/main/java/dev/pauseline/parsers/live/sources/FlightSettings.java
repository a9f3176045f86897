package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.formats.capture.Entry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events that Pauseline asks a JVM's flight recorder for. One that a JDK lacks is ignored. */
public final class FlightSettings {
    public static final int FIRST_JDK_WITH_THROTTLE = 16;

    private static final List<String> OF_THE_JVM =
            List.of("JVMInformation", "GCConfiguration", "GCHeapConfiguration", "GCSurvivorConfiguration");

    private static final List<String> OF_PAUSES = List.of(
            "GarbageCollection",
            "G1GarbageCollection",
            "YoungGarbageCollection",
            "ZYoungGarbageCollection",
            "ZOldGarbageCollection",
            "GCPhasePause",
            "GCPhasePauseLevel1",
            "GCPhasePauseLevel2",
            "GCPhasePauseLevel3",
            "GCPhasePauseLevel4",
            "GCPhaseParallel",
            "GCPhaseConcurrent",
            "GCHeapSummary",
            "G1HeapSummary",
            "PSHeapSummary",
            "MetaspaceSummary",
            "GCCPUTime",
            "TenuringDistribution",
            "EvacuationFailed",
            "PromotionFailed",
            "ConcurrentModeFailure",
            "G1EvacuationYoungStatistics",
            "G1EvacuationOldStatistics",
            "ShenandoahEvacuationInformation",
            "ZAllocationStall",
            "ZThreadPhase",
            "MetaspaceOOM",
            "SafepointBegin",
            "SafepointStateSynchronization",
            "SafepointEnd",
            "ExecuteVMOperation");

    private FlightSettings() {}

    static Map<String, String> of(Entry.Description jvm, RecordingOptions wanted) {
        Map<String, String> settings = new HashMap<>();
        OF_THE_JVM.forEach(event -> enable(settings, event, "period", "beginChunk"));
        if (wanted.exactPauses()) {
            OF_PAUSES.forEach(event -> enable(settings, event, "stackTrace", "false"));
        }
        if (wanted.allocations()) {
            addAllocations(jvm, settings);
        }
        return settings;
    }

    private static void addAllocations(Entry.Description jvm, Map<String, String> settings) {
        enable(settings, "SystemGC", "stackTrace", "true");
        enable(settings, "ThreadStart", "stackTrace", "true");
        enable(settings, "ThreadEnd", "stackTrace", "false");
        if (isThrottled(jvm)) {
            enable(settings, "ObjectAllocationSample", "stackTrace", "true");
            enable(settings, "ObjectAllocationSample", "throttle", "300/s");
        } else {
            enable(settings, "ObjectAllocationInNewTLAB", "stackTrace", "true");
        }
        if (!isThrottled(jvm) || (uses(jvm, "UseG1GC") && hasTlabs(jvm))) {
            enable(settings, "ObjectAllocationOutsideTLAB", "stackTrace", "true");
        }
        if (samplesOldObjects(jvm)) {
            enable(settings, "OldObjectSample", "stackTrace", "true");
            // Any other cutoff searches for paths to GC roots, in one pause that has lasted over 20 minutes.
            enable(settings, "OldObjectSample", "cutoff", "0 ns");
        }
    }

    /** A clause; empty if allocations can be sampled. */
    public static String whyNoSamples(Entry.Description jvm) {
        return isThrottled(jvm) || hasTlabs(jvm) ? "" : "it runs without TLABs, so each object would be an event";
    }

    /** Under ZGC the event misleads and can cause stalls. Later JDKs have switched it off for Shenandoah. */
    public static boolean samplesOldObjects(Entry.Description jvm) {
        return !uses(jvm, "UseZGC") && !uses(jvm, "UseShenandoahGC");
    }

    static boolean isThrottled(Entry.Description jvm) {
        return jvm.release() >= FIRST_JDK_WITH_THROTTLE;
    }

    private static boolean hasTlabs(Entry.Description jvm) {
        return !"false".equals(jvm.flags().get("UseTLAB"));
    }

    private static boolean uses(Entry.Description jvm, String flag) {
        return "true".equals(jvm.flags().get(flag));
    }

    private static void enable(Map<String, String> settings, String event, String setting, String value) {
        settings.put("jdk." + event + "#enabled", "true");
        settings.put("jdk." + event + "#" + setting, value);
    }
}
