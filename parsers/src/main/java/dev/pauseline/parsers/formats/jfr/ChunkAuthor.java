package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.formats.jfr.chunk.Chunk;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.List;

/**
 * Who wrote a chunk. Each chunk says so anew, unless jdk.JVMInformation is off.
 *
 * @param pid 0 if it is not stated
 * @param startMillis the clock time at which the JVM started; 0 if it is not stated
 * @param isProfiler whether it was async-profiler, which writes chunks of its own beside the JVM's
 */
record ChunkAuthor(long pid, long startMillis, boolean isProfiler) {
    static final ChunkAuthor UNKNOWN = new ChunkAuthor(0, 0, false);

    static ChunkAuthor of(Chunk chunk) {
        boolean isProfiler = chunk.types().stream().anyMatch(type -> type.name().startsWith("profiler."));
        List<Struct> stated = new ArrayList<>();
        chunk.read(type -> type.name().equals("jdk.JVMInformation") ? stated::add : null);
        if (stated.isEmpty()) {
            return new ChunkAuthor(0, 0, isProfiler);
        }
        Struct jvm = stated.get(0);
        return new ChunkAuthor(jvm.has("pid") ? jvm.whole("pid") : 0, jvm.whole("jvmStartTime"), isProfiler);
    }

    boolean isStated() {
        return startMillis != 0;
    }

    boolean contradicts(ChunkAuthor other) {
        return isProfiler != other.isProfiler || (isStated() && other.isStated() && !equals(other));
    }
}
