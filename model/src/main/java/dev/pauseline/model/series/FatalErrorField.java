package dev.pauseline.model.series;

/**
 * The error that ended the JVM, with the state of the system at that moment. Sizes are bytes. The fields can be spread
 * over several rows. A lack of memory also has a row of {@link OutOfMemoryField}.
 */
public enum FatalErrorField {
    /** 1 if the JVM ended itself for a lack of memory. */
    OUT_OF_MEMORY,
    /** 1 for a signal or an internal error. CrashOnOutOfMemoryError reports the latter too. */
    CRASH,
    /** 1 if the problematic frame is C code outside the JVM. */
    IN_NATIVE_LIBRARY,
    /** 1 if it happened in a thread of the JIT compiler. */
    IN_COMPILER,
    /** The size of the request that the system refused. */
    REFUSED,
    /** 1 if what it refused was a thread. */
    REFUSED_THREAD,
    ADDRESS_SPACE,
    /** ulimit -v. */
    ADDRESS_SPACE_LIMIT,
    /** ulimit -d. */
    DATA_LIMIT,
    MAPPINGS,
    MAPPINGS_LIMIT,
    /** Of the machine, with the cache that it could drop where that is known. */
    FREE_MEMORY,
    FREE_SWAP,
    /** What the system would still promise: Windows' page file, or what is left of Linux's CommitLimit. */
    FREE_COMMIT
}
