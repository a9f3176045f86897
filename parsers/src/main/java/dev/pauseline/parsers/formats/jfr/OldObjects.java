package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.OldObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import org.jspecify.annotations.Nullable;

/** A chunk's jdk.OldObjectSample events. The JVM lists all its living samples whenever a recording stops or is dumped. */
final class OldObjects {
    /** The JVM cuts a longer chain in the middle. This only guards against a damaged one that loops. */
    private static final int MOST_LINKS = 256;

    private static final String CLASS_NAME = "Class Name: ";

    private record Listed(long seenNanos, Author author, double heapBytes, List<String> path) {}

    private final Map<Long, Listed> byBirth = new HashMap<>();

    void accept(RecordedEvent event, long nanos) {
        RecordedObject object = event.getValue("object");
        if (object != null) {
            long born = nanos
                    - Duration.between(event.getInstant("allocationTime"), event.getStartTime())
                            .toNanos();
            Author author = new Author(event.getStackTrace(), object.getClass("type"), event.getThread());
            byBirth.put(
                    born,
                    new Listed(
                            nanos,
                            author,
                            Fields.number(event, "lastKnownHeapUsage"),
                            path(object, event.getValue("root"))));
        }
    }

    /** Up to the first static field. What holds that field's class is the JVM's business. */
    private static List<String> path(RecordedObject object, @Nullable RecordedObject root) {
        List<String> path = new ArrayList<>();
        RecordedObject link = object.getValue("referrer");
        for (int i = 0; link != null && i < MOST_LINKS; i++) {
            RecordedObject holder = link.getValue("object");
            if (holder == null) {
                break;
            }
            RecordedObject field = link.getValue("field");
            String member = field == null ? "" : "." + Fields.text(field, "name");
            String description = Fields.text(holder, "description");
            if (field != null && description.startsWith(CLASS_NAME)) {
                path.add("static " + description.substring(CLASS_NAME.length()) + member);
                return List.copyOf(path);
            }
            String step = Origins.typeName(holder.getClass("type")) + member;
            if (path.isEmpty() || !path.get(path.size() - 1).equals(step)) {
                path.add(step);
            }
            link = holder.getValue("referrer");
        }
        if (root != null) {
            String detail = Fields.text(root, "description");
            path.add(Fields.text(root, "system") + (detail.isEmpty() ? "" : " (" + detail + ")"));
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
                    origins.of(listed.author()),
                    listed.heapBytes(),
                    listed.path())));
            code.oldObjects(alive);
        }
    }

    void clear() {
        byBirth.clear();
    }
}
