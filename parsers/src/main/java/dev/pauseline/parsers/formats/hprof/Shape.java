package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where the references lie in an instance's record, which has the class's own fields first and then its superclass's. */
final class Shape {
    static final int ABSENT = -1;

    private static final Map<String, HeapClass.Role> ROLES = Map.of(
            "java.lang.ClassLoader", HeapClass.Role.LOADER,
            "java.lang.ref.SoftReference", HeapClass.Role.SOFT_REFERENCE,
            "java.lang.ref.FinalReference", HeapClass.Role.FINAL_REFERENCE,
            "java.lang.ThreadLocal$ThreadLocalMap$Entry", HeapClass.Role.THREAD_LOCAL_ENTRY);

    /** The class and its superclasses. */
    final List<ClassRecord> lineage;

    final List<Field> fields;
    final int[] offsets;
    final int recordBytes;
    final HeapClass.Role role;

    /** False for an array, and for a class that damage has made impossibly large. */
    final boolean canHaveInstances;

    /** The index of the field that keeps nothing alive. */
    final int referent;

    final int threadIdOffset;

    Shape(List<ClassRecord> lineage, int idBytes) {
        this.lineage = lineage;
        List<Field> references = new ArrayList<>();
        IntStream.Builder places = IntStream.builder();
        int offset = 0;
        int weak = ABSENT;
        int threadId = ABSENT;
        for (ClassRecord owner : lineage) {
            boolean isReference = owner.name.equals("java.lang.ref.Reference");
            Author author = owner.author();
            for (ClassRecord.Declared field : owner.declared) {
                if (field.type() == ValueType.LONG
                        && field.name().equals("tid")
                        && owner.name.equals("java.lang.Thread")) {
                    threadId = offset;
                }
                // "discovered" is the collector's own list, which would tie unrelated references together.
                if (field.type() == ValueType.REFERENCE
                        && !(isReference && field.name().equals("discovered"))) {
                    weak = isReference && field.name().equals("referent") ? references.size() : weak;
                    references.add(new Field(owner.name, field.name(), false, author));
                    places.add(offset);
                }
                offset += field.type().bytes(idBytes);
            }
        }
        fields = List.copyOf(references);
        offsets = places.build().toArray();
        recordBytes = offset;
        referent = lineage.get(0).isArray() ? ABSENT : weak;
        threadIdOffset = threadId;
        role = roleOf(lineage, fields);
        canHaveInstances = !lineage.get(0).isArray()
                && offset <= DumpInput.BUFFER_BYTES
                && offsets.length < NumberTape.MOST_AT_ONCE;
    }

    private static HeapClass.Role roleOf(List<ClassRecord> lineage, List<Field> fields) {
        ClassRecord type = lineage.get(0);
        if (type.element != null) {
            return HeapClass.Role.PRIMITIVE_ARRAY;
        } else if (type.isArray()) {
            return HeapClass.Role.REFERENCE_ARRAY;
        } else if (type.name.equals("java.lang.String") && !fields.isEmpty()) {
            return HeapClass.Role.STRING;
        }
        for (ClassRecord ancestor : lineage) {
            HeapClass.Role role = ROLES.get(ancestor.name);
            if (role != null) {
                return role;
            }
        }
        return HeapClass.Role.PLAIN;
    }
}
