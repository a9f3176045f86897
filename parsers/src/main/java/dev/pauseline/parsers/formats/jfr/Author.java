package dev.pauseline.parsers.formats.jfr;

import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** The stack, class and thread of an event. The parser makes each of them once for a chunk, so they compare by identity. */
record Author(
        @Nullable RecordedStackTrace stack,
        @Nullable RecordedClass type,
        @Nullable RecordedThread thread) {
    long threadId() {
        return thread == null ? -1 : thread.getId();
    }

    boolean isVirtualThread() {
        return thread != null && thread.hasField("virtual") && thread.getBoolean("virtual");
    }

    boolean madeArray() {
        return type != null && Fields.text(type, "name").startsWith("[");
    }

    String threadName() {
        String name = thread == null ? "" : Fields.text(thread, "javaName");
        if (name.isEmpty() && thread != null) {
            name = isVirtualThread() ? "(virtual threads)" : Fields.text(thread, "osName");
        }
        return name.isEmpty() ? "(unnamed)" : name;
    }
}
