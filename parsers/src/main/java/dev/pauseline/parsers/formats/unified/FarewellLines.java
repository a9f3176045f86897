package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.CoverageBuilder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.HashSet;
import java.util.Set;

/**
 * Reads the heading of the heap's description at exit, and finds out whether this logging would print one. Its tags are
 * gc,heap,exit, or gc,exit in JDK 25, which only a wildcard such as gc* selects in practice.
 */
final class FarewellLines implements Section {
    private static final Token HEAP = Token.of("Heap");
    private static final Token METASPACE = Token.of("Metaspace: ");

    /** With that of the metaspace, gc* gives each collection of any collector but Shenandoah two or more of these. */
    private static final Token[] DETAILS = {
        Token.of("User="),
        Token.of("Eden regions: "),
        Token.of("DefNew: "),
        Token.of("ParNew: "),
        Token.of("PSYoungGen: "),
        Token.of("Load: "),
        Token.of("MMU: ")
    };

    /** Nobody lists this many sets of tags one by one. */
    private static final int WILDCARD_TAG_SETS = 5;

    /** The first collection or two tell all there is to know. */
    private static final int LINES_WATCHED = 2000;

    private final CoverageBuilder coverage;
    private final Set<String> tagSets = new HashSet<>();
    private final Set<Token> details = new HashSet<>();
    private int linesLeft = LINES_WATCHED;
    private boolean collected;

    FarewellLines(CoverageBuilder coverage) {
        this.coverage = coverage;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'H';
    }

    /** A thread dump has the same heading, but with no decorations. */
    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        boolean farewell = !prefix.hasGcId()
                && line.skip(HEAP)
                && line.rest().isBlank()
                && (prefix.hasTags() ? prefix.tags(line).endsWith(",exit") : prefix.isDecorated());
        if (farewell) {
            coverage.farewell(true);
        }
        return farewell;
    }

    /** Looks at any message of the JVM. Does not move the cursor. */
    void watch(Line line, Prefix prefix) {
        if (linesLeft == 0) {
            return;
        }
        linesLeft--;
        collected |= prefix.hasGcId();
        if (prefix.hasTags() ? tagsShowWildcard(line, prefix) : wordingShowsWildcard(line)) {
            coverage.expectFarewell();
            linesLeft = 0;
        }
        if (linesLeft == 0) {
            tagSets.clear();
            details.clear();
        }
    }

    /** Before its first collection, JDK 11 logs gc,heap,coops under gc*, and later ones gc,init and gc,metaspace. */
    private boolean tagsShowWildcard(Line line, Prefix prefix) {
        if (!prefix.hasGcTags() || prefix.isFinerThanInfo() || !tagSets.add(prefix.tags(line))) {
            return false;
        }
        return tagSets.contains("gc,heap,coops")
                || (tagSets.contains("gc,metaspace")
                        && (tagSets.size() >= WILDCARD_TAG_SETS || (!collected && tagSets.contains("gc,init"))));
    }

    private boolean wordingShowsWildcard(Line line) {
        if (line.startsWith(METASPACE)) {
            details.add(METASPACE);
        }
        for (Token detail : DETAILS) {
            if (line.startsWith(detail)) {
                details.add(detail);
            }
        }
        return details.contains(METASPACE) && details.size() >= 3;
    }
}
