package dev.pauseline.parsers.formats.jfr.chunk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A kind of event, structure or plain value, as one chunk declares it. */
public final class Type {
    enum Kind {
        BOOLEAN,
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        STRING,
        STRUCTURE
    }

    /**
     * @param pooled whether it holds the key of a constant in place of the value
     * @param timeUnit of a time span, such as "TICKS" or "NANOSECONDS"; otherwise empty
     */
    record Field(Type type, boolean pooled, boolean array, boolean unsigned, String timeUnit) {}

    /** Oracle's JDK 9 and 10 have the events of JDK 11 under this prefix. */
    private static final String OLD_PREFIX = "com.oracle.jdk.";

    final Kind kind;
    final boolean isEvent;
    final List<Field> fields = new ArrayList<>();

    /** The chunk's constants of this type, by key. */
    final Map<Long, Struct> constants = new HashMap<>();

    boolean hasDuration;

    private final long id;
    private final String name;
    private final Map<String, Integer> places = new HashMap<>();

    Type(long id, String declaredName, boolean isEvent) {
        this.id = id;
        this.isEvent = isEvent;
        // Interned, as the names of fields are, so that comparing one with a literal compares no letters.
        name = (declaredName.startsWith(OLD_PREFIX)
                        ? "jdk." + declaredName.substring(OLD_PREFIX.length())
                        : declaredName)
                .intern();
        kind = switch (name) {
            case "boolean" -> Kind.BOOLEAN;
            case "byte" -> Kind.BYTE;
            case "short" -> Kind.SHORT;
            case "char" -> Kind.CHAR;
            case "int" -> Kind.INT;
            case "long" -> Kind.LONG;
            case "float" -> Kind.FLOAT;
            case "double" -> Kind.DOUBLE;
            case "java.lang.String" -> Kind.STRING;
            default -> Kind.STRUCTURE;
        };
    }

    public long id() {
        return id;
    }

    /** The name that it has from JDK 11 on. */
    public String name() {
        return name;
    }

    public boolean has(String field) {
        return placeOf(field) >= 0;
    }

    void add(String fieldName, Field field) {
        hasDuration |= fields.size() == 1 && fieldName.equals("duration");
        places.putIfAbsent(fieldName.intern(), fields.size());
        fields.add(field);
    }

    /** -1 if it has no such field. */
    int placeOf(String field) {
        Integer place = places.get(field);
        return place == null ? -1 : place;
    }
}
