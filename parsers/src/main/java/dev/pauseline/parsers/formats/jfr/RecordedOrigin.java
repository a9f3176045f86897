package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.formats.jfr.chunk.Struct;

/** The stack, class and thread of an event. Each is one object for a chunk, so they compare by identity. */
record RecordedOrigin(Struct stack, Struct type, Struct thread) {
    static RecordedOrigin of(Struct event, Struct type) {
        return new RecordedOrigin(event.part("stackTrace"), type, event.part("eventThread"));
    }

    boolean isVirtualThread() {
        return thread.isTrue("virtual");
    }

    boolean madeArray() {
        return type.text("name").startsWith("[");
    }

    String threadName() {
        String name = thread.text("javaName");
        if (name.isEmpty()) {
            name = isVirtualThread() ? "(virtual threads)" : thread.text("osName");
        }
        return name.isEmpty() ? "(unnamed)" : name;
    }
}
