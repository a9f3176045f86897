package dev.pauseline.parsers.formats.hprof;

import java.io.IOException;

/** The types of fields and of arrays' elements. */
enum ValueType {
    REFERENCE(0, "java.lang.Object"),
    BOOLEAN(1, "boolean"),
    CHAR(2, "char"),
    FLOAT(4, "float"),
    DOUBLE(8, "double"),
    BYTE(1, "byte"),
    SHORT(2, "short"),
    INT(4, "int"),
    LONG(8, "long");

    private static final int REFERENCE_CODE = 2;
    private static final int BOOLEAN_CODE = 4;
    private static final ValueType[] ALL = values();

    /** 0 for a reference, whose size in the dump is not its size in the heap. */
    final int bytes;

    final String arrayName;

    ValueType(int bytes, String name) {
        this.bytes = bytes;
        this.arrayName = name + "[]";
    }

    static ValueType read(DumpInput in) throws IOException {
        return of(in.u1(), in);
    }

    static ValueType of(int code, DumpInput in) throws DamagedDumpException {
        if (code == REFERENCE_CODE) {
            return REFERENCE;
        } else if (code < BOOLEAN_CODE || code - BOOLEAN_CODE + 1 >= ALL.length) {
            throw in.damage("a value is of no known type");
        }
        return ALL[code - BOOLEAN_CODE + 1];
    }

    int bytes(int referenceBytes) {
        return this == REFERENCE ? referenceBytes : bytes;
    }
}
