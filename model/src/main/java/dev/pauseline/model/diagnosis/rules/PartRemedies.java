package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.ProcessMemory;

/** What to do about each part beyond the heap. More heap is never among it. */
final class PartRemedies {
    private PartRemedies() {}

    static void suggest(MemoryPart part, Evidence evidence, Advice advice) {
        ProcessMemory memory = ProcessMemory.of(evidence.timeline);

        switch (part) {
            case THREADS ->
                advice.changeCode(
                                Subject.THREAD_STARTS,
                                "Use a pool with a bound, and shut down each executor that is made")
                        .say("A thread dump shows their names, and what they wait for");
            case DIRECT -> directBuffers(advice).explainedBy(Subject.MALLOC);
            case CLASSES ->
                advice.say("Look for class loaders that stay reachable, or for classes generated without end."
                        + " \"jcmd PID VM.classloader_stats\" counts them, and a heap dump shows what holds them");
            case MALLOC -> {
                malloc(advice);
                if (!memory.has(ProcessMemoryField.DIRECT)) {
                    directBuffers(advice);
                }
            }
            case ALLOCATOR ->
                advice.say("Set MALLOC_ARENA_MAX=2 in the JVM's environment, or use jemalloc")
                        .say("\"jcmd PID System.trim_native_heap\" gives the freed memory back at once");
            case GC, JVM ->
                advice.say(
                                "Run \"jcmd PID VM.native_memory baseline\", and later \"summary.diff\", to see the category")
                        .say("Try the latest update of this JDK, and without agents");
            case UNEXPLAINED -> {
                if (!memory.has(ProcessMemoryField.MALLOC_OUTSTANDING)
                        && evidence.setup.isHotSpot()
                        && evidence.setup.possibleJdks().newest() > 8) {
                    advice.say("Attach to the JVM: that tells malloc, the allocator and mapped files apart");
                }
                malloc(advice);
                if (!memory.has(ProcessMemoryField.JVM)) {
                    advice.set(
                            "To rule out the JVM's own memory, have it tracked",
                            Flag.NATIVE_MEMORY_TRACKING,
                            "summary");
                }
            }
            case HEAP, CODE -> {}
        }
    }

    static Advice directBuffers(Advice advice) {
        return advice.say("Find the direct buffers that are kept, or never given back to their pool."
                + " A heap dump shows what holds each DirectByteBuffer");
    }

    private static void malloc(Advice advice) {
        advice.changeCode(
                Subject.MALLOC,
                "Close what holds native memory, such as a Deflater, an Inflater, a zip stream or an arena, and free"
                        + " what Unsafe allocates");
    }
}
