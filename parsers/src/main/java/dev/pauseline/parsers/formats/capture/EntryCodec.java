package dev.pauseline.parsers.formats.capture;

import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JSONComposer;
import com.fasterxml.jackson.jr.ob.comp.ObjectComposer;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Entries as lines of text, which docs/captures.md defines. */
final class EntryCodec {
    /** A deferred map would find a repeated name only later, and throw an unchecked exception then. */
    private static final JSON MAPPER =
            JSON.builder().disable(JSON.Feature.USE_DEFERRED_MAPS).build();

    private EntryCodec() {}

    static String encode(Entry entry) throws IOException {
        if (entry instanceof Entry.LogLine line) {
            return line.text().startsWith("{") ? " " + line.text() : line.text();
        }
        if (entry instanceof Entry.Recorded recorded) {
            return MAPPER.asString(RecordedCodec.encode(recorded.event()));
        } else if (entry instanceof Entry.Reading reading) {
            return MAPPER.asString(RecordedCodec.encode(reading));
        } else if (entry instanceof Entry.Traces traces) {
            return MAPPER.asString(TracesCodec.encode(traces));
        }
        ObjectComposer<JSONComposer<String>> json = MAPPER.composeString().startObject();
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
        } else {
            json.put("type", entry instanceof Entry.LogEnd ? "log-end" : "end");
        }
        return json.end().finish();
    }

    /**
     * Reads a line that begins with a brace. Empty for a type that a later Pauseline added. Each member is checked
     * here, because jackson-jr's own binding reads a number that is missing or damaged as 0.
     */
    static Optional<Entry> decode(String line) throws IOException {
        Map<String, Object> json = MAPPER.mapFrom(line);
        return Optional.ofNullable(
                switch (Members.text(json.get("type"))) {
                    case "jvm" -> description(json);
                    case "memory" ->
                        new Entry.Memory(
                                Members.number(json.get("time")),
                                Members.map(json.get("used"), Members::whole),
                                Members.whole(json.get("committed")));
                    case "gc" -> notification(json);
                    case "event" -> RecordedCodec.event(json);
                    case "reading" -> RecordedCodec.reading(json).orElse(null);
                    case "stacks" -> TracesCodec.decode(json).orElse(null);
                    case "log-end" -> new Entry.LogEnd();
                    case "warning" -> new Entry.Warning(Members.text(json.get("message")));
                    case "end" -> new Entry.End();
                    default -> null;
                });
    }

    private static Entry description(Map<String, Object> json) throws IOException {
        return new Entry.Description(
                Members.whole(json.get("originMillis")),
                zone(Members.text(json.get("zone"))),
                Members.map(json.get("properties"), Members::text),
                Members.list(json.get("beans"), Members::text),
                Members.list(json.get("arguments"), Members::text),
                Members.map(json.get("flags"), Members::text));
    }

    private static Entry notification(Map<String, Object> json) throws IOException {
        double start = Members.number(json.get("start"));
        double end = Members.number(json.get("end"));
        if (end < start) {
            throw new IOException("a collection ends before it starts");
        }
        return new Entry.Notification(
                Members.text(json.get("bean")),
                Members.text(json.get("action")),
                Members.text(json.get("cause")),
                start,
                end,
                Members.map(json.get("before"), Members::whole),
                Members.map(json.get("after"), Members::whole),
                Members.map(json.get("committed"), Members::whole));
    }

    private static @Nullable ZoneOffset zone(String id) throws IOException {
        try {
            return id.isEmpty() ? null : ZoneOffset.of(id);
        } catch (DateTimeException e) {
            throw new IOException(e);
        }
    }
}
