package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.text.UnitWords;
import java.util.Locale;
import java.util.Optional;

/** What a column's numbers measure, and the factor that gives seconds, bytes or percent. */
record ValueUnit(Measure measure, double factor) {
    static final ValueUnit NONE = new ValueUnit(Measure.NUMBER, 1);
    static final ValueUnit NANOS = new ValueUnit(Measure.LATENCY, 1e-9);
    static final ValueUnit MILLIS = new ValueUnit(Measure.LATENCY, 1e-3);
    static final ValueUnit SECONDS = new ValueUnit(Measure.LATENCY, 1);
    static final ValueUnit BYTES = new ValueUnit(Measure.BYTES, 1);

    /** A unit after a number, or as a word of a heading. */
    static Optional<ValueUnit> of(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (UnitWords.seconds(lower) > 0) {
            return Optional.of(new ValueUnit(Measure.LATENCY, UnitWords.seconds(lower)));
        } else if (UnitWords.bytes(lower) > 0) {
            return Optional.of(new ValueUnit(Measure.BYTES, UnitWords.bytes(lower)));
        }
        return Optional.ofNullable(
                switch (lower) {
                    case "nanosecond" -> NANOS;
                    // The micro sign, the Greek letter, and what is left of the sign in Latin 1 when that is read as
                    // UTF-8.
                    case "µs", "\u03bcs", "\ufffds", "microsecond" -> new ValueUnit(Measure.LATENCY, 1e-6);
                    case "millisecond" -> MILLIS;
                    case "mins" -> new ValueUnit(Measure.LATENCY, 60);
                    case "%", "percent", "pct" -> new ValueUnit(Measure.PERCENT, 1);
                    case "none" -> NONE;
                    default -> null;
                });
    }

    static Optional<ValueUnit> given(OverlayContext context) throws OverlayQuestion {
        Optional<String> answer = context.answer(Setting.UNIT);
        Optional<ValueUnit> unit = answer.flatMap(ValueUnit::of);
        if (answer.isPresent() && unit.isEmpty()) {
            throw context.question("\"" + answer.get() + "\" is no unit.", Setting.UNIT, OverlayReader.UNITS);
        }
        return unit;
    }
}
