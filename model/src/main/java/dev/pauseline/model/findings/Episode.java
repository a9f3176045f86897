package dev.pauseline.model.findings;

import dev.pauseline.model.TimeRange;
import java.util.OptionalLong;

/**
 * Where to look.
 *
 * @param range the worst occurrence with those close to it. It can be as short as one pause, so pad it to zoom
 * @param occurrences how often it happened in all that was examined, within this range or not
 * @param worstEventId the pause or cycle to select, if there is one
 */
public record Episode(TimeRange range, long occurrences, OptionalLong worstEventId) {
    public static Episode of(TimeRange range, long occurrences) {
        return new Episode(range, occurrences, OptionalLong.empty());
    }
}
