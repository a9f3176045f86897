package dev.pauseline.app.investigation;

import dev.pauseline.app.format.LogText;
import java.time.DateTimeException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object that is being read. A value of the wrong kind is an {@link IllegalArgumentException} that names it. */
record Fields(Map<?, ?> values) {
    /** Nearly three centuries, which still fit a long as nanoseconds. */
    private static final double LARGEST_SECONDS = 9e9;

    boolean has(String name) {
        return values.get(name) != null;
    }

    /** Empty if absent. */
    String text(String name) {
        return has(name) ? as(String.class, name, values.get(name)) : "";
    }

    long whole(String name, long absent) {
        return has(name) ? as(Number.class, name, values.get(name)).longValue() : absent;
    }

    double seconds(String name) {
        double value = as(Number.class, name, values.get(name)).doubleValue();
        if (!(Math.abs(value) < LARGEST_SECONDS)) {
            throw wrong(name);
        }
        return value;
    }

    OptionalDouble secondsIfAny(String name) {
        return has(name) ? OptionalDouble.of(seconds(name)) : OptionalDouble.empty();
    }

    <T> Optional<T> parsed(String name, Function<String, T> parser) {
        try {
            return has(name) ? Optional.of(parser.apply(text(name))) : Optional.empty();
        } catch (DateTimeException | IllegalArgumentException e) {
            throw wrong(name);
        }
    }

    <E extends Enum<E>> E constant(String name, E absent) {
        return parsed(name, text -> Enum.valueOf(absent.getDeclaringClass(), text.toUpperCase(Locale.ROOT)))
                .orElse(absent);
    }

    Optional<Fields> object(String name) {
        return has(name) ? Optional.of(new Fields(as(Map.class, name, values.get(name)))) : Optional.empty();
    }

    <T> List<T> objects(String name, Function<Fields, T> reader) {
        return list(name).stream()
                .map(each -> reader.apply(new Fields(as(Map.class, name, each))))
                .toList();
    }

    List<String> texts(String name) {
        return list(name).stream().map(each -> as(String.class, name, each)).toList();
    }

    private List<?> list(String name) {
        return has(name) ? as(List.class, name, values.get(name)) : List.of();
    }

    private static <T> T as(Class<T> type, String name, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            throw wrong(name);
        }
        return type.cast(value);
    }

    static IllegalArgumentException wrong(String name) {
        return new IllegalArgumentException("\"" + LogText.oneLine(name) + "\" is missing or makes no sense");
    }
}
