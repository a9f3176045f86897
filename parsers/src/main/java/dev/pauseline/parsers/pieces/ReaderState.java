package dev.pauseline.parsers.pieces;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a reader remembers, down to its builder. Two readers whose states are equal read the next lines alike.
 *
 * <p>It takes every field that is not transient, so a new field cannot be forgotten: at worst it keeps two states apart,
 * and the log is read on one thread. A field may be transient only if no later line's result depends on it, as with a
 * cache, or if the join accounts for it.
 */
final class ReaderState {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; isOurs(owner); owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                        field.setAccessible(true);
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private final List<@Nullable Object> values = new ArrayList<>();

    /** Where each object's values begin. It matters whether two fields hold the same draft. */
    private final IdentityHashMap<Object, Integer> places = new IdentityHashMap<>();

    private ReaderState() {}

    /** A copy, in which each field stands before its value. */
    static List<@Nullable Object> of(LogReader reader) {
        ReaderState state = new ReaderState();
        state.add(reader);
        return state.values;
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dev.pauseline.");
    }

    private void add(@Nullable Object value) {
        if (value instanceof Runs) {
            values.add(Runs.class);
        } else if (value instanceof Line line) {
            values.add(List.of(line.toString(), line.number(), line.followsText()));
        } else if (value instanceof Map<?, ?> map) {
            add(map.keySet());
            add(map.values());
        } else if (value instanceof Collection<?> all) {
            values.add(all.size());
            all.forEach(this::add);
        } else if (value instanceof double[] numbers) {
            values.add(DoubleBuffer.wrap(numbers.clone()));
        } else if (value != null && value.getClass().isArray()) {
            values.add(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                add(Array.get(value, i));
            }
        } else if (value == null || value instanceof Enum || !isOurs(value.getClass())) {
            values.add(value);
        } else if (places.containsKey(value)) {
            values.add(places.get(value));
        } else {
            addFields(value);
        }
    }

    private void addFields(Object owner) {
        if (!(owner instanceof Record)) {
            places.put(owner, values.size());
        }
        for (Field field : FIELDS.get(owner.getClass())) {
            values.add(field);
            try {
                add(field.get(owner));
            } catch (IllegalAccessException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        }
    }
}
