package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import dev.pauseline.parsers.formats.jfr.chunk.Type;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

    void eventTypes(Collection<Type> types) {
        types.stream().filter(type -> type.name().equals(STALL)).forEach(type -> stallType = type.id());
    }

    boolean recordsStalls() {
        return enabledTypes.contains(stallType) || seenTypes.containsKey(stallType);
    }

    void setting(Struct event) {
        String value = event.text("value");
        if (event.text("name").equals("enabled") && value.equals("true")) {
            enabledTypes.add(event.whole("id"));
        }
        if (event.text("name").equals("threshold") && value.chars().anyMatch(c -> c >= '1' && c <= '9')) {
            thresholdOfType.put(event.whole("id"), value);
        }
    }

    void saw(Type type) {
        String what = COUNTED.get(type.name());
        if (what != null) {
            seenTypes.put(type.id(), what);
        }
    }

    List<Problem> warnings() {
        return seenTypes.entrySet().stream()
                .filter(seen -> thresholdOfType.containsKey(seen.getKey()))
                .map(seen -> "the recording's settings leave out " + seen.getValue() + " shorter than "
                        + thresholdOfType.get(seen.getKey()))
                .distinct()
                .sorted()
                .map(message -> new Problem(ProblemKind.NOT_LOGGED, message))
                .toList();
    }
}
