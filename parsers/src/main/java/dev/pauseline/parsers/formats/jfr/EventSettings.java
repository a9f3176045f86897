package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import dev.pauseline.parsers.formats.jfr.chunk.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Notices settings that switch events off or keep only the longer ones, since their lack then proves nothing. */
final class EventSettings {
    private static final String STALL = "jdk.ZAllocationStall";
    private static final String COLLECTION = "jdk.GarbageCollection";
    private static final String PAUSE = "jdk.GCPhasePause";
    private static final Map<String, String> COUNTED = Map.of(
            COLLECTION,
            "collections",
            PAUSE,
            "pauses",
            "jdk.ExecuteVMOperation",
            "safepoints",
            "jdk.SafepointBegin",
            "safepoints",
            STALL,
            "allocation stalls");

    /** Settings name an event by its id. */
    private final Map<Long, String> namesOfIds = new HashMap<>();

    private final Map<String, String> thresholds = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<String> enabled = new HashSet<>();
    private boolean chunkHasSettings;
    private boolean chunkRecordsPauses;

    void beginChunk(Collection<Type> types) {
        chunkHasSettings = false;
        chunkRecordsPauses = false;
        types.stream()
                .filter(type -> COUNTED.containsKey(type.name()))
                .forEach(type -> namesOfIds.put(type.id(), type.name()));
    }

    void setting(Struct event) {
        chunkHasSettings = true;
        String type = namesOfIds.get(event.whole("id"));
        if (type == null) {
            return;
        }
        String value = event.text("value");
        if (event.text("name").equals("enabled") && value.equals("true")) {
            enabled.add(type);
            chunkRecordsPauses |= tellsOfPauses(type);
        }
        if (event.text("name").equals("threshold") && value.chars().anyMatch(c -> c >= '1' && c <= '9')) {
            thresholds.put(type, value);
        }
    }

    void saw(Type type) {
        seen.add(type.name());
        chunkRecordsPauses |= tellsOfPauses(type.name());
    }

    private static boolean tellsOfPauses(String type) {
        return type.equals(COLLECTION) || type.equals(PAUSE);
    }

    private boolean records(String type) {
        return seen.contains(type) || enabled.contains(type);
    }

    /** Whether there is a sign that any pause would have been recorded. */
    boolean recordsPauses() {
        return records(COLLECTION) || records(PAUSE);
    }

    boolean recordsStalls() {
        return records(STALL);
    }

    /** Whether the settings in the latest chunk have the events of pauses off. */
    boolean chunkOmitsPauses() {
        return chunkHasSettings && !chunkRecordsPauses;
    }

    List<Problem> warnings() {
        List<Problem> warnings = new ArrayList<>();
        thresholds.forEach((type, threshold) -> {
            if (tellsOfPauses(type) ? records(type) : seen.contains(type)) {
                warnings.add(new Problem(
                        tellsOfPauses(type) ? ProblemKind.PAUSES_NOT_LOGGED : ProblemKind.NOT_LOGGED,
                        "the recording's settings leave out " + COUNTED.get(type) + " shorter than " + threshold));
            }
        });
        if (seen.contains(PAUSE) && !records(COLLECTION)) {
            warnings.add(new Problem(
                    ProblemKind.PAUSES_NOT_LOGGED,
                    COLLECTION + " was not recorded, so a full collection looks like any other pause"));
        }
        return warnings.stream()
                .distinct()
                .sorted(Comparator.comparing(Problem::message))
                .toList();
    }
}
