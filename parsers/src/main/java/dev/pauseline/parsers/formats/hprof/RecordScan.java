package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.Root;
import java.io.Closeable;
import java.io.IOException;

/** Goes through the records of a dump once, and hands each to the part that keeps it. */
final class RecordScan implements Closeable {
    private static final int SYMBOL = 0x01;
    private static final int LOADED_CLASS = 0x02;
    private static final int FRAME = 0x04;
    private static final int TRACE = 0x05;

    /** In place of segments and their end, up to JDK 8, for a heap below 2 GB. */
    private static final int WHOLE_HEAP = 0x0C;

    private static final int LAST_OTHER_RECORD = 0x0E;
    private static final int SEGMENT = 0x1C;
    private static final int END = 0x2C;

    private static final int JNI_GLOBAL = 0x01;
    private static final int JNI_LOCAL = 0x02;
    private static final int LOCAL = 0x03;
    private static final int NATIVE_STACK = 0x04;
    private static final int BOOT_CLASS = 0x05;
    private static final int THREAD_BLOCK = 0x06;
    private static final int MONITOR = 0x07;
    private static final int THREAD = 0x08;
    private static final int UNKNOWN_ROOT = 0xFF;
    private static final int CLASS = 0x20;
    private static final int INSTANCE = 0x21;
    private static final int REFERENCE_ARRAY = 0x22;
    private static final int PRIMITIVE_ARRAY = 0x23;

    private static final int OBJECTS_BETWEEN_CHECKS = 1 << 20;

    /** Is asked now and then whether there is room for what has been read. */
    interface Check {
        void run(ObjectScan soFar) throws NoRoomException;
    }

    final Classes classes;
    final Threads threads;
    final ObjectScan objects;
    private final Names names = new Names();
    private final DumpInput in;
    private final Check check;
    private long nextCheck = OBJECTS_BETWEEN_CHECKS;

    RecordScan(DumpInput in, Check check) {
        this.in = in;
        this.check = check;
        classes = new Classes(names);
        threads = new Threads(names, classes);
        objects = new ObjectScan(in, classes, threads);
    }

    /** Reads to the dump's last record. What was read before any exception stands. */
    void run() throws IOException {
        while (true) {
            int tag = in.u1();
            in.s4();
            long length = in.u4();
            long end = in.position() + length;
            switch (tag) {
                case SYMBOL -> names.readSymbol(in, length);
                case LOADED_CLASS -> names.readLoadedClass(in);
                case FRAME -> threads.readFrame(in);
                case TRACE -> threads.readTrace(in, length);
                case SEGMENT, WHOLE_HEAP -> readSegment(isUnfinished(length) ? Long.MAX_VALUE : end);
                case END -> {}
                default -> {
                    if (tag == 0 || tag > LAST_OTHER_RECORD) {
                        throw in.damage("a record is of no known kind");
                    }
                    in.skip(length);
                }
            }
            if (in.position() != end) {
                throw in.damage("a record is not as long as it says");
            } else if (tag == END || tag == WHOLE_HEAP) {
                return;
            }
        }
    }

    /** JDK 8 fills in a segment's length last, so a JVM that was killed leaves 0 before the data. */
    private boolean isUnfinished(long length) throws IOException {
        return length == 0 && in.peek() >= CLASS && in.peek() <= PRIMITIVE_ARRAY;
    }

    private void readSegment(long end) throws IOException {
        while (in.position() < end) {
            readPart(in.u1());
            if (objects.objectCount + objects.slotCount >= nextCheck) {
                nextCheck = objects.objectCount + objects.slotCount + OBJECTS_BETWEEN_CHECKS;
                check.run(objects);
            }
        }
    }

    private void readPart(int tag) throws IOException {
        switch (tag) {
            case INSTANCE -> objects.readInstance();
            case PRIMITIVE_ARRAY -> objects.readPrimitiveArray();
            case REFERENCE_ARRAY -> objects.readReferenceArray();
            case CLASS -> classes.read(in);
            default -> readRoot(tag);
        }
    }

    private void readRoot(int tag) throws IOException {
        switch (tag) {
            case LOCAL, JNI_LOCAL -> threads.addRoot(Root.Kind.LOCAL_VARIABLE, in.id(), in.s4(), in.s4());
            case THREAD -> {
                threads.addRoot(Root.Kind.THREAD, in.id(), in.s4(), 0);
                in.s4();
            }
            case JNI_GLOBAL -> {
                threads.addRoot(Root.Kind.NATIVE_CODE, in.id(), Threads.NO_THREAD, 0);
                in.id();
            }
            case NATIVE_STACK, THREAD_BLOCK -> threads.addRoot(Root.Kind.NATIVE_CODE, in.id(), in.s4(), 0);
            case BOOT_CLASS -> threads.addRoot(Root.Kind.BOOT_CLASS, in.id(), Threads.NO_THREAD, 0);
            case MONITOR, UNKNOWN_ROOT -> threads.addRoot(Root.Kind.OTHER, in.id(), Threads.NO_THREAD, 0);
            default -> throw in.damage("a record is of no known kind");
        }
    }

    @Override
    public void close() {
        objects.close();
    }
}
