package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.util.Locale;
import java.util.Optional;

/** What a column's numbers measure, and the factor that gives seconds, bytes or percent. */
record ValueUnit(Measure measure, double factor) {
    static final ValueUnit NONE = new ValueUnit(Measure.NUMBER, 1);
    static final ValueUnit NANOS = new ValueUnit(Measure.LATENCY, 1e-9);
    static final ValueUnit MILLIS = new ValueUnit(Measure.LATENCY, 1e-3);

    /** A unit after a number, or as a word of a heading. */
    static Optional<ValueUnit> of(String word) {
        return Optional.ofNullable(
                switch (word.toLowerCase(Locale.ROOT)) {
                    case "ns", "nsec", "nanos", "nanosecond", "nanoseconds" -> NANOS;
                    // The micro sign, the Greek letter, and what is left of the sign in Latin 1 when that is read as
                    // UTF-8.
                    case "us", "µs", "\u03bcs", "\ufffds", "usec", "micros", "microsecond", "microseconds" ->
                        new ValueUnit(Measure.LATENCY, 1e-6);
                    case "ms", "msec", "msecs", "millis", "millisecond", "milliseconds" -> MILLIS;
                    case "s", "sec", "secs", "second", "seconds" -> new ValueUnit(Measure.LATENCY, 1);
                    case "min", "mins", "minutes" -> new ValueUnit(Measure.LATENCY, 60);
                    case "b", "bytes" -> new ValueUnit(Measure.BYTES, 1);
                    case "kb", "kib" -> new ValueUnit(Measure.BYTES, 1 << 10);
                    case "mb", "mib" -> new ValueUnit(Measure.BYTES, 1 << 20);
                    case "gb", "gib" -> new ValueUnit(Measure.BYTES, 1 << 30);
                    case "%", "percent", "pct" -> new ValueUnit(Measure.PERCENT, 1);
                    case "none" -> NONE;
                    default -> null;
                });
    }

    static Optional<ValueUnit> given(Reading reading) throws OverlayQuestion {
        Optional<String> answer = reading.answer(Setting.UNIT);
        Optional<ValueUnit> unit = answer.flatMap(ValueUnit::of);
        if (answer.isPresent() && unit.isEmpty()) {
            throw reading.question("\"" + answer.get() + "\" is no unit.", Setting.UNIT, OverlayReader.UNITS);
        }
        return unit;
    }
}
