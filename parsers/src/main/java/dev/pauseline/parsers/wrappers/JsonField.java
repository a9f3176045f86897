package dev.pauseline.parsers.wrappers;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.pauseline.parsers.spi.Line;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A JSON object on each line, perhaps after a prefix, with the log's line in one of its fields.
 *
 * @param depth how many objects and arrays are around the field
 */
record JsonField(String name, int depth) implements Wrapper {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build();
    private static final String DOCKER_FIELD = "log";
    private static final Set<String> TIME_FIELDS = Set.of(
            "Date",
            "Time",
            "Timestamp",
            "time",
            "timestamp",
            "@timestamp",
            "ts",
            "date",
            "_time",
            "__REALTIME_TIMESTAMP");

    /** The text fields of the line's object; none if it is not valid JSON. */
    static List<JsonField> allIn(Line line, int start) {
        List<JsonField> fields = new ArrayList<>();
        try (JsonParser json = JSON.createParser(line.buffer(), start, line.end() - start)) {
            for (JsonToken token = json.nextToken(); isOpen(json); token = json.nextToken()) {
                String name = json.currentName();
                if (token == JsonToken.VALUE_STRING && name != null) {
                    int depth = json.getParsingContext().getNestingDepth();
                    JsonField field = new JsonField(name, depth);
                    if (!fields.contains(field)) {
                        fields.add(field);
                    }
                }
            }
            return fields;
        } catch (IOException e) {
            return List.of();
        }
    }

    @Override
    public boolean unwrap(WrappedLine wrapped) {
        Line line = wrapped.text;
        int start = WrapperSearch.jsonStart(line);
        if (start < 0) {
            return false;
        }
        String prefix = line.text(line.start(), start);
        List<String> messages = new ArrayList<>(1);
        // The journal writes the fields of each record in another order.
        Map<String, String> senders = new TreeMap<>();
        try (JsonParser json = JSON.createParser(line.buffer(), start, line.end() - start)) {
            for (JsonToken token = json.nextToken(); isOpen(json); token = json.nextToken()) {
                JsonStreamContext context = json.getParsingContext();
                if (token == JsonToken.FIELD_NAME
                        && context.getNestingDepth() == depth
                        && name.equals(json.currentName())) {
                    messages.add(message(json));
                } else if (token.isScalarValue() && context.inObject() && messages.size() < 2) {
                    note(json, wrapped, senders);
                }
            }
        } catch (IOException e) {
            wrapped.broken = true;
            return false;
        }
        if (messages.isEmpty()) {
            return false;
        }
        String message = String.join(messages.get(0).endsWith("\n") ? "" : "\n", messages);
        wrapped.labels.addAll(senders.values());
        wrapped.process += String.join(" ", senders.values());
        wrapped.readPrefix(prefix);
        if (name.equals(DOCKER_FIELD)) {
            wrapped.dockerLineFeed = message.endsWith("\n");
        }
        wrapped.replace(message);
        return true;
    }

    private static boolean isOpen(JsonParser json) {
        return json.hasCurrentToken() && !json.getParsingContext().inRoot();
    }

    private static String message(JsonParser json) throws IOException {
        JsonToken value = json.nextToken();
        if (value != JsonToken.START_ARRAY) {
            json.skipChildren();
            return value == JsonToken.VALUE_STRING ? json.getText() : "";
        }
        // The journal gives a message with control characters as an array of its bytes.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (json.nextToken() == JsonToken.VALUE_NUMBER_INT) {
            bytes.write(json.getIntValue());
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static void note(JsonParser json, WrappedLine wrapped, Map<String, String> senders) throws IOException {
        String field = json.currentName();
        switch (field) {
            case "stream", "source" -> wrapped.standardError |= json.getText().equals("stderr");
            case "logtag", "_p" -> wrapped.partial |= json.getText().equals("P");
            case "CONTAINER_PARTIAL_LAST", "partial_last" ->
                wrapped.partial |= json.getText().equals("false");
            default -> {
                String parent = json.getParsingContext().getParent().getCurrentName();
                String path = parent == null ? field : parent + "." + field;
                if (TIME_FIELDS.contains(field)) {
                    wrapped.stamp = wrapped.stamp.isEmpty() ? json.getText() : wrapped.stamp;
                } else if (SenderLabels.namesSender(path)) {
                    senders.put(path, json.getText());
                }
            }
        }
    }
}
