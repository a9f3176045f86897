package dev.pauseline.model.heapgraph;

import java.util.List;
import java.util.Optional;

/**
 * The objects of a dump and their references. An object is a number from 1 on, and the Class objects come first.
 *
 * <p>Each object has a row of slots: first its fields or elements, then what the JVM holds for it, such as its class. Only
 * a positive slot keeps an object alive. The referent of a {@code Reference} is negated. A primitive array has its length
 * there, and for text a hash of its content, both with the sign bit set.
 */
public final class HeapGraph {
    /** No object: null, or in a tree what lies above the roots. */
    public static final int NONE = 0;

    private final HeapClass[] classes;
    private final int objectCount;
    private final Ints types;
    private final Ints firstSlots;
    private final Ints slots;
    private final int alignment;
    private final List<Root> roots;

    /**
     * Takes the arrays over.
     *
     * @param types for each object, the index of its class
     * @param firstSlots for each object and one more
     */
    public HeapGraph(
            List<HeapClass> classes,
            int objectCount,
            Ints types,
            Ints firstSlots,
            Ints slots,
            int alignment,
            List<Root> roots) {
        this.classes = classes.toArray(HeapClass[]::new);
        this.objectCount = objectCount;
        this.types = types;
        this.firstSlots = firstSlots;
        this.slots = slots;
        this.alignment = alignment;
        this.roots = List.copyOf(roots);
    }

    /** The slot for 31 bits that are no reference. */
    public static int dataSlot(long bits) {
        return (int) bits | Integer.MIN_VALUE;
    }

    public int objectCount() {
        return objectCount;
    }

    public int classCount() {
        return classes.length;
    }

    public List<Root> roots() {
        return roots;
    }

    public HeapClass classOf(int object) {
        return classes[types.get(object)];
    }

    public boolean isClass(int object) {
        return object <= classes.length;
    }

    /** The class that a Class object stands for. */
    public HeapClass describedBy(int classObject) {
        return classes[classObject - 1];
    }

    /** "java.util.HashMap", or for a Class object "class java.util.HashMap". */
    public String typeName(int object) {
        return isClass(object)
                ? "class " + describedBy(object).name()
                : classOf(object).name();
    }

    public int firstSlot(int object) {
        return firstSlots.get(object);
    }

    public int endSlot(int object) {
        return firstSlots.get(object + 1);
    }

    /** The object that a slot keeps alive, or {@link #NONE}. */
    public int target(int slot) {
        return Math.max(NONE, slots.get(slot));
    }

    /** Of a {@code Reference}; {@link #NONE} if it was cleared. */
    public int referent(int reference) {
        for (int slot = firstSlot(reference); slot < endSlot(reference); slot++) {
            if (slots.get(slot) < 0) {
                return -slots.get(slot);
            }
        }
        return NONE;
    }

    /** The fields of the object's first slots. */
    public List<Field> fieldsOf(int object) {
        return isClass(object) ? describedBy(object).statics() : classOf(object).fields();
    }

    /** Empty if the one refers to the other as an element, in some way of the JVM's own, or not at all. */
    public Optional<Field> fieldBetween(int from, int to) {
        List<Field> fields = fieldsOf(from);
        int first = firstSlot(from);
        for (int i = 0; i < fields.size(); i++) {
            if (Math.abs(slots.get(first + i)) == to) {
                return Optional.of(fields.get(i));
            }
        }
        return Optional.empty();
    }

    public int length(int array) {
        HeapClass type = classOf(array);
        // An array of the application's objects has one more slot, for its class.
        return type.role() == HeapClass.Role.PRIMITIVE_ARRAY
                ? slots.get(firstSlot(array)) & Integer.MAX_VALUE
                : endSlot(array) - firstSlot(array) - (type.loader() == NONE ? 0 : 1);
    }

    /** The same for two byte or char arrays of the same content; 0 for any other object. */
    public long contentHash(int object) {
        int first = firstSlot(object);
        return classOf(object).role() == HeapClass.Role.PRIMITIVE_ARRAY && endSlot(object) - first > 1
                ? (long) slots.get(first + 1) << Integer.SIZE | Integer.toUnsignedLong(slots.get(first + 2))
                : 0;
    }

    /** Its own size in the heap that was dumped. */
    public long shallowBytes(int object) {
        HeapClass type = classOf(object);
        long bytes = type.baseBytes();
        if (isClass(object)) {
            bytes += describedBy(object).staticBytes();
        } else if (type.isArray()) {
            bytes += (long) type.elementBytes() * length(object);
        }
        return (bytes + alignment - 1) & -alignment;
    }

    long totalBytes() {
        long total = 0;
        for (int object = 1; object <= objectCount; object++) {
            total += shallowBytes(object);
        }
        return total;
    }
}
