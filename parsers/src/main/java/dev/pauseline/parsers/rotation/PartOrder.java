package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.ReadProgress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sorts log files into chains of rotated parts, by what they hold. */
public final class PartOrder {
    /** A file is tried against this many of those that end nearest to its start, and as many that are named alike. */
    private static final int CANDIDATES = 32;

    /** With no more copies than these, comparing each pair costs less than hashing each file first. */
    private static final int FEW_COPIES = 2;

    /** A file, and the boundaries that lead from it through the later parts. */
    public record Chain(LogFileExtent first, List<PartBoundary> boundaries) {
        public List<LogFileExtent> parts() {
            return Stream.concat(Stream.of(first), boundaries.stream().map(PartBoundary::later))
                    .toList();
        }

        /** A log of several parts goes by the name they share, if they do. */
        public FileName name() {
            boolean alike = !boundaries.isEmpty()
                    && boundaries.stream().allMatch(boundary -> first.isNamedLike(boundary.later()));
            return alike ? first.file().name().withoutRotation() : first.file().name();
        }
    }

    private record Candidate(LogFileExtent file, double distance) {}

    private final ReadProgress progress;
    private final List<LogFileExtent> files;
    private final List<PartBoundary> boundaries = new ArrayList<>();
    private final Map<LogFileExtent, PartBoundary> next = new HashMap<>();
    private final Map<LogFileExtent, PartBoundary> previous = new HashMap<>();

    private PartOrder(List<LogFileExtent> extents, ReadProgress progress) {
        this.files = new ArrayList<>(extents);
        this.progress = progress;
    }

    /** A file that is wholly within another is in no chain. */
    public static List<Chain> chains(List<LogFileExtent> extents, ReadProgress progress) throws IOException {
        PartOrder order = new PartOrder(extents, progress);
        order.findOverlaps();
        order.findBoundaries();
        order.link();
        order.linkHeaders();
        return order.chains();
    }

    private void findOverlaps() throws IOException {
        Map<LogFileExtent, Map<LogFileExtent, List<PlacedLine>>> anchorsIn = new HashMap<>();
        for (LogFileExtent file : files) {
            anchorsIn.put(file, SharedLines.anchorsIn(file, files, progress));
        }
        LineHashes hashes = new LineHashes(progress);
        for (LogFileExtent later : List.copyOf(files)) {
            for (LogFileExtent earlier : files) {
                Map<LogFileExtent, List<PlacedLine>> sharing = anchorsIn.getOrDefault(earlier, Map.of());
                List<PlacedLine> anchors = sharing.getOrDefault(later, List.of());
                if (sharing.size() > FEW_COPIES && hashes.partWays(earlier, later, anchors)) {
                    continue;
                }
                SharedLines overlap = SharedLines.of(earlier, later, anchors, progress);
                if (overlap != null && overlap.contained()) {
                    files.remove(later);
                    boundaries.removeIf(boundary -> boundary.earlier() == later || boundary.later() == later);
                    break;
                } else if (overlap != null) {
                    // Of several files that a file overlaps, the one just before it has the fewest lines to itself.
                    long ownLines = overlap.earlierLine();
                    boundaries.add(new PartBoundary(
                            earlier, later, (double) ownLines, ownLines, overlap.laterLine(), false, null, false));
                }
            }
        }
    }

    private void findBoundaries() {
        for (LogFileExtent later : files) {
            progress.checkCancelled();
            List<LogFileExtent> nearest = files.stream()
                    .filter(earlier -> earlier != later)
                    .map(earlier -> new Candidate(earlier, roughDistance(earlier, later)))
                    .sorted(Comparator.comparingDouble(Candidate::distance))
                    .map(Candidate::file)
                    .toList();
            int namesakes = 0;
            for (int i = 0; i < nearest.size() && namesakes < CANDIDATES; i++) {
                boolean alike = nearest.get(i).isNamedLike(later);
                PartBoundary boundary = alike || i < CANDIDATES ? PartBoundary.between(nearest.get(i), later) : null;
                if (boundary != null) {
                    boundaries.add(boundary);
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
                        Math.abs(later.file().modifiedMillis() - earlier.file().modifiedMillis());
    }

    private void link() {
        boundaries.sort(PartBoundary.BEST_FIRST);
        for (PartBoundary boundary : boundaries) {
            if (!next.containsKey(boundary.earlier())
                    && !previous.containsKey(boundary.later())
                    && firstOfChain(boundary.earlier()) != boundary.later()) {
                join(boundary);
            }
        }
    }

    /** A part with only a header has no time to go by. It can only be the newest of its log. */
    private void linkHeaders() {
        for (LogFileExtent header : files) {
            if (header.isOnlyHeader() && !previous.containsKey(header) && !next.containsKey(header)) {
                files.stream()
                        .filter(file -> file.last().isPlaced() && file.isNamedLike(header) && !next.containsKey(file))
                        .max(Comparator.comparingLong(extent -> extent.file().modifiedMillis()))
                        .ifPresent(newest ->
                                join(new PartBoundary(newest, header, 0, Long.MAX_VALUE, 1, false, null, false)));
            }
        }
    }

    private void join(PartBoundary boundary) {
        next.put(boundary.earlier(), boundary);
        previous.put(boundary.later(), boundary);
    }

    private LogFileExtent firstOfChain(LogFileExtent file) {
        LogFileExtent first = file;
        for (PartBoundary boundary = previous.get(first); boundary != null; boundary = previous.get(first)) {
            first = boundary.earlier();
        }
        return first;
    }

    private List<Chain> chains() {
        List<Chain> chains = new ArrayList<>();
        for (LogFileExtent file : files) {
            if (!previous.containsKey(file)) {
                List<PartBoundary> following = new ArrayList<>();
                for (PartBoundary boundary = next.get(file); boundary != null; boundary = next.get(boundary.later())) {
                    following.add(boundary);
                }
                chains.add(new Chain(file, following));
            }
        }
        return chains;
    }
}
