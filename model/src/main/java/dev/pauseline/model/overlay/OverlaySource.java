package dev.pauseline.model.overlay;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How an overlay was loaded, which is enough to load it again.
 *
 * @param answers what the user said where the file alone is ambiguous
 * @param shiftSeconds added to each of the file's times
 * @param slowSeconds a request that takes this long or longer is slow; absent to have a limit picked
 */
public record OverlaySource(
        String file, Map<Setting, String> answers, OptionalDouble shiftSeconds, OptionalDouble slowSeconds) {

    /** What a file can leave open. */
    public enum Setting {
        /** The heading of the values, a metric of k6, or a tag of HdrHistogram. */
        COLUMN,
        /** The heading of the time stamps. */
        TIME,
        /** Of the values, such as "ms", or "none" for plain numbers. */
        UNIT,
        /** Of time stamps that name none. */
        ZONE,
        /** "dmy" or "mdy". */
        DATES,
        /** "point" or "comma". */
        DECIMAL,
        /** What a time stamp marks of its request: "start" or "end". */
        STAMP;

        /** The name on the command line and in stored files. It never changes. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public OverlaySource {
        answers = Map.copyOf(answers);
    }

    public static OverlaySource of(String file) {
        return new OverlaySource(file, Map.of(), OptionalDouble.empty(), OptionalDouble.empty());
    }

    public Optional<String> answer(Setting setting) {
        return Optional.ofNullable(answers.get(setting));
    }

    public OverlaySource with(Setting setting, String answer) {
        Map<Setting, String> more = new HashMap<>(answers);
        more.put(setting, answer);
        return new OverlaySource(file, more, shiftSeconds, slowSeconds);
    }

    public OverlaySource withFile(String other) {
        return new OverlaySource(other, answers, shiftSeconds, slowSeconds);
    }

    public OverlaySource withShift(double seconds) {
        return new OverlaySource(file, answers, OptionalDouble.of(seconds), slowSeconds);
    }

    public OverlaySource withSlow(OptionalDouble seconds) {
        return new OverlaySource(file, answers, shiftSeconds, seconds);
    }
}
