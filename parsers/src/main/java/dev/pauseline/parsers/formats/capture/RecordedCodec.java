package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.series.TenuringField;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Events and readings as JSON. The names of kinds, flags, units and fields are those of their constants, so these must stay. */
final class RecordedCodec {
    private static final Map<String, Supplier<Sample<?>>> SERIES = Map.of(
            "heap", () -> new Sample<>(HeapField.class),
            "tenuring", () -> new Sample<>(TenuringField.class),
            "promotion", () -> new Sample<>(PromotionField.class),
            "evacuation-plan", () -> new Sample<>(EvacuationPlanField.class),
            "safepoint", () -> new Sample<>(SafepointField.class),
            "stall", () -> new Sample<>(StallField.class),
            "out-of-memory", () -> new Sample<>(OutOfMemoryField.class));

    private static final Map<Class<?>, String> NAMES = SERIES.keySet().stream()
            .collect(Collectors.toMap(
                    name -> Objects.requireNonNull(SERIES.get(name)).get().fields(), name -> name));

    private RecordedCodec() {}

    static boolean knows(Sample<?> sample) {
        return NAMES.containsKey(sample.fields());
    }

    static Map<String, Object> encode(EventDraft event) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "event");
        json.put("kind", Members.name(event.kind));
        json.put("name", event.name);
        json.put("cause", event.cause);
        json.put("flags", event.flags.stream().map(Members::name).toList());
        put(json, "start", event.start);
        put(json, "seconds", event.duration);
        put(json, "gcId", event.gcId);
        put(json, "user", event.userSeconds);
        put(json, "system", event.systemSeconds);
        put(json, "real", event.realSeconds);
        put(json, "workers", event.workers);
        json.put(
                "samples",
                event.samples().stream()
                        .filter(RecordedCodec::knows)
                        .map(RecordedCodec::encode)
                        .toList());
        json.put("phases", event.phases.stream().map(RecordedCodec::encode).toList());
        return json;
    }

    static Map<String, Object> encode(Entry.Reading reading) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "reading");
        put(json, "time", reading.time());
        json.putAll(encode(reading.sample()));
        return json;
    }

    private static Map<String, Object> encode(PhaseDraft phase) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("depth", phase.depth);
        json.put("name", phase.name);
        json.put("unit", Members.name(phase.unit));
        put(json, "value", phase.value);
        put(json, "min", phase.min);
        put(json, "max", phase.max);
        put(json, "workers", phase.workers);
        if (phase.perWorker != null) {
            json.put(
                    "perWorker",
                    Arrays.stream(phase.perWorker)
                            .map(value -> Double.isNaN(value) ? -1 : Members.rounded(value))
                            .toArray());
        }
        return json;
    }

    private static <F extends Enum<F>> Map<String, Object> encode(Sample<F> sample) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (F field : sample.fields().getEnumConstants()) {
            put(values, Members.name(field), sample.get(field));
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("series", Objects.requireNonNull(NAMES.get(sample.fields())));
        if (!sample.label().isEmpty()) {
            json.put("label", sample.label());
        }
        json.put("values", values);
        return json;
    }

    private static void put(Map<String, Object> json, String name, double value) {
        if (value == (long) value) {
            json.put(name, (long) value);
        } else if (Double.isFinite(value)) {
            json.put(name, Members.rounded(value));
        }
    }

    static Entry event(Map<String, Object> json) throws IOException {
        EventDraft event = new EventDraft();
        event.kind =
                Members.constant(EventKind.class, json.get("kind")).orElseThrow(() -> new IOException("unknown kind"));
        event.name = Members.text(json.get("name"));
        event.cause = Members.text(json.get("cause"));
        Members.list(json.get("flags"), flag -> Members.constant(EventFlag.class, flag))
                .forEach(flag -> flag.ifPresent(event.flags::add));
        event.start = Members.number(json.get("start"));
        event.duration = Members.number(json.get("seconds"));
        if (event.duration < 0) {
            throw new IOException("an event ends before it starts");
        }
        event.gcId = optional(json, "gcId");
        event.userSeconds = optional(json, "user");
        event.systemSeconds = optional(json, "system");
        event.realSeconds = optional(json, "real");
        event.workers = optional(json, "workers");
        Members.list(json.get("samples"), sample -> sample(Members.object(sample)))
                .forEach(sample -> sample.ifPresent(event::attachAtEnd));
        event.phases.addAll(Members.list(json.get("phases"), phase -> phase(Members.object(phase))));
        return new Entry.Recorded(event);
    }

    static Optional<Entry> reading(Map<String, Object> json) throws IOException {
        double time = Members.number(json.get("time"));
        return sample(json).map(sample -> new Entry.Reading(time, sample));
    }

    private static PhaseDraft phase(Map<?, ?> json) throws IOException {
        PhaseDraft phase = new PhaseDraft(
                (int) Members.whole(json.get("depth")),
                Members.text(json.get("name")),
                Members.constant(PhaseUnit.class, json.get("unit")).orElseThrow(() -> new IOException("unknown unit")),
                optional(json, "value"));
        phase.min = optional(json, "min");
        phase.max = optional(json, "max");
        phase.workers = optional(json, "workers");
        if (json.containsKey("perWorker")) {
            phase.perWorker = Members.list(json.get("perWorker"), Members::number).stream()
                    .mapToDouble(value -> value < 0 ? Double.NaN : value)
                    .toArray();
        }
        return phase;
    }

    private static Optional<Sample<?>> sample(Map<?, ?> json) throws IOException {
        Supplier<Sample<?>> blank = SERIES.get(Members.text(json.get("series")));
        return blank == null ? Optional.empty() : fill(blank.get(), json);
    }

    /** Empty if none of its fields is known. */
    private static <F extends Enum<F>> Optional<Sample<?>> fill(Sample<F> sample, Map<?, ?> json) throws IOException {
        boolean any = false;
        for (Map.Entry<String, Double> value :
                Members.map(json.get("values"), Members::number).entrySet()) {
            Optional<F> field = Members.constant(sample.fields(), value.getKey());
            field.ifPresent(known -> sample.set(known, value.getValue()));
            any |= field.isPresent();
        }
        return any
                ? Optional.of(sample.label(json.containsKey("label") ? Members.text(json.get("label")) : ""))
                : Optional.empty();
    }

    private static double optional(Map<?, ?> json, String name) throws IOException {
        return json.containsKey(name) ? Members.number(json.get(name)) : Double.NaN;
    }
}
