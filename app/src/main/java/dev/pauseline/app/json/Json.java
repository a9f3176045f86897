package dev.pauseline.app.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.pauseline.model.stats.Quantity;
import java.io.IOException;
import java.io.Writer;
import java.util.OptionalDouble;

/** Streams one JSON document. A figure that is absent, as NaN or an empty optional, is left out. */
final class Json {
    private static final int SCHEMA_VERSION = 1;
    private static final double NANOS = 1e9;

    private final JsonGenerator generator;

    /** Opens the document's outer object. */
    Json(Writer out) throws IOException {
        generator = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out);
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        generator.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter));
        generator.writeStartObject();
        whole("schemaVersion", SCHEMA_VERSION);
    }

    void finish() throws IOException {
        end();
        generator.writeRaw('\n');
        generator.close();
    }

    void object(String name) throws IOException {
        generator.writeObjectFieldStart(name);
    }

    void array(String name) throws IOException {
        generator.writeArrayFieldStart(name);
    }

    /** Opens an object within an array. */
    void element() throws IOException {
        generator.writeStartObject();
    }

    /** Closes the innermost object or array. */
    void end() throws IOException {
        if (generator.getOutputContext().inArray()) {
            generator.writeEndArray();
        } else {
            generator.writeEndObject();
        }
    }

    /** Empty text is left out. */
    void text(String name, String value) throws IOException {
        if (!value.isEmpty()) {
            generator.writeStringField(name, value);
        }
    }

    void texts(String name, Iterable<String> values) throws IOException {
        array(name);
        for (String value : values) {
            generator.writeString(value);
        }
        end();
    }

    void flag(String name, boolean value) throws IOException {
        generator.writeBooleanField(name, value);
    }

    void whole(String name, long value) throws IOException {
        generator.writeNumberField(name, value);
    }

    /** A count or a number of bytes. */
    void whole(String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            whole(name, Math.round(value));
        }
    }

    void number(String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            generator.writeNumberField(name, value);
        }
    }

    void number(String name, OptionalDouble value) throws IOException {
        number(name, value.orElse(Double.NaN));
    }

    /** No source is finer than a nanosecond: digits beyond that are noise from binary fractions. */
    void seconds(String name, double seconds) throws IOException {
        number(name, Math.rint(seconds * NANOS) / NANOS);
    }

    void millis(String name, double seconds) throws IOException {
        number(name, Math.rint(seconds * NANOS) / (NANOS / 1000));
    }

    void millis(String name, OptionalDouble seconds) throws IOException {
        millis(name, seconds.orElse(Double.NaN));
    }

    /** A figure in the unit that {@link #unit} names. */
    void quantity(String name, double value, Quantity quantity) throws IOException {
        switch (quantity) {
            case SECONDS -> millis(name, value);
            case BYTES, BYTES_PER_SECOND, COUNT -> whole(name, value);
            case PERCENT, NUMBER -> number(name, value);
        }
    }

    void unit(Quantity quantity) throws IOException {
        text("unit", quantity == Quantity.SECONDS ? "ms" : name(quantity));
    }

    /** "REFINED_CARDS" as "refinedCards". */
    static String name(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        boolean startsWord = false;
        for (int i = 0; i < constant.name().length(); i++) {
            char c = constant.name().charAt(i);
            if (c != '_') {
                name.append(startsWord ? c : Character.toLowerCase(c));
            }
            startsWord = c == '_';
        }
        return name.toString();
    }
}
