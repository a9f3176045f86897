package dev.pauseline.model.findings;

import dev.pauseline.model.TimeRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntPredicate;

/**
 * Where to look.
 *
 * @param range the worst occurrence with those close to it. It can be as short as one pause, so pad it to zoom
 * @param occurrences how often it happened in all that was examined, within this range or not
 * @param worstEventId the pause or cycle to select, if there is one
 * @param stretches every group of occurrences, in order of time; the range is one of them
 * @param involves whether the pause in a row is one of the occurrences
 */
public record Episode(
        TimeRange range,
        long occurrences,
        OptionalLong worstEventId,
        List<TimeRange> stretches,
        IntPredicate involves) {
    public static Episode of(TimeRange range, long occurrences) {
        return ofPauses(range, occurrences, new int[0]);
    }

    /** For a trouble that lasts, and is made of the pauses in these sorted rows. */
    public static Episode ofPauses(TimeRange range, long occurrences, int[] rows) {
        return new Episode(
                range, occurrences, OptionalLong.empty(), List.of(range), row -> Arrays.binarySearch(rows, row) >= 0);
    }

    /** For a trouble that every pause in a range has a part in. */
    public static Episode ofAllPauses(TimeRange range) {
        return new Episode(range, 1, OptionalLong.empty(), List.of(range), row -> true);
    }

    /** With what led up to its range, or went on around it. */
    public Episode joinedWith(TimeRange more) {
        TimeRange joined = range.joinedWith(more);
        TimeRange whole =
                stretches.stream().filter(stretch -> stretch.isNear(joined, 0)).reduce(joined, TimeRange::joinedWith);
        List<TimeRange> all = new ArrayList<>(stretches);
        all.removeIf(stretch -> stretch.isNear(joined, 0));
        all.add(whole);
        all.sort(Comparator.comparingDouble(TimeRange::from));
        return new Episode(whole, occurrences, worstEventId, List.copyOf(all), involves);
    }
}
