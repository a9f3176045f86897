package dev.pauseline.parsers.formats.capture;

import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JSONComposer;
import com.fasterxml.jackson.jr.ob.comp.ObjectComposer;
import dev.pauseline.parsers.text.JsonValue;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Optional;

/** Entries as lines of text, which docs/captures.md defines. */
final class EntryCodec {
    /** The stored form of {@link Entry.LogStopped}. These words are part of the format, and are never shown. */
    private static final String LOG_STOPPED =
            "the JVM stopped writing the temporary log, so some collections are missing";

    private EntryCodec() {}

    static String encode(Entry entry) throws IOException {
        if (entry instanceof Entry.LogLine line) {
            return line.text().startsWith("{") ? " " + line.text() : line.text();
        }
        if (entry instanceof Entry.Recorded recorded) {
            return JSON.std.asString(RecordedCodec.ROUNDED.encode(recorded.event()));
        } else if (entry instanceof Entry.Reading reading) {
            return JSON.std.asString(RecordedCodec.ROUNDED.encode(reading));
        } else if (entry instanceof Entry.Traces traces) {
            return JSON.std.asString(TracesCodec.encode(traces));
        }
        ObjectComposer<JSONComposer<String>> json = JSON.std.composeString().startObject();
        if (entry instanceof Entry.Memory memory) {
            json.put("type", "memory")
                    .put("time", memory.time())
                    .putObject("used", memory.used())
                    .put("committed", memory.committed());
        } else if (entry instanceof Entry.Notification gc) {
            json.put("type", "gc")
                    .put("bean", gc.bean())
                    .put("action", gc.action())
                    .put("cause", gc.cause())
                    .put("start", gc.start())
                    .put("end", gc.end())
                    .putObject("before", gc.before())
                    .putObject("after", gc.after())
                    .putObject("committed", gc.committed());
        } else if (entry instanceof Entry.Description jvm) {
            ZoneOffset zone = jvm.zone();
            json.put("type", "jvm")
                    .put("originMillis", jvm.originMillis())
                    .put("zone", zone == null ? "" : zone.getId())
                    .putObject("properties", jvm.properties())
                    .putObject("beans", jvm.beans())
                    .putObject("arguments", jvm.arguments())
                    .putObject("flags", jvm.flags());
        } else if (entry instanceof Entry.Warning warning) {
            json.put("type", "warning").put("message", warning.message());
        } else if (entry instanceof Entry.Gone) {
            json.put("type", "gone");
        } else if (entry instanceof Entry.LogStopped) {
            json.put("type", "warning").put("message", LOG_STOPPED);
        } else {
            json.put("type", entry instanceof Entry.LogEnd ? "log-end" : "end");
        }
        return json.end().finish();
    }

    /** Reads a line that begins with a brace. Empty for a type that a later Pauseline added. */
    static Optional<Entry> decode(String line) throws IOException {
        try {
            return decode(JsonValue.parse(line));
        } catch (JsonValue.WrongValueException e) {
            throw new IOException(e);
        }
    }

    private static Optional<Entry> decode(JsonValue json) {
        return Optional.ofNullable(
                switch (json.get("type").text()) {
                    case "jvm" -> description(json);
                    case "memory" ->
                        new Entry.Memory(
                                json.get("time").number(),
                                json.get("used").map(JsonValue::whole),
                                json.get("committed").whole());
                    case "gc" -> notification(json);
                    case "event" -> new Entry.Recorded(RecordedCodec.event(json));
                    case "reading" -> RecordedCodec.reading(json).orElse(null);
                    case "stacks" -> TracesCodec.decode(json).orElse(null);
                    case "log-end" -> new Entry.LogEnd();
                    case "gone" -> new Entry.Gone();
                    case "warning" -> warning(json.get("message").text());
                    case "end" -> new Entry.End();
                    default -> null;
                });
    }

    private static Entry description(JsonValue json) {
        return new Entry.Description(
                json.get("originMillis").whole(),
                json.get("zone").text().isEmpty() ? null : json.get("zone").parsed(ZoneOffset::of),
                json.get("properties").map(JsonValue::text),
                json.get("beans").list(JsonValue::text),
                json.get("arguments").list(JsonValue::text),
                json.get("flags").map(JsonValue::text));
    }

    private static Entry notification(JsonValue json) {
        double start = json.get("start").number();
        double end = json.get("end").number();
        if (end < start) {
            throw JsonValue.wrong("end");
        }
        return new Entry.Notification(
                json.get("bean").text(),
                json.get("action").text(),
                json.get("cause").text(),
                start,
                end,
                json.get("before").map(JsonValue::whole),
                json.get("after").map(JsonValue::whole),
                json.get("committed").map(JsonValue::whole));
    }

    private static Entry warning(String message) {
        return message.equals(LOG_STOPPED) ? new Entry.LogStopped() : new Entry.Warning(message);
    }
}
