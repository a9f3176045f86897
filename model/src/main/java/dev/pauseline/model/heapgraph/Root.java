package dev.pauseline.model.heapgraph;

import java.util.Optional;

/**
 * A reason of the JVM's own to keep an object.
 *
 * @param depth of a local variable's frame in its thread's stack
 */
public record Root(Kind kind, int object, Optional<HeapThread> thread, int depth) {

    public enum Kind {
        THREAD,
        LOCAL_VARIABLE,
        BOOT_CLASS,
        NATIVE_CODE,
        OTHER
    }
}
