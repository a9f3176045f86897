package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.jvm.JdkRange.ANY;
import static dev.pauseline.model.jvm.JdkRange.atLeast;
import static dev.pauseline.model.jvm.JdkRange.atMost;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.jvm.JdkRange;
import java.util.List;
import java.util.Optional;

/** Every HotSpot -XX flag that a rule reads or a remedy can name, with the JDKs that have it and the collectors that heed it. */
public enum Flag {
    ACTIVE_PROCESSOR_COUNT("ActiveProcessorCount", atLeast(10)),
    ALWAYS_PRE_TOUCH("AlwaysPreTouch", ANY),
    CMS_INITIATING_OCCUPANCY_FRACTION("CMSInitiatingOccupancyFraction", atMost(13), CMS),
    CMS_SCAVENGE_BEFORE_REMARK("CMSScavengeBeforeRemark", atMost(13), CMS),
    COMPRESSED_CLASS_SPACE_SIZE("CompressedClassSpaceSize", atLeast(8)),
    CONC_GC_THREADS("ConcGCThreads", ANY, CMS, G1, SHENANDOAH, Z),
    DISABLE_EXPLICIT_GC("DisableExplicitGC", ANY),
    EXPLICIT_GC_INVOKES_CONCURRENT("ExplicitGCInvokesConcurrent", ANY, CMS, G1, SHENANDOAH),
    G1_HEAP_REGION_SIZE("G1HeapRegionSize", ANY, G1),
    G1_HEAP_WASTE_PERCENT("G1HeapWastePercent", atLeast(7), G1),
    G1_IHOP("G1IHOP", atLeast(27), G1),
    G1_MAX_NEW_SIZE_PERCENT("G1MaxNewSizePercent", Unlock.EXPERIMENTAL, atLeast(8), G1),
    G1_MIXED_GC_COUNT_TARGET("G1MixedGCCountTarget", atLeast(7), G1),
    G1_MIXED_GC_LIVE_THRESHOLD_PERCENT("G1MixedGCLiveThresholdPercent", Unlock.EXPERIMENTAL, atLeast(8), G1),
    G1_NEW_SIZE_PERCENT("G1NewSizePercent", Unlock.EXPERIMENTAL, atLeast(8), G1),
    G1_PERIODIC_GC_INTERVAL("G1PeriodicGCInterval", atLeast(12), G1),
    G1_PERIODIC_GC_INVOKES_CONCURRENT("G1PeriodicGCInvokesConcurrent", atLeast(12), G1),
    G1_RESERVE_PERCENT("G1ReservePercent", ANY, G1),
    G1_RSET_REGION_ENTRIES("G1RSetRegionEntries", atMost(17), G1),
    G1_RSET_UPDATING_PAUSE_TIME_PERCENT("G1RSetUpdatingPauseTimePercent", ANY, G1),
    G1_USE_ADAPTIVE_IHOP("G1UseAdaptiveIHOP", atLeast(9), G1),
    GC_CARD_SIZE_IN_BYTES("GCCardSizeInBytes", atLeast(18), G1),
    GC_LOCKER_RETRY_ALLOCATION_COUNT("GCLockerRetryAllocationCount", Unlock.DIAGNOSTIC, new JdkRange(8, 21)),
    HEAP_DUMP_AFTER_FULL_GC("HeapDumpAfterFullGC", ANY),
    HEAP_DUMP_BEFORE_FULL_GC("HeapDumpBeforeFullGC", ANY),
    HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR("HeapDumpOnOutOfMemoryError", ANY),
    /** From JDK 27 it is a deprecated name of G1IHOP, which is still the safe one for a log that does not tell its JDK. */
    INITIATING_HEAP_OCCUPANCY_PERCENT("InitiatingHeapOccupancyPercent", ANY, G1),
    MAX_DIRECT_MEMORY_SIZE("MaxDirectMemorySize", ANY),
    MAX_GC_PAUSE_MILLIS("MaxGCPauseMillis", ANY, G1),
    MAX_METASPACE_SIZE("MaxMetaspaceSize", atLeast(8)),
    MAX_PERM_SIZE("MaxPermSize", atMost(7)),

