package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.parsers.text.JsonValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Events and readings as JSON. The names of kinds, flags, units and fields are those of their constants, so these must stay. */
final class RecordedCodec {
    static final RecordedCodec ROUNDED = new RecordedCodec(RecordedCodec::rounded);
    static final RecordedCodec EXACT = new RecordedCodec(number -> number);

    private final DoubleUnaryOperator precision;

    private RecordedCodec(DoubleUnaryOperator precision) {
        this.precision = precision;
    }

    Map<String, Object> encode(EventDraft event) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "event");
        json.put("kind", JsonValue.nameOf(event.kind));
        json.put("name", event.name);
        json.put("cause", event.cause);
        json.put("flags", event.flags.stream().map(JsonValue::nameOf).toList());
        put(json, "start", event.start);
        put(json, "seconds", event.duration);
        put(json, "gcId", event.gcId);
        put(json, "user", event.userSeconds);
        put(json, "system", event.systemSeconds);
        put(json, "real", event.realSeconds);
        put(json, "workers", event.workers);
        if (!event.samplesAtStart().isEmpty()) {
            json.put(
                    "samplesAtStart",
                    event.samplesAtStart().stream().map(this::encode).toList());
        }
        json.put("samples", event.samples().stream().map(this::encode).toList());
        json.put("phases", event.phases.stream().map(this::encode).toList());
        return json;
    }

    Map<String, Object> encode(Entry.Reading reading) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "reading");
        put(json, "time", reading.time());
        json.putAll(encode(reading.sample()));
        return json;
    }

    private Map<String, Object> encode(PhaseDraft phase) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("depth", phase.depth);
        json.put("name", phase.name);
        json.put("unit", JsonValue.nameOf(phase.unit));
        put(json, "value", phase.value);
        put(json, "min", phase.min);
        put(json, "max", phase.max);
        put(json, "workers", phase.workers);
        if (phase.perWorker != null) {
            json.put(
                    "perWorker",
                    Arrays.stream(phase.perWorker)
                            .map(value -> Double.isNaN(value) ? -1 : precision.applyAsDouble(value))
                            .toArray());
        }
        return json;
    }

    private <F extends Enum<F>> Map<String, Object> encode(Sample<F> sample) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (F field : sample.fields().getEnumConstants()) {
            put(values, JsonValue.nameOf(field), sample.get(field));
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("series", JsonValue.nameOf(StoredSeries.of(sample.fields())));
        if (!sample.label().isEmpty()) {
            json.put("label", sample.label());
        }
        json.put("values", values);
        return json;
    }

    private void put(Map<String, Object> json, String name, double value) {
        if (value == (long) value) {
            json.put(name, (long) value);
        } else if (Double.isFinite(value)) {
            json.put(name, precision.applyAsDouble(value));
        }
    }

    /** To the nanosecond. Digits beyond that are noise, and would double the length of a line. */
    static double rounded(double number) {
        return Math.abs(number) < 1e6 ? Math.rint(number * 1e9) / 1e9 : number;
    }

    static EventDraft event(JsonValue json) {
        EventDraft event = new EventDraft();
        event.kind = json.get("kind").known(EventKind.class);
        event.name = json.get("name").text();
        event.cause = json.get("cause").text();
        json.get("flags")
                .list(flag -> flag.constant(EventFlag.class))
                .forEach(flag -> flag.ifPresent(event.flags::add));
        event.start = json.get("start").number();
        event.duration = json.get("seconds").number();
        if (event.duration < 0) {
            throw JsonValue.wrong("seconds");
        }
        event.gcId = optional(json, "gcId");
        event.userSeconds = optional(json, "user");
        event.systemSeconds = optional(json, "system");
        event.realSeconds = optional(json, "real");
        event.workers = optional(json, "workers");
        json.listOrEmpty("samplesAtStart", RecordedCodec::sample)
                .forEach(sample -> sample.ifPresent(event::attachAtStart));
        json.get("samples").list(RecordedCodec::sample).forEach(sample -> sample.ifPresent(event::attachAtEnd));
        event.phases.addAll(json.get("phases").list(RecordedCodec::phase));
        return event;
    }

    static Optional<Entry.Reading> reading(JsonValue json) {
        double time = json.get("time").number();
        return sample(json).map(sample -> new Entry.Reading(time, sample));
    }

    private static PhaseDraft phase(JsonValue json) {
        PhaseDraft phase = new PhaseDraft(
                (int) json.get("depth").whole(),
                json.get("name").text(),
                json.get("unit").known(PhaseUnit.class),
                optional(json, "value"));
        phase.min = optional(json, "min");
        phase.max = optional(json, "max");
        phase.workers = optional(json, "workers");
        if (json.find("perWorker").isPresent()) {
            phase.perWorker = json.get("perWorker").list(JsonValue::number).stream()
                    .mapToDouble(value -> value < 0 ? Double.NaN : value)
                    .toArray();
        }
        return phase;
    }

    private static Optional<Sample<?>> sample(JsonValue json) {
        return json.get("series").constant(StoredSeries.class).flatMap(series -> fill(series.blank(), json));
    }

    /** Empty if none of its fields is known. */
    private static <F extends Enum<F>> Optional<Sample<?>> fill(Sample<F> sample, JsonValue json) {
        boolean any = false;
        for (Map.Entry<String, Double> value :
                json.get("values").map(JsonValue::number).entrySet()) {
            Optional<F> field = JsonValue.constantNamed(sample.fields(), value.getKey());
            field.ifPresent(known -> sample.set(known, value.getValue()));
            any |= field.isPresent();
        }
        return any ? Optional.of(sample.label(json.textOrEmpty("label"))) : Optional.empty();
    }

    private static double optional(JsonValue json, String name) {
        return json.find(name).map(JsonValue::number).orElse(Double.NaN);
    }
}
