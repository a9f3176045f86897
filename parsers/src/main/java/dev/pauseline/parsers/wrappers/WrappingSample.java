package dev.pauseline.parsers.wrappers;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Learns a file's wrapping from its first GC lines. They vote, since any one of them may be cut or quoted. */
final class WrappingSample {
    private static final int ENOUGH_GC_LINES = 300;
    private static final int ENOUGH_LINES = 4000;
    private static final int ENOUGH_BYTES = Limits.MB;
    private static final int ENOUGH_PLAIN_LINES = 3;
    private static final int MIN_EVIDENCE = 4;
    private static final Token PAUSE = Token.of("Pause ");

    private final WrapperSearch search = new WrapperSearch();
    private final Map<List<Wrapper>, List<HeldLine>> votes = new LinkedHashMap<>();
    private final List<HeldLine> lines = new ArrayList<>();
    private final WrappedLine wrapped = new WrappedLine();
    private final Line line = new Line();
    private boolean escaped;

    /** Until a size change has come, it is not known whether its arrow is escaped. */
    private boolean hasArrow;

    private int gcLines;
    private int bytes;

    void add(HeldLine held) {
        held.copyTo(line);
        List<Wrapper> wrappers = search.wrappersOf(line);
        if (wrappers != null) {
            votes.computeIfAbsent(wrappers, key -> new ArrayList<>()).add(held);
            gcLines++;
        }
        wrapped.reset(line);
        escaped |= Escapes.ALL.unwrap(wrapped);
        hasArrow = hasArrow || (gcLines > 0 && wrapped.text.indexOf('>') >= 0);
        if (gcLines > 0) {
            lines.add(held);
            bytes += held.bytes().length;
        }
    }

    boolean isEmpty() {
        return gcLines == 0;
    }

    boolean isEnough() {
        return (gcLines >= ENOUGH_GC_LINES && hasArrow) || lines.size() >= ENOUGH_LINES || bytes >= ENOUGH_BYTES;
    }

    /** Null if the lines are not a GC log after all. */
    @Nullable
    Wrapping conclude() {
        List<Wrapper> winner = List.of();
        List<HeldLine> voters = votes.getOrDefault(winner, List.of());
        // A wrapped log has no plain lines, whereas a plain one has lines with another's start inside them.
        if (voters.size() < ENOUGH_PLAIN_LINES) {
            for (Map.Entry<List<Wrapper>, List<HeldLine>> candidate : votes.entrySet()) {
                boolean better = indentsMore(winner, candidate.getKey())
                        || (candidate.getValue().size() > voters.size() && !indentsMore(candidate.getKey(), winner));
                if (better) {
                    winner = candidate.getKey();
                    voters = candidate.getValue();
                }
            }
        }
        return examine(winner.isEmpty() && escaped ? List.of(Escapes.ALL) : withColumns(winner, voters), voters);
    }

    /** A prefix that ends as a column does, and the same delimiter in every line after it, make a table. */
    private List<Wrapper> withColumns(List<Wrapper> wrappers, List<HeldLine> voters) {
        String end = !wrappers.isEmpty() && wrappers.get(wrappers.size() - 1) instanceof LinePrefix prefix
                ? prefix.delimiter()
                : "";
        if (end.isEmpty() || TrailingColumns.DELIMITERS.indexOf(end.charAt(0)) < 0) {
            return wrappers;
        }
        int count = Integer.MAX_VALUE;
        for (HeldLine voter : voters) {
            unwrap(voter, wrappers);
            count = Math.min(count, TrailingColumns.countIn(wrapped.text, end.charAt(0)));
        }
        return count == 0 ? wrappers : WrapperSearch.with(wrappers, new TrailingColumns(end.charAt(0), count));
    }

    /** Whether one prefix differs from the other only by taking in the log's own indentation. */
    private static boolean indentsMore(List<Wrapper> one, List<Wrapper> other) {
        return one.size() == other.size()
                && !one.isEmpty()
                && one.get(one.size() - 1) instanceof LinePrefix longer
                && other.get(other.size() - 1) instanceof LinePrefix shorter
                && longer.delimiter().equals(shorter.delimiter())
                && longer.count() == shorter.count()
                && longer.padding() > shorter.padding();
    }

    private @Nullable Wrapping examine(List<Wrapper> wrappers, List<HeldLine> voters) {
        LogFormat first = null;
        boolean hasPause = false;
        Map<Integer, Set<String>> labels = new HashMap<>();

        for (HeldLine voter : voters) {
            unwrap(voter, wrappers);
            for (int i = 0; i < wrapped.labels.size(); i++) {
                labels.computeIfAbsent(i, key -> new HashSet<>()).add(wrapped.labels.get(i));
            }
            if (first != null && hasPause) {
                continue;
            }
            LogFormat format = LineRecognition.formatOf(wrapped.text);
            while (format == null && wrapped.text.skipPast('\n')) {
                format = LineRecognition.formatOf(wrapped.text);
            }
            // A native image's details look like lines of a unified log, and come before the line that tells.
            if (format != null && (first == null || (format.format() == Format.NATIVE_IMAGE_LOG && !hasPause))) {
                first = format;
            }
            hasPause |= wrapped.text.contains(PAUSE);
        }

        labels.values().removeIf(values -> values.size() < MIN_EVIDENCE || values.size() <= voters.size() / 2);
        if (first == null) {
            return null;
        }
        Set<Integer> changing = Set.copyOf(labels.keySet());
        boolean keepsLineFeeds = keepsLineFeeds(wrappers);
        RecordPlaces places = new RecordPlaces(new Wrapping(wrappers, changing, keepsLineFeeds, first, false));
        return new Wrapping(wrappers, changing, keepsLineFeeds, first, places.isNewestFirst(voters));
    }

    /** Other shippers use Docker's field name and trim its line feeds, all but a stray one. */
    private boolean keepsLineFeeds(List<Wrapper> wrappers) {
        int kept = 0;
        for (HeldLine held : wrappers.isEmpty() ? List.<HeldLine>of() : lines) {
            unwrap(held, wrappers);
            kept += wrapped.dockerLineFeed ? 1 : 0;
        }
        return kept > lines.size() / 10;
    }

    private void unwrap(HeldLine held, List<Wrapper> wrappers) {
        held.copyTo(line);
        wrapped.unwrap(line, wrappers);
    }
}