    MAX_TENURING_THRESHOLD("MaxTenuringThreshold", ANY, SERIAL, PARALLEL, CMS, G1),
    METASPACE_SIZE("MetaspaceSize", atLeast(8)),
    NATIVE_MEMORY_TRACKING("NativeMemoryTracking", atLeast(8)),
    PARALLEL_GC_THREADS("ParallelGCThreads", ANY, PARALLEL, CMS, G1, SHENANDOAH, Z),
    PARALLEL_REF_PROC_ENABLED("ParallelRefProcEnabled", atMost(25), PARALLEL, CMS, G1),
    PERM_SIZE("PermSize", atMost(7)),
    PRINT_GC_APPLICATION_STOPPED_TIME("PrintGCApplicationStoppedTime", atMost(8)),
    PRINT_GC_DATE_STAMPS("PrintGCDateStamps", atMost(8)),
    PRINT_GC_DETAILS("PrintGCDetails", atMost(8)),
    PRINT_SAFEPOINT_STATISTICS("PrintSafepointStatistics", atMost(8)),
    REFERENCES_PER_THREAD("ReferencesPerThread", Unlock.EXPERIMENTAL, atLeast(11), PARALLEL, G1),
    RESERVED_CODE_CACHE_SIZE("ReservedCodeCacheSize", ANY),
    SAFEPOINT_TIMEOUT("SafepointTimeout", ANY),
    SAFEPOINT_TIMEOUT_DELAY("SafepointTimeoutDelay", ANY),
    SHENANDOAH_MIN_FREE_THRESHOLD("ShenandoahMinFreeThreshold", Unlock.EXPERIMENTAL, atLeast(12), SHENANDOAH),
    SOFT_MAX_HEAP_SIZE("SoftMaxHeapSize", atLeast(15), SHENANDOAH, Z),
    SOFT_REF_LRU_POLICY_MS_PER_MB("SoftRefLRUPolicyMSPerMB", ANY),
    SURVIVOR_RATIO("SurvivorRatio", ANY, SERIAL, CMS, G1),
    TARGET_SURVIVOR_RATIO("TargetSurvivorRatio", ANY, SERIAL, CMS, G1),
    USE_BIASED_LOCKING("UseBiasedLocking", atMost(17)),
    USE_CMS_INITIATING_OCCUPANCY_ONLY("UseCMSInitiatingOccupancyOnly", atMost(13), CMS),
    USE_COMPRESSED_OOPS("UseCompressedOops", ANY),
    USE_CONC_MARK_SWEEP_GC("UseConcMarkSweepGC", atMost(13), CMS),
    USE_COUNTED_LOOP_SAFEPOINTS("UseCountedLoopSafepoints", atLeast(8), SERIAL, PARALLEL, CMS),
    USE_G1_GC("UseG1GC", atLeast(7), SERIAL, PARALLEL, CMS),
    USE_PAR_NEW_GC("UseParNewGC", atMost(8), CMS),
    USE_PARALLEL_GC("UseParallelGC", ANY, PARALLEL),
    USE_PARALLEL_OLD_GC("UseParallelOldGC", atMost(14), PARALLEL),
    USE_SERIAL_GC("UseSerialGC", ANY, SERIAL),
    USE_Z_GC("UseZGC", atLeast(15)),
    Z_ALLOCATION_SPIKE_TOLERANCE("ZAllocationSpikeTolerance", atLeast(11), Z),
    Z_GENERATIONAL("ZGenerational", new JdkRange(21, 22), Z);

    /** The flag that must come first for the JVM to accept another. */
    enum Unlock {
        NONE(""),
        DIAGNOSTIC("-XX:+UnlockDiagnosticVMOptions"),
        EXPERIMENTAL("-XX:+UnlockExperimentalVMOptions");

        final String argument;

        Unlock(String argument) {
            this.argument = argument;
        }
    }

    private final String jvmName;
    private final Unlock unlock;

    @SuppressWarnings("ImmutableEnumChecker") // A record of two ints.
    private final JdkRange jdks;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Collector> collectors;

    Flag(String jvmName, JdkRange jdks, Collector... collectors) {
        this(jvmName, Unlock.NONE, jdks, collectors);
    }

    Flag(String jvmName, Unlock unlock, JdkRange jdks, Collector... collectors) {
        this.jvmName = jvmName;
        this.unlock = unlock;
        this.jdks = jdks;
        this.collectors = List.of(collectors);
    }

    public String jvmName() {
        return jvmName;
    }

    /** Whether it exists on every one of these JDKs and suits the collector. */
    public boolean suits(JdkRange possibleJdks, Optional<Collector> collector) {
        return possibleJdks.isWithin(jdks)
                && (collectors.isEmpty() || (collector.isPresent() && collectors.contains(collector.get())));
    }

    boolean mayExistOn(JdkRange possibleJdks) {
        return possibleJdks.oldest() <= jdks.newest() && jdks.oldest() <= possibleJdks.newest();
    }

    /** The arguments that give it this value, "true" or "false" for a switch. */
    public List<String> arguments(String value) {
        String argument = Jvm.flagArgument(jvmName, value);
        return unlock == Unlock.NONE ? List.of(argument) : List.of(unlock.argument, argument);
    }
}
