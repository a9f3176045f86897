package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A chunk's jdk.OldObjectSample events. The JVM lists all its living samples whenever a recording stops or is dumped. */
final class OldObjects {
    /** The JVM cuts a longer chain in the middle. This only guards against a damaged one that loops. */
    private static final int MOST_LINKS = 256;

    private static final String CLASS_NAME = "Class Name: ";

    private record Listed(long seenNanos, RecordedOrigin origin, double heapBytes, List<String> path) {}

    private final Map<Long, Listed> byBirth = new HashMap<>();

    void accept(Struct event, long nanos) {
        Struct object = event.part("object");
        if (object.exists()) {
            RecordedOrigin origin = RecordedOrigin.of(event, object.part("type"));
            byBirth.put(
                    event.nanos("allocationTime"),
                    new Listed(nanos, origin, event.number("lastKnownHeapUsage"), path(object, event.part("root"))));
        }
    }

    /** Up to the first static field. What holds that field's class is the JVM's business. */
    private static List<String> path(Struct object, Struct root) {
        List<String> path = new ArrayList<>();
        Struct link = object.part("referrer");
        for (int i = 0; link.exists() && i < MOST_LINKS; i++) {
            Struct holder = link.part("object");
            if (!holder.exists()) {
                break;
            }
            Struct field = link.part("field");
            String member = field.exists() ? "." + field.text("name") : "";
            String description = holder.text("description");
            if (field.exists() && description.startsWith(CLASS_NAME)) {
                path.add("static " + description.substring(CLASS_NAME.length()) + member);
                return List.copyOf(path);
            }
            String step = Origins.typeName(holder.part("type")) + member;
            if (path.isEmpty() || !path.get(path.size() - 1).equals(step)) {
                path.add(step);
            }
            link = holder.part("referrer");
        }
        if (root.exists()) {
            String detail = root.text("description");
            path.add(root.text("system") + (detail.isEmpty() ? "" : " (" + detail + ")"));
        }
        return List.copyOf(path);
    }

    boolean isEmpty() {
        return byBirth.isEmpty();
    }

    void release(CodeBuilder code, Origins origins, Clock clock) {
        if (!isEmpty()) {
            List<OldObject> alive = new ArrayList<>();
            byBirth.forEach((born, listed) -> alive.add(new OldObject(
                    clock.time(born),
                    clock.time(listed.seenNanos()),
                    origins.of(listed.origin()),
                    listed.heapBytes(),
                    listed.path())));
            code.oldObjects(alive);
        }
    }

    void clear() {
        byBirth.clear();
    }
}
