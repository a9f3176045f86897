package dev.pauseline.parsers.formats.capture;

import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JSONComposer;
import com.fasterxml.jackson.jr.ob.comp.ObjectComposer;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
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
                switch (text(json.get("type"))) {
                    case "jvm" -> description(json);
                    case "memory" ->
                        new Entry.Memory(
                                seconds(json.get("time")),
                                map(json.get("used"), EntryCodec::whole),
                                whole(json.get("committed")));
                    case "gc" -> notification(json);
                    case "log-end" -> new Entry.LogEnd();
                    case "warning" -> new Entry.Warning(text(json.get("message")));
                    case "end" -> new Entry.End();
                    default -> null;
                });
    }

    private static Entry description(Map<String, Object> json) throws IOException {
        return new Entry.Description(
                whole(json.get("originMillis")),
                zone(text(json.get("zone"))),
                map(json.get("properties"), EntryCodec::text),
                texts(json.get("beans")),
                texts(json.get("arguments")),
                map(json.get("flags"), EntryCodec::text));
    }

    private static Entry notification(Map<String, Object> json) throws IOException {
        double start = seconds(json.get("start"));
        double end = seconds(json.get("end"));
        if (end < start) {
            throw new IOException("a collection ends before it starts");
        }
        return new Entry.Notification(
                text(json.get("bean")),
                text(json.get("action")),
                text(json.get("cause")),
                start,
                end,
                map(json.get("before"), EntryCodec::whole),
                map(json.get("after"), EntryCodec::whole),
                map(json.get("committed"), EntryCodec::whole));
    }

    private static @Nullable ZoneOffset zone(String id) throws IOException {
        try {
            return id.isEmpty() ? null : ZoneOffset.of(id);
        } catch (DateTimeException e) {
            throw new IOException(e);
        }
    }

    private static String text(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            return text;
        }
        throw new IOException("expected text");
    }

    private static double seconds(@Nullable Object value) throws IOException {
        return value instanceof Double number && Double.isFinite(number) ? number : (double) whole(value);
    }

    private static long whole(@Nullable Object value) throws IOException {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        throw new IOException("expected a number");
    }

    private static List<String> texts(@Nullable Object value) throws IOException {
        if (value instanceof List<?> list && list.stream().allMatch(String.class::isInstance)) {
            return list.stream().map(String.class::cast).toList();
        }
        throw new IOException("expected a list of texts");
    }

    private interface Check<V> {
        V of(@Nullable Object value) throws IOException;
    }

    private static <V> Map<String, V> map(@Nullable Object value, Check<V> check) throws IOException {
        if (!(value instanceof Map<?, ?> members)) {
            throw new IOException("expected an object");
        }
        Map<String, V> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            map.put(text(member.getKey()), check.of(member.getValue()));
        }
        return map;
    }
}
