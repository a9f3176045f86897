package dev.pauseline.parsers.formats.jfr.chunk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decodes the values of one chunk by their types. */
final class Values {
    /** Structures lie at most three deep inside each other. Only a damaged type holds itself. */
    private static final int MOST_LEVELS = 32;

    final ChunkHeader header;
    final Map<Long, String> pooledStrings = new HashMap<>();

    private final Cursor in;
    private final long startNanos;
    private final double ticksPerNano;

    Values(ChunkHeader header, Cursor in) {
        this.header = header;
        this.in = in;
        startNanos = header.startNanos();
        ticksPerNano = (double) header.ticksPerSecond() / 1e9;
    }

    /** A reading of the JVM's counter, in nanoseconds. */
    long nanosAt(long ticks) {
        return startNanos + (long) ((double) (ticks - header.ticks()) / ticksPerNano);
    }

    /** Reads the structure at the cursor. That checks all its bytes, so reading a part of it later cannot fail. */
    Struct struct(Type type, long key) {
        long[] slots = new long[type.fields.size()];
        for (int place = 0; place < slots.length; place++) {
            slots[place] = slot(type.fields.get(place), 0);
        }
        return new Struct(this, type, key, slots);
    }

    Struct structAt(long position, Type type) {
        in.moveTo(position);
        return struct(type, Struct.NO_KEY);
    }

    List<Struct> structsAt(long position, Type.Field array) {
        in.moveTo(position);
        List<Struct> structs = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            structs.add(
                    array.pooled()
                            ? array.type().constants.getOrDefault(in.whole(), Struct.NONE)
                            : struct(array.type(), Struct.NO_KEY));
        }
        return structs;
    }

    @Nullable
    String stringAt(long position) {
        in.moveTo(position);
        return in.string(pooledStrings);
    }

    /** Moves past a field. Returns its number, its constant's key, or else where it lies. */
    private long slot(Type.Field field, int level) {
        if (!field.array()) {
            return single(field, level);
        }
        int position = in.position();
        for (int left = in.count(); left > 0; left--) {
            single(field, level);
        }
        return position;
    }

    private long single(Type.Field field, int level) {
        Type type = field.type();
        if (field.pooled() || type.kind == Type.Kind.LONG) {
            return in.whole();
        }
        return switch (type.kind) {
            case BOOLEAN, BYTE -> field.unsigned() ? in.oneByte() & 0xFF : in.oneByte();
            case SHORT -> field.unsigned() ? in.whole() & 0xFFFF : (short) in.whole();
            case INT -> field.unsigned() ? in.whole() & 0xFFFF_FFFFL : (int) in.whole();
            case CHAR, LONG -> in.whole();
            case FLOAT -> in.bits(Float.BYTES);
            case DOUBLE -> in.bits(Double.BYTES);
            case STRING, STRUCTURE -> skip(type, level);
        };
    }

    private int skip(Type type, int level) {
        int position = in.position();
        if (type.kind == Type.Kind.STRING) {
            in.skipString();
        } else if (type.fields.isEmpty() || level > MOST_LEVELS) {
            throw new DamagedChunkException("a type that cannot be read");
        }
        for (int place = 0; place < type.fields.size(); place++) {
            slot(type.fields.get(place), level + 1);
        }
        return position;
    }
}
