package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.HeapThread;
import java.time.Instant;
import java.util.Optional;

/**
 * What a dump says of itself.
 *
 * @param name for people: "java_pid7.hprof"
 * @param jvm a number that the JVM drew at its start, and so the same in all its dumps; empty on JDK 8
 * @param damage why it was not read to its end, worded to follow its name: "is cut short"
 * @param threw the thread whose OutOfMemoryError caused the dump
 */
public record DumpSource(
        String name, Instant takenAt, Optional<Long> jvm, Optional<String> damage, Optional<HeapThread> threw) {}
