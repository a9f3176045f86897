package dev.pauseline.parsers.formats.jfr;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;

/** Notices settings that keep only the longer events of a kind, since counts and totals then come out too low. */
final class Thresholds {
    private static final String STALL = "jdk.ZAllocationStall";
    private static final Map<String, String> COUNTED = Map.of(
            "jdk.GCPhasePause",
            "pauses",
            "jdk.ExecuteVMOperation",
            "safepoints",
            "jdk.SafepointBegin",
            "safepoints",
            STALL,
            "allocation stalls");

    private final Map<Long, String> thresholdOfType = new HashMap<>();
    private final Map<Long, String> seenTypes = new HashMap<>();

    private final Set<Long> enabledTypes = new HashSet<>();
    private long stallType = -1;

    void eventTypes(List<EventType> types) {
        types.stream().filter(type -> type.getName().equals(STALL)).forEach(type -> stallType = type.getId());
    }

    boolean recordsStalls() {
        return enabledTypes.contains(stallType) || seenTypes.containsKey(stallType);
    }

    void setting(RecordedEvent event) {
        String value = Fields.text(event, "value");
        if (Fields.text(event, "name").equals("enabled") && value.equals("true")) {
            enabledTypes.add(event.getLong("id"));
        }
        if (Fields.text(event, "name").equals("threshold") && value.chars().anyMatch(c -> c >= '1' && c <= '9')) {
            thresholdOfType.put(event.getLong("id"), value);
        }
    }

    void saw(EventType type) {
        String what = COUNTED.get(Fields.nameOf(type));
        if (what != null) {
            seenTypes.put(type.getId(), what);
        }
    }

    List<String> warnings() {
        return seenTypes.entrySet().stream()
                .filter(seen -> thresholdOfType.containsKey(seen.getKey()))
                .map(seen -> "the recording's settings leave out " + seen.getValue() + " shorter than "
                        + thresholdOfType.get(seen.getKey()))
                .distinct()
                .sorted()
                .toList();
    }
}
