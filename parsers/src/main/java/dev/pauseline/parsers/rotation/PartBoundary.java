package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.RotatedNames;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one file goes on from another of the same run.
 *
 * @param distance how well they fit; the less the better
 * @param endLine the earlier file is read up to this line, not including it
 * @param startLine the later file is read from this line
 * @param splitsLine whether the later file's first line is the rest of the earlier one's last
 * @param gap a warning, if something is or may be missing between them
 * @param losesLines whether that is sure, from the GC ids or the numbers in the files' names
 */
public record PartBoundary(
        LogFileExtent earlier,
        LogFileExtent later,
        double distance,
        long endLine,
        long startLine,
        boolean splitsLine,
        @Nullable String gap,
        boolean losesLines) {

    static final Comparator<PartBoundary> BEST_FIRST = Comparator.comparing(
                    (PartBoundary boundary) -> !boundary.isOverlap())
            .thenComparing(boundary -> boundary.gap() != null)
            .thenComparing(boundary -> !boundary.earlier().isNamedLike(boundary.later()))
            .thenComparingDouble(PartBoundary::distance);

    /** The clock and the uptime drift apart, and a legacy log writes concurrent events a little out of order. */
    private static final double SLACK_SECONDS = 1;

    private static final double DRIFT = 1e-3;
    private static final double SAME_START_SECONDS = 0.02;
    private static final int LONG_WAIT_FACTOR = 3;
    private static final long FILE_TIME_SLACK_MILLIS = 60_000;

    boolean isOverlap() {
        return endLine != Long.MAX_VALUE;
    }

    /** Null if the later file does not go on from where the earlier one ends. */
    static @Nullable PartBoundary between(LogFileExtent earlier, LogFileExtent later) {
        for (PlacedLine candidate : later.head()) {
            PlacedLine last =
                    candidate.line() == 1 && later.head().size() > 1 ? null : lastLike(earlier.tail(), candidate);
            if (last != null) {
                return last.isPlaced() ? byPosition(earlier, later, last, candidate) : byName(earlier, later);
            }
            if (candidate.sender().isEmpty()
                    && Double.isNaN(candidate.position().pid())
                    && candidate.line() > 1) {
                return null;
            }
        }
        return null;
    }

    private static @Nullable PlacedLine lastLike(List<PlacedLine> gcLines, PlacedLine model) {
        for (int i = gcLines.size() - 1; i >= 0; i--) {
            if (gcLines.get(i).isLike(model) && gcLines.get(i).isPlaced() == model.isPlaced()) {
                return gcLines.get(i);
            }
        }
        return null;
    }

    /** Lines without times or ids say nothing of their order, so the files' names and times must do. */
    private static @Nullable PartBoundary byName(LogFileExtent earlier, LogFileExtent later) {
        long wait = later.file().modifiedMillis() - earlier.file().modifiedMillis();
        String earlierName = earlier.file().name().path();
        String laterName = later.file().name().path();
        int names = earlierName.length() == laterName.length()
                ? laterName.compareTo(earlierName)
                : laterName.length() - earlierName.length();
        if (!earlier.isNamedLike(later) || wait < 0 || (wait == 0 && names < 0)) {
            return null;
        }
        boolean splitsLine = !earlier.endsLine() && later.head().get(0).line() > 1;
        return new PartBoundary(
                earlier, later, (double) wait + Math.abs(names) / 1e3, Long.MAX_VALUE, 1, splitsLine, null, false);
    }

    private static @Nullable PartBoundary byPosition(
            LogFileExtent earlier, LogFileExtent later, PlacedLine last, PlacedLine first) {
        double wait = first.time() - last.time();
        double slack = last.isTimed() ? Math.min(SLACK_SECONDS, last.time() / 100) : 1;
        double drift = Math.abs(first.jvmStart() - last.jvmStart());
        if (wait < -slack || drift > SLACK_SECONDS + DRIFT * wait) {
            return null;
        }
        PlacedLine opening = later.head().get(0);
        boolean startsWhole = opening.line() == 1 && opening.isLike(first) && opening.time() >= last.time() - slack;
        boolean splitsLine = !earlier.endsLine() && !startsWhole;
        double missing = missingCollections(earlier, later, last) - (splitsLine ? 1 : 0);
        if (missing == Double.NEGATIVE_INFINITY) {
            return null;
        }
        boolean gap = Double.isNaN(missing) ? isLongWait(wait, earlier, later, last) : missing > 0;
        // Pods that started together reach the same uptime and GC id, and only the clock tells them apart.
        if (drift > SAME_START_SECONDS + DRIFT * Math.abs(wait) && !earlier.isNamedLike(later)) {
            return null;
        }
        boolean sameStart = drift < SAME_START_SECONDS;
        if (!sameStart && !isPlausible(earlier, later, gap, missing)) {
            return null;
        }
        double distance = Math.abs(wait) + (Double.isNaN(drift) ? 0 : drift);
        boolean sure = gap
                && (missing > 0
                        || RotatedNames.skipNumber(
                                earlier.file().name().simple(),
                                later.file().name().simple()));
        String warning = gap ? gapWarning(earlier, later, last.isTimed() ? wait : Double.NaN, missing, sure) : null;
        return new PartBoundary(earlier, later, distance, Long.MAX_VALUE, 1, splitsLine && !gap, warning, sure);
    }

    /** Where the clock does not prove one JVM, a doubtful fit needs the names and times of rotated parts. */
    private static boolean isPlausible(LogFileExtent earlier, LogFileExtent later, boolean gap, double missing) {
        if (earlier.isNamedLike(later)) {
            return !gap || later.file().modifiedMillis() > earlier.file().modifiedMillis() - FILE_TIME_SLACK_MILLIS;
        }
        // With no ids to count on from, a file that begins as a JVM's log does may as well be another JVM's first.
        boolean mayBeFirst = later.hasHeader()
                || later.head().stream().anyMatch(gcLine -> gcLine.position().gcId() == 0);
        boolean startsLate = later.first().time() > LONG_WAIT_FACTOR * longestWait(earlier, later, earlier.last());
        return !gap && (!Double.isNaN(missing) || !mayBeFirst || startsLate);
    }

    /** By GC ids: NaN if either file has none, and negative infinity if they start again. */
    private static double missingCollections(LogFileExtent earlier, LogFileExtent later, PlacedLine model) {
        double highest = -1;
        for (PlacedLine gcLine : earlier.tail()) {
            highest = gcLine.isLike(model) && gcLine.position().gcId() > highest
                    ? gcLine.position().gcId()
                    : highest;
        }
        double next = Double.POSITIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        double latest = -1;
        for (PlacedLine gcLine : later.head()) {
            double id = gcLine.isLike(model) ? gcLine.position().gcId() : Double.NaN;
            next = id >= highest ? Math.min(next, id) : next;
            lowest = id < lowest ? id : lowest;
            latest = id > latest ? id : latest;
        }
        if (highest < 0 || latest < 0) {
            return Double.NaN;
        }
        if (latest >= highest) {
            return next - highest - 1;
        }
        // One concurrent cycle can fill the whole sample with an id that is no longer the newest.
        return lowest == latest && latest > 0 ? Double.NaN : Double.NEGATIVE_INFINITY;
    }

    /** A missing part would have lasted something like its neighbours, and far longer than a wait within them. */
    private static boolean isLongWait(double wait, LogFileExtent earlier, LogFileExtent later, PlacedLine model) {
        double shorterPart = Math.min(
                earlier.last().time() - earlier.first().time(),
                later.last().time() - later.first().time());
        return wait > shorterPart / LONG_WAIT_FACTOR && wait > LONG_WAIT_FACTOR * longestWait(earlier, later, model);
    }

    /** The longest time between two GC lines on either side of the boundary. */
    private static double longestWait(LogFileExtent earlier, LogFileExtent later, PlacedLine model) {
        double longest = 0;
        for (List<PlacedLine> gcLines : List.of(earlier.head(), earlier.tail(), later.head(), later.tail())) {
            double previous = Double.NaN;
            for (PlacedLine gcLine : gcLines) {
                if (gcLine.isLike(model) && gcLine.line() > 1) {
                    longest = gcLine.time() - previous > longest ? gcLine.time() - previous : longest;
                    previous = gcLine.time();
                }
            }
        }
        return longest > 0 ? longest : Double.POSITIVE_INFINITY;
    }

    private static String gapWarning(
            LogFileExtent earlier, LogFileExtent later, double seconds, double collections, boolean sure) {
        String files = " between " + earlier.file().name().simple() + " and "
                + later.file().name().simple();
        String what = Double.isNaN(collections)
                ? (sure ? "a part is missing" : "a part may be missing") + files
                : (long) collections
                        + (collections == 1 ? " collection is missing" : " collections are missing")
                        + files;
        return Double.isNaN(seconds)
                ? what
                : what
                        + String.format(Locale.ROOT, "; those %.3f s ", seconds)
                        + (sure ? "count in no figure" : "count as time without pauses");
    }
}
