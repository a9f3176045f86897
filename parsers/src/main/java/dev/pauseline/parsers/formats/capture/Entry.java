package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.code.Frame;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a capture after its first. Times are seconds of the JVM's uptime, and sizes are bytes. */
public sealed interface Entry {
    /** The key of the whole heap among sizes. The other keys are the names of spaces, in lower case. */
    String HEAP = "heap";

    /**
     * The JVM that was recorded.
     *
     * @param originMillis the clock time at uptime 0
     * @param properties by {@link Property} key
     * @param beans the names of its GarbageCollectorMXBeans
     */
    record Description(
            long originMillis,
            @Nullable ZoneOffset zone,
            Map<String, String> properties,
            List<String> beans,
            List<String> arguments,
            Map<String, String> flags)
            implements Entry {
        /** Empty if the JVM did not say. */
        public String get(Property property) {
            return properties.getOrDefault(property.key(), "");
        }

        /** The JDK feature release, or 0 if it is not known. */
        public int release() {
            String version = get(Property.SPECIFICATION);
            String feature = version.startsWith("1.") ? version.substring(2) : version;
            return feature.matches("\\d{1,2}") ? Integer.parseInt(feature) : 0;
        }
    }

    /** What a description can say besides flags. */
    enum Property {
        PID("pid"),
        MAIN_CLASS("mainClass"),
        VM_NAME("vmName"),
        VERSION("version"),
        SPECIFICATION("specification"),
        CPUS("cpus"),
        PHYSICAL_MEMORY("physicalMemory");

        private final String key;

        Property(String key) {
            this.key = key;
        }

        public String key() {
            return key;
        }
    }

    /** The memory pools at a moment between collections. */
    record Memory(double time, Map<String, Long> used, long committed) implements Entry {}

    /** A JMX notification of a pause or a cycle that the log does not hold. */
    record Notification(
            String bean,
            String action,
            String cause,
            double start,
            double end,
            Map<String, Long> before,
            Map<String, Long> after,
            Map<String, Long> committed)
            implements Entry {}

    /** A pause, cycle or concurrent phase from JFR, with its phases and sizes. */
    record Recorded(EventDraft event) implements Entry {}

    /** A sample of any series that belongs to no collection, such as a safepoint or the resident memory. */
    record Reading(double time, Sample<?> sample) implements Entry {}

    /**
     * Samples with stacks, from between two times. A list of old objects replaces those with an earlier {@code to}.
     */
    record Traces(TraceKind kind, double from, double to, List<Trace> traces) implements Entry {}

    enum TraceKind {
        ALLOCATION,
        LARGE_OBJECT,
        SYSTEM_GC,
        OLD_OBJECT,
        /** Its bytes are 1 for a thread's start and -1 for its end. */
        THREAD,
        UNFREED_BLOCK,
        /** The one stack of the run's first error. */
        FAILURE
    }

    /**
     * One sample.
     *
     * @param bytes that it stands for; of an old object, the heap in use before its birth, or -1
     * @param frames the top one first
     * @param path what holds an old object, where that was recorded
     */
    record Trace(double time, long bytes, List<Frame> frames, String type, String thread, List<String> path) {}

    /** A line of the JVM's unified log, as it wrote it. */
    record LogLine(String text) implements Entry {}

    /** The log breaks off here. Later log lines do not continue the earlier ones. */
    record LogEnd() implements Entry {}

    /** Says, as a clause in lower case, that the recorder missed collections since the last one before this entry. */
    record Warning(String message) implements Entry {}

    /** The JVM stopped writing the temporary log, so collections were missed up to here. */
    record LogStopped() implements Entry {}

    /** The JVM's process is no more, whether it exited or was killed. */
    record Gone() implements Entry {}

    /** The recording ended in good order. */
    record End() implements Entry {}
}
