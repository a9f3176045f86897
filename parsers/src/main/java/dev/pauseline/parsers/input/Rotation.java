package dev.pauseline.parsers.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts log files into chains of rotated parts, by what they hold. */
final class Rotation {
    /** How many of a file's possible predecessors are kept while the best fits are dealt out. */
    private static final int CANDIDATES = 8;

    /** A file, and the seams that lead from it through the later parts. */
    record Chain(Survey first, List<Seam> seams) {
        /** A log of several parts goes by the name they share, if they do. */
        FileName name() {
            boolean alike = !seams.isEmpty() && seams.stream().allMatch(seam -> first.isNamedLike(seam.later()));
            return alike ? first.part().name().withoutRotation() : first.part().name();
        }
    }

    private final Watch watch;
    private final List<Survey> files;
    private final List<Seam> seams = new ArrayList<>();
    private final Map<Survey, Seam> next = new HashMap<>();
    private final Map<Survey, Seam> previous = new HashMap<>();

    private Rotation(List<Survey> surveys, Watch watch) {
        this.files = new ArrayList<>(surveys);
        this.watch = watch;
    }

    /** A file that is wholly within another is in no chain. */
    static List<Chain> chains(List<Survey> surveys, Watch watch) throws IOException {
        Rotation rotation = new Rotation(surveys, watch);
        rotation.findOverlaps();
        rotation.findSeams();
        rotation.link();
        return rotation.chains();
    }

    private void findOverlaps() throws IOException {
        for (Survey later : List.copyOf(files)) {
            for (Survey earlier : files) {
                Overlap overlap = earlier == later ? null : Overlap.of(earlier, later, watch);
                if (overlap != null && overlap.contained()) {
                    files.remove(later);
                    seams.removeIf(seam -> seam.earlier() == later || seam.later() == later);
                    break;
                } else if (overlap != null) {
                    // Of several files that a file overlaps, the one just before it has the fewest lines to itself.
                    long ownLines = overlap.earlierLine();
                    seams.add(new Seam(earlier, later, (double) ownLines, ownLines, overlap.laterLine(), false, null));
                }
            }
        }
    }

    private void findSeams() {
        for (Survey later : files) {
            watch.checkCancelled();
            List<Seam> candidates = new ArrayList<>();
            for (Survey earlier : files) {
                Seam seam = earlier == later ? null : Seam.between(earlier, later);
                if (seam != null) {
                    candidates.add(seam);
                }
            }
            candidates.stream().sorted(Seam.BEST_FIRST).limit(CANDIDATES).forEach(seams::add);
        }
    }

    private void link() {
        seams.sort(Seam.BEST_FIRST);
        for (Seam seam : seams) {
            if (!next.containsKey(seam.earlier())
                    && !previous.containsKey(seam.later())
                    && firstOfChain(seam.earlier()) != seam.later()) {
                next.put(seam.earlier(), seam);
                previous.put(seam.later(), seam);
            }
        }
    }

    private Survey firstOfChain(Survey file) {
        Survey first = file;
        for (Seam seam = previous.get(first); seam != null; seam = previous.get(first)) {
            first = seam.earlier();
        }
        return first;
    }

    private List<Chain> chains() {
        List<Chain> chains = new ArrayList<>();
        for (Survey file : files) {
            if (!previous.containsKey(file)) {
                List<Seam> following = new ArrayList<>();
                for (Seam seam = next.get(file); seam != null; seam = next.get(seam.later())) {
                    following.add(seam);
                }
                chains.add(new Chain(file, following));
            }
        }
        return chains;
    }
}
