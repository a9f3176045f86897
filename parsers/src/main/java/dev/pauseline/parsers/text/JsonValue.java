package dev.pauseline.parsers.text;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value of a stored format's JSON, checked as it is read, because jackson-jr's own binding reads a number that is
 * missing or damaged as 0. One that is absent or of another kind is a {@link WrongValueException}.
 */
public final class JsonValue {
    /** Names the member that is at fault. */
    public static final class WrongValueException extends IllegalArgumentException {
        private WrongValueException(String name) {
            super("\"" + name + "\" is missing or makes no sense");
        }
    }

    /** A deferred map would find a repeated name only later, and throw an unchecked exception then. */
    private static final JSON READER =
            JSON.builder().disable(JSON.Feature.USE_DEFERRED_MAPS).build();

    private final String name;
    private final @Nullable Object value;

    private JsonValue(String name, @Nullable Object value) {
        this.name = name;
        this.value = value;
    }

    /** Fails if the text does not begin with a whole JSON value, or repeats a name */
    public static JsonValue parse(String json) throws IOException {
        return new JsonValue("", READER.anyFrom(json));
    }

    /** An object to write, from names and values in turn. What is empty is left out. */
    public static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1] instanceof Optional<?> optional ? optional.orElse(null) : pairs[i + 1];
            if (value != null && !value.equals("") && !(value instanceof Collection<?> list && list.isEmpty())) {
                object.put((String) pairs[i], value instanceof Enum<?> constant ? nameOf(constant) : value);
            }
        }
        return object;
    }

    /** How a constant is stored: "USED_BEFORE" as "used-before". */
    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Empty for a name that a later Pauseline added. */
    public static <E extends Enum<E>> Optional<E> constantNamed(Class<E> type, String name) {
        try {
            return Optional.of(Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_')));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** A member of this object that must be there. */
    public JsonValue get(String member) {
        return find(member).orElseThrow(() -> wrong(member));
    }

    public Optional<JsonValue> find(String member) {
        Object found = as(Map.class).get(member);
        return found == null ? Optional.empty() : Optional.of(new JsonValue(member, found));
    }

    /** A member's text, or empty text if it is absent. */
    public String textOrEmpty(String member) {
        return find(member).map(JsonValue::text).orElse("");
    }

    /** A member's elements, or none if it is absent. */
    public <T> List<T> listOrEmpty(String member, Function<JsonValue, T> reader) {
        return find(member).map(found -> found.list(reader)).orElse(List.of());
    }

    /** An element of this list that must be there. */
    public JsonValue at(int index) {
        List<?> elements = as(List.class);
        if (index >= elements.size()) {
            throw wrong(name);
        }
        return new JsonValue(name, elements.get(index));
    }

    public String text() {
        return as(String.class);
    }

    public boolean isTrue() {
        return as(Boolean.class);
    }

    public double number() {
        return value instanceof Double number && Double.isFinite(number) ? number : (double) whole();
    }

    public long whole() {
        return value instanceof Integer small ? small.longValue() : as(Long.class);
    }

    public <E extends Enum<E>> Optional<E> constant(Class<E> type) {
        return constantNamed(type, text());
    }

    /** A constant that cannot be passed over. */
    public <E extends Enum<E>> E known(Class<E> type) {
        return constant(type).orElseThrow(() -> wrong(name));
    }

    public <T> T parsed(Function<String, T> parser) {
        try {
            return parser.apply(text());
        } catch (DateTimeException e) {
            throw wrong(name);
        }
    }

    /** The row of a table that this number refers to. */
    public <T> T rowOf(List<T> table) {
        long row = whole();
        if (row < 0 || row >= table.size()) {
            throw wrong(name);
        }
        return table.get((int) row);
    }

    public <T> List<T> list(Function<JsonValue, T> reader) {
        List<?> elements = as(List.class);
        return elements.stream()
                .map(element -> reader.apply(new JsonValue(name, element)))
                .toList();
    }

    public <T> Map<String, T> map(Function<JsonValue, T> reader) {
        Map<?, ?> members = as(Map.class);
        Map<String, T> map = new LinkedHashMap<>();
        members.forEach((key, member) -> map.put(key.toString(), reader.apply(new JsonValue(key.toString(), member))));
        return map;
    }

    public static WrongValueException wrong(String name) {
        return new WrongValueException(name);
    }

    private <T> T as(Class<T> type) {
        if (value == null || !type.isInstance(value)) {
            throw wrong(name);
        }
        return type.cast(value);
    }
}
