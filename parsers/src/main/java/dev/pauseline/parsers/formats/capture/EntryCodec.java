package dev.pauseline.parsers.formats.capture;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Entries as lines of text, which docs/captures.md defines. */
final class EntryCodec {
    private EntryCodec() {}

    static String encode(Entry entry) {
        if (entry instanceof Entry.LogLine line) {
            return line.text().startsWith("{") ? " " + line.text() : line.text();
        } else if (entry instanceof Entry.Memory memory) {
            return JsonObject.format(
                    "type", "memory", "time", memory.time(), "used", memory.used(), "committed", memory.committed());
        } else if (entry instanceof Entry.Notification gc) {
            return JsonObject.format(
                    "type", "gc",
                    "bean", gc.bean(),
                    "action", gc.action(),
                    "cause", gc.cause(),
                    "start", gc.start(),
                    "end", gc.end(),
                    "before", gc.before(),
                    "after", gc.after(),
                    "committed", gc.committed());
        } else if (entry instanceof Entry.Description jvm) {
            ZoneOffset zone = jvm.zone();
            return JsonObject.format(
                    "type", "jvm",
                    "originMillis", jvm.originMillis(),
                    "zone", zone == null ? "" : zone.getId(),
                    "properties", jvm.properties(),
                    "beans", jvm.beans(),
                    "arguments", jvm.arguments(),
                    "flags", jvm.flags());
        } else if (entry instanceof Entry.Warning warning) {
            return JsonObject.format("type", "warning", "message", warning.message());
        }
        return JsonObject.format("type", entry instanceof Entry.LogEnd ? "log-end" : "end");
    }

    /** Reads a line that begins with a brace. Empty for a type that a later Pauseline added. */
    static Optional<Entry> decode(String line) throws IOException {
        JsonObject json = JsonObject.parse(line);
        return Optional.ofNullable(
                switch (json.text("type")) {
                    case "jvm" -> description(json);
                    case "memory" ->
                        new Entry.Memory(json.number("time"), json.map("used", Long.class), json.integer("committed"));
                    case "gc" -> notification(json);
                    case "log-end" -> new Entry.LogEnd();
                    case "warning" -> new Entry.Warning(json.text("message"));
                    case "end" -> new Entry.End();
                    default -> null;
                });
    }

    private static Entry description(JsonObject json) throws IOException {
        return new Entry.Description(
                json.integer("originMillis"),
                zone(json.text("zone")),
                json.map("properties", String.class),
                json.texts("beans"),
                json.texts("arguments"),
                json.map("flags", String.class));
    }

    private static @Nullable ZoneOffset zone(String id) throws IOException {
        try {
            return id.isEmpty() ? null : ZoneOffset.of(id);
        } catch (DateTimeException e) {
            throw new IOException(e);
        }
    }

    private static Entry notification(JsonObject json) throws IOException {
        if (json.number("end") < json.number("start")) {
            throw new IOException("a collection ends before it starts");
        }
        return new Entry.Notification(
                json.text("bean"),
                json.text("action"),
                json.text("cause"),
                json.number("start"),
                json.number("end"),
                json.map("before", Long.class),
                json.map("after", Long.class),
                json.map("committed", Long.class));
    }
}
