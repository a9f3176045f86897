package dev.pauseline.parsers.formats.hprof;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The classes of a dump, numbered from 0 on. HotSpot writes them before all objects. */
final class Classes {
    private static final int MOST_ANCESTORS = 1000;

    private final Names names;
    private final IdTable ids = new IdTable();
    private final List<ClassRecord> records = new ArrayList<>();
    private final Map<String, Integer> ofBootLoader = new HashMap<>();
    private final Map<Long, List<ClassRecord>> byLoader = new HashMap<>();
    private final int[] primitiveArrays = new int[ValueType.values().length];

    Classes(Names names) {
        this.names = names;
        Arrays.fill(primitiveArrays, IdTable.ABSENT);
    }

    void read(DumpInput in) throws IOException {
        long id = in.id();
        ClassRecord type = new ClassRecord(id, names.ofClass(id));
        in.s4();
        type.superId = in.id();
        type.loaderId = in.id();
        type.otherIds = new long[] {in.id(), in.id()};
        in.skip(2L * in.idBytes() + Integer.BYTES);
        for (int constants = in.u2(); constants > 0; constants--) {
            in.u2();
            in.skip(ValueType.read(in).bytes(in.idBytes()));
        }
        for (int statics = in.u2(); statics > 0; statics--) {
            String name = names.symbol(in.id());
            ValueType valueType = ValueType.read(in);
            type.statics.add(new ClassRecord.Static(name, valueType, value(in, valueType)));
        }
        for (int fields = in.u2(); fields > 0; fields--) {
            type.declared.add(new ClassRecord.Declared(names.symbol(in.id()), ValueType.read(in)));
        }
        add(type);
    }

    private static long value(DumpInput in, ValueType type) throws IOException {
        return switch (type.bytes(in.idBytes())) {
            case Byte.BYTES -> in.u1();
            case Short.BYTES -> in.u2();
            case Integer.BYTES -> in.u4();
            default -> in.s8();
        };
    }

    private int add(ClassRecord type) {
        int number = ids.add(type.id);
        if (number == records.size()) {
            records.add(type);
            byLoader.computeIfAbsent(type.loaderId, any -> new ArrayList<>()).add(type);
            if (type.loaderId == 0) {
                ofBootLoader.putIfAbsent(type.name, number);
            }
        }
        return number;
    }

    List<ClassRecord> all() {
        return records;
    }

    ClassRecord get(int number) {
        return records.get(number);
    }

    int numberOf(long id) {
        return ids.numberOf(id);
    }

    Optional<ClassRecord> ofJdk(String name) {
        return Optional.ofNullable(ofBootLoader.get(name)).map(records::get);
    }

    /** Makes the class up if the dump lacks it, under an id that is no address. */
    int numberOfJdk(String name) {
        Integer known = ofBootLoader.get(name);
        return known != null ? known : add(new ClassRecord(2L * records.size() + 1, name));
    }

    int numberOfArray(ValueType element) {
        if (primitiveArrays[element.ordinal()] == IdTable.ABSENT) {
            ClassRecord type = get(numberOfJdk(element.arrayName));
            type.element = element;
            type.shape = null;
            primitiveArrays[element.ordinal()] = numberOf(type.id);
        }
        return primitiveArrays[element.ordinal()];
    }

    List<ClassRecord> definedBy(long loaderId) {
        return byLoader.getOrDefault(loaderId, List.of());
    }

    Shape shapeOf(ClassRecord type, int idBytes) {
        return type.shape != null ? type.shape : newShape(type, idBytes);
    }

    private Shape newShape(ClassRecord type, int idBytes) {
        List<ClassRecord> lineage = new ArrayList<>(List.of(type));
        for (int up = numberOf(type.superId);
                up != IdTable.ABSENT && lineage.size() < MOST_ANCESTORS;
                up = numberOf(get(up).superId)) {
            if (lineage.contains(get(up))) {
                break;
            }
            lineage.add(get(up));
        }
        type.shape = new Shape(lineage, idBytes);
        return type.shape;
    }
}
