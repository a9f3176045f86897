package dev.pauseline.parsers.formats.capture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the members of a capture's JSON as they are read. */
final class Members {
    private Members() {}

    static String text(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            return text;
        }
        throw new IOException("expected text");
    }

    static double number(@Nullable Object value) throws IOException {
        return value instanceof Double number && Double.isFinite(number) ? number : (double) whole(value);
    }

    static long whole(@Nullable Object value) throws IOException {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        throw new IOException("expected a number");
    }

    interface Check<V> {
        V of(@Nullable Object value) throws IOException;
    }

    static <V> Map<String, V> map(@Nullable Object value, Check<V> check) throws IOException {
        Map<String, V> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : object(value).entrySet()) {
            map.put(text(member.getKey()), check.of(member.getValue()));
        }
        return map;
    }

    static <V> List<V> list(@Nullable Object value, Check<V> check) throws IOException {
        if (!(value instanceof List<?> elements)) {
            throw new IOException("expected a list");
        }
        List<V> list = new ArrayList<>();
        for (Object element : elements) {
            list.add(check.of(element));
        }
        return list;
    }

    /** A list of at least this length, whose elements are checked by their place. */
    static List<?> row(@Nullable Object value, int length) throws IOException {
        if (value instanceof List<?> row && row.size() >= length) {
            return row;
        }
        throw new IOException("expected a list of " + length);
    }

    static <V> V at(List<V> table, @Nullable Object index) throws IOException {
        long row = whole(index);
        if (row < 0 || row >= table.size()) {
            throw new IOException("there is no row " + row);
        }
        return table.get((int) row);
    }

    /** "USED_BEFORE" as "used-before". */
    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Empty for a name that a later Pauseline added. */
    static <E extends Enum<E>> Optional<E> constant(Class<E> type, @Nullable Object value) throws IOException {
        try {
            return Optional.of(
                    Enum.valueOf(type, text(value).toUpperCase(Locale.ROOT).replace('-', '_')));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** To the nanosecond. Digits beyond that are noise, and would double the length of a line. */
    static double rounded(double number) {
        return Math.abs(number) < 1e6 ? Math.rint(number * 1e9) / 1e9 : number;
    }

    static Map<?, ?> object(@Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw new IOException("expected an object");
    }
}
