package dev.pauseline.model.series;

import java.util.Locale;

/**
 * One OutOfMemoryError. The one field that is set says what ran out. The error's own text is not kept, since an
 * application can put anything in it.
 */
public enum OutOfMemoryField {
    HEAP,
    /** The JVM gave up because collections took nearly all of the time and freed next to nothing. */
    OVERHEAD_LIMIT,
    /** Also the permanent generation before JDK 8. */
    METASPACE,
    CLASS_SPACE,
    DIRECT_BUFFERS,
    THREADS,
    ARRAY_SIZE,
    UNSTATED,
    /** The operating system refused memory to malloc or mmap. */
    NATIVE;

    /** From the error's message: "Java heap space". */
    public static OutOfMemoryField of(String message) {
        String text = message.toLowerCase(Locale.ROOT);
        if (text.contains("heap space") || text.contains("garbage-collected heap")) {
            return HEAP;
        } else if (text.contains("overhead limit")) {
            return OVERHEAD_LIMIT;
        } else if (text.contains("class space")) {
            return CLASS_SPACE;
        } else if (text.contains("metaspace") || text.contains("permgen")) {
            return METASPACE;
        } else if (text.contains("direct buffer")) {
            return DIRECT_BUFFERS;
        } else if (text.contains("native thread") || text.contains("create a thread")) {
            return THREADS;
        } else if (text.matches("(?s).*(unable to allocate \\d|map failed|native memory).*")) {
            return NATIVE;
        }
        return text.contains("array size") || text.contains("array length") ? ARRAY_SIZE : UNSTATED;
    }
}
