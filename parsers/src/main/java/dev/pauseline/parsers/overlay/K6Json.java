package dev.pauseline.parsers.overlay;

import com.fasterxml.jackson.core.JacksonException;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.text.JsonValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What k6 writes with {@code --out json}: a line that declares each metric, and a line for each of its points. */
final class K6Json {
    private static final Pattern LINE = Pattern.compile("\"type\": ?\"(Metric|Point)\"");

    private final String metric;
    private final Readings readings;
    private final Map<String, ValueUnit> units = new LinkedHashMap<>();
    private final Optional<ValueUnit> given;

    private K6Json(OverlayContext context) throws OverlayQuestion {
        metric = context.answer(Setting.COLUMN).orElse(LoadTool.K6_LATENCY);
        given = ValueUnit.given(context);
        readings = new Readings(context, Readings.Origin.EPOCH);
    }

    static boolean startsWith(String head) {
        return head.stripLeading().startsWith("{")
                && head.contains("\"metric\"")
                && LINE.matcher(head).find();
    }

    static Overlay read(Reader in, OverlayContext context) throws IOException {
        K6Json file = new K6Json(context);
        BufferedReader lines = new BufferedReader(in);
        long number = 0;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            file.take(line, ++number);
        }
        List<String> metrics = List.copyOf(file.units.keySet());
        if (!file.readings.finish()) {
            throw context.question(
                    "it has no point of \"" + file.metric + "\". Which metric is to be shown?",
                    Setting.COLUMN,
                    metrics);
        }
        return file.readings.overlay(
                file.metric,
                metrics.isEmpty() ? List.of(file.metric) : metrics,
                file.unit().measure(),
                new StampVotes().decide(Optional.of(true), file.readings.values(), 0, context));
    }

    private ValueUnit unit() {
        return given.or(() -> Optional.ofNullable(units.get(metric)))
                .or(() -> LoadTool.K6.unitOf(Heading.of(metric)))
                .orElse(ValueUnit.NONE);
    }

    /** Nine lines in ten are of other metrics, and are not parsed. */
    private void take(String line, long number) throws IOException {
        if (!line.contains(metric) && !line.contains("\"Metric\"")) {
            return;
        }
        try {
            JsonValue row = JsonValue.parse(line);
            JsonValue data = row.get("data");
            if (row.textOrEmpty("type").equals("Metric")) {
                units.put(row.get("metric").text(), unitContaining(data.textOrEmpty("contains")));
            } else if (row.textOrEmpty("metric").equals(metric)) {
                Instant time = data.get("time").parsed(OffsetDateTime::parse).toInstant();
                add(
                        (double) time.getEpochSecond() + time.getNano() / 1e9,
                        data.get("value").number());
            }
        } catch (JacksonException | IllegalArgumentException damaged) {
            readings.leaveOut(number, "the JSON is cut short or damaged");
        }
    }

    private void add(double at, double value) {
        if (LoadTool.K6.isUnanswered(metric, value)) {
            readings.addUnanswered(at);
        } else {
            readings.add(at, value * unit().factor());
        }
    }

    private static ValueUnit unitContaining(String kind) {
        return switch (kind) {
            case "time" -> ValueUnit.MILLIS;
            case "data" -> ValueUnit.BYTES;
            default -> ValueUnit.NONE;
        };
    }
}
