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

    private static final int MOST_WITHOUT_CLASS = 100;

    /** For each object, the step from the id before it, in words. */
    final NumberTape ids = new NumberTape();

    /** For each object, the number of its class and how many slots it has. */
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
    private int withoutClass;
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
        int idBytes = in.idBytes();
        in.require(2 * idBytes + 2 * Integer.BYTES);
        long id = in.idAhead(0);
        int number = classes.numberOf(in.idAhead(idBytes + Integer.BYTES));
        if (number == IdTable.ABSENT) {
            passOver(Integer.toUnsignedLong(in.intAhead(2 * idBytes + Integer.BYTES)));
            return;
        }
        ClassRecord type = classes.get(number);
        Shape shape = classes.shapeOf(type, idBytes);
        if (in.intAhead(2 * idBytes + Integer.BYTES) != shape.recordBytes || !shape.canHaveInstances) {
            throw in.damage("an object does not fit its class");
        }
        in.advance(2 * idBytes + 2 * Integer.BYTES);
        in.require(shape.recordBytes);
        slots.reserve(shape.offsets.length + 1);
        for (int offset : shape.offsets) {
            slots.write(encode(in.idAhead(offset), id));
        }
        long count = (long) shape.offsets.length + writeClass(type, id);
        if (shape.role == HeapClass.Role.LOADER || shape.threadIdOffset != Shape.ABSENT) {
            count += noteLoaderOrThread(id, shape);
        }
        in.advance(shape.recordBytes);
        finish(id, number, count);
    }

    /** A loader keeps its classes. Returns how many slots that adds. */
    private int noteLoaderOrThread(long id, Shape shape) throws IOException {
        if (shape.threadIdOffset != Shape.ABSENT) {
            threads.addThreadId(id, in.longAhead(shape.threadIdOffset));
        }
        for (ClassRecord defined : classes.definedBy(id)) {
            slots.reserve(1);
            slots.write(encode(defined.id, id));
        }
        return classes.definedBy(id).size();
    }

    void readReferenceArray() throws IOException {
        int idBytes = in.idBytes();
        in.require(2 * idBytes + 2 * Integer.BYTES);
        long id = in.idAhead(0);
        int length = in.intAhead(idBytes + Integer.BYTES);
        int number = classes.numberOf(in.idAhead(idBytes + 2 * Integer.BYTES));
        if (number == IdTable.ABSENT) {
            passOver(Integer.toUnsignedLong(length) * idBytes);
            return;
        }
        ClassRecord type = classes.get(number);
        if (length < 0 || !type.isArray() || type.element != null) {
            throw in.damage("an array does not fit its class");
        }
        in.advance(2 * idBytes + 2 * Integer.BYTES);
        type.hasReferenceArrays = true;
        for (int left = length; left > 0; left -= NumberTape.MOST_AT_ONCE) {
            readElements(id, Math.min(left, NumberTape.MOST_AT_ONCE));
        }
        slots.reserve(1);
        finish(id, number, (long) length + writeClass(type, id));
    }

    private void readElements(long id, int count) throws IOException {
        in.require(count * in.idBytes());
        slots.reserve(count);
        for (int i = 0; i < count; i++) {
            slots.write(encode(in.idAhead(i * in.idBytes()), id));
        }
        in.advance(count * in.idBytes());
    }

    void readPrimitiveArray() throws IOException {
        int idBytes = in.idBytes();
        in.require(idBytes + 2 * Integer.BYTES + 1);
        long id = in.idAhead(0);
        int length = in.intAhead(idBytes + Integer.BYTES);
        ValueType element = ValueType.of(in.byteAhead(idBytes + 2 * Integer.BYTES), in);
        int number = element == ValueType.REFERENCE ? IdTable.ABSENT : classes.numberOfArray(element);
        if (length < 0 || number == IdTable.ABSENT || classes.get(number).hasReferenceArrays) {
            throw in.damage("an array does not fit its class");
        }
        in.advance(idBytes + 2 * Integer.BYTES + 1);
        long bytes = (long) length * element.bytes;
        boolean mayBeText = (element == ValueType.BYTE || element == ValueType.CHAR) && bytes <= LONGEST_HASHED;
        slots.reserve(3);
        slots.write(length);
        if (mayBeText) {
            in.require((int) bytes);
            long hash = in.hash((int) bytes);
            slots.write(hash >> Integer.SIZE);
            slots.write(hash & Integer.MAX_VALUE);
        } else {
            in.skip(bytes);
        }
        finish(id, number, mayBeText ? 3 : 1);
    }

    /** Skips an object of a class that the dump does not describe. A few such do not spoil the rest. */
    private void passOver(long contentBytes) throws IOException {
        if (++withoutClass > MOST_WITHOUT_CLASS) {
            throw in.damage("objects are of classes that the dump does not describe");
        }
        in.skip(2L * in.idBytes() + 2 * Integer.BYTES + contentBytes);
    }

    /** An object keeps its class, and so its loader. The boot loader's stay anyway. */
    private int writeClass(ClassRecord type, long id) {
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
        ids.reserve(1);
        ids.write((id - previousId) >> 3);
        heads.reserve(2);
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
        ids.close();
        heads.close();
        slots.close();
    }
}
