package dev.pauseline.parsers.formats.capture;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object on one line. Asking for a member that is missing or of another type throws an IOException. */
final class JsonObject {
    private static final JsonFactory JSON = new JsonFactory();

    private final Map<?, ?> members;

    private JsonObject(Map<?, ?> members) {
        this.members = members;
    }

    static JsonObject parse(String line) throws IOException {
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            return new JsonObject(as(Map.class, read(parser)));
        }
    }

    /** Writes names and values, given in turn. A value is text, a number, or a list or map of those. */
    static String format(Object... namesAndValues) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = JSON.createGenerator(text)) {
            write(members, generator);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    String text(String name) throws IOException {
        return as(String.class, members.get(name));
    }

    double number(String name) throws IOException {
        double number = as(Number.class, members.get(name)).doubleValue();
        if (!Double.isFinite(number)) {
            throw new IOException(name + " is out of range");
        }
        return number;
    }

    long integer(String name) throws IOException {
        return as(Long.class, members.get(name));
    }

    List<String> texts(String name) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Object element : as(List.class, members.get(name))) {
            texts.add(as(String.class, element));
        }
        return texts;
    }

    <V> Map<String, V> map(String name, Class<V> valueType) throws IOException {
        Map<?, ?> given = as(Map.class, members.get(name));
        Map<String, V> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : given.entrySet()) {
            map.put(as(String.class, member.getKey()), as(valueType, member.getValue()));
        }
        return map;
    }

    private static <T> T as(Class<T> type, @Nullable Object value) throws IOException {
        if (value == null || !type.isInstance(value)) {
            throw new IOException("expected a " + type.getSimpleName());
        }
        return type.cast(value);
    }

    private static Object read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> map = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                map.put(name, read(parser));
            }
            return map;
        } else if (token == JsonToken.START_ARRAY) {
            List<Object> list = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(read(parser));
            }
            return list;
        } else if (token == JsonToken.VALUE_NUMBER_INT) {
            return parser.getLongValue();
        } else if (token == JsonToken.VALUE_NUMBER_FLOAT) {
            return parser.getDoubleValue();
        }
        return parser.getText();
    }

    private static void write(Object value, JsonGenerator generator) throws IOException {
        if (value instanceof Map<?, ?> map) {
            generator.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                generator.writeFieldName(member.getKey().toString());
                write(member.getValue(), generator);
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> list) {
            generator.writeStartArray();
            for (Object element : list) {
                write(element, generator);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value);
        }
    }
}
