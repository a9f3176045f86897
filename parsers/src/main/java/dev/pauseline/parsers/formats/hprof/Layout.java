package dev.pauseline.parsers.formats.hprof;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The sizes of objects in the heap, which a dump does not state. The JVM's layout shows in the constants of {@code Unsafe}. */
final class Layout {
    /** These have fields that the JVM adds and no dump shows, or padding against false sharing. */
    private static final Set<String> PADDED = Set.of(
            "java.lang.Thread",
            "java.lang.ClassLoader",
            "java.lang.Module",
            "java.lang.invoke.MemberName",
            "java.lang.invoke.ResolvedMethodName",
            "java.util.concurrent.ForkJoinPool",
            "java.util.concurrent.ForkJoinPool$WorkQueue",
            "java.util.concurrent.ConcurrentHashMap$CounterCell",
            "java.util.concurrent.atomic.Striped64$Cell",
            "jdk.internal.vm.StackChunk");

    private static final int MOST_PADDING = 512;
    private static final int LONGEST_HEADER = 32;

    final int referenceBytes;
    private final Optional<ClassRecord> unsafe;
    private final int headerBytes;

    /** Up to JDK 14, a class's fields did not fill the gaps that its superclass left. */
    private final boolean leavesGaps;

    Layout(Classes classes, int idBytes) {
        unsafe = classes.ofJdk("jdk.internal.misc.Unsafe").or(() -> classes.ofJdk("sun.misc.Unsafe"));
        referenceBytes = constant("ARRAY_OBJECT_INDEX_SCALE", Integer.BYTES) == Long.BYTES ? Long.BYTES : Integer.BYTES;
        // An array's length follows the header, and up to JDK 22 its elements began at a multiple of 8.
        int arrayBase = constant("ARRAY_INT_BASE_OFFSET", idBytes + Long.BYTES);
        headerBytes = Math.min(arrayBase - Integer.BYTES, 2 * Long.BYTES);
        leavesGaps = classes.ofJdk("java.lang.Class").stream()
                .flatMap(type -> type.declared.stream())
                .noneMatch(field -> field.name().equals("classData"));
    }

    private int constant(String name, int otherwise) {
        long value = unsafe.flatMap(type -> type.staticValue(name)).orElse(0L);
        return value >= Long.BYTES && value <= LONGEST_HEADER ? (int) value : otherwise;
    }

    int arrayBase(ValueType element) {
        String type = element == ValueType.REFERENCE ? "OBJECT" : element.name();
        return constant("ARRAY_" + type + "_BASE_OFFSET", headerBytes + Integer.BYTES);
    }

    int instanceBytes(Shape shape) {
        int bytes = headerBytes;
        boolean padded = false;
        for (int i = shape.lineage.size() - 1; i >= 0; i--) {
            bytes = withFields(bytes, shape.lineage.get(i).declared);
            padded |= PADDED.contains(shape.lineage.get(i).name);
        }
        long gap = shape.lineage.get(0).leastGap;
        return padded && gap > bytes && gap <= bytes + MOST_PADDING ? (int) gap : bytes;
    }

    private int withFields(int start, List<ClassRecord.Declared> fields) {
        int wide = 0;
        int narrow = 0;
        int references = 0;
        for (ClassRecord.Declared field : fields) {
            int bytes = field.type().bytes;
            references += bytes == 0 ? referenceBytes : 0;
            wide += bytes == Long.BYTES ? bytes : 0;
            narrow += bytes == Long.BYTES ? 0 : bytes;
        }
        if (!leavesGaps) {
            return start + wide + narrow + references;
        }
        int end = start;
        if (wide > 0 && end % Long.BYTES != 0) {
            // The gap before the first long takes smaller fields, or else one reference.
            end += Integer.BYTES;
            references -= narrow == 0 ? Math.min(references, Integer.BYTES) : 0;
            narrow -= Math.min(narrow, Integer.BYTES);
        }
        return ((end + wide + narrow + referenceBytes - 1) & -referenceBytes) + references;
    }
}
