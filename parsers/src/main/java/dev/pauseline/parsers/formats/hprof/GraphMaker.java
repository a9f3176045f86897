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
    private long latestId;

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
        markIds();
        index.rank();
        putIds();
        addressed().forEach(type -> index.put(type.id, scan.classes.numberOf(type.id) + 1));

        List<Root> roots = new ArrayList<>(scan.threads.roots(threads, index));
        List<HeapClass> described = describeClasses();
        fillClasses(roots);
        fillObjects();
        index.releaseTo(workspace);
        int alignment = (int) Long.lowestOneBit(objects.allIds | WIDEST_ALIGNMENT);
        return new HeapGraph(described, last, types, firstSlots, slots, alignment, roots);
    }

    private void markIds() throws IOException {
        rewindIds();
        for (int object = classes.size() + 1; object <= last; object++) {
            index.mark(nextId());
        }
    }

    private void putIds() throws IOException {
        rewindIds();
        for (int object = classes.size() + 1; object <= last; object++) {
            index.put(nextId(), object);
        }
    }

    private void rewindIds() throws IOException {
        objects.ids.rewind();
        latestId = 0;
    }

    private long nextId() throws IOException {
        objects.ids.expect(1);
        latestId += objects.ids.read() * Long.BYTES;
        return latestId;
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
                    HeapClass.Part.of(type.name, shape.role, author, !shape.fields.isEmpty()),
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
        Shape[] shapes = classes.stream()
                .map(type -> scan.classes.shapeOf(type, idBytes))
                .toArray(Shape[]::new);
        rewindIds();
        objects.heads.rewind();
        objects.slots.rewind();
        for (int object = classes.size() + 1; object <= last; object++) {
            fillObject(object, shapes);
        }
        firstSlots.set(last + 1, nextSlot);
    }

    private void fillObject(int object, Shape[] shapes) throws IOException {
        workspace.step();
        long id = nextId();
        objects.heads.expect(2);
        int number = (int) objects.heads.read();
        int count = (int) objects.heads.read();
        Shape shape = shapes[number];
        types.set(object, number);
        firstSlots.set(object, nextSlot);
        for (int i = 0; i < count; i++) {
            objects.slots.expect(1);
            long slot = objects.slots.read();
            int value = shape.role == HeapClass.Role.PRIMITIVE_ARRAY
                    ? HeapGraph.dataSlot(slot)
                    : index.objectAt(ObjectScan.decode(slot, id));
            slots.set(nextSlot++, i == shape.referent ? -value : value);
        }
    }
}
