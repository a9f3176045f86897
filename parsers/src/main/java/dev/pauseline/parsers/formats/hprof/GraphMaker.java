package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Root;
import dev.pauseline.model.heapgraph.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Plays the tapes of a scan back into a {@link HeapGraph}, with each id replaced by the number of its object. */
final class GraphMaker {
    /** The JVM aligns objects to at most 256 bytes. */
    private static final int WIDEST_ALIGNMENT = 256;

    private final RecordScan scan;
    private final ObjectScan objects;
    private final List<ClassRecord> classes;
    private final int idBytes;
    private final Workspace workspace;
    private final int last;
    private final AddressIndex index;
    private final Ints types;
    private final Ints firstSlots;
    private final Ints slots;
    private int nextSlot;

    /** The scan must know {@code java.lang.Class} by now. */
    GraphMaker(RecordScan scan, int idBytes, Workspace workspace) {
        this.scan = scan;
        this.objects = scan.objects;
        this.classes = scan.classes.all();
        this.idBytes = idBytes;
        this.workspace = workspace;
        last = classes.size() + (int) objects.objectCount;
        addressed().forEach(type -> objects.pages.add(AddressIndex.pageOf(type.id)));
        types = workspace.perObject();
        firstSlots = workspace.perObject();
        slots = workspace.ints((int) objects.slotCount
                + classes.stream().mapToInt(type -> type.slots().length).sum());
        index = new AddressIndex(objects.pages, workspace);
    }

    private List<ClassRecord> addressed() {
        return classes.stream().filter(type -> type.id % Long.BYTES == 0).toList();
    }

    HeapGraph make(Map<Integer, HeapThread> threads) throws IOException {
        addressed().forEach(type -> index.mark(type.id));
        playIds((id, object) -> index.mark(id));
        index.rank();
        playIds(index::put);
        addressed().forEach(type -> index.put(type.id, scan.classes.numberOf(type.id) + 1));

        List<Root> roots = new ArrayList<>(scan.threads.roots(threads, index));
        List<HeapClass> described = describeClasses();
        fillClasses(roots);
        fillObjects();
        index.releaseTo(workspace);
        int alignment = (int) Long.lowestOneBit(objects.allIds | WIDEST_ALIGNMENT);
        return new HeapGraph(described, last, types, firstSlots, slots, alignment, roots);
    }

    private interface IdVisitor {
        void visit(long id, int object);
    }

    private void playIds(IdVisitor visitor) throws IOException {
        NumberTape heads = objects.heads;
        heads.rewind();
        long id = 0;
        for (int object = classes.size() + 1; object <= last; object++) {
            id += heads.read() * Long.BYTES;
            heads.read();
            heads.read();
            visitor.visit(id, object);
        }
    }

    private List<HeapClass> describeClasses() {
        Layout layout = new Layout(scan.classes, idBytes);
        Map<String, Integer> nameIndexes = new HashMap<>();
        List<HeapClass> described = new ArrayList<>();
        for (ClassRecord type : classes) {
            Shape shape = scan.classes.shapeOf(type, idBytes);
            Author author = type.author();
            ValueType element = Objects.requireNonNullElse(type.element, ValueType.REFERENCE);
            List<Field> statics = new ArrayList<>();
            int staticBytes = 0;
            for (ClassRecord.Static field : type.statics) {
                staticBytes += field.type().bytes(layout.referenceBytes);
                if (field.type() == ValueType.REFERENCE) {
                    statics.add(new Field(type.name, field.name(), true, author));
                }
            }
            nameIndexes.putIfAbsent(type.name, described.size());
            described.add(new HeapClass(
                    type.name,
                    nameIndexes.getOrDefault(type.name, 0),
                    shape.role,
                    author,
                    index.objectAt(type.loaderId),
                    type.isArray() ? layout.arrayBase(element) : layout.instanceBytes(shape),
                    type.isArray() ? element.bytes(layout.referenceBytes) : 0,
                    staticBytes,
                    type.isArray() ? List.of() : shape.fields,
                    statics));
        }
        return described;
    }

    /** No record marks all the boot loader's classes as roots, and none an application's static field. */
    private void fillClasses(List<Root> roots) {
        int classOfClasses = scan.classes.numberOfJdk(HprofFormat.CLASS_OF_CLASSES);
        for (int object = 1; object <= classes.size(); object++) {
            ClassRecord type = classes.get(object - 1);
            types.set(object, classOfClasses);
            firstSlots.set(object, nextSlot);
            for (long id : type.slots()) {
                slots.set(nextSlot++, index.objectAt(id));
            }
            if (type.loaderId == 0) {
                roots.add(new Root(Root.Kind.BOOT_CLASS, object, Optional.empty(), 0));
            }
        }
    }

    private void fillObjects() throws IOException {
        objects.heads.rewind();
        objects.slots.rewind();
        long id = 0;
        for (int object = classes.size() + 1; object <= last; object++) {
            id += objects.heads.read() * Long.BYTES;
            fillObject(object, id);
        }
        firstSlots.set(last + 1, nextSlot);
    }

    private void fillObject(int object, long id) throws IOException {
        workspace.step();
        int number = (int) objects.heads.read();
        int count = (int) objects.heads.read();
        Shape shape = scan.classes.shapeOf(classes.get(number), idBytes);
        types.set(object, number);
        firstSlots.set(object, nextSlot);
        for (int i = 0; i < count; i++) {
            long slot = objects.slots.read();
            if (shape.role == HeapClass.Role.PRIMITIVE_ARRAY) {
                slots.set(nextSlot++, HeapGraph.dataSlot(slot));
            } else {
                int target = index.objectAt(ObjectScan.decode(slot, id));
                slots.set(nextSlot++, i == shape.referent ? -target : target);
            }
        }
    }
}
