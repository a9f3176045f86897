package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.ReadProgress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts log files into chains of rotated parts, by what they hold. */
public final class PartOrder {
    /** A file is tried against this many of those that end nearest to its start, and as many that are named alike. */
    private static final int CANDIDATES = 32;

    /** A file, and the seams that lead from it through the later parts. */
    public record Chain(LogFileExtent first, List<PartBoundary> seams) {
        /** A log of several parts goes by the name they share, if they do. */
        public FileName name() {
            boolean alike = !seams.isEmpty() && seams.stream().allMatch(seam -> first.isNamedLike(seam.later()));
            return alike ? first.part().name().withoutRotation() : first.part().name();
        }
    }

    private final ReadProgress watch;
    private final List<LogFileExtent> files;
    private final List<PartBoundary> seams = new ArrayList<>();
    private final Map<LogFileExtent, PartBoundary> next = new HashMap<>();
    private final Map<LogFileExtent, PartBoundary> previous = new HashMap<>();

    private PartOrder(List<LogFileExtent> surveys, ReadProgress watch) {
        this.files = new ArrayList<>(surveys);
        this.watch = watch;
    }

    /** A file that is wholly within another is in no chain. */
    public static List<Chain> chains(List<LogFileExtent> surveys, ReadProgress watch) throws IOException {
        PartOrder rotation = new PartOrder(surveys, watch);
        rotation.findOverlaps();
        rotation.findSeams();
        rotation.link();
        rotation.linkHeaders();
        return rotation.chains();
    }

    private void findOverlaps() throws IOException {
        for (LogFileExtent later : List.copyOf(files)) {
            for (LogFileExtent earlier : files) {
                SharedLines overlap = earlier == later ? null : SharedLines.of(earlier, later, watch);
                if (overlap != null && overlap.contained()) {
                    files.remove(later);
                    seams.removeIf(seam -> seam.earlier() == later || seam.later() == later);
                    break;
                } else if (overlap != null) {
                    // Of several files that a file overlaps, the one just before it has the fewest lines to itself.
                    long ownLines = overlap.earlierLine();
                    seams.add(new PartBoundary(
                            earlier, later, (double) ownLines, ownLines, overlap.laterLine(), false, null));
                }
            }
        }
    }

    private void findSeams() {
        for (LogFileExtent later : files) {
            watch.checkCancelled();
            List<LogFileExtent> nearest = new ArrayList<>(files);
            nearest.remove(later);
            nearest.sort(Comparator.comparingDouble(earlier -> roughDistance(earlier, later)));
            int namesakes = 0;
            for (int i = 0; i < nearest.size() && namesakes < CANDIDATES; i++) {
                boolean alike = nearest.get(i).isNamedLike(later);
                PartBoundary seam = alike || i < CANDIDATES ? PartBoundary.between(nearest.get(i), later) : null;
                if (seam != null) {
                    seams.add(seam);
                }
                namesakes += alike ? 1 : 0;
            }
        }
    }

    /** NaN, which sorts last, if only one of them has times. */
    private static double roughDistance(LogFileExtent earlier, LogFileExtent later) {
        return earlier.last().isPlaced() || later.first().isPlaced()
                ? Math.abs(later.first().time() - earlier.last().time())
                : (double)
                        Math.abs(later.part().modifiedMillis() - earlier.part().modifiedMillis());
    }

    private void link() {
        seams.sort(PartBoundary.BEST_FIRST);
        for (PartBoundary seam : seams) {
            if (!next.containsKey(seam.earlier())
                    && !previous.containsKey(seam.later())
                    && firstOfChain(seam.earlier()) != seam.later()) {
                join(seam);
            }
        }
    }

    /** A part with only a header has no time to go by. It can only be the newest of its log. */
    private void linkHeaders() {
        for (LogFileExtent header : files) {
            if (header.isOnlyHeader() && !previous.containsKey(header) && !next.containsKey(header)) {
                files.stream()
                        .filter(file -> file.last().isPlaced() && file.isNamedLike(header) && !next.containsKey(file))
                        .max(Comparator.comparingLong(file -> file.part().modifiedMillis()))
                        .ifPresent(newest -> join(new PartBoundary(newest, header, 0, Long.MAX_VALUE, 1, false, null)));
            }
        }
    }

    private void join(PartBoundary seam) {
        next.put(seam.earlier(), seam);
        previous.put(seam.later(), seam);
    }

    private LogFileExtent firstOfChain(LogFileExtent file) {
        LogFileExtent first = file;
        for (PartBoundary seam = previous.get(first); seam != null; seam = previous.get(first)) {
            first = seam.earlier();
        }
        return first;
    }

    private List<Chain> chains() {
        List<Chain> chains = new ArrayList<>();
        for (LogFileExtent file : files) {
            if (!previous.containsKey(file)) {
                List<PartBoundary> following = new ArrayList<>();
                for (PartBoundary seam = next.get(file); seam != null; seam = next.get(seam.later())) {
                    following.add(seam);
                }
                chains.add(new Chain(file, following));
            }
        }
        return chains;
    }
}
