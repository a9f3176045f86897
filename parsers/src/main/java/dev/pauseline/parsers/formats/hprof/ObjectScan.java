package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.HeapClass;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Notes the objects on tapes as they go by, since a reference can be resolved only when all of them are known. Of an
 * array's content it keeps at most a hash.
 */
final class ObjectScan implements Closeable {
    /** Longer text is not checked for duplicates. */
    private static final int LONGEST_HASHED = 1 << 16;

    /** For each object: the step from the id before it, the number of its class, and how many slots it has. */
    final NumberTape heads = new NumberTape();

    /** For each slot: {@link #encode a reference}, or a primitive array's length or half of its hash. */
    final NumberTape slots = new NumberTape();

    final IdTable pages = new IdTable();
    long objectCount;
    long slotCount;

    /** Has no bit below the alignment of objects. */
    long allIds;

    private final DumpInput in;
    private final Classes classes;
    private final Threads threads;
    private long previousId;
    private @Nullable ClassRecord previousType;

    ObjectScan(DumpInput in, Classes classes, Threads threads) {
        this.in = in;
        this.classes = classes;
        this.threads = threads;
    }

    /** Most objects lie near those that they refer to. 0 is null, so an object's own id is told as the one above it. */
    private static long encode(long target, long from) {
        return target == 0 ? 0 : target >= from ? target - from + 1 : target - from;
    }

    static long decode(long number, long from) {
        return number == 0 ? 0 : number > 0 ? from + number - 1 : from + number;
    }

    void readInstance() throws IOException {
        long id = in.id();
        in.s4();
        int number = classNumber();
        ClassRecord type = classes.get(number);
        Shape shape = classes.shapeOf(type, in.idBytes());
        if (in.u4() != shape.recordBytes || shape.recordBytes > DumpInput.BUFFER_BYTES || type.isArray()) {
            throw in.damage("an object does not fit its class");
        }
        in.require(shape.recordBytes);
        for (int offset : shape.offsets) {
            slots.write(encode(in.idAhead(offset), id));
        }
        if (shape.threadIdOffset != Shape.ABSENT) {
            threads.addThreadId(id, in.longAhead(shape.threadIdOffset));
        }
        in.skip(shape.recordBytes);
        long count = (long) shape.offsets.length + writeClass(type, id);
        if (shape.role == HeapClass.Role.LOADER) {
            for (ClassRecord defined : classes.definedBy(id)) {
                slots.write(encode(defined.id, id));
                count++;
            }
        }
        finish(id, number, count);
    }

    void readReferenceArray() throws IOException {
        long id = in.id();
        in.s4();
        int length = arrayLength();
        int number = classNumber();
        ClassRecord type = classes.get(number);
        if (!type.isArray() || type.element != null) {
            throw in.damage("an array does not fit its class");
        }
        type.hasReferenceArrays = true;
        for (int i = 0; i < length; i++) {
            slots.write(encode(in.id(), id));
        }
        finish(id, number, (long) length + writeClass(type, id));
    }

    void readPrimitiveArray() throws IOException {
        long id = in.id();
        in.s4();
        int length = arrayLength();
        ValueType element = ValueType.read(in);
        int number = element == ValueType.REFERENCE ? IdTable.ABSENT : classes.numberOfArray(element);
        if (number == IdTable.ABSENT || classes.get(number).hasReferenceArrays) {
            throw in.damage("an array does not fit its class");
        }
        long bytes = (long) length * element.bytes;
        slots.write(length);
        if ((element == ValueType.BYTE || element == ValueType.CHAR) && bytes <= LONGEST_HASHED) {
            long hash = in.hash((int) bytes);
            slots.write(hash >> Integer.SIZE);
            slots.write(hash & Integer.MAX_VALUE);
            finish(id, number, 3);
        } else {
            in.skip(bytes);
            finish(id, number, 1);
        }
    }

    private int arrayLength() throws IOException {
        int length = in.s4();
        if (length < 0) {
            throw in.damage("an array has an impossible length");
        }
        return length;
    }

    private int classNumber() throws IOException {
        int number = classes.numberOf(in.id());
        if (number == IdTable.ABSENT) {
            throw in.damage("an object is of a class that the dump does not describe");
        }
        return number;
    }

    /** An object keeps its class, and so its loader. The boot loader's stay anyway. */
    private int writeClass(ClassRecord type, long id) throws IOException {
        if (type.loaderId == 0) {
            return 0;
        }
        slots.write(encode(type.id, id));
        return 1;
    }

    /** Only an object that was read to its end counts. */
    private void finish(long id, int number, long count) throws IOException {
        if (id == 0 || id % Long.BYTES != 0) {
            throw in.damage("an object has an impossible address");
        }
        heads.write((id - previousId) >> 3);
        heads.write(number);
        heads.write(count);
        if (previousType == null || AddressIndex.pageOf(id) != AddressIndex.pageOf(previousId)) {
            pages.add(AddressIndex.pageOf(id));
        }
        if (previousType != null && id > previousId) {
            previousType.leastGap = Math.min(previousType.leastGap, id - previousId);
        }
        previousId = id;
        previousType = classes.get(number);
        allIds |= id;
        objectCount++;
        slotCount += count;
    }

    @Override
    public void close() {
        heads.close();
        slots.close();
    }
}
