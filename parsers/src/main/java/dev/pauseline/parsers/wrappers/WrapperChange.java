package dev.pauseline.parsers.wrappers;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges a GC line in another wrapper by the lines after it. If those go on in it, the file's wrapping has changed.
 * Otherwise they are strays, which may be the application's quotations.
 */
final class WrapperChange {
    private static final int MOST_LINES = 200;
    private static final int FEWEST_GC_LINES = 3;

    private final Wrapping usual;
    private final List<Wrapper> other;
    private final WrapperSearch search = new WrapperSearch();
    private final WrappingSample sample = new WrappingSample();
    private final WrappedLine wrapped = new WrappedLine();
    private final Line line = new Line();
    private int lines;
    private int bytes;
    private int gcLines;
    private int prefixLength;
    /** How many lines from the first on have a prefix of one length. */
    private int prefixedLines;

    private long lastLine;
    private boolean usualResumes;

    WrapperChange(Wrapping usual, List<Wrapper> other) {
        this.usual = usual;
        this.other = other;
    }

    /** Takes the first line in the other wrapper, and then those after it for as long as it returns true. */
    boolean add(HeldLine held) {
        held.copyTo(line);
        List<Wrapper> found = search.wrappersOf(line);
        // A wrapper leaves a line that lacks it as it is, so any would seem to fit a plain one.
        if (found != null && (isPlain(found) != isPlain(other) || !fits(other, found))) {
            usualResumes = fits(usual.wrappers(), found);
            return false;
        }
        gcLines += found == null ? 0 : 1;
        wrapped.unwrap(line, other);
        prefixLength = lines == 0 ? wrapped.stamp.length() : prefixLength;
        prefixedLines += prefixedLines == lines && wrapped.stamp.length() == prefixLength ? 1 : 0;
        // Each line of a unified log shows what it is. In the others, the rest of a pause does not.
        lastLine = found != null || !isUnified() ? line.number() : lastLine;
        sample.add(held);
        bytes += held.bytes().length;
        return ++lines < MOST_LINES && bytes < Limits.MB;
    }

    private static boolean isPlain(List<Wrapper> wrappers) {
        return wrappers.stream().allMatch(wrapper -> wrapper == Escapes.ALL);
    }

    private boolean fits(List<Wrapper> wrappers, List<Wrapper> found) {
        wrapped.unwrap(line, wrappers.isEmpty() ? List.of(Escapes.ALL) : wrappers);
        return search.agree(line, found, wrapped.text);
    }

    /** The file's wrapping from here on. Null if the lines are strays. */
    @Nullable
    Wrapping lasting() {
        return usualResumes || gcLines < FEWEST_GC_LINES ? null : sample.conclude();
    }

    /** For strays. Null where a line is left as it is: outside a unified log, text before a GC line can be the end of another. */
    @Nullable
    Wrapping passing() {
        boolean prefix = !other.isEmpty() && other.get(other.size() - 1) instanceof LinePrefix;
        if (gcLines >= FEWEST_GC_LINES || (prefix && prefixedLines >= FEWEST_GC_LINES)) {
            return sample.conclude();
        }
        return prefix && !isUnified()
                ? null
                : new Wrapping(other, usual.changingLabels(), false, usual.format(), false);
    }

    /** The number of the last stray line. */
    long lastLine() {
        return lastLine;
    }

    private boolean isUnified() {
        return usual.format().format() == Format.UNIFIED_LOG;
    }
}
