package dev.pauseline.parsers.formats.jfr.chunk;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event, or a structure that one holds or refers to. Which fields it has depends on the JDK, so most methods have an
 * answer for one that is missing. A constant, such as a thread or a stack, is one object for its whole chunk.
 *
 * <p>It keeps all of its chunk in memory. Take the values out of one that must outlast the chunk.
 */
public final class Struct {
    static final long NO_KEY = -1;

    /** Stands for a part that is missing. It has no fields. */
    public static final Struct NONE = new Struct(
            new Values(new ChunkHeader(0, 0, 0, 0, 0, 0, 0, 1, false), new Cursor(new byte[0])),
            new Type(0, "", false),
            NO_KEY,
            new long[0]);

    private final Values values;
    private final Type type;
    private final long key;

    /** For each field, its number, its constant's key, or where it lies in the chunk. */
    private final long[] slots;

    Struct(Values values, Type type, long key, long[] slots) {
        this.values = values;
        this.type = type;
        this.key = key;
        this.slots = slots;
    }

    public boolean exists() {
        return this != NONE;
    }

    /** Of a constant, and otherwise -1. A thread has the same in every chunk. */
    public long key() {
        return key;
    }

    public boolean has(String field) {
        return type.has(field);
    }

    /** Throws an {@link IllegalArgumentException} if it has no such field. */
    public long whole(String field) {
        int place = type.placeOf(field);
        if (place < 0) {
            throw new IllegalArgumentException(type.name() + " has no field " + field);
        }
        return slots[place];
    }

    /** A size or a count; NaN if there is none. */
    public double number(String field) {
        int place = type.placeOf(field);
        return place < 0 || slots[place] < 0 ? Double.NaN : (double) slots[place];
    }

    public boolean isTrue(String field) {
        int place = type.placeOf(field);
        return place >= 0 && slots[place] != 0;
    }

    /** A moment that is given in ticks, as nanoseconds on the JVM's counter. */
    public long nanos(String field) {
        return values.nanosAt(whole(field));
    }

    /** Of an event, whose first field this always is. */
    public long startNanos() {
        return values.nanosAt(slots.length == 0 ? 0 : slots[0]);
    }

    /** Of an event. Its duration, if it has one, is the second field. */
    public long endNanos() {
        return type.hasDuration ? values.nanosAt(slots[0] + slots[1]) : startNanos();
    }

    /** A time span; NaN if there is none. */
    public double seconds(String field) {
        int place = type.placeOf(field);
        if (place < 0 || slots[place] == Long.MIN_VALUE) {
            return Double.NaN;
        }
        double amount = (double) slots[place];
        return switch (type.fields.get(place).timeUnit()) {
            case "TICKS" -> amount / (double) values.header.ticksPerSecond();
            case "NANOSECONDS" -> amount / 1e9;
            case "MICROSECONDS" -> amount / 1e6;
            case "MILLISECONDS" -> amount / 1e3;
            case "SECONDS" -> amount;
            default -> Double.NaN;
        };
    }

    /** Without the spaces around it; empty if there is none. */
    public String text(String field) {
        String text = printed(field);
        return text == null ? "" : text.strip();
    }

    /** Any plain value as Java prints it; null if there is none. */
    public @Nullable String printed(String field) {
        int place = type.placeOf(field);
        if (place < 0) {
            return null;
        }
        // Names, causes and the like are constants that wrap one string.
        Struct wrapper = part(place);
        return wrapper.slots.length == 1 ? wrapper.printed(0) : printed(place);
    }

    private @Nullable String printed(int place) {
        Type.Field field = type.fields.get(place);
        long slot = slots[place];
        return switch (field.array() ? Type.Kind.STRUCTURE : field.type().kind) {
            case STRING -> field.pooled() ? values.pooledStrings.get(slot) : values.stringAt(slot);
            case BOOLEAN -> Boolean.toString(slot != 0);
            case CHAR -> Character.toString((char) slot);
            case BYTE, SHORT, INT, LONG -> Long.toString(slot);
            case FLOAT -> Float.toString(Float.intBitsToFloat((int) slot));
            case DOUBLE -> Double.toString(Double.longBitsToDouble(slot));
            case STRUCTURE -> null;
        };
    }

    /** {@link #NONE} if there is none. */
    public Struct part(String field) {
        int place = type.placeOf(field);
        return place < 0 ? NONE : part(place);
    }

    private Struct part(int place) {
        Type.Field field = type.fields.get(place);
        if (field.array() || field.type().kind != Type.Kind.STRUCTURE) {
            return NONE;
        }
        return field.pooled()
                ? field.type().constants.getOrDefault(slots[place], NONE)
                : values.structAt(slots[place], field.type());
    }

    /** An array of structures, such as a stack's frames; empty if there is none. */
    public List<Struct> parts(String field) {
        int place = type.placeOf(field);
        return place < 0 || !type.fields.get(place).array()
                ? List.of()
                : values.structsAt(slots[place], type.fields.get(place));
    }
}
